package dev.pawnpaths.cpp.syntax;

/**
 * A word, a literal or a mark.
 *
 * @param line from 1. What a macro makes is on the line where the macro is used.
 * @param start its index in the source. What a macro makes is in the macro's definition.
 * @param place the same, but what a macro makes is where the macro is used
 */
public record Token(Kind kind, String text, int line, int start, int place, boolean startsLine) {
  public enum Kind {
    NAME,
    NUMBER,
    CHARACTER,
    STRING,
    MARK,
    /** What no program may hold. That matters only if the preprocessor keeps it. */
    INVALID,
    END
  }

  public Token(Kind kind, String text, int line, int start, boolean startsLine) {
    this(kind, text, line, start, start, startsLine);
  }

  public boolean is(String other) {
    return text.equals(other);
  }

  /** 1 for a bracket that opens, -1 for one that closes, and else 0. */
  public int nesting() {
    return is("(") || is("[") || is("{") ? 1 : is(")") || is("]") || is("}") ? -1 : 0;
  }

  public int end() {
    return start + text.length();
  }

  public Token as(Kind otherKind, String otherText) {
    return new Token(otherKind, otherText, line, start, place, false);
  }

  Token at(Token use) {
    return new Token(kind, text, use.line, start, use.place, false);
  }
}
