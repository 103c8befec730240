package dev.pawnpaths.diagnosis.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The ways in which a beginner damages a right program. It shares no code with the interpreter. */
enum Damage {
  TOKEN_DROPPED,
  TOKEN_DOUBLED,
  TOKENS_SWAPPED,
  LINE_DROPPED,
  LINE_DOUBLED,
  LINES_SWAPPED,
  HEADER_LEFT_OUT,
  STD_LEFT_OUT,
  LIBRARY_NAME,
  WRONG_OPERATOR,
  WRONG_CONSTANT,
  WRONG_NAME;

  /** {@code line} counts from 1. */
  record Damaged(String source, int line) {}

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)//[^\\n"
              + "]*|/\\*.*?\\*/|\"[^\"\\n"
              + "]*\"|'[^'\\n"
              + "]*'|\\w+|<<|>>|[-+<>=!]=|\\+\\+|--|&&|\\|\\||::|\\S");

  private static final Pattern DECLARED =
      Pattern.compile(
          "(?:\\b(?:int|long|bool|ll|double) +|, *)(?!main|long|int)([a-zA-Z]\\w*)(?= *[\\[,;=])");

  private static final List<String> LIBRARY_NAMES =
      List.of(
          ("y0 y1 j0 j1 jn yn next prev time map set count left right index end begin max min move"
               + " distance find size data hash rank list queue stack array abs pow div exp log sin"
               + " round read write link random free remove clock step begin plus less sort swap"
               + " fill search ws tm x1 gamma signal sum")
              .split(" "));

  private static final List<List<String>> ALIKE =
      List.of(
          List.of("<", "<=", ">", ">="),
          List.of("==", "!="),
          List.of("+", "-"),
          List.of("&&", "||"),
          List.of("+=", "="));

  /** Null if the source has no place for this kind. */
  Damaged apply(String source, Random random) {
    List<MatchResult> tokens =
        TOKEN
            .matcher(source)
            .results()
            .filter(each -> !each.group().matches("(?s)/[/*].*"))
            .toList();
    List<String> variables =
        DECLARED.matcher(source).results().map(each -> each.group(1)).distinct().toList();
    List<MatchResult> code =
        tokens.stream().filter(each -> !lineAt(source, each).strip().startsWith("#")).toList();
    int at = random.nextInt(tokens.size() - 1);
    MatchResult token = tokens.get(at);
    return switch (this) {
      case TOKEN_DROPPED -> replace(source, token.start(), token.end(), " ");
      case TOKEN_DOUBLED -> replace(source, token.end(), token.end(), " " + token.group());
      case TOKENS_SWAPPED -> {
        MatchResult next = tokens.get(at + 1);
        yield replace(
            source,
            token.start(),
            next.end(),
            next.group() + source.substring(token.end(), next.start()) + " " + token.group());
      }
      case LINE_DROPPED, LINE_DOUBLED, LINES_SWAPPED ->
          ofLine(source, line -> !line.isBlank() && !line.strip().startsWith("//"), random);
      case HEADER_LEFT_OUT -> ofLine(source, line -> line.contains("#include"), random);
      case STD_LEFT_OUT -> {
        MatchResult std =
            pick(
                Pattern.compile("std::|using namespace std;").matcher(source).results().toList(),
                random);
        yield std == null ? null : replace(source, std.start(), std.end(), "");
      }
      case LIBRARY_NAME ->
          renamed(source, tokens, pick(variables, random), pick(LIBRARY_NAMES, random));
      case WRONG_OPERATOR -> {
        MatchResult old =
            pick(
                code.stream()
                    .filter(each -> ALIKE.stream().anyMatch(group -> group.contains(each.group())))
                    .toList(),
                random);
        yield other(
            source,
            old,
            ALIKE.stream().filter(group -> group.contains(old.group())).findFirst().orElseThrow(),
            random);
      }
      case WRONG_CONSTANT -> {
        MatchResult old =
            pick(code.stream().filter(each -> each.group().matches("\\d{1,2}")).toList(), random);
        int value = Integer.parseInt(old.group());
        yield other(source, old, List.of("" + (value + 1), "" + Math.abs(value - 1)), random);
      }
      case WRONG_NAME ->
          other(
              source,
              pick(code.stream().filter(each -> variables.contains(each.group())).toList(), random),
              variables,
              random);
    };
  }

  private Damaged ofLine(String source, Predicate<String> mayBeTaken, Random random) {
    List<String> lines = new ArrayList<>(source.lines().toList());
    Integer at =
        pick(
            IntStream.range(0, lines.size())
                .filter(i -> mayBeTaken.test(lines.get(i)))
                .boxed()
                .toList(),
            random);
    if (at == null) {
      return null;
    }
    switch (this) {
      case LINE_DOUBLED -> lines.add(at, lines.get(at));
      case LINES_SWAPPED -> Collections.swap(lines, at, Math.min(at + 1, lines.size() - 1));
      default -> lines.remove((int) at);
    }
    return new Damaged(String.join("\n", lines) + "\n", at + 1);
  }

  private static Damaged renamed(String source, List<MatchResult> tokens, String old, String name) {
    Damaged damaged = null;
    for (int i = tokens.size() - 1; i >= 0; i--) {
      MatchResult token = tokens.get(i);
      if (token.group().equals(old)) {
        damaged =
            replace(damaged == null ? source : damaged.source(), token.start(), token.end(), name);
      }
    }
    return damaged;
  }

  private static Damaged other(
      String source, MatchResult old, List<String> choices, Random random) {
    String other =
        old == null
            ? null
            : pick(choices.stream().filter(each -> !each.equals(old.group())).toList(), random);
    return other == null ? null : replace(source, old.start(), old.end(), other);
  }

  private static Damaged replace(String source, int start, int end, String text) {
    int line = 1 + (int) source.chars().limit(start).filter(c -> c == '\n').count();
    return new Damaged(source.substring(0, start) + text + source.substring(end), line);
  }

  private static String lineAt(String source, MatchResult token) {
    return source.substring(source.lastIndexOf('\n', token.start()) + 1, token.end());
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.isEmpty() ? null : choices.get(random.nextInt(choices.size()));
  }
}
