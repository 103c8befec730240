package dev.pawnpaths.diagnosis.probe;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines that a console window writes round a program's own. */
final class Window {
  /** A window's time includes the typing of the input, which may take this long. */
  private static final int TYPING_SECONDS = 10;

  /** With no typing, it may still include the compiler's. */
  private static final int BUILDING_SECONDS = 4;

  /** A shell's prompt, with the command that was typed at it. Its folder may be called anything. */
  private static final Pattern PROMPT =
      Pattern.compile(
          "(?:PS )?+\\p{Alpha}:\\\\[^>]{0,200}+>|(?:\\(\\w++\\)"
              + " )?+[\\w.-]{1,40}+@[^$%#]{1,200}+[$%#]|[$%](?!\\S)|>>>");

  /** How a window says that a program has ended. Group 1 is its exit code. */
  private static final Pattern EXIT =
      Pattern.compile(
          "(?i)(?=[cvsr代出返])(?:\\b(?:code|value|status|returned)|[代出][码碼]|返回值)["
              + " :=为為]{1,3}+(-?+\\d++)");

  /** A path, a rule, a key to press, or a time as an editor or a shell gives it. */
  private static final Pattern FRAME =
      Pattern.compile(
          "(?i)\\p{Alpha}:[\\\\/]|(?:^|\\s)[.~]?/[\\w.]|^\\s*+[-=]{3}|press"
              + " (?:any|return|enter)|按任意|^\\[(?:finished|done|running)|^(?:real|user|sys)\\s++\\d|^sh:"
              + " ");

  /** Groups 1 and 2 are minutes and a number, and 3 is its unit. */
  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(?<![\\w.])(?:(\\d{1,4}+) ?+(?:m|min|分)\\s?+(?=\\d))?+(\\d{1,9}+(?:\\.\\d++)?+)"
              + " ?+(ms|毫秒|seconds?|secs?|s|秒|minutes?|min|分钟|分鐘)(?![a-z])");

  /** Any word for trouble. To see one wrongly costs only a question. */
  private static final List<String> TROUBLE =
      List.of(
          "^c error fail abort killed dumped exception traceback exceeded 错误 錯誤 错誤 錯误 异常 異常 失败 失敗 放弃 放棄 停止 超时 超時 逾時 超限"
              .split(" "));

  /** One more, which must begin a word, since "default" is no trouble. */
  private static final Pattern FAULT = Pattern.compile("fault(?<!\\wfault)");

  private Window() {}

  static boolean isOwnLine(String line) {
    return PROMPT.matcher(line).lookingAt()
        || EXIT.matcher(line).find()
        || FRAME.matcher(line).find();
  }

  /** A window ends with such lines, but one that comes before the answer may be the program's. */
  private static boolean isBanner(String line) {
    return line.matches("\\s*+(?:>>>\\s*+|[-=]{3}[^/\\\\\\d]*\\p{L}[^/\\\\\\d]*)");
  }

  private static boolean opens(String line) {
    return isOwnLine(line) && !isBanner(line);
  }

  /** The first lines in a row that are not the window's. */
  static List<String> programsPart(List<String> lines) {
    String first =
        lines.stream().filter(line -> !line.isBlank() && !opens(line)).findFirst().orElse("");
    return lines.stream()
        .dropWhile(line -> line.isBlank() || opens(line))
        .takeWhile(line -> !isOwnLine(line) || (isBanner(line) && line.equals(first)))
        .toList();
  }

  /** What stands between the window's last line and the input that was typed. */
  static List<String> beforeTyping(String text) {
    List<String> lines = text.lines().toList();
    int start = lines.size();
    while (start > 0 && !opens(lines.get(start - 1)) && !lines.get(start - 1).startsWith("echo ")) {
      start--;
    }
    return lines.subList(start, lines.size());
  }

  /** Once a window has given an exit code, that decides, and the rest is its advice. */
  static boolean speaksOfTrouble(List<String> lines) {
    for (String line : lines) {
      Matcher exit = EXIT.matcher(line);
      String lower = line.toLowerCase(Locale.ROOT);
      if (PROMPT.matcher(line).lookingAt()) {
        continue;
      }
      if (exit.find()) {
        return !exit.group(1).equals("0");
      }
      if (TROUBLE.stream().anyMatch(lower::contains) || FAULT.matcher(lower).find()) {
        return true;
      }
    }
    return false;
  }

  static boolean hasTime(String line) {
    return TIME.matcher(line).find();
  }

  /** The longest time that is shown, or 0 if typing or building explains it. */
  static int longSeconds(List<String> lines, boolean wasTyped) {
    double longest = 0;
    for (String line : lines) {
      // The shell's "user" time is the processor's alone.
      int excused = line.startsWith("user") ? 1 : wasTyped ? TYPING_SECONDS : BUILDING_SECONDS;
      double seconds = TIME.matcher(line).results().mapToDouble(Window::seconds).max().orElse(0);
      longest =
          seconds > excused && !PROMPT.matcher(line).lookingAt()
              ? Math.max(longest, seconds)
              : longest;
    }
    return (int) Math.round(longest);
  }

  private static double seconds(MatchResult time) {
    double unit =
        time.group(3).matches("(?i)ms|毫秒") ? 0.001 : time.group(3).matches("(?i)min.*|分.") ? 60 : 1;
    return (time.group(1) == null ? 0 : 60 * Integer.parseInt(time.group(1)))
        + unit * Double.parseDouble(time.group(2));
  }
}
