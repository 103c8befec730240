package dev.pawnpaths.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.api.Body;
import dev.pawnpaths.api.Json;
import dev.pawnpaths.api.Problem;
import dev.pawnpaths.api.Response;
import dev.pawnpaths.api.Route;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What all the HTTP event formats have in common. */
final class Gateway {
  private Gateway() {}

  /**
   * Only where a route remains: a stage may be called v1, and sam local names one it never adds.
   */
  static String withoutStage(String path, String stage) {
    String prefix = "/" + stage;
    if (stage.isEmpty() || !path.startsWith(prefix)) {
      return path;
    }
    String rest = path.substring(prefix.length());
    return Route.at(rest) == null ? path : rest;
  }

  static Map<String, String> headers(Map<String, List<String>> given) {
    Map<String, String> headers = new HashMap<>();
    for (Map.Entry<String, List<String>> header : given.entrySet()) {
      headers.put(header.getKey().toLowerCase(Locale.ROOT), String.join(",", header.getValue()));
    }
    return headers;
  }

  static byte[] body(String body, boolean isBase64) {
    if (body.length() > (isBase64 ? (Body.MAX_BYTES + 2) / 3 * 4 : Body.MAX_BYTES)) {
      throw Problem.tooLarge();
    }
    try {
      return isBase64 ? Base64.getDecoder().decode(body) : body.getBytes(UTF_8);
    } catch (IllegalArgumentException e) {
      throw Problem.unreadable(
          "The event says that the body is base64, and it is not. Set isBase64Encoded to false.");
    }
  }

  /** These four members suit every gateway. A REST API refuses a reply that has any other. */
  static Map<String, @Nullable Object> reply(Response response, boolean withBody) {
    boolean isBase64 = withBody && response.isBinary();
    String body =
        isBase64
            ? Base64.getEncoder().encodeToString(response.body())
            : withBody ? new String(response.body(), UTF_8) : "";
    return Json.object(
        "statusCode",
        response.status(),
        "headers",
        response.headers(),
        "body",
        body,
        "isBase64Encoded",
        isBase64);
  }
}
