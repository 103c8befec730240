package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.api.JsonObject;
import dev.pawnpaths.api.Response;
import java.util.Map;

/**
 * The responses of the routes that only the jar has. No other site may read or frame one, and no
 * cache may keep it.
 */
final class Replies {
  private Replies() {}

  static Response of(int status, String type, String body) {
    return new Response(
        status,
        Map.of(
            "content-type",
            type + "; charset=utf-8",
            "cache-control",
            "no-store",
            "x-content-type-options",
            "nosniff",
            "cross-origin-resource-policy",
            "same-origin",
            "x-frame-options",
            "DENY"),
        body.getBytes(UTF_8));
  }

  static Response json(JsonObject body) {
    return of(200, "application/json", body.toJson());
  }

  static Response refusal(int status, String code, String detail) {
    JsonObject body =
        out -> {
          out.writeStringField("code", code);
          out.writeStringField("detail", detail);
        };
    return of(status, "application/json", body.toJson());
  }
}
