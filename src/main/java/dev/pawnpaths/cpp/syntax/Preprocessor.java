package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Obeys the lines that start with #, and expands the macros in the rest. */
public final class Preprocessor {
  /** As the judge has them. The library's other constants are in {@code Library}. */
  private static final List<Token> PREDEFINED =
      Lexer.tokens(
          """

          #define __linux__ 1
          #define __unix__ 1
          #define __x86_64__ 1
          #define __GNUC__ 12
          #define __cplusplus 201402L
          #define and &&
          #define or ||
          #define not !
          #define xor ^
          #define not_eq !=
          #define bitand &
          #define bitor |
          #define compl ~
          #define and_eq &=
          #define or_eq |=
          #define xor_eq ^=
          """);

  /** Those of {@code <cinttypes>} that a count needs. */
  private static final List<Token> FORMATS =
      Lexer.tokens(
          """
          #define PRId64 "ld"
          #define PRIu64 "lu"
          #define PRId32 "d"
          #define SCNd64 "ld"
          #define SCNd32 "d"
          """);

  private static final Set<String> RARE_DIRECTIVES =
      TypeParser.words(
          "line ident sccs assert unassert import include_next elifdef elifndef embed");

  /** An {@code #if} that is still open, and whether one of its branches has been taken. */
  private record Branch(Token start, boolean isOn, boolean isSettled) {}

  private final Macros macros;
  private final Predicate<List<Token>> condition;
  private final Deque<Branch> branches = new ArrayDeque<>();
  private final List<Token> kept = new ArrayList<>();

  private final Includes includes;
  private final Judge judge;
  private int openBraces;

  /** The macros that the source itself has defined. */
  private final Set<String> own = new TreeSet<>();

  private Preprocessor(
      Includes includes, Judge judge, Fuel fuel, Predicate<List<Token>> condition) {
    macros = new Macros(fuel);
    this.includes = includes;
    this.judge = judge;
    this.condition = condition;
  }

  /**
   * Adds the source's headers to {@code includes}. {@code condition} works out the numbers and
   * marks of an {@code #if}. Both lists have an END.
   */
  public static List<Token> run(
      List<Token> tokens,
      Includes includes,
      Judge judge,
      Fuel fuel,
      Predicate<List<Token>> condition) {
    Preprocessor preprocessor = new Preprocessor(includes, judge, fuel, condition);
    preprocessor.read(PREDEFINED);
    if (judge != Judge.FILES) {
      preprocessor.read(Lexer.tokens("#define ONLINE_JUDGE 1"));
    }
    preprocessor.own.clear();
    preprocessor.read(tokens);
    if (!preprocessor.branches.isEmpty()) {
      throw Declined.error(
          preprocessor.branches.getFirst().start().line(), "error.unclosed", Quote.of("#if"));
    }
    for (Token token : preprocessor.kept) {
      if (token.kind() == Token.Kind.INVALID) {
        throw Lexer.refusal(token);
      }
    }
    preprocessor.kept.add(tokens.get(tokens.size() - 1));
    return preprocessor.kept;
  }

  private void read(List<Token> tokens) {
    for (int from = 0, to = 1; to < tokens.size(); from = to++) {
      boolean isDirective = tokens.get(from).is("#");
      while (to < tokens.size() - 1
          && !(tokens.get(to).startsLine() && (isDirective || tokens.get(to).is("#")))) {
        to++;
      }
      if (isDirective && to > from + 1) {
        obey(tokens.get(from + 1), tokens.subList(from + 2, to));
      } else if (!isDirective && isOn()) {
        for (Token token : macros.expand(tokens.subList(from, to))) {
          openBraces += token.is("{") ? 1 : token.is("}") ? -1 : 0;
          kept.add(token);
        }
      }
    }
  }

  private boolean isOn() {
    return branches.isEmpty() || branches.getFirst().isOn();
  }

  private void obey(Token directive, List<Token> words) {
    switch (directive.text()) {
      case "if", "ifdef", "ifndef" -> open(directive, words, !isOn());
      case "elif", "else" -> open(directive, words, close(directive).isSettled());
      case "endif" -> close(directive);
      default -> {
        if (isOn()) {
          obeyInBranch(directive, words);
        }
      }
    }
  }

  private void obeyInBranch(Token directive, List<Token> words) {
    switch (directive.text()) {
      case "define" -> {
        own.add(name(directive, words));
        macros.define(words);
      }
      case "undef" -> {
        own.remove(name(directive, words));
        macros.undefine(name(directive, words));
      }
      case "include" -> include(directive, words);
      case "pragma" -> pragma(directive.line(), words.stream().map(Token::text).toList());
      case "warning" -> {}
      default -> {
        Message written = Quote.of("#" + directive.text());
        throw RARE_DIRECTIVES.contains(directive.text()) || directive.kind() == Token.Kind.NUMBER
            ? new Declined(directive.line(), "cpp.unknown", written)
            : Declined.error(directive.line(), "error.unexpected", written);
      }
    }
  }

  private void pragma(int line, List<String> words) {
    if (!words.isEmpty() && words.get(0).matches("pack|push_macro|pop_macro")) {
      throw new Declined(line, "cpp.unknown", Quote.of("#pragma " + words.get(0)));
    }
    if (judge == Judge.LUOGU
        && Collections.indexOfSubList(words, List.of("GCC", "optimize")) == 0) {
      throw Declined.error(line, "error.pragma").mendedBy(Remedy.Way.REMOVE_PRAGMAS);
    }
  }

  private static String name(Token directive, List<Token> words) {
    if (words.isEmpty() || words.get(0).kind() != Token.Kind.NAME) {
      throw Declined.error(directive.line(), "error.unexpected", Quote.of("#" + directive.text()));
    }
    return words.get(0).text();
  }

  private void include(Token directive, List<Token> words) {
    if (!words.isEmpty() && macros.has(words.get(0).text())) {
      throw new Declined(
          directive.line(), "cpp.unknown", Quote.of("#include " + words.get(0).text()));
    }
    includes.add(directive, words, own);
    if (openBraces > 0) {
      // A header that has been read already does no harm there, and most others do.
      throw new Declined(directive.line(), "cpp.includeInside");
    }
    if (macros.has("NDEBUG")
        && words.stream().anyMatch(word -> word.text().matches("c?assert|stdc"))) {
      read(Lexer.tokens("#define assert(...) ((void) 0)"));
    }
    if (!macros.has("PRId64")
        && includes.presence("#PRId64", directive.line()).isAtLeast(Includes.Presence.USUALLY)) {
      read(FORMATS);
    }
  }

  private void open(Token directive, List<Token> words, boolean isSettled) {
    boolean isOn =
        !isSettled
            && switch (directive.text()) {
              case "ifdef" -> isDefined(name(directive, words), directive);
              case "ifndef" -> !isDefined(name(directive, words), directive);
              case "else" -> true;
              default -> holds(directive, words);
            };
    branches.push(new Branch(directive, isOn, isSettled || isOn));
  }

  private Branch close(Token directive) {
    if (branches.isEmpty()) {
      throw Declined.error(directive.line(), "error.unexpected", Quote.of("#" + directive.text()));
    }
    return branches.pop();
  }

  /** The compiler defines many names of its own, of which we have no list. */
  private boolean isDefined(String name, Token directive) {
    int line = directive.line();
    if (!macros.has(name)
        && (name.matches("__(?!APPLE|MINGW|CYGWIN|clang|LOCAL|DEBUG).*|linux|unix")
            || includes.presence("#" + name, line) != Includes.Presence.NEVER
            || includes.presence("#" + name + "()", line) != Includes.Presence.NEVER)) {
      throw new Declined(line, "cpp.unknown", Quote.of(name));
    }
    return macros.has(name);
  }

  private boolean holds(Token directive, List<Token> words) {
    List<Token> asked = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      if (words.get(i).is("defined")) {
        boolean inBrackets = i + 3 < words.size() && words.get(i + 1).is("(");
        String name = name(directive, words.subList(i + (inBrackets ? 2 : 1), words.size()));
        asked.add(directive.as(Token.Kind.NUMBER, isDefined(name, directive) ? "1" : "0"));
        i += inBrackets ? 3 : 1;
      } else {
        asked.add(words.get(i));
      }
    }
    List<Token> numbers = new ArrayList<>();
    for (Token token : macros.expand(asked)) {
      if (token.kind() == Token.Kind.NAME) {
        isDefined(token.text(), directive);
        numbers.add(token.as(Token.Kind.NUMBER, token.is("true") ? "1" : "0"));
      } else {
        numbers.add(
            token.text().matches("\\d+") ? token.as(Token.Kind.NUMBER, token.text() + "L") : token);
      }
    }
    numbers.add(directive.as(Token.Kind.END, ""));
    return condition.test(numbers);
  }
}
