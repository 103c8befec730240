package dev.pawnpaths.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files in {@code src/main/resources/web}. */
final class WebFiles {
  private static final Pattern IMPORT =
      Pattern.compile(
          "^import (?:(\\w+) from |\\{[^}]*} from )?\"\\./([\\w.-]+)\"[^;]*;\n", Pattern.MULTILINE);

  private WebFiles() {}

  static String read(String name) {
    try (InputStream in =
        Objects.requireNonNull(WebFiles.class.getResourceAsStream("/web/" + name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * A module with each import replaced by the file that it names. Every request is a Lambda
   * invocation, and a class makes them all at once; one file also cannot be cached half old and
   * half new. The modules share a scope, so their top-level names must differ and imports are not
   * renamed.
   */
  static String module(String name) {
    return module(name, new HashSet<>());
  }

  private static String module(String name, Set<String> joined) {
    return IMPORT
        .matcher(read(name))
        .replaceAll(
            found -> {
              String file = found.group(2);
              if (!joined.add(file)) {
                return "";
              }
              return Matcher.quoteReplacement(
                  file.endsWith(".css") ? styleSheet(found.group(1), file) : module(file, joined));
            });
  }

  private static String styleSheet(String variable, String file) {
    return "const "
        + variable
        + " = new CSSStyleSheet();\n"
        + variable
        + ".replaceSync("
        + Json.write(read(file))
        + ");\n";
  }
}
