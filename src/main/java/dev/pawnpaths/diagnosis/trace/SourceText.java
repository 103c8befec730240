package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.Program;
import dev.pawnpaths.cpp.syntax.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A source's tokens as they are written, and the few shapes that we look for among them. */
public final class SourceText {
  public static final Set<String> PRINTERS =
      Set.of("cout", "printf", "puts", "putchar", "fout", "fprintf");

  /** How many tokens back a line's if or its loops may stand. */
  private static final int NEAR = 150;

  public final String source;
  public final List<Token> tokens;

  /** For a bracket that opens, where it closes. For any other token, its own index. */
  private final int[] ends;

  private final Map<Integer, List<Integer>> byLine;

  public SourceText(String source) {
    this.source = source;
    tokens = Program.tokens(source);
    int last = tokens.size() - 1;
    byLine = IntStream.range(0, last).boxed().collect(Collectors.groupingBy(i -> at(i).line()));
    ends = new int[last];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < last; i++) {
      ends[i] = nesting(at(i)) > 0 ? last : i;
      if (nesting(at(i)) > 0) {
        open.push(i);
      } else if (nesting(at(i)) < 0 && !open.isEmpty()) {
        ends[open.pop()] = i;
      }
    }
  }

  /** Past either end, the END, whose text is empty. */
  public Token at(int index) {
    return tokens.get(index < 0 || index >= tokens.size() ? tokens.size() - 1 : index);
  }

  public int[] onLine(int line) {
    return byLine.getOrDefault(line, List.of()).stream().mapToInt(i -> i).toArray();
  }

  /** From the first of these tokens to the last, as written. */
  public String between(int first, int last) {
    return first > last ? "" : source.substring(at(first).start(), at(last).end());
  }

  public static int nesting(Token token) {
    return token.is("(") || token.is("[") || token.is("{")
        ? 1
        : token.is(")") || token.is("]") || token.is("}") ? -1 : 0;
  }

  /**
   * The first of these marks from the index on that is in no bracket, or the bracket that closes
   * first.
   */
  public int next(int index, String... marks) {
    int at = index;
    while (at < ends.length && nesting(at(at)) >= 0 && !List.of(marks).contains(at(at).text())) {
      at = Math.min(ends[at] + 1, ends.length);
    }
    return at;
  }

  /** The bracket that closes the one at this index. */
  public int closing(int open) {
    return open < ends.length ? ends[open] : open;
  }

  /** The line on which these tokens first stand in a row, or 0. */
  public int lineOf(String... texts) {
    for (int start = 0; start < tokens.size(); start++) {
      int matched = 0;
      while (matched < texts.length && at(start + matched).is(texts[matched])) {
        matched++;
      }
      if (matched == texts.length) {
        return at(start).line();
      }
    }
    return 0;
  }

  /**
   * The lines of the {@code keyword}s whose bodies hold the start of this line, the innermost
   * first.
   */
  private List<Integer> holders(int line, String keyword) {
    List<Integer> lines = new ArrayList<>();
    int[] own = onLine(line);
    for (int i = own.length == 0 ? -1 : own[own.length - 1]; i >= 0 && i > own[0] - NEAR; i--) {
      if (at(i).is(keyword) && at(i + 1).is("(")) {
        int body = closing(i + 1) + 1;
        while ((at(body).is("for") || at(body).is("if")) && at(body + 1).is("(")) {
          body = closing(body + 1) + 1;
        }
        int end = at(body).is("{") ? closing(body) : next(body, ";");
        if (end >= own[0]
            || (keyword.equals("if")
                && (at(end + 1).is("else") || at(end - 1).is("continue"))
                && at(end).line() >= line - 2)) {
          lines.add(at(i).line());
        }
      }
    }
    return lines;
  }

  /** The line of the if that decides whether this one runs, or 0. */
  int guardOf(int line) {
    return holders(line, "if").stream().findFirst().orElse(0);
  }

  public List<Integer> loopsRound(int line) {
    return Stream.concat(holders(line, "for").stream(), holders(line, "while").stream())
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  public List<Integer> printingLines() {
    return tokens.stream()
        .filter(token -> PRINTERS.contains(token.text()))
        .map(Token::line)
        .distinct()
        .toList();
  }

  /** The lines that add one element or result to another, as the rule for a count does. */
  List<Integer> fillingLines() {
    return IntStream.range(1, tokens.size())
        .filter(
            i ->
                (at(i).is("+=") && at(i - 1).is("]"))
                    || (at(i).is("+")
                        && nesting(at(i - 1)) < 0
                        && at(i + 1).kind() == Token.Kind.NAME
                        && !at(i + 1).text().matches("f?abs|pow")
                        && nesting(at(i + 2)) > 0))
        .mapToObj(i -> at(i).line())
        .distinct()
        .toList();
  }

  /** The names that the input is read into, as far as cin or scanf shows them. */
  public List<String> inputNames() {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (at(i).is("cin") || at(i).is("scanf")) {
        for (int end = next(i, ";"); i < end; i++) {
          if ((at(i).is(">>") || at(i).is("&")) && at(i + 1).kind() == Token.Kind.NAME) {
            names.add(at(i + 1).text());
          }
        }
      }
    }
    return names;
  }
}
