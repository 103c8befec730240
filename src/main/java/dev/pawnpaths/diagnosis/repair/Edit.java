package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.diagnosis.trace.Span;
import java.util.List;

/**
 * One idea for a change.
 *
 * @param parts each can be made without the others
 */
public record Edit(Kind kind, List<List<Splice>> parts) {
  /** Each has a {@code change.} message, which says what is wrong with the line. */
  public enum Kind {
    OPERATOR,
    CONSTANT,
    NAME,
    ORDER,
    REMOVAL,
    LOOP,
    READING,
    MARGIN,
    // From here on, an edit follows from what a run has shown.
    EDGE,
    GOAL,
    MARK,
    START,
    REFILL,
    // And these cure a symptom of their own, so no other cure of it need be tried.
    GUARD,
    SIZE,
    TYPE,
    CLEARING,
    UNKNOWN,
    SILENCE,
    MEMO;

    boolean isGuess() {
      return compareTo(EDGE) < 0;
    }

    boolean isCure() {
      return compareTo(GUARD) >= 0;
    }
  }

  /** Puts the text in place of the characters from {@code start} up to {@code end}. */
  public record Splice(int start, int end, String text) {
    static Splice replacing(Span span, String text) {
      return new Splice(span.start(), span.end(), text);
    }

    static Splice replacing(Token token, String text) {
      return new Splice(token.start(), token.end(), text);
    }

    static Splice at(int place, String text) {
      return new Splice(place, place, text);
    }
  }

  static Edit of(Kind kind, Splice... splices) {
    return whole(kind, List.of(splices));
  }

  static Edit whole(Kind kind, List<Splice> splices) {
    return new Edit(kind, List.of(splices));
  }

  /** Each splice is a part. */
  static Edit apart(Kind kind, List<Splice> splices) {
    return new Edit(kind, splices.stream().distinct().map(List::of).toList());
  }
}
