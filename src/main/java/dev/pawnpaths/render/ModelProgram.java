package dev.pawnpaths.render;

import dev.pawnpaths.count.Method;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One of the files in {@code resources/programs}, ready to submit to a judge. In the file, a
 * comment is a message's key in braces, and a mark such as {@code //@sum} names the line that the
 * replay lights up.
 *
 * @param lines the number of each named line, from 1
 */
public record ModelProgram(String source, Map<String, Integer> lines) {
  public static final List<Method> METHODS =
      List.of(Method.SEARCH, Method.TABLE, Method.TWO_ROWS, Method.ONE_ROW);

  /** A programming language. */
  public enum Code {
    CPP("cpp"),
    PYTHON("py"),
    JAVA("java");

    private final String ending;

    Code(String ending) {
      this.ending = ending;
    }

    /** Where a pack keeps the program. Java's file must be named for its class. */
    String path(Method method) {
      return this == JAVA ? method + "-java/Main.java" : method + "." + ending;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static ModelProgram of(Code code, Method method, Language language) {
    return filled(template(code, method), code, language, Input.MAX);
  }

  static String template(Code code, Method method) {
    return Resources.read("programs/" + method + "." + code.ending);
  }

  /** A comment may name the longest {@code side} that the program can take. */
  static ModelProgram filled(String template, Code code, Language language, int side) {
    StringBuilder source = new StringBuilder();
    Map<String, Integer> lines = new LinkedHashMap<>();
    // Before Java 18, javac reads a file in the system's encoding, and refuses UTF-8 comments under
    // GBK.
    Language comments = code == Code.JAVA ? Language.ENGLISH : language;
    int number = 0;
    for (String line : template.lines().toList()) {
      number++;
      int mark = line.indexOf('@');
      int key = line.indexOf("{program.");
      if (mark >= 0) {
        lines.put(line.substring(mark + 1), number);
        source.append(line, 0, line.lastIndexOf(' ', mark));
      } else if (key >= 0) {
        source
            .append(line, 0, key)
            .append(comments.text(line.substring(key + 1, line.length() - 1), side));
      } else {
        source.append(line);
      }
      source.append('\n');
    }
    return new ModelProgram(source.toString(), lines);
  }
}
