package dev.pawnpaths.api;

import dev.pawnpaths.text.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** Hands out the pages, the scripts and the API's description, as the build has made them. */
final class FileRoute {
  private FileRoute() {}

  static Response respond(Call call, String name) {
    Response file =
        Gzip.isAccepted(call.request())
            ? gzipped(name).with("content-encoding", "gzip").varying("Accept-Encoding")
            : plain(name);
    return file.with("cache-control", "public, max-age=3600");
  }

  /**
   * For the few callers that are not browsers. To deploy both forms would take a tenth of the
   * package.
   */
  static Response plain(String name) {
    Response gzipped = gzipped(name);
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(gzipped.body()))) {
      // Each form needs a tag of its own.
      return gzipped
          .withBody(in.readAllBytes())
          .with("etag", "\"plain-" + gzipped.headers().getOrDefault("etag", "\"").substring(1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The file's bytes, with the headers that {@code web/Asset} has written beside them. */
  private static Response gzipped(String name) {
    Map<String, String> headers = new LinkedHashMap<>(Response.empty(200).headers());
    for (String line : Resources.read("site/" + name + ".headers").split("\n", 0)) {
      int colon = line.indexOf(':');
      headers.put(line.substring(0, colon), line.substring(colon + 2));
    }
    return new Response(200, headers, Resources.bytes("site/" + name + ".gz"));
  }
}
