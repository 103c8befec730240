package dev.pawnpaths.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import dev.pawnpaths.api.Request;
import dev.pawnpaths.api.Route;
import java.util.List;
import java.util.Map;

/** A REST API's event, and an HTTP API's payload 1.0, which is the same with a version. */
final class PayloadV1 {
  private PayloadV1() {}

  static APIGatewayProxyRequestEvent event(Members json) {
    var context = new APIGatewayProxyRequestEvent.ProxyRequestContext();
    context.setStage(json.object("requestContext").text("stage"));
    context.setPath(json.object("requestContext").text("path"));
    var event = new APIGatewayProxyRequestEvent();
    event.setRequestContext(context);
    event.setVersion(json.text("version"));
    event.setHttpMethod(json.text("httpMethod"));
    event.setPath(json.text("path"));
    event.setResource(json.text("resource"));
    event.setPathParameters(json.object("pathParameters").texts());
    event.setMultiValueQueryStringParameters(
        allValues(json, "queryStringParameters", "multiValueQueryStringParameters"));
    event.setMultiValueHeaders(allValues(json, "headers", "multiValueHeaders"));
    event.setBody(json.text("body"));
    event.setIsBase64Encoded(json.text("isBase64Encoded").equals("true"));
    return event;
  }

  /** The first map has only the last value of a key, but hand-made events may lack the second. */
  private static Map<String, List<String>> allValues(Members json, String last, String all) {
    Map<String, List<String>> values = json.object(last).lists();
    values.putAll(json.object(all).lists());
    return values;
  }

  static Request request(APIGatewayProxyRequestEvent event) {
    var context = event.getRequestContext();
    boolean rest = event.getVersion().isEmpty();
    Map<String, String> headers = Gateway.headers(event.getMultiValueHeaders());
    if (rest) {
      // Without BinaryMediaTypes, a REST API would hand the caller our gzip as base64 text.
      headers.remove("accept-encoding");
    }
    String path =
        rest ? event.getPath() : Gateway.withoutStage(event.getPath(), context.getStage());
    if (Route.at(path) == null) {
      // A custom domain's base path is in the path, but not in the resource that matched.
      String resource =
          event
              .getResource()
              .replace("{proxy+}", event.getPathParameters().getOrDefault("proxy", "{proxy+}"));
      path = resource.startsWith("/") && Route.at(resource) != null ? resource : path;
    }
    return new Request(
        event.getHttpMethod(),
        path,
        rest && !context.getPath().isEmpty() ? context.getPath() : event.getPath(),
        event.getMultiValueQueryStringParameters(),
        headers,
        Gateway.body(event.getBody(), event.getIsBase64Encoded()));
  }
}
