package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program's runs on all the inputs that it has steps for. */
public final class Sweep {
  /** With fewer runs than these, we do not say that it passes. */
  static final int MIN_RUNS = 100;

  /**
   * Once it has had the first inputs and has found a fault, a sweep ends after this many steps, and
   * leaves the rest to the fix.
   */
  private static final long STEPS = 12_000_000;

  /**
   * A program that fails where no number is over this has no smaller range in which it is right.
   */
  static final int MIN_SIDE = 5;

  /** A search can still walk a board whose sides add up to this. */
  private static final int SMALL = 14;

  private static final int MAX_CUT_SHORT = 2;

  /** What a sweep leaves for the trials beyond the judge's range, or for the cards. */
  private static final long STEPS_KEPT = 3_000_000;

  public final List<Observation> observations = new ArrayList<>();
  public @Nullable Growth growth;

  /** The first run that we could not follow to its end, and that was not plainly slow. */
  public @Nullable Observation cutShort;

  private int timesCutShort;
  private boolean hasFault;
  private boolean failsOnSmall;
  private boolean floods;
  private boolean isTooDeep;

  /** Whether it had steps for all its inputs. */
  public boolean isWhole;

  private Sweep() {}

  /** With {@code stopsAtFault}, it ends at the first run that has a symptom. */
  public static Sweep of(Subject subject, boolean stopsAtFault) {
    Sweep sweep = new Sweep();
    long start = subject.fuel.left();
    Explorer explorer = new Explorer(subject);
    Iterator<Input> standard = Inputs.ALL.iterator();
    while (true) {
      Input input = standard.hasNext() ? standard.next() : sweep.hasFault ? null : explorer.next();
      long least =
          sweep.hasFault && (sweep.observations.size() >= Inputs.FIRST || sweep.floods)
              ? Math.max(
                  0,
                  start
                      - (sweep.growth == null && !sweep.failsOnSmall && !sweep.floods ? 2 : 1)
                          * STEPS)
              : sweep.observations.size() >= MIN_RUNS ? STEPS_KEPT : 0;
      sweep.isWhole = input == null;
      if (input == null
          || subject.fuel.left() <= least
          || sweep.timesCutShort >= MAX_CUT_SHORT
          || (sweep.isTooDeep && subject.fuel.left() < start - STEPS)
          || (sweep.failsOnSmall && sweep.observations.size() >= MIN_RUNS)
          || (stopsAtFault && (sweep.hasFault || sweep.cutShort != null))) {
        return sweep;
      }
      if (sweep.growth == null || input.n() + input.m() <= SMALL) {
        int before = sweep.observations.size();
        sweep.run(subject, input);
        explorer.ran(input);
        sweep.hasFault |=
            sweep.observations.subList(before, sweep.observations.size()).stream()
                .anyMatch(each -> !each.symptoms().isEmpty());
        sweep.failsOnSmall |=
            input.largest() <= MIN_SIDE
                && sweep.observations.size() > before
                && !sweep.observations.get(before).symptoms().isEmpty();
      }
    }
  }

  private void run(Subject subject, Input input) {
    Observation seen = subject.observe(input);
    if (seen.ending() == Trace.Ending.TOO_LONG && growth == null && timesCutShort == 0) {
      growth = Growth.of(subject, input);
      Observation largest =
          growth == null || growth.input().equals(input) ? seen : subject.observe(growth.input());
      if (growth != null && largest.ending() != Trace.Ending.FINISHED) {
        observations.addAll(List.of(seen, largest.slow()));
        return;
      }
      // It may search small boards, and fill a table for the large ones.
      growth = null;
      seen = subject.allowLonger() && !observations.isEmpty() ? subject.observe(input) : seen;
    }
    if (seen.isCutShort() && subject.fuel.left() <= 0) {
      return;
    }
    if (seen.isCutShort() && growth == null) {
      cutShort = cutShort == null ? seen : cutShort;
      timesCutShort += seen.ending() == Trace.Ending.TOO_LONG ? 1 : 0;
    }
    isTooDeep |= seen.ending() == Trace.Ending.TOO_DEEP;
    floods |= seen.ending() == Trace.Ending.TOO_MUCH_OUTPUT;
    observations.add(seen);
  }

  public boolean hasFault() {
    return hasFault;
  }

  public boolean passes() {
    return !hasFault() && cutShort == null && observations.size() >= MIN_RUNS;
  }
}
