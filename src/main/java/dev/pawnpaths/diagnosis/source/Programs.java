package dev.pawnpaths.diagnosis.source;

import dev.pawnpaths.cpp.Program;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.syntax.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the programs in a text by their shape. A program is a fenced block that has a main. With no
 * fence, it starts at a directive, and ends where main has closed and no more code follows.
 */
final class Programs {
  private static final Pattern FENCE =
      Pattern.compile(
          "(?:```|~~~)[\\w+]*+|</?+(?:pre|code)\\b[^>\n]{0,200}+>|\\[/?+code[^]\n]{0,20}+]");

  private static final Pattern MAIN =
      Pattern.compile("\\bmain\\s{0,9}+\\([^()]{0,80}+\\)[^{};]{0,80}+\\{");

  /** An #include may have a button's label before it, but no words after it. */
  private static final Pattern START =
      Pattern.compile(
          "(?m)(?<=^[ \t]{0,40})# *+(?:include|define|pragma|if)|# *+include *+<[^>\n"
              + "]{1,40}+>(?= *+$)");

  private static final int MAX_PROGRAMS = 10;

  private Programs() {}

  /** In their order. One that is the whole text is given as it is. */
  static List<String> in(String text) {
    List<String> programs = new ArrayList<>();
    String[] parts = FENCE.split(text, -1);
    // A fence that is not closed, or that stands before the program's end, is a mark like any
    // other.
    for (int i = 1; i < parts.length - 1; i++) {
      if (MAIN.matcher(parts[i]).find() && parts[i].stripLeading().matches("(?s)[#/].*")) {
        programs.add(parts[i].strip() + "\n");
      }
    }
    String rest = programs.isEmpty() ? text : "";
    for (Matcher start = START.matcher(rest);
        programs.size() < MAX_PROGRAMS
            && start.find()
            && (programs.isEmpty() || MAIN.matcher(rest).find(start.end()));
        start = START.matcher(rest)) {
      int from = programs.isEmpty() && isCode(rest.substring(0, start.start())) ? 0 : start.start();
      int to = from + end(rest.substring(from));
      programs.add(to - from == text.length() ? text : rest.substring(from, to).strip() + "\n");
      rest = rest.substring(Math.max(to, start.end()));
    }
    return programs;
  }

  /** Whether it is only comments and whole statements. */
  private static boolean isCode(String head) {
    try {
      List<Token> tokens = Program.tokens(head);
      return tokens.size() == 1
          || (tokens.get(tokens.size() - 2).is(";")
              && startsCode(tokens, 0)
              && !tokens.get(1).is("["));
    } catch (Declined unclosedComment) {
      return false;
    }
  }

  /** Where the first words stand that follow main, outside all braces or after the last of them. */
  private static int end(String text) {
    int comment = text.indexOf("/*", Math.max(text.lastIndexOf("*/"), text.lastIndexOf('}')));
    int whole = comment < 0 ? text.length() : comment;
    List<Token> tokens;
    try {
      tokens = Program.tokens(text.substring(0, whole));
    } catch (Declined unreadable) {
      return text.length();
    }
    int lastBrace = tokens.size() - 1;
    while (lastBrace > 0 && !tokens.get(lastBrace).is("}")) {
      lastBrace--;
    }
    boolean hasMain = false;
    boolean isInDirective = false;
    for (int i = 1, depth = 0; i < tokens.size() - 1; i++) {
      Token before = tokens.get(i - 1);
      Token token = tokens.get(i);
      hasMain |= before.is("main");
      depth += before.is("{") ? 1 : before.is("}") ? -1 : 0;
      isInDirective = before.startsLine() ? before.is("#") : isInDirective;
      boolean isBetween = isInDirective ? token.startsLine() : before.is("}") || before.is(";");
      boolean isAfter = (hasMain && depth <= 0) || (i > lastBrace && lastBrace > 0);
      if (isBetween && isAfter && !startsCode(tokens, i)) {
        return token.start();
      }
    }
    return whole;
  }

  /**
   * Code reaches a semicolon or a brace with no Chinese and no row of words on the way. A lone mark
   * is a typo, and stays. An #include starts another program.
   */
  private static boolean startsCode(List<Token> tokens, int from) {
    Token first = tokens.get(from);
    if (first.is("#") || (first.kind() == Token.Kind.MARK && tokens.get(from + 1).startsLine())) {
      return !first.is("#")
          || tokens.get(from + 1).text().matches("define|if.*|el.*|endif|undef|pragma");
    }
    for (int i = from, words = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean isWord = token.kind() == Token.Kind.NAME;
      words =
          isWord
                  && !token
                      .text()
                      .matches("long|int|unsigned|signed|const|static|inline|using|namespace")
              ? words + 1
              : 0;
      if (token.kind() == Token.Kind.INVALID
          || token.is("#")
          || words > 2
          || (isWord && token.text().charAt(0) > 0x7F && !tokens.get(i + 1).is("("))) {
        return false;
      }
      if (token.text().matches("[;{}]")) {
        return true;
      }
    }
    return false;
  }
}
