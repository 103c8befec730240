package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.trace.Bugs;
import dev.pawnpaths.diagnosis.trace.Filled;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Symptom;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A patched program, and how wrong it is on each input that it has been tried on. */
final class Attempt {
  /** An input on which it is not right costs at least this. */
  private static final int LEAST = 4;

  private static final int WRONG = 20;
  private static final int CUT_SHORT = 60;

  /** The table of a larger board tells no more, and takes longer to compare. */
  private static final int MAX_COMPARED = 16;

  final Patch patch;
  final Subject subject;

  /** For each edit, the symptom that it was made for. */
  final List<Symptom> reasons;

  private final Map<Input, Observation> runs = new HashMap<>();
  private final Map<Input, Integer> costs = new HashMap<>();
  private final @Nullable Attempt parent;
  private final long mostSteps;
  private OwnTable table;

  Attempt(Subject subject, OwnTable table, long mostSteps) {
    this(new Patch(subject.source), subject, List.of(), null, table, mostSteps);
  }

  private Attempt(
      Patch patch,
      Subject subject,
      List<Symptom> reasons,
      @Nullable Attempt parent,
      OwnTable table,
      long mostSteps) {
    this.patch = patch;
    this.subject = subject;
    this.reasons = reasons;
    this.parent = parent;
    this.table = table;
    this.mostSteps = mostSteps;
  }

  /** Null if it does not compile. The {@code reason} is null unless the patch has one more edit. */
  @Nullable Attempt with(Patch other, String source, @Nullable Symptom reason) {
    try {
      return new Attempt(
          other,
          subject.changedTo(source),
          Stream.concat(reasons.stream(), Stream.ofNullable(reason)).toList(),
          this,
          table,
          mostSteps);
    } catch (Declined declined) {
      return null;
    }
  }

  int grade(Set<Input> inputs) {
    int grade = 0;
    for (Input input : inputs) {
      grade += cost(input);
    }
    return grade;
  }

  /** It is graded by its parent's table until it is worth finding its own. */
  OwnTable ownTable() {
    if (parent != null) {
      table = new OwnTable(subject);
      costs.clear();
    }
    return table;
  }

  void knows(Observation seen) {
    runs.put(seen.input(), seen);
  }

  Observation run(Input input) {
    // Most edits that go on for much longer than their parent would never end.
    Observation before = parent == null ? null : parent.runs.get(input);
    long most =
        before == null || input.n() + input.m() > MAX_COMPARED
            ? mostSteps
            : before.ending() == Trace.Ending.FINISHED
                ? 3 * before.steps() + mostSteps / 8
                : mostSteps / 3;
    return runs.computeIfAbsent(input, key -> subject.observe(input, most));
  }

  int cost(Input input) {
    return costs.computeIfAbsent(input, key -> costOf(run(input)));
  }

  private int costOf(Observation seen) {
    int cost = seen.isCutShort() || seen.ending() == Trace.Ending.TOO_MUCH_OUTPUT ? CUT_SHORT : 0;
    for (Symptom symptom : seen.symptoms()) {
      cost +=
          switch (symptom) {
            case BAD_INDEX -> LEAST + (int) Math.min(2 * LEAST, Bugs.badIndexes(seen).count());
            case EXTRA_OUTPUT, MEMORY, UNSET -> 2 * LEAST;
            case NARROW -> WRONG + 2;
            case WRONG -> WRONG + ofTable(seen);
            case CRASH, NO_OUTPUT -> CUT_SHORT;
            case SLOW -> 0;
          };
    }
    return cost;
  }

  /** So an edit that mends only a part of the table, or one mark, is seen to be a step forward. */
  private int ofTable(Observation seen) {
    Input input = seen.input();
    int ofZero = BigInteger.ZERO.equals(seen.answer()) || seen.answer() == null ? LEAST : 0;
    if (input.n() + input.m() > MAX_COMPARED || (table.counts == null && table.marks == null)) {
      return ofZero;
    }
    subject.fuel.burn(100L * (input.n() + 1) * (input.m() + 1));
    Filled filled = table.after(subject.watch(input), input);
    return ofZero
        + (int) Math.ceil(WRONG * filled.wrongShare())
        + Math.min(WRONG, 3 * (filled.missed().size() + filled.extra().size()));
  }
}
