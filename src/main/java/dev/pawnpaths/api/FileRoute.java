package dev.pawnpaths.api;

import dev.pawnpaths.render.Resources;
import java.util.LinkedHashMap;
import java.util.Map;

/** Hands out the pages, the scripts and the API's description, as the build has made them. */
final class FileRoute {
  private FileRoute() {}

  static Response respond(Call call, String name) {
    return read(Gzip.isAccepted(call.request()) ? name + ".gz" : name)
        .with("cache-control", "public, max-age=3600");
  }

  /** The file's bytes, with the headers that {@code web/Asset} has written beside them. */
  static Response read(String name) {
    Map<String, String> headers = new LinkedHashMap<>(Response.empty(200).headers());
    for (String line : Resources.read("site/" + name + ".headers").split("\n", 0)) {
      int colon = line.indexOf(':');
      headers.put(line.substring(0, colon), line.substring(colon + 2));
    }
    return new Response(200, headers, Resources.bytes("site/" + name));
  }
}
