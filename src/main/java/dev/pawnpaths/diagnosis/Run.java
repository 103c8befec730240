package dev.pawnpaths.diagnosis;

import java.util.Locale;

/** What a program did with one input. */
public record Run(Input input, Ending ending, String output) {
  /** Whether the judge would give the test's points. */
  public boolean isAccepted() {
    return ending == Ending.FINISHED && Printed.isJust(input.paths().toString(), output);
  }

  public enum Ending {
    FINISHED,
    CRASH,
    TIMEOUT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
