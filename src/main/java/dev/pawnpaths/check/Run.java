package dev.pawnpaths.check;

import java.util.Locale;
import java.util.Objects;

/** What a program did with one input. */
public record Run(Input input, Ending ending, String output) {
  public enum Ending {
    FINISHED,
    CRASH,
    TIMEOUT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A run whose output was copied from a window.
   *
   * @deprecated Use {@code Pasted}, which can also say that a window proves nothing.
   */
  @Deprecated
  public static Run pasted(Input input, String copied) {
    return new Run(
        input,
        Ending.FINISHED,
        Objects.requireNonNullElse(Pasted.read(input, copied, false).output(), copied));
  }
}
