package dev.pawnpaths.diagnosis.source;

import cn.hutool.core.util.EscapeUtil;
import dev.pawnpaths.cpp.Program;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A program without what a blog or a chat has added to it. It is found by its shape: it starts with
 * a directive, and ends where main has closed and no more code follows.
 *
 * @param removed what was taken out, in words
 */
public record Paste(String source, List<Message> removed) {
  private static final Pattern ENTITY = Pattern.compile("&(?:lt|gt|amp|quot|nbsp|#\\w{1,6});");
  private static final Pattern DIRECTIVE =
      Pattern.compile("# *+(?:include|define|pragma|if|else|endif|undef)");
  private static final Pattern NUMBERED =
      Pattern.compile("\\s*+(\\d{1,4}+)[.:|、)]?+\\s*+(?:\\|\\s*+)?+(#.*+)?+");

  private static final Pattern LEADING =
      Pattern.compile("\\s*+0*+(\\d{1,4}+)(?:[.:、)]| *+\\|)?+[ \\t]?+");

  /** A line that starts so is code, whatever else is wrong with it. */
  private static final Pattern CODE_WORD =
      Pattern.compile(
          "include|define|using|namespace|typedef|template|struct|class|const|inline|static|return|if|else|for|while|do|int|long|void|bool|double");

  private static final int MIN_NUMBERED_LINES = 3;

  public static Paste clean(String text) {
    Paste paste =
        new Paste(text, List.of())
            .without("paste.entities", Paste::withoutEntities)
            .without(
                "paste.spaces",
                each ->
                    each.replaceAll("[\\p{Zs}&&[^ ]]", " ")
                        .replaceAll("(?!^)\\p{Cf}|^[\\p{Cf}&&[^\\uFEFF]]", ""))
            .without("paste.quotes", Paste::withoutQuoteMarks)
            .without("paste.numbers", Paste::withoutLineNumbers);
    try {
      return paste.without("paste.words", Paste::withoutWords);
    } catch (Declined unclosedComment) {
      return paste;
    }
  }

  private Paste without(String key, UnaryOperator<String> cleaning) {
    String clean = cleaning.apply(source);
    List<Message> all = new ArrayList<>(removed);
    all.add(Message.of(key));
    return clean.equals(source) ? this : new Paste(clean, all);
  }

  /** A page that was copied from another may have been escaped twice. */
  private static String withoutEntities(String text) {
    String clean = text;
    for (int times = 0; times < 2 && ENTITY.matcher(clean).find(); times++) {
      clean =
          ENTITY
              .matcher(clean)
              .replaceAll(
                  entity -> Matcher.quoteReplacement(EscapeUtil.unescapeHtml4(entity.group())));
    }
    return clean;
  }

  private static String withoutQuoteMarks(String text) {
    return Pattern.compile("(?m)^> *+# *+include").matcher(text).find()
        ? text.replaceAll("(?m)^> ?", "")
        : text;
  }

  /**
   * The first directive has a number before it or above it, and the other lines count on from that.
   */
  private static String withoutLineNumbers(String text) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    int first = 0;
    while (first < lines.size() && !DIRECTIVE.matcher(lines.get(first)).find()) {
      first++;
    }
    boolean standAlone =
        first > 0 && first < lines.size() && lines.get(first).strip().startsWith("#");
    Matcher numbered =
        first == lines.size() ? null : NUMBERED.matcher(lines.get(standAlone ? --first : first));
    if (numbered == null || !numbered.matches()) {
      return text;
    }
    int start = Integer.parseInt(numbered.group(1));
    int count = strip(lines, first, start, 1, standAlone);
    strip(lines, first - 1, start - 1, -1, standAlone);
    return count < MIN_NUMBERED_LINES
        ? text
        : lines.stream().filter(Objects::nonNull).collect(Collectors.joining("\n", "", "\n"));
  }

  /** Takes the numbers off the lines, upwards or downwards, and returns how many there were. */
  private static int strip(List<String> lines, int from, int start, int way, boolean standAlone) {
    int number = start;
    for (int i = from; i >= 0 && i < lines.size() && number > 0; i += way) {
      String digits = Integer.toString(number);
      Matcher prefix = LEADING.matcher(lines.get(i));
      if (prefix.lookingAt()
          && prefix.group(1).equals(digits)
          && !(standAlone && prefix.end() < lines.get(i).length())) {
        lines.set(i, standAlone ? null : lines.get(i).substring(prefix.end()));
        number += way;
      }
    }
    return number - start;
  }

  private static String withoutWords(String text) {
    List<Token> tokens = Program.tokens(text);
    Matcher directive = DIRECTIVE.matcher(text);
    int first = 0;
    while (first < tokens.size()
        && !(tokens.get(first).is("#")
            && directive.region(tokens.get(first).start(), text.length()).lookingAt())) {
      first++;
    }
    if (first == tokens.size()) {
      return text;
    }
    int start = 0;
    for (int from = 0, to; from < first; from = to) {
      to = Math.min(first, lineEnd(tokens, from));
      start =
          isWords(tokens, from, to)
              ? (to == first && !tokens.get(to).startsLine()
                  ? tokens.get(to).start()
                  : afterLine(text, tokens.get(to - 1)))
              : start;
    }
    int end = end(tokens, first, text);
    return start == 0 && end == text.length() ? text : text.substring(start, end).strip() + "\n";
  }

  /** Where the first words stand that follow main, outside all braces or after the last of them. */
  private static int end(List<Token> tokens, int first, String text) {
    int last = tokens.size() - 1;
    int lastBrace = last;
    while (lastBrace > first && !tokens.get(lastBrace).is("}")) {
      lastBrace--;
    }
    boolean hasMain = false;
    for (int i = first + 1, depth = 0; i < last; i++) {
      Token before = tokens.get(i - 1);
      hasMain |= before.is("main");
      depth += before.is("{") ? 1 : before.is("}") ? -1 : 0;
      boolean isBetween =
          before.is("}")
              || before.is(";")
              || (tokens.get(i).startsLine() && isInDirective(tokens, i - 1));
      if (isBetween
          && ((hasMain && depth <= 0) || (i > lastBrace && lastBrace > first))
          && isWords(tokens, i, lineEnd(tokens, i))) {
        return tokens.get(i).start();
      }
    }
    return text.length();
  }

  private static boolean isInDirective(List<Token> tokens, int index) {
    int start = index;
    while (start > 0 && !tokens.get(start).startsLine()) {
      start--;
    }
    return tokens.get(start).is("#");
  }

  private static int lineEnd(List<Token> tokens, int from) {
    int to = from + 1;
    while (!tokens.get(to).startsLine()) {
      to++;
    }
    return to;
  }

  private static int afterLine(String text, Token token) {
    int end = token.end();
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }

  /** Code ends in a mark of its own, or goes on into a body. A lone mark is a typo, and stays. */
  private static boolean isWords(List<Token> tokens, int from, int to) {
    List<Token> line = tokens.subList(from, to);
    Token first = line.get(0);
    boolean isCode =
        line.get(line.size() - 1).text().matches("[;；{}]")
            || tokens.get(to).is("{")
            || CODE_WORD.matcher(first.text()).matches()
            || (line.size() > 1
                && DIRECTIVE.matcher(first.text() + line.get(1).text()).lookingAt());
    boolean hasMarksOfCode =
        line.stream().anyMatch(token -> token.text().matches("[;{}<(\\[=]|>>|<<"));
    boolean hasChinese =
        line.stream()
            .anyMatch(
                token ->
                    token.kind() != Token.Kind.STRING
                        && Character.isIdeographic(token.text().codePointAt(0)));
    boolean isSentence =
        IntStream.range(2, line.size())
            .anyMatch(
                i ->
                    line.subList(i - 2, i + 1).stream()
                        .allMatch(token -> token.kind() == Token.Kind.NAME));
    return !isCode
        && (hasChinese
            || isSentence
            || (!hasMarksOfCode && (line.size() > 1 || first.kind() != Token.Kind.MARK)));
  }
}
