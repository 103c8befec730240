package dev.pawnpaths.api;

import java.util.List;
import java.util.Map;

/**
 * An HTTP request, whichever gateway it came through.
 *
 * @param path without a stage or base path
 * @param clientPath the path in the caller's URL, as far as the gateway tells it
 * @param query decoded, with every value of a repeated key
 * @param headers by lower-case name, with repeats joined by commas
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies run to megabytes, and are never compared.
public record Request(
    String method,
    String path,
    String clientPath,
    Map<String, List<String>> query,
    Map<String, String> headers,
    byte[] body) {

  /** Empty if the header is absent. */
  String header(String name) {
    return headers.getOrDefault(name, "");
  }

  boolean isRead() {
    return method.equals("GET") || method.equals("HEAD");
  }

  boolean wantsText() {
    if (!header("accept").contains("text/plain")) {
      return false;
    }
    // Some clients list text/plain after JSON on every request.
    List<String> types = Preferences.of(header("accept"));
    int text = types.indexOf("text/plain");
    return text >= 0 && !types.subList(0, text).contains("application/json");
  }
}
