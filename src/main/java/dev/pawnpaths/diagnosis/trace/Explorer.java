package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.runtime.Branch;
import dev.pawnpaths.diagnosis.Input;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets a program choose inputs of its own. For each comparison that has come out only one way, it
 * takes the input that came nearest, and moves one number by what was lacking, or by 1. So {@code n
 * == 17 && x == 5} is met one part after the other. A way that few runs took is tried on its
 * neighbours too, since one run may be right by luck.
 */
final class Explorer {
  private static final int MAX_INPUTS = 200;

  /** A comparison needs no more watching once so many runs have seen it go each way. */
  private static final int ENOUGH_RUNS = 8;

  private static final class Lead {
    final Branch branch;
    int timesTrue;
    int timesFalse;

    /** The last input that took the rarer way, or else the one that came nearest to it. */
    @Nullable Input best;

    long distance = Long.MAX_VALUE;

    Lead(Branch branch) {
      this.branch = branch;
    }
  }

  private final List<Lead> leads = new ArrayList<>();
  private final Set<Input> tried = new HashSet<>();
  private final Subject subject;
  private int chosen;

  Explorer(Subject subject) {
    this.subject = subject;
    for (Branch branch : subject.branches()) {
      branch.forget();
      branch.isWatched = true;
      leads.add(new Lead(branch));
    }
  }

  /** To be called after each run. */
  void ran(Input input) {
    tried.add(input);
    subject.fuel.burn(leads.size());
    for (Lead lead : leads) {
      Branch branch = lead.branch;
      lead.timesTrue += branch.wasTrue ? 1 : 0;
      lead.timesFalse += branch.wasFalse ? 1 : 0;
      boolean isRare = lead.timesTrue <= lead.timesFalse ? branch.wasTrue : branch.wasFalse;
      if (isRare || branch.distance < lead.distance) {
        lead.best = input;
        lead.distance = isRare ? 0 : branch.distance;
      }
      branch.forget();
      branch.isWatched = Math.min(lead.timesTrue, lead.timesFalse) < ENOUGH_RUNS;
    }
    leads.removeIf(lead -> !lead.branch.isWatched);
  }

  /** Null when no comparison has anything more to suggest. They take turns. */
  @Nullable Input next() {
    for (int i = 0; i < leads.size() && chosen < MAX_INPUTS; i++) {
      subject.fuel.burn(100);
      Input input = near(leads.get((chosen + i) % leads.size()));
      if (input != null) {
        chosen++;
        return input;
      }
    }
    return null;
  }

  private @Nullable Input near(Lead lead) {
    Input best = lead.best;
    int far = (int) Math.min(lead.distance, Input.MAX + 1);
    for (int step : new int[] {far, -far, 1, -1}) {
      for (int which = 0; which < 4 && best != null; which++) {
        int[] numbers = {best.n(), best.m(), best.x(), best.y()};
        numbers[which] += step;
        Input input = new Input(numbers[0], numbers[1], numbers[2], numbers[3]);
        if (input.isFair() && !tried.contains(input)) {
          return input;
        }
      }
    }
    return null;
  }
}
