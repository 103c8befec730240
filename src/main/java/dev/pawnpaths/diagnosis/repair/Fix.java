package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Symptom;
import java.util.List;

/**
 * A change after which the program passes, and of which no part can be left out.
 *
 * @param changes one for each bug, in the order in which they were found
 */
public record Fix(String source, List<Change> changes) {
  /**
   * What mends one bug.
   *
   * @param lines those of the learner's source that it changes, or else that it adds lines above
   * @param source the learner's, with only this change
   * @param alone the program with every change but this one, on the learner's own line numbers
   * @param runs those of that program
   */
  public record Change(
      Edit.Kind kind,
      Symptom symptom,
      List<Integer> lines,
      String source,
      Subject alone,
      List<Observation> runs) {}
}
