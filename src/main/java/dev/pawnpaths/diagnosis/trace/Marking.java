package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.probe.Grading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How far a failing program gets: its score, and the largest side up to which it is right. */
public final class Marking {
  /** The judge walks about so many steps of a search in its second. We cannot. */
  private static final double SEARCH_IN_TIME = 1e8;

  private static final double SEARCH_WE_FOLLOW = 1e5;
  private static final long SHORT_TRY = 300_000;
  private static final long LONG_TRY = 2_000_000;

  private final Subject subject;
  private final Sweep sweep;
  private final Map<Input, Observation> seen = new HashMap<>();
  private final boolean isOnlySlow;
  private final boolean isEndless;
  private final boolean wasAlwaysAccepted;

  public Marking(Subject subject, Sweep sweep) {
    this.subject = subject;
    this.sweep = sweep;
    sweep.observations.forEach(each -> seen.put(each.input(), each));
    isEndless =
        sweep.growth != null
            || sweep.observations.stream()
                .noneMatch(each -> each.ending() == Trace.Ending.FINISHED);
    wasAlwaysAccepted =
        sweep.observations.stream()
            .allMatch(each -> Set.of(Symptom.SLOW, Symptom.BAD_INDEX).containsAll(each.symptoms()));
    isOnlySlow =
        sweep.growth != null
            && sweep.observations.stream()
                .allMatch(each -> Set.of(Symptom.SLOW).containsAll(each.symptoms()));
  }

  /** Whether it was right on every board on which we could wait for its answer. */
  public boolean isOnlySlow() {
    return isOnlySlow;
  }

  public Verdict.Grade grade() {
    return new Verdict.Grade(Grading.score(this::isAccepted), rightUpTo(), null, null);
  }

  private boolean isAccepted(Input test) {
    // Whether a search is long depends on its direction and its memo, so it is given a short try.
    Observation run =
        seen.computeIfAbsent(
            test, key -> isEndless ? subject.observe(test, SHORT_TRY) : subject.observe(test));
    if (run.ending() != Trace.Ending.TOO_LONG) {
      return run.isAccepted();
    }
    if (sweep.growth == null || test.longerSearch() > SEARCH_IN_TIME) {
      return false;
    }
    return wasAlwaysAccepted
        || (test.longerSearch() <= SEARCH_WE_FOLLOW
            && subject.observe(test, LONG_TRY).isAccepted());
  }

  /**
   * The sweep has one horse for each size, so the side is also tried with those that ask most of
   * it.
   */
  private int rightUpTo() {
    if (!sweep.isWhole || sweep.growth != null) {
      return 0;
    }
    int side =
        sweep.observations.stream()
            .filter(each -> !each.isClean())
            .mapToInt(each -> each.input().largest() - 1)
            .min()
            .orElse(0);
    while (side >= Sweep.MIN_SIDE && !isRightAt(side)) {
      side--;
    }
    return side < Sweep.MIN_SIDE ? 0 : side;
  }

  private boolean isRightAt(int side) {
    List<Integer> places = List.of(0, 1, side / 2, side - 1, side);
    return places.stream()
        .flatMap(x -> places.stream().map(y -> new Input(side, side, x, y)))
        .filter(Input::isFair)
        .allMatch(input -> subject.observe(input).isClean());
  }
}
