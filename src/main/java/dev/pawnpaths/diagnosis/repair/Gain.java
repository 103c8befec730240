package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.Symptom;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an edit that does better on the whole list is worth.
 *
 * @param doubt from 1 up: how likely it is to be right only by chance
 * @param replacesParent whether no other edit of the parent need be tried
 */
record Gain(double doubt, boolean replacesParent) {
  /** An attempt is dropped once it is this much worse than its parent on the inputs so far. */
  private static final int HOPELESS = 60;

  private static final int MAX_DOUBT = 12;

  /** A guess that removes less of the cost than this, and cures no input, is in doubt. */
  private static final double FAIR_SHARE = 0.4;

  /** One wider type often shows the next narrow one, so that need not do better at once. */
  private static int least(Edits.Trial trial) {
    return trial.edit().kind() == Edit.Kind.TYPE && trial.symptom() == Symptom.NARROW ? 0 : 1;
  }

  static boolean isOnTarget(Attempt parent, Attempt child, Edits.Trial trial) {
    Observation a = parent.run(trial.input());
    Observation b = child.run(trial.input());
    boolean isSame =
        a.steps() == b.steps()
            && a.output().equals(b.output())
            && a.findings().size() == b.findings().size()
            && a.symptoms().equals(b.symptoms());
    return !(isSame && trial.edit().kind().isGuess())
        && parent.cost(trial.input()) - child.cost(trial.input()) >= least(trial);
  }

  /** Null if it does no better. */
  static @Nullable Gain of(Attempt parent, Attempt child, Edits.Trial trial, Set<Input> inputs) {
    Edit.Kind kind = trial.edit().kind();
    boolean isAboutSpeed = parent.run(trial.input()).ending() != Trace.Ending.FINISHED;
    int gain = 0;
    boolean doesHarm = false;
    boolean curesOne = false;
    for (Input input : inputs) {
      Observation before = parent.run(input);
      boolean hadFinished = before.ending() == Trace.Ending.FINISHED;
      if (before.ending() == Trace.Ending.TOO_LONG && !isAboutSpeed && !kind.isGuess()) {
        child.knows(before);
      }
      Observation after = child.run(input);
      gain += parent.cost(input) - child.cost(input);
      doesHarm |=
          hadFinished
              && after.symptoms().stream()
                  .anyMatch(each -> !before.has(each) && each != Symptom.NARROW);
      curesOne |=
          before.has(trial.symptom())
              && !after.has(trial.symptom())
              && before.expected().signum() > 0;
      boolean changesTheSearch =
          kind == Edit.Kind.MEMO
              && hadFinished
              && (doesHarm || !before.output().equals(after.output()));
      if (gain < -HOPELESS || changesTheSearch) {
        return null;
      }
    }
    if (gain < least(trial)) {
      return null;
    }
    double little =
        curesOne
            ? 1
            : Math.min(
                MAX_DOUBT, Math.max(1, FAIR_SHARE * parent.grade(inputs) / Math.max(1, gain)));
    // One slip may cause both a bad index and a wrong count, and a guard would only hide it.
    boolean mayHideASlip =
        (trial.symptom() == Symptom.BAD_INDEX || trial.symptom() == Symptom.UNSET)
            && child.run(trial.input()).has(Symptom.WRONG);
    return kind.isCure()
        ? new Gain(1, trial.symptom() != Symptom.WRONG && !mayHideASlip)
        : new Gain((kind.isGuess() ? 2 : 1) * little * (doesHarm ? MAX_DOUBT : 1), false);
  }
}
