package dev.pawnpaths.api;

import dev.pawnpaths.render.Xml;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;

/** The pages, their scripts, and the API's description. All ignore the query. */
final class FileRoutes {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
          + " base-uri 'none'; form-action 'self'";

  private FileRoutes() {}

  static Response respond(Route route, Request request) {
    String name = route.path().substring(1);
    Response response =
        switch (route) {
          case PLAYGROUND ->
              page(
                  "playground.html",
                  rootFromRoot(request.clientPath()),
                  POLICY + "; frame-ancestors 'none'");
          case FRAME ->
              page("frame.html", request.clientPath().endsWith("/") ? "../" : "./", POLICY);

          case OPENAPI -> Response.text(200, "application/json", WebFiles.read(name));
          default -> Response.text(200, "text/javascript", WebFiles.module(name));
        };
    response =
        response.with("cache-control", "public, max-age=3600").with("vary", "Accept-Encoding");
    return Preferences.of(request.header("accept-encoding")).contains("gzip")
        ? gzip(response)
        : response;
  }

  /**
   * Links are relative, since the function cannot see a base path. Opened at /prod, ./ is not ours.
   */
  private static String rootFromRoot(String clientPath) {
    String last = clientPath.substring(clientPath.lastIndexOf('/') + 1);
    return last.isEmpty() ? "./" : "./" + last + "/";
  }

  private static Response page(String name, String root, String policy) {
    return Response.text(
            200, "text/html", WebFiles.read(name).replace("=\"./", "=\"" + Xml.escape(root)))
        .with("content-security-policy", policy);
  }

  /** An HTTP API compresses nothing itself. */
  private static Response gzip(Response response) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return response.with("content-encoding", "gzip").withBody(bytes.toByteArray());
  }
}
