package dev.pawnpaths.check;

import dev.pawnpaths.miscount.Lineup;
import dev.pawnpaths.miscount.Trial;
import dev.pawnpaths.quiz.Mistake;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A program's runs so far, and what follows from them. It is immutable. */
public final class Evidence {
  /** A mistake is named only if it is this likely. A false hint is worse than none. */
  static final double SURE = 0.85;

  /** No program that walks every path is slow below this many steps, even in Python. */
  static final double SLOW_STEPS = 1e6;

  /** A run as it has been read. {@code steps} is what walking every path would take. */
  record Seen(Run run, BigInteger expected, Printed printed, double steps) {
    boolean hasWrongAnswer() {
      return run.ending() != Run.Ending.FINISHED
          || printed.floating()
          || !expected.equals(printed.number());
    }

    boolean timedOut() {
      return run.ending() == Run.Ending.TIMEOUT;
    }
  }

  private final List<Seen> seen;
  private final List<Input> setAside;
  private final Lineup lineup;

  private Evidence(List<Seen> seen, List<Input> setAside, Lineup lineup) {
    this.seen = seen;
    this.setAside = setAside;
    this.lineup = lineup;
  }

  public static Evidence none() {
    return new Evidence(List.of(), List.of(), Lineup.forRuns());
  }

  /** A run on an input that no judge would set counts neither for the program nor against it. */
  public Evidence with(Run run) {
    Input input = run.input();
    if (!input.isFair()) {
      return new Evidence(seen, plus(setAside, input), lineup);
    }
    BigInteger expected = input.paths();
    Printed printed =
        Printed.read(run.ending() == Run.Ending.FINISHED ? run.output() : "", expected);
    Seen next = new Seen(run, expected, printed, input.searchSteps());
    // A slow search and a rounded number have causes of their own, and hide the count.
    boolean hidden =
        (next.timedOut() && next.steps() >= SLOW_STEPS)
            || (printed.floating() && printed.number() == null);
    return new Evidence(
        plus(seen, next),
        setAside,
        hidden ? lineup : lineup.after(new Trial(input.board()), printed.number()));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }

  List<Seen> seen() {
    return seen;
  }

  List<Input> setAside() {
    return setAside;
  }

  Lineup lineup() {
    return lineup;
  }

  public boolean hasWrongAnswer() {
    return smallestWrong() != null;
  }

  /** The smallest run with a wrong answer, if there is one. */
  @Nullable Seen smallestWrong() {
    return smallest(Seen::hasWrongAnswer);
  }

  /** The run to show: the smallest with a wrong answer, or else the smallest with extra output. */
  @Nullable Seen failing() {
    Seen wrong = smallestWrong();
    return wrong != null ? wrong : smallest(each -> each.printed().extra());
  }

  private @Nullable Seen smallest(Predicate<Seen> test) {
    return seen.stream()
        .filter(test)
        .min(Comparator.comparing(each -> each.run().input()))
        .orElse(null);
  }

  long timeouts() {
    return seen.stream().filter(Seen::timedOut).count();
  }

  /** The mistakes that the runs show, in the order of {@link Mistake}. */
  Set<Mistake> mistakes() {
    Set<Mistake> mistakes = EnumSet.noneOf(Mistake.class);
    if (hasWrongAnswer()) {
      lineup.chances().entrySet().stream()
          .filter(each -> each.getValue() >= SURE)
          .forEach(each -> mistakes.add(Mistake.of(each.getKey())));
    }
    for (Seen each : seen) {
      if (each.printed().extra()) {
        mistakes.add(Mistake.EXTRA_OUTPUT);
      }
      if (each.printed().floating()) {
        mistakes.add(Mistake.FLOAT64);
      }
    }
    // A program that finishes a far larger search is not slow: something else has stopped it.
    double stopped = seen.stream().filter(Seen::timedOut).mapToDouble(Seen::steps).min().orElse(0);
    if (stopped > 0
        && seen.stream().allMatch(each -> each.timedOut() || each.steps() < 10 * stopped)) {
      mistakes.add(Mistake.TOO_SLOW);
    }
    return mistakes;
  }
}
