package dev.pawnpaths.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.pawnpaths.api.Query;
import dev.pawnpaths.api.Request;

/** Payload 2.0, from an HTTP API or a Function URL. */
final class PayloadV2 {
  private PayloadV2() {}

  static APIGatewayV2HTTPEvent event(Members json) {
    Members jsonContext = json.object("requestContext");
    var http = new APIGatewayV2HTTPEvent.RequestContext.Http();
    http.setMethod(jsonContext.object("http").text("method"));
    http.setPath(jsonContext.object("http").text("path"));
    var context = new APIGatewayV2HTTPEvent.RequestContext();
    context.setHttp(http);
    context.setStage(jsonContext.text("stage"));
    var event = new APIGatewayV2HTTPEvent();
    event.setRequestContext(context);
    event.setRawPath(json.text("rawPath"));
    event.setRawQueryString(json.text("rawQueryString"));
    event.setQueryStringParameters(json.object("queryStringParameters").texts());
    event.setHeaders(json.object("headers").texts());
    event.setBody(json.text("body"));
    event.setIsBase64Encoded(json.text("isBase64Encoded").equals("true"));
    return event;
  }

  static Request request(APIGatewayV2HTTPEvent event) {
    var context = event.getRequestContext();
    // A Function URL keeps the escapes in rawPath; http.path is decoded on both.
    String path =
        event.getRawPath().isEmpty() || event.getRawPath().contains("%")
            ? context.getHttp().getPath()
            : event.getRawPath();
    // The map joins a repeated key with commas, so it serves only hand-made events that lack the
    // rest.
    var query =
        event.getRawQueryString().isEmpty()
            ? new Members(event.getQueryStringParameters()).lists()
            : Query.parse(event.getRawQueryString());
    return new Request(
        context.getHttp().getMethod(),
        Gateway.withoutStage(path, context.getStage()),
        path,
        query,
        Gateway.headers(new Members(event.getHeaders()).lists()),
        Gateway.body(event.getBody(), event.getIsBase64Encoded()));
  }
}
