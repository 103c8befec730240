package dev.pawnpaths.cpp.limits;

import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import org.jspecify.annotations.Nullable;

/** Why we stopped reading a source, or running it. */
public final class Declined extends RuntimeException {
  public enum Kind {
    /** Every version of g++ refuses the source. */
    ERROR,
    /** The same, but C allows it, and a careful writer of C may mean it. */
    ONLY_C,
    /** The same, but some versions of gcc let it pass in C. */
    LAX_C,
    /** We lack a part of C++. That matters only to a run that reaches it. */
    LACKING,
    /** We cannot tell what g++ does, or one of our limits is reached. It may well be right. */
    UNSURE
  }

  private final Kind kind;
  private final int line;
  private final Message why;
  private final transient @Nullable Remedy remedy;

  public Declined(int line, String key, Object... arguments) {
    this(Kind.UNSURE, line, Message.of(key, arguments));
  }

  private Declined(Kind kind, int line, Message why) {
    this(kind, line, why, null);
  }

  private Declined(Kind kind, int line, Message why, @Nullable Remedy remedy) {
    super(null, null, false, false);
    this.remedy = remedy;
    this.kind = kind;
    this.line = line;
    this.why = why;
  }

  public static Declined error(int line, String key, Object... arguments) {
    return new Declined(Kind.ERROR, line, Message.of(key, arguments));
  }

  public static Declined lacking(int line, String key, Object... arguments) {
    return new Declined(Kind.LACKING, line, Message.of(key, arguments));
  }

  /** {@code what} is written as code. */
  public static Declined unknown(int line, String what) {
    return lacking(line, "cpp.unknown", Quote.of(what));
  }

  /** For values that we cannot put together in this way, though g++ may. */
  public static Declined types(int line, Object what) {
    return types(line, what, false);
  }

  public static Declined types(int line, Object what, boolean isError) {
    String shown = Quote.cut(what.toString(), 80);
    return isError ? error(line, "error.types", shown) : lacking(line, "cpp.types", shown);
  }

  public Declined as(Kind other) {
    return new Declined(other, line, why, remedy);
  }

  public Declined mendedBy(Remedy.Way way, String word) {
    return new Declined(kind, line, why, new Remedy(way, word));
  }

  public Declined mendedBy(Remedy.Way way) {
    return mendedBy(way, "");
  }

  public @Nullable Remedy remedy() {
    return remedy;
  }

  public Kind kind() {
    return kind;
  }

  public boolean isError() {
    return kind != Kind.LACKING && kind != Kind.UNSURE;
  }

  /** Throws this, unless it can wait until a run reaches it. */
  public Declined unlessLacking() {
    if (kind != Kind.LACKING) {
      throw this;
    }
    return this;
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
