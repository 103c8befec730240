package dev.pawnpaths.api;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** An HTTP API compresses nothing itself. */
final class Gzip {
  /** A shorter body fits one packet as it is. */
  private static final int MIN_BYTES = 1400;

  /** Beyond this, the quickest level keeps the time small beside the work limit. */
  private static final int MAX_THOROUGH_BYTES = 200_000;

  private Gzip() {}

  static boolean isAccepted(Request request) {
    return Preferences.of(request.header("accept-encoding")).contains("gzip");
  }

  static Response ifWorthwhile(Request request, Response response) {
    if (response.body().length < MIN_BYTES || response.isBinary()) {
      return response;
    }
    return isAccepted(request) ? of(response) : response.varying("Accept-Encoding");
  }

  private static Response of(Response response) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        new GZIPOutputStream(bytes, 8192) {
          {
            def.setLevel(
                response.body().length > MAX_THOROUGH_BYTES
                    ? Deflater.BEST_SPEED
                    : Deflater.DEFAULT_COMPRESSION);
          }
        }) {
      out.write(response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return response
        .varying("Accept-Encoding")
        .with("content-encoding", "gzip")
        .withBody(bytes.toByteArray());
  }
}
