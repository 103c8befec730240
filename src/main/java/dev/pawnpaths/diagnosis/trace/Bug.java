package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.text.Message;
import java.util.List;

/**
 * Something that is wrong with a program.
 *
 * @param seen the run that shows it
 * @param mistakes its names, which are none unless we are sure
 * @param lines the most useful first
 */
public record Bug(Symptom symptom, Observation seen, List<Mistake> mistakes, List<Pointer> lines) {
  /** How a sentence is tied to its line. */
  public enum Tie {
    /** It says what that line has done. */
    EXACT,
    /** It is true of the run, and the line is only the likeliest place. */
    NEAR,
    /** It only says that the line decides about another. */
    GUARD
  }

  /** A line to look at, and why. */
  public record Pointer(int line, Message why, Tie tie) {
    public Pointer(int line, Message why) {
      this(line, why, Tie.EXACT);
    }

    public static Pointer at(int line, String key, Object... arguments) {
      return new Pointer(line, Message.of(key, arguments));
    }
  }
}
