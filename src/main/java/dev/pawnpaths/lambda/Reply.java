package dev.pawnpaths.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.api.JsonObject;
import dev.pawnpaths.api.Request;
import dev.pawnpaths.api.Response;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A response as a gateway takes it. Every gateway understands these members, so one of AWS's
 * classes serves for all. A REST API refuses a reply that has any other member.
 */
record Reply(APIGatewayProxyResponseEvent event) implements JsonObject {
  /** A direct invocation gets the body alone. */
  static byte[] to(Event event, Response response) {
    return event.request().kind() == Request.Kind.DIRECT
        ? response.body()
        : of(response, event).toJson().getBytes(UTF_8);
  }

  private static Reply of(Response response, Event asked) {
    byte[] body = asked.request().method().equals("HEAD") ? new byte[0] : response.body();
    boolean isBase64 = body.length > 0 && response.isBinary();
    Map<String, List<String>> lists = new LinkedHashMap<>();
    if (asked.wantsHeaderLists()) {
      for (Map.Entry<String, String> header : response.headers().entrySet()) {
        lists.put(header.getKey(), List.of(header.getValue()));
      }
    }
    return new Reply(
        new APIGatewayProxyResponseEvent()
            .withStatusCode(response.status())
            .withHeaders(response.headers())
            .withMultiValueHeaders(lists)
            .withBody(isBase64 ? Base64.getEncoder().encodeToString(body) : new String(body, UTF_8))
            .withIsBase64Encoded(isBase64));
  }

  @Override
  public void writeMembers(JsonGenerator out) throws IOException {
    out.writeNumberField("statusCode", event.getStatusCode());
    if (event.getMultiValueHeaders().isEmpty()) {
      JsonObject.writeTexts("headers", event.getHeaders(), out);
    } else {
      out.writeObjectFieldStart("multiValueHeaders");
      for (Map.Entry<String, List<String>> header : event.getMultiValueHeaders().entrySet()) {
        out.writeFieldName(header.getKey());
        out.writeArray(header.getValue().toArray(new String[0]), 0, header.getValue().size());
      }
      out.writeEndObject();
    }
    out.writeStringField("body", event.getBody());
    out.writeBooleanField("isBase64Encoded", event.getIsBase64Encoded());
  }
}
