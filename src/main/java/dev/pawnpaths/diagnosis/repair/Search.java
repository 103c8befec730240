package dev.pawnpaths.diagnosis.repair;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Sweep;
import dev.pawnpaths.diagnosis.trace.Symptom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a fix. It tries edits on the most promising attempt so far, and keeps each that is less
 * wrong on a short list of inputs. When the list is clean it sweeps, and an input that fails joins
 * the list.
 */
public final class Search {
  public static final int MAX_LINES = 10;

  /** A longer source takes too long to read again and again. */
  private static final int MAX_TOKENS = 4000;

  /** Enough for a table on the largest board, and for a search on the small ones. */
  private static final long STEPS_PER_RUN = 400_000;

  /** For each character, to make a patched source and to remember it. */
  private static final int STEPS_TO_PATCH = 2;

  /**
   * The lines that a patch may have too many, since a later edit can make an earlier one needless.
   */
  private static final int SPARE_LINES = 4;

  /** Guesses that only help wait for so many turns, and then the best few of them are followed. */
  private static final int TURNS_TO_WAIT = 120;

  private static final int BEST_FEW = 5;
  private static final double SHARE_TO_REFILL = 0.35;

  /**
   * The first that fails is where an edit is tried, so they start with those on which most shows.
   */
  private static final List<Input> SHORT_LIST =
      Stream.of(
              new int[][] {
                {6, 9, 3, 6},
                {9, 6, 6, 2},
                {7, 5, 2, 3},
                {5, 7, 4, 5},
                {4, 6, 6, 3},
                {6, 5, 0, 1},
                {5, 6, 1, 0},
                {6, 4, 1, 3},
                {4, 7, 3, 1},
                {6, 4, 6, 4},
                {3, 6, 2, 7},
                {4, 4, 1, 1},
                {3, 5, 0, 3},
                {6, 3, 4, 0},
                {2, 6, 3, 4},
                {1, 3, 20, 20},
                {20, 20, 2, 17},
                {20, 19, 20, 1},
                {19, 20, 0, 20},
                {20, 20, 2, 2},
                {20, 20, 18, 18},
                {20, 20, 20, 20}
              })
          .map(each -> new Input(each[0], each[1], each[2], each[3]))
          .toList();

  /** An attempt that has done better than its parent on the input of its trial. */
  private record Hope(Attempt attempt, Edits.Trial trial) {}

  /** An attempt that is being improved. */
  private static final class Lead {
    final Attempt attempt;

    /** From 1 up: how unlikely it is that its edits are the right ones. */
    final double doubt;

    final List<Hope> waiting = new ArrayList<>();

    /** Those that have become leads. */
    final List<Hope> followed = new ArrayList<>();

    @Nullable Edits edits;
    int turns;

    Lead(Attempt attempt, double doubt) {
      this.attempt = attempt;
      this.doubt = doubt;
    }
  }

  private final Fuel fuel;
  private final Set<Input> inputs = new LinkedHashSet<>(SHORT_LIST);
  private final Attempt original;
  private final Proof proof;
  private final List<Lead> leads = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();

  /** What the last sweep will need. */
  private final long reserve;

  private boolean mayRefill;

  private Search(Subject subject, OwnTable table, Sweep sweep, int maxLines) {
    fuel = subject.fuel;
    long longest =
        sweep.observations.stream()
            .filter(each -> sweep.growth == null && each.ending() == Trace.Ending.FINISHED)
            .mapToLong(Observation::steps)
            .max()
            .orElse(0);
    original =
        new Attempt(
            subject, table, Math.max(STEPS_PER_RUN, Math.min(2 * longest, 4 * STEPS_PER_RUN)));
    reserve = Math.min(fuel.left() / 2, 14_000_000 + 200 * longest);
    sweep.observations.forEach(original::knows);
    for (Symptom symptom : Symptom.values()) {
      sweep.observations.stream()
          .filter(each -> each.has(symptom))
          .map(Observation::input)
          .min(Comparator.naturalOrder())
          .ifPresent(inputs::add);
    }
    proof = new Proof(original, inputs, maxLines);
  }

  public static @Nullable Fix find(Subject subject, OwnTable table, Sweep sweep, int maxLines) {
    return subject.outline().text.tokens.size() > MAX_TOKENS
        ? null
        : new Search(subject, table, sweep, maxLines).search();
  }

  /**
   * Small changes have most of the fuel. What they leave goes to a fresh start, with a larger one.
   */
  private @Nullable Fix search() {
    boolean hasFill =
        !new Refill(new Roles(original.subject.outline(), original.ownTable())).all().isEmpty();
    Fix fix =
        search(hasFill ? reserve + (long) ((fuel.left() - reserve) * SHARE_TO_REFILL) : reserve);
    mayRefill = true;
    return fix != null || !hasFill ? fix : search(reserve);
  }

  private @Nullable Fix search(long fuelToLeave) {
    seen.clear();
    leads.clear();
    leads.add(new Lead(original, 1));
    while (!leads.isEmpty() && fuel.left() > fuelToLeave) {
      Lead lead = Collections.min(leads, Comparator.comparingDouble(this::burden));
      fuel.burn(10L * leads.size() * inputs.size());
      if (lead.attempt.grade(inputs) > 0) {
        takeTurn(lead);
        continue;
      }
      Fix fix = proof.of(lead.attempt);
      if (fix != null) {
        return fix;
      }
      // Unless the proof has found an input that it fails, there is no more to learn from it.
      if (lead.attempt.grade(inputs) == 0) {
        leads.remove(lead);
      }
    }
    return null;
  }

  /**
   * A lead is followed while it is less wrong, has had fewer turns, and is less in doubt than the
   * others.
   */
  private double burden(Lead lead) {
    return lead.attempt.grade(inputs) * (lead.turns + 40) * lead.doubt;
  }

  private void takeTurn(Lead lead) {
    lead.edits = lead.edits == null ? new Edits(lead.attempt, inputs, mayRefill) : lead.edits;
    Edits.Trial trial = lead.edits.next();
    Hope hope =
        trial == null ? null : hope(lead.attempt, lead.attempt.patch.with(trial.edit()), trial);
    if (hope != null) {
      boolean onlyHelps =
          hope.trial.edit().kind().isGuess()
              && hope.attempt.run(hope.trial.input()).has(hope.trial.symptom());
      if (onlyHelps) {
        lead.waiting.add(hope);
        lead.waiting.sort(Comparator.comparing(each -> each.attempt.cost(each.trial.input())));
        lead.waiting.subList(Math.min(BEST_FEW, lead.waiting.size()), lead.waiting.size()).clear();
      } else {
        follow(lead, hope);
      }
    }
    if (++lead.turns % TURNS_TO_WAIT == 0 || trial == null) {
      lead.waiting.forEach(each -> follow(lead, each));
      lead.waiting.clear();
    }
    if (trial == null) {
      leads.remove(lead);
    }
  }

  /** Most edits do no better on the one input, and cost no more than that. */
  private @Nullable Hope hope(Attempt parent, @Nullable Patch patch, Edits.Trial trial) {
    fuel.burn((long) STEPS_TO_PATCH * parent.subject.source.length());
    String source = patch == null ? "" : patch.onSameLines();
    Attempt child =
        patch == null || !seen.add(source) || patch.size() > proof.limit(patch) + SPARE_LINES
            ? null
            : parent.with(patch, source, trial.symptom());
    return child != null && Gain.isOnTarget(parent, child, trial) ? new Hope(child, trial) : null;
  }

  /** Two edits that each help are tried together at once. */
  private void follow(Lead lead, Hope hope) {
    Lead child = keep(lead, hope);
    for (Hope other : child == null ? List.<Hope>of() : lead.followed) {
      Hope both =
          hope(hope.attempt, hope.attempt.patch.withLastOf(other.attempt.patch), other.trial);
      if (both != null) {
        keep(requireNonNull(child), both);
      }
    }
    if (child != null && lead.followed.size() < BEST_FEW) {
      lead.followed.add(hope);
    }
  }

  /** The new lead, if it does better on the whole list. */
  private @Nullable Lead keep(Lead lead, Hope hope) {
    Gain gain = Gain.of(lead.attempt, hope.attempt, hope.trial, inputs);
    if (gain == null) {
      return null;
    }
    Lead child = new Lead(hope.attempt, lead.doubt * gain.doubt());
    leads.add(child);
    if (gain.replacesParent()) {
      leads.remove(lead);
    }
    return child;
  }
}
