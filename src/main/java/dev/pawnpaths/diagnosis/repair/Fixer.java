package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.trace.Bug;
import dev.pawnpaths.diagnosis.trace.Bugs;
import dev.pawnpaths.diagnosis.trace.Inputs;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.SourceText;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Sweep;
import dev.pawnpaths.diagnosis.trace.Symptom;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a fix. It takes the first symptom that is left, tries edits for it, and keeps the one
 * that leaves the fewest symptoms on a short list of inputs. Once that list is clean, it sweeps.
 */
public final class Fixer {
  static final int MAX_LINES = 4;

  private static final int MAX_ROUNDS = 8;

  /** Besides the last sweep. */
  private static final long STEPS_TO_SEARCH = 20_000_000;

  /** For each character, to look through the source for one line's edits, or to make one. */
  private static final int STEPS_TO_EDIT = 4;

  /** {@code reasons} has, for each line that was changed, the symptom that the change was for. */
  public record Fix(String source, Map<Integer, Symptom> reasons, boolean hasWidened) {}

  private record Attempt(Subject subject, List<Observation> runs) {
    long symptoms() {
      return runs.stream()
          .mapToLong(
              run -> run.symptoms().size() + (run.isCutShort() ? Symptom.values().length : 0))
          .sum();
    }
  }

  private final List<String> original;
  private final List<Integer> suspectLines;
  private final @Nullable Origin table;
  private final Set<Input> inputs = new LinkedHashSet<>(Inputs.ALL.subList(0, Inputs.FIRST));
  private final Map<Integer, Symptom> reasons = new LinkedHashMap<>();
  private final Fuel fuel;
  private final long floor;
  private final boolean ignoresTheGoal;
  private boolean hasWidened;

  private Fixer(Subject subject, List<Bug> bugs, OwnTable own) {
    original = subject.source.lines().toList();
    suspectLines =
        bugs.stream().flatMap(bug -> bug.lines().stream()).map(Bug.Pointer::line).toList();
    table = own.counts == null ? null : own.counts.array();
    bugs.forEach(bug -> inputs.add(bug.seen().input()));
    ignoresTheGoal = bugs.stream().anyMatch(bug -> bug.mistakes().contains(Mistake.GOAL_UNCHECKED));
    fuel = subject.fuel;
    floor = Math.max(0, fuel.left() - STEPS_TO_SEARCH);
  }

  public static @Nullable Fix find(Subject subject, List<Bug> bugs, OwnTable table) {
    return new Fixer(subject, bugs, table).search(subject);
  }

  private @Nullable Fix search(Subject subject) {
    Attempt attempt = attempt(subject);
    for (int round = 0; attempt != null && round < MAX_ROUNDS; round++) {
      if (attempt.symptoms() > 0) {
        attempt = improve(attempt);
        continue;
      }
      Sweep sweep = Sweep.of(attempt.subject(), true);
      if (sweep.passes()) {
        return new Fix(attempt.subject().source, reasons, hasWidened);
      }
      if (sweep.growth != null
          || sweep.observations.isEmpty()
          || !inputs.add(sweep.observations.get(sweep.observations.size() - 1).input())) {
        return null;
      }
      attempt = attempt(attempt.subject());
    }
    return null;
  }

  private Attempt attempt(Subject subject) {
    return new Attempt(subject, inputs.stream().map(subject::observe).toList());
  }

  private @Nullable Attempt improve(Attempt now) {
    SourceText text = new SourceText(now.subject().source);
    for (Symptom symptom : Symptom.values()) {
      Observation target =
          now.runs().stream()
              .filter(run -> run.has(symptom))
              .min(Comparator.comparing(Observation::input))
              .orElse(null);
      Attempt better = target == null ? null : improve(now, text, symptom, target);
      if (better != null) {
        hasWidened |= symptom == Symptom.NARROW;
        changedLines(better.subject().source).forEach(line -> reasons.putIfAbsent(line, symptom));
        return better;
      }
    }
    return null;
  }

  private @Nullable Attempt improve(
      Attempt now, SourceText text, Symptom symptom, Observation target) {
    Repairs repairs = new Repairs(text);
    if (symptom == Symptom.NARROW) {
      // One wider type often shows the next narrow one, so this need not make things better at
      // once.
      Subject wider =
          changed(now, repairs.widen(Bugs.harmful(target, now.runs()), table, target.answerLine()));
      return wider == null ? null : attempt(wider);
    }
    Attempt best = now;
    for (Edit edit : repairsFor(symptom, target, now, repairs)) {
      best = better(best, now, edit, symptom, target);
    }
    boolean mayBeTypo = symptom != Symptom.EXTRA_OUTPUT && best.equals(now);
    Set<Integer> lines = new LinkedHashSet<>(suspectLines);
    text.tokens.forEach(token -> lines.add(token.line()));
    Typos typos = new Typos(text);
    for (int line : mayBeTypo ? lines : Set.<Integer>of()) {
      if (isCured(best, symptom) || fuel.left() <= floor) {
        break;
      }
      fuel.burn((long) STEPS_TO_EDIT * text.source.length());
      for (Edit edit : typos.onLine(line)) {
        best = better(best, now, edit, symptom, target);
      }
    }
    return best.equals(now) ? null : best;
  }

  private static boolean isCured(Attempt attempt, Symptom symptom) {
    return attempt.runs().stream().noneMatch(run -> run.has(symptom));
  }

  private List<Edit> repairsFor(Symptom symptom, Observation target, Attempt now, Repairs repairs) {
    List<Finding> badIndexes =
        now.runs().stream()
            .flatMap(run -> run.findings().stream())
            .filter(each -> each.kind() == Finding.Kind.BAD_INDEX)
            .distinct()
            .limit(40)
            .toList();
    return switch (symptom) {
      case EXTRA_OUTPUT -> List.of(repairs.silence(target));
      case UNSET -> {
        List<Edit> each =
            target.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.UNSET)
                .limit(MAX_LINES)
                .map(repairs::clear)
                .toList();
        Edit all = new Edit(each.stream().flatMap(edit -> edit.splices().stream()).toList());
        yield Stream.concat(each.stream(), Stream.of(all)).toList();
      }
      case BAD_INDEX ->
          List.of(
              repairs.enlarge(badIndexes),
              repairs.guard(badIndexes, true),
              repairs.guard(badIndexes, false));
      case WRONG ->
          List.of(
              repairs.zeroForMark(target.answerLine()),
              ignoresTheGoal ? repairs.zeroForGoal(target.answerLine()) : Edit.of(),
              repairs.widen(List.of(), table, target.answerLine()));
      default -> List.of();
    };
  }

  /** Most edits fail on the one small input, and cost no more than that. */
  private Attempt better(
      Attempt best, Attempt now, Edit edit, Symptom symptom, Observation target) {
    Subject subject = isCured(best, symptom) && best.symptoms() == 0 ? null : changed(now, edit);
    if (subject == null) {
      return best;
    }
    Observation first = subject.observe(target.input());
    boolean isPartial =
        symptom == Symptom.BAD_INDEX
            && first.symptoms().equals(target.symptoms())
            && edit.splices().size() > 1;
    if (first.isCutShort()
        || (first.has(symptom) && !isPartial)
        || (first.has(Symptom.WRONG)
            && !target.has(Symptom.WRONG)
            && symptom != Symptom.EXTRA_OUTPUT)) {
      return best;
    }
    Attempt attempt = attempt(subject);
    return attempt.symptoms() < best.symptoms() ? attempt : best;
  }

  /** Null if the edit changes nothing or too much, or leaves what we cannot read. */
  private @Nullable Subject changed(Attempt now, Edit edit) {
    if (fuel.left() <= floor) {
      return null;
    }
    fuel.burn((long) STEPS_TO_EDIT * now.subject().source.length());
    String source = edit.applyTo(now.subject().source);
    try {
      return source.equals(now.subject().source) || changedLines(source).size() > MAX_LINES
          ? null
          : now.subject().changedTo(source);
    } catch (Declined e) {
      return null;
    }
  }

  private List<Integer> changedLines(String source) {
    List<String> lines = source.lines().toList();
    return IntStream.range(0, original.size())
        .filter(i -> i >= lines.size() || !lines.get(i).equals(original.get(i)))
        .mapToObj(i -> i + 1)
        .toList();
  }
}
