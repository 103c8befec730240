package dev.pawnpaths.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The files that are deployed beside the classes. */
public final class Resources {
  private Resources() {}

  public static String read(String name) {
    return new String(bytes(name), UTF_8).replace("\r\n", "\n");
  }

  public static byte[] bytes(String name) {
    try (InputStream in =
        Objects.requireNonNull(Resources.class.getResourceAsStream("/" + name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
