package dev.pawnpaths.runner;

import dev.pawnpaths.text.Quote;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a sanitizer, Python or Java says of a crash.
 *
 * @param line where in the learner's source, from 1
 */
record Crash(int line, boolean outOfBounds) {
  private static final Pattern OUT_OF_BOUNDS =
      Pattern.compile(
          "out of bounds|buffer-(?:over|under)flow|unknown-crash|SEGV|Assertion"
              + " '.{1,20}size|IndexError|IndexOutOfBounds");

  /** A null pointer, or Java's empty list of arguments. */
  private static final Pattern NO_ARRAY = Pattern.compile("zero page|for length 0");

  /** Null if the report names no line of that file. Python lists the innermost call last. */
  static @Nullable Crash read(String report, String fileName) {
    List<Integer> lines =
        Pattern.compile(Pattern.quote(fileName) + "(?::|\", line )(\\d{1,7})")
            .matcher(report)
            .results()
            .map(found -> Integer.valueOf(found.group(1)))
            .toList();
    return lines.isEmpty()
        ? null
        : new Crash(
            lines.get(report.contains("Traceback") ? lines.size() - 1 : 0),
            OUT_OF_BOUNDS.matcher(report).find() && !NO_ARRAY.matcher(report).find());
  }

  /** Whether it lacked a module or a file, which the judge may well have. */
  static boolean isOfSomethingMissing(String report) {
    return Pattern.compile("ModuleNotFound|FileNotFound|NoSuchFile").matcher(report).find();
  }

  /** The report's last line that is no part of a list of calls. */
  static String lastWords(String report) {
    return Quote.cut(
        report.lines().filter(line -> line.matches("\\S.*")).reduce((a, b) -> b).orElse(""), 200);
  }
}
