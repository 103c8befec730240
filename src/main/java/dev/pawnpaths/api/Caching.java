package dev.pawnpaths.api;

import java.util.List;
import java.util.zip.CRC32;

/** Lets browsers keep the replies to GET requests. */
final class Caching {
  private Caching() {}

  /**
   * Adds an ETag, or answers 304 to a caller who holds it. Unless a route says otherwise, what it
   * gives for a URL changes only with a new release.
   */
  static Response tag(Request request, Response response) {
    String policy = response.headers().getOrDefault("cache-control", "public, max-age=86400");
    if (policy.equals("no-store")) {
      return response;
    }
    String given = response.headers().get("etag");
    String tag = given != null ? given : tagOf(response.body());
    // The gateway adds CORS headers only for a request with an Origin, so a reply that was kept for
    // an img tag would fail a later fetch.
    Response tagged = response.varying("Origin").with("cache-control", policy).with("etag", tag);
    String held = request.header("if-none-match");
    if (!held.contains(tag) && !held.equals("*")) {
      return tagged;
    }
    Response unchanged = Response.empty(304);
    for (String name : List.of("cache-control", "etag", "vary")) {
      String value = tagged.headers().get(name);
      unchanged = value == null ? unchanged : unchanged.with(name, value);
    }
    return unchanged;
  }

  /** A tag need only tell apart the replies to one URL, so the quickest checksum will do. */
  private static String tagOf(byte[] body) {
    CRC32 crc = new CRC32();
    crc.update(body);
    return "\"" + Long.toHexString((long) body.length << 32 | crc.getValue()) + "\"";
  }
}
