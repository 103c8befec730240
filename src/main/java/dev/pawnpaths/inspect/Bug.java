package dev.pawnpaths.inspect;

import dev.pawnpaths.quiz.Mistake;
import dev.pawnpaths.text.Message;
import java.util.List;

/**
 * Something that is wrong with a program.
 *
 * @param seen the run that shows it
 * @param mistakes its names, which are none unless we are sure
 * @param lines the most useful first
 */
record Bug(Symptom symptom, Observation seen, List<Mistake> mistakes, List<Pointer> lines) {
  /** A line to look at, and why. */
  record Pointer(int line, Message why) {
    static Pointer at(int line, String key, Object... arguments) {
      return new Pointer(line, Message.of(key, arguments));
    }
  }
}
