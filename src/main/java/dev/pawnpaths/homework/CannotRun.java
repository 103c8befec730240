package dev.pawnpaths.homework;

import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Why a program could not be checked. */
public final class CannotRun extends RuntimeException {
  private final Verdict.Kind kind;
  private final Message why;

  private CannotRun(Verdict.Kind kind, Message why) {
    this.kind = kind;
    this.why = why;
  }

  /** A missing tool, a busy machine or a limit of our own, which says nothing of the program. */
  public static CannotRun ours(String key, Object... arguments) {
    return new CannotRun(Verdict.Kind.DECLINED, Message.of(key, arguments));
  }

  /** The complaint is a compiler's words, or a message. */
  public static CannotRun notCompiling(Object complaint) {
    return new CannotRun(Verdict.Kind.DOES_NOT_COMPILE, Message.of("cli.compile", complaint));
  }

  /** Such as homework that holds no source. */
  public static CannotRun theirs(String key, Object... arguments) {
    return new CannotRun(Verdict.Kind.FAILING, Message.of(key, arguments));
  }

  public static CannotRun of(IOException failure) {
    return ours(
        "cli.cannotRun",
        Quote.cut(
            String.valueOf(Objects.requireNonNullElse(failure.getCause(), failure).getMessage()),
            200));
  }

  public Message why() {
    return why;
  }

  public boolean isOurs() {
    return kind == Verdict.Kind.DECLINED;
  }

  public Verdict verdict() {
    return Verdict.of(kind, 0, isOurs() ? List.of(why, Message.of("cli.ours")) : List.of(why));
  }
}
