package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * With no locale set, Java on Linux loses every byte of an argument or a file's name that is not
 * ASCII. The system still has them.
 */
final class Arguments {
  private static final Path SELF = Path.of("/proc/self");

  private Arguments() {}

  private static boolean areLost() {
    return "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding")) && Files.exists(SELF);
  }

  static List<String> asTyped(String[] args) {
    if (!areLost() || !String.join("", args).contains("\uFFFD")) {
      return List.of(args);
    }
    try {
      List<String> all =
          List.of(new String(Files.readAllBytes(SELF.resolve("cmdline")), UTF_8).split("\0", -1));
      return all.subList(Math.max(0, all.size() - 1 - args.length), all.size() - 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A URI takes a name's own bytes. */
  static Path path(String name) throws IOException {
    if (!areLost()) {
      try {
        return Path.of(name);
      } catch (InvalidPathException e) {
        throw new IOException(e.getMessage(), e);
      }
    }
    String from =
        name.startsWith("/") ? "file://" : SELF.resolve("cwd").toRealPath().toUri().toString();
    return Path.of(
        URI.create(from + URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/")));
  }
}
