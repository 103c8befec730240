package dev.pawnpaths.check;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the next input, as a pure function of the evidence. It looks for a failure, then for its
 * cause, and then for a smaller input that fails too.
 */
public final class Examiner {
  public static final int MAX_RUNS_BY_HAND = 12;

  /** Each one keeps somebody waiting. */
  private static final int MAX_TIMEOUTS = 3;

  /** A search of this many steps takes seconds in any language. */
  private static final double ENDLESS_STEPS = 3e9;

  private final List<Input> probes;
  private final int maxRuns;
  private final double minBits;
  private final int runsForShrinking;

  /**
   * @param probes what to try, in order, while nothing has failed
   * @param minBits the least that a run must be expected to tell about the cause
   * @param runsForShrinking how many of the last runs are kept for finding a smaller input
   */
  private Examiner(List<Input> probes, int maxRuns, double minBits, int runsForShrinking) {
    this.probes = probes;
    this.maxRuns = maxRuns;
    this.minBits = minBits;
    this.runsForShrinking = runsForShrinking;
  }

  /** For a learner who runs each input themselves. */
  public static Examiner byHand() {
    return new Examiner(Probes.FIRST, MAX_RUNS_BY_HAND, 0.12, 1);
  }

  /** For the command line, where a run costs little. */
  public static Examiner unaided() {
    return new Examiner(Probes.sweep(), 1000, 0.01, 0);
  }

  /** The input to run next, or null if the examination is over. */
  public @Nullable Input next(Evidence evidence) {
    int left = maxRuns - evidence.seen().size() - evidence.setAside().size();
    if (left <= 0 || evidence.timeouts() >= MAX_TIMEOUTS) {
      return null;
    }
    Set<Input> tried =
        evidence.seen().stream().map(seen -> seen.run().input()).collect(Collectors.toSet());
    Evidence.Seen wrong = evidence.smallestWrong();
    if (wrong == null) {
      return probes.stream().filter(input -> !tried.contains(input)).findFirst().orElse(null);
    }
    Input telling =
        left > runsForShrinking || evidence.mistakes().isEmpty()
            ? mostTelling(evidence, tried)
            : null;
    return telling != null ? telling : smaller(evidence, wrong, tried);
  }

  private @Nullable Input mostTelling(Evidence evidence, Set<Input> tried) {
    Input best = null;
    double most = minBits;
    for (Input input : Probes.VARIED) {
      boolean slow = evidence.timeouts() > 0 && input.searchSteps() >= Evidence.SLOW_STEPS;
      double bits =
          tried.contains(input) || slow ? 0 : evidence.lineup().information(input.board());
      if (bits > most + 1e-9) {
        best = input;
        most = bits;
      }
    }
    return best;
  }

  /**
   * The smallest input that the suspects are sure will fail. If they are sure of none, as with a
   * write outside an array, it is the best bet: one that may well fail, and is much smaller.
   */
  private static @Nullable Input smaller(Evidence evidence, Evidence.Seen wrong, Set<Input> tried) {
    Input smallest = wrong.run().input();
    Predicate<Input> sure =
        input ->
            !tried.contains(input)
                && ((wrong.timedOut() && wrong.steps() >= Evidence.SLOW_STEPS)
                    ? input.searchSteps() >= ENDLESS_STEPS
                    : evidence.lineup().chanceOfFailing(input.board()) >= 0.9);
    Input best = first(Probes.tiny(3), input -> input.compareTo(smallest) < 0 && sure.test(input));
    if (best != null) {
      return best;
    }
    for (Input step = first(Probes.smaller(smallest), sure);
        step != null;
        step = first(Probes.smaller(step), sure)) {
      best = step;
    }
    if (best != null || wrong.timedOut()) {
      return best;
    }
    double mostGain = 0;
    for (Input input : Probes.smaller(smallest)) {
      double chance = tried.contains(input) ? 0 : evidence.lineup().chanceOfFailing(input.board());
      double gain =
          chance < 0.1
              ? 0
              : chance * chance * (1 + smallest.n() + smallest.m() - input.n() - input.m());
      if (gain > mostGain) {
        best = input;
        mostGain = gain;
      }
    }
    return best;
  }

  private static @Nullable Input first(List<Input> inputs, Predicate<Input> test) {
    return inputs.stream().filter(test).findFirst().orElse(null);
  }
}
