package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.api.Json;
import dev.pawnpaths.api.Query;
import dev.pawnpaths.api.Response;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an HTTP API does between a caller and the function, with payload 2.0 and AWS's limits. */
public record LocalGateway(LocalFunction function, String stage) {
  public static final String DEFAULT_STAGE = "$default";

  /** The request line and the headers together. */
  static final int MAX_HEAD_BYTES = 10_240;

  static final int MAX_EVENT_BYTES = 6 << 20;
  public static final int MAX_REPLY_BYTES = 6_291_556;

  /** {@code path} is decoded and {@code query} is not. Header names are in lower case. */
  public Response send(
      String method, String path, String query, Map<String, String> headers, byte[] body) {
    int head =
        (method + " " + path + (query.isEmpty() ? "" : "?" + query) + " HTTP/1.1\r\n").length();
    for (Map.Entry<String, String> header : headers.entrySet()) {
      head += (header.getKey() + ": " + header.getValue() + "\r\n").length();
    }
    if (head > MAX_HEAD_BYTES) {
      return error(431, "Request Header Fields Too Large");
    }
    if (!stage.equals(DEFAULT_STAGE) && !(path + "/").startsWith("/" + stage + "/")) {
      return error(404, "Not Found");
    }
    byte[] event = event(method, path, query, headers, body);
    if (event.length > MAX_EVENT_BYTES) {
      return error(413, "Request Entity Too Large");
    }
    byte[] reply = function.invoke(event);
    return reply.length > MAX_REPLY_BYTES ? error(500, "Internal Server Error") : response(reply);
  }

  public byte[] event(
      String method, String path, String query, Map<String, String> headers, byte[] body) {
    Map<String, @Nullable Object> event =
        Json.object(
            "version",
            "2.0",
            "routeKey",
            "$default",
            "rawPath",
            path,
            "rawQueryString",
            query,
            "headers",
            headers,
            "requestContext",
            Json.object(
                "stage",
                stage,
                "http",
                Json.object(
                    "method",
                    method,
                    "path",
                    path,
                    "protocol",
                    "HTTP/1.1",
                    "sourceIp",
                    "127.0.0.1")));
    if (!query.isEmpty()) {
      Map<String, String> joined = new LinkedHashMap<>();
      Query.parse(query).forEach((name, values) -> joined.put(name, String.join(",", values)));
      event.put("queryStringParameters", joined);
    }
    boolean isBase64 =
        body.length > 0
            && !headers
                .getOrDefault("content-type", "")
                .matches("(?is)text/.*|application/(json|xml|javascript)\\s*(;.*)?");
    if (body.length > 0) {
      event.put(
          "body", isBase64 ? Base64.getEncoder().encodeToString(body) : new String(body, UTF_8));
    }
    event.put("isBase64Encoded", isBase64);
    return Json.write(event).getBytes(UTF_8);
  }

  private static Response response(byte[] bytes) {
    Map<?, ?> reply =
        (Map<?, ?>) Objects.requireNonNull(Json.read(new String(bytes, UTF_8), Integer.MAX_VALUE));
    Map<String, String> headers = new LinkedHashMap<>();
    if (reply.get("headers") instanceof Map<?, ?> given) {
      given.forEach((name, value) -> headers.put(name.toString(), value.toString()));
    }
    String body = String.valueOf(reply.get("body"));
    return new Response(
        (Integer) Objects.requireNonNull(reply.get("statusCode")),
        headers,
        Boolean.TRUE.equals(reply.get("isBase64Encoded"))
            ? Base64.getDecoder().decode(body)
            : body.getBytes(UTF_8));
  }

  /** The gateway's own refusals are not problem replies. */
  private static Response error(int status, String message) {
    return new Response(
        status,
        Map.of("content-type", "application/json"),
        Json.write(Map.of("message", message)).getBytes(UTF_8));
  }
}
