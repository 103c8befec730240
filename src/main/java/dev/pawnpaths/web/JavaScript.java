package dev.pawnpaths.web;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A module's text, beside a copy in which only code is left. A pattern that is run on that copy
 * cannot be fooled by what a string or a comment says.
 *
 * @param text without the comments that have their lines to themselves. Learners are on phones, and
 *     types are half of a file.
 * @param code as long as {@code text}, with a space for each character of a comment, and _ for each
 *     inside a string, a template or a regular expression
 */
record JavaScript(String text, String code) {
  private static final Pattern COMMENT = Pattern.compile("//.*+|/\\*(?s:.*?)\\*/");
  private static final Pattern STRING =
      Pattern.compile("\"(?:[^\"\\\\\n]++|\\\\(?s:.))*+\"|'(?:[^'\\\\\n]++|\\\\(?s:.))*+'");

  /**
   * From a template's start, or from the end of an expression in it, to its end or the next one.
   */
  private static final Pattern TEMPLATE_PART =
      Pattern.compile("[`}](?:[^`\\\\$]++|\\\\(?s:.)|\\$(?!\\{))*+(?:`|\\$\\{)");

  private static final Pattern REGEX =
      Pattern.compile("/(?:[^/\\\\\\[\n]++|\\\\.|\\[(?:[^]\\\\\n]++|\\\\.)*+])++/");

  /** What comes before a slash that starts a regular expression. */
  private static final Pattern BEFORE_REGEX =
      Pattern.compile(
          "(?:^|\\.\\.\\.|[(\\[{,;:?=!&|<>*%^~]|(?<![+-])[+-]|(?<![\\w$.])(?:return|typeof|case|of|in|else|do|void|await|yield|throw))\\s*+\\z");

  /**
   * A last comma, and spaces beside a sign that forms no other token with what may follow or
   * precede it across a space. That leaves out + and - (a + +b), and the slash. No line end that
   * goes can end a statement, since the formatter gives each its semicolon.
   */
  private static final Pattern NEEDLESS =
      Pattern.compile(
          ",?\\s*+(?=[})])|(?<=[(\\[{},;=:>?|&])\\s++|(?<=^|[\\n)<]) ++| ++(?=[\\n=,:;{(?|&<>])");

  /** Throws {@link CannotJoin} where it cannot tell code from the rest. */
  static JavaScript read(String path, String source) {
    StringBuilder text = new StringBuilder();
    StringBuilder code = new StringBuilder();
    // For each open brace, whether it is a template's.
    Deque<Boolean> braces = new ArrayDeque<>();
    for (int at = 0; at < source.length(); ) {
      char c = source.charAt(at);
      if (source.startsWith("//", at) || source.startsWith("/*", at)) {
        String comment = take(COMMENT, path, source, at);
        at += comment.length();
        int lineStart = text.lastIndexOf("\n") + 1;
        if (text.substring(lineStart).isBlank() && source.startsWith("\n", at)) {
          text.setLength(lineStart);
          code.setLength(lineStart);
          at++;
        } else {
          text.append(comment);
          code.append(" ".repeat(comment.length()));
        }
        continue;
      }
      String piece = String.valueOf(c);
      if (c == '"' || c == '\'') {
        piece = take(STRING, path, source, at);
      } else if (c == '/' && startsRegex(path, code, source, at)) {
        piece = take(REGEX, path, source, at);
      } else if (c == '{') {
        braces.push(false);
      } else if (c == '`' || (c == '}' && Boolean.TRUE.equals(braces.poll()))) {
        piece = take(TEMPLATE_PART, path, source, at);
        if (piece.endsWith("{")) {
          braces.push(true);
        }
      }
      text.append(piece);
      code.append(
          piece.length() == 1
              ? piece
              : c + "_".repeat(piece.length() - 2) + piece.charAt(piece.length() - 1));
      at += piece.length();
    }
    return new JavaScript(text.toString(), code.toString());
  }

  /** The text without its comments and needless spaces. */
  String compact() {
    StringBuilder compact = new StringBuilder();
    int from = 0;
    for (Matcher gap = NEEDLESS.matcher(code); gap.find(); from = gap.end()) {
      compact.append(text, from, gap.start());
    }
    return compact.append(text, from, text.length()).toString();
  }

  /**
   * After a value, a slash divides. A closing bracket may end a value or the head of a statement,
   * so we take only what the formatter writes for a division, and refuse the rest.
   */
  private static boolean startsRegex(String path, CharSequence code, String source, int at) {
    if (BEFORE_REGEX.matcher(code).find()) {
      return true;
    }
    boolean isSpaced =
        source.startsWith("/ ", at) || source.startsWith("/= ", at) || source.startsWith("/\n", at);
    if (!isSpaced || mayEndStatementHead(code.toString().stripTrailing())) {
      throw new CannotJoin(path, "a slash that may divide or may start a pattern", source, at);
    }
    return false;
  }

  private static boolean mayEndStatementHead(String code) {
    int open = code.length();
    for (int depth = 0; code.endsWith(")") && open > 0 && (depth > 0 || open == code.length()); ) {
      char c = code.charAt(--open);
      depth += c == ')' ? 1 : c == '(' ? -1 : 0;
    }
    return code.endsWith("}")
        || code.substring(0, open).matches("(?s).*\\b(?:if|while|for|await) ?");
  }

  private static String take(Pattern pattern, String path, String source, int at) {
    Matcher found = pattern.matcher(source).region(at, source.length());
    if (!found.lookingAt()) {
      throw new CannotJoin(path, "something that is opened and not closed", source, at);
    }
    return found.group();
  }
}
