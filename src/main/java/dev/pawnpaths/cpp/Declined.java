package dev.pawnpaths.cpp;

import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;

/** A source that we cannot read, or cannot run as g++ would. It may well be a right program. */
public final class Declined extends RuntimeException {
  private final int line;
  private final Message why;

  Declined(int line, String key, Object... arguments) {
    super(null, null, false, false);
    this.line = line;
    this.why = Message.of(key, arguments);
  }

  /** For something that C++ has, and we lack. {@code what} is written as code. */
  static Declined unknown(int line, String what) {
    return new Declined(line, "cpp.unknown", Quote.of(what));
  }

  /** For values that we cannot put together in this way. */
  static Declined types(int line, Object what) {
    return new Declined(line, "cpp.types", Quote.cut(what.toString(), 80));
  }

  boolean isUnknown() {
    return why.key().equals("cpp.unknown");
  }

  /** Whether the source looks mistyped, and not just past what we know. */
  public boolean isSlip() {
    return why.key()
        .matches(
            "cpp\\.(?:expected|between|unexpected|ended|unclosed|fullWidth|invisible|outside|direction|clash|wholeRow|otherResult)");
  }

  /** From 1, or 0 if no one line is the cause. */
  public int line() {
    return line;
  }

  public Message why() {
    return why;
  }

  @Override
  public String getMessage() {
    return "Line " + line + ": " + why.in(Message.ENGLISH);
  }
}
