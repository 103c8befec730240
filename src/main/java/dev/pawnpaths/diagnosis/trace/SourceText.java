package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.Program;
import dev.pawnpaths.cpp.syntax.Token;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** A source's tokens as they are written, with no macro expanded. */
public final class SourceText {
  public final String source;
  public final List<Token> tokens;
  private final int[] starts;
  private final int[] partners;

  public SourceText(String source) {
    this.source = source;
    tokens = Program.tokens(source);
    starts = tokens.stream().mapToInt(Token::start).toArray();
    partners = IntStream.range(0, tokens.size()).toArray();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < partners.length; i++) {
      if (at(i).nesting() > 0) {
        open.push(i);
      } else if (at(i).nesting() < 0 && !open.isEmpty()) {
        partners[i] = open.pop();
        partners[partners[i]] = i;
      }
    }
  }

  /** Past either end, the END, whose text is empty. */
  public Token at(int index) {
    return tokens.get(index < 0 || index >= tokens.size() ? tokens.size() - 1 : index);
  }

  /** The first token that starts at this character or after it. */
  public int indexAt(int character) {
    int found = Arrays.binarySearch(starts, character);
    return Math.min(tokens.size() - 1, found >= 0 ? found : -found - 1);
  }

  /** The bracket that matches this one. For any other token, its own index. */
  public int partner(int index) {
    return index >= 0 && index < partners.length ? partners[index] : index;
  }

  /**
   * The first of these marks from the index on that is in no bracket, or the bracket that closes
   * first.
   */
  public int next(int index, String... marks) {
    int at = index;
    while (at < tokens.size() - 1
        && at(at).nesting() >= 0
        && !List.of(marks).contains(at(at).text())) {
      at = partner(at) + 1;
    }
    return Math.min(at, tokens.size() - 1);
  }

  public boolean has(String word) {
    return tokens.stream().anyMatch(token -> token.is(word));
  }

  /** Where the line that holds this character starts. */
  public int lineStart(int character) {
    return Math.max(
            source.lastIndexOf('\n', character - 1), source.lastIndexOf('\r', character - 1))
        + 1;
  }

  public boolean isInDirective(int index) {
    int first = index;
    while (first > 0 && !at(first).startsLine()) {
      first--;
    }
    return at(first).is("#");
  }
}
