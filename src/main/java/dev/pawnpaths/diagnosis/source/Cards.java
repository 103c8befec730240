package dev.pawnpaths.diagnosis.source;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.Verdict.Line;
import dev.pawnpaths.diagnosis.repair.Edit;
import dev.pawnpaths.diagnosis.repair.Fix;
import dev.pawnpaths.diagnosis.trace.Bug;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.diagnosis.trace.Bugs;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Symptom;
import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One card for each bug. With a fix, the bugs are its changes. Without one, they are what the runs
 * show.
 */
final class Cards {
  static final int MAX_LINES = 4;

  /** How many of a bug's inputs are tried, to find one on which the other bugs do not hide it. */
  private static final int INPUTS_TO_TRY = 5;

  private final Subject subject;
  private final OwnTable table;
  private final Bugs bugs;

  Cards(Subject subject, OwnTable table, Bugs bugs) {
    this.subject = subject;
    this.table = table;
    this.bugs = bugs;
  }

  /** With no fix, a mistake in the marks is named only if we have seen the marks. */
  Verdict.Card of(Bug bug) {
    return card(
        bug.seen().input(),
        bug.mistakes().stream()
            .filter(each -> table.marks != null || !each.isInMarks())
            .findFirst()
            .orElse(null),
        bug.lines(),
        null);
  }

  private Verdict.Card card(
      Input input, @Nullable Mistake mistake, List<Pointer> pointers, @Nullable String fixed) {
    Map<Integer, Line> lines = new LinkedHashMap<>();
    Failing.lines(subject.source, pointers, input)
        .forEach(line -> lines.putIfAbsent(line.number(), line));
    return new Verdict.Card(
        input, mistake, lines.values().stream().limit(MAX_LINES).toList(), fixed);
  }

  /** {@code slow} is a run that is too slow, and {@code otherwise} any that fails. */
  Verdict.Card of(Fix.Change change, Supplier<Observation> slow, Input otherwise) {
    Message hint = Message.of("change." + change.kind().name().toLowerCase(Locale.ROOT));
    Bug bug =
        change.symptom() == Symptom.SLOW && change.kind() == Edit.Kind.MEMO
            ? slowness(change, slow.get())
            : change.symptom() == Symptom.BAD_INDEX ? badIndex(change) : alone(change);
    List<Pointer> facts = bug == null ? List.of() : bug.lines();
    Pointer own =
        facts.stream()
            .limit(change.kind() == Edit.Kind.SILENCE ? facts.size() : 2)
            .filter(fact -> change.lines().contains(fact.line()) && fact.tie() == Bug.Tie.EXACT)
            .findFirst()
            .orElse(null);
    List<Pointer> pointers = new ArrayList<>();
    if (change.kind() == Edit.Kind.MEMO) {
      pointers.addAll(facts.subList(0, Math.min(1, facts.size())));
      int head = facts.isEmpty() ? 0 : facts.get(0).line();
      change.lines().stream()
          .filter(line -> line > head)
          .sorted()
          .limit(1)
          .forEach(line -> pointers.add(new Pointer(line, hint)));
    } else if (own != null) {
      pointers.add(own);
    } else {
      // What the run shows may be on an innocent line, so it is told on the line that must change.
      pointers.add(
          new Pointer(
              change.lines().get(0),
              facts.isEmpty()
                  ? hint
                  : facts.get(0).tie() == Bug.Tie.NEAR
                      ? Message.of("pointer.also", hint, facts.get(0).why())
                      : Message.of(
                          "pointer.because", hint, facts.get(0).line(), facts.get(0).why())));
    }
    change.lines().stream()
        .filter(line -> change.kind() != Edit.Kind.MEMO)
        .forEach(line -> pointers.add(new Pointer(line, hint)));
    return card(
        bug == null ? otherwise : bug.seen().input(),
        bug == null ? null : mistake(change.kind(), bug),
        pointers,
        change.source());
  }

  /**
   * The bug as it shows when all the others are mended; if possible, where it shows just so with
   * them too.
   */
  private @Nullable Bug alone(Fix.Change change) {
    Bugs own =
        change.alone().equals(subject)
            ? bugs
            : new Bugs(change.alone(), tableOf(change.alone()), change.runs(), null);
    Symptom symptom =
        Stream.concat(Stream.of(change.symptom(), Symptom.WRONG), Stream.of(Symptom.values()))
            .filter(each -> each != Symptom.SLOW && !own.showing(each).isEmpty())
            .findFirst()
            .orElse(null);
    if (symptom == null) {
      return null;
    }
    List<Observation> showing = own.showing(symptom);
    for (Observation seen : showing.subList(0, Math.min(INPUTS_TO_TRY, showing.size()))) {
      Bug bug = own.explain(symptom, seen);
      Observation real = subject.observe(seen.input(), 4 * seen.steps() + 100_000);
      if (own.equals(bugs)
          || (real.has(symptom)
              && bugs.explain(symptom, real).lines().stream()
                  .limit(3)
                  .toList()
                  .containsAll(bug.lines().subList(0, Math.min(1, bug.lines().size()))))) {
        return bug;
      }
    }
    return later(own.explain(symptom, showing.get(0)));
  }

  /**
   * The program as it is comes first, since the rest of the fix may change an array's size, or add
   * one.
   */
  private @Nullable Bug badIndex(Fix.Change change) {
    Bug own = change.kind() == Edit.Kind.GUARD ? bugs.badIndexOn(change.lines()) : null;
    Bug bug = own != null ? own : alone(change);
    return own != null
            || bug == null
            || Bugs.badIndexes(bug.seen())
                .limit(1)
                .allMatch(
                    each ->
                        each.origin() == null || subject.outline().text.has(each.origin().name()))
        ? bug
        : null;
  }

  /** A memo that the fix has added is no table of the learner's, so no card may speak of it. */
  private OwnTable tableOf(Subject patched) {
    OwnTable found = new OwnTable(patched);
    return found.counts == null || subject.outline().text.has(found.counts.array().name())
        ? found
        : table;
  }

  /** Another bug may end the search before it is slow. */
  private Bug slowness(Fix.Change change, Observation seen) {
    return seen.has(Symptom.SLOW) || seen.isCutShort()
        ? bugs.explain(Symptom.SLOW, seen)
        : later(new Bugs(change.alone(), table, List.of(), null).explain(Symptom.SLOW, seen));
  }

  private static Bug later(Bug bug) {
    return new Bug(
        bug.symptom(),
        bug.seen(),
        bug.mistakes(),
        bug.lines().stream()
            .map(
                each ->
                    new Pointer(each.line(), Message.of("pointer.later", each.why()), each.tie()))
            .toList());
  }

  /** The kind of change that has removed the failure says more than the run does. */
  private static @Nullable Mistake mistake(Edit.Kind kind, Bug bug) {
    Mistake shown = bug.mistakes().stream().findFirst().orElse(null);
    return switch (kind) {
      case SIZE -> bug.symptom() == Symptom.BAD_INDEX ? Mistake.ARRAY_TOO_SMALL : shown;
      case READING, MARGIN -> bug.symptom() == Symptom.WRONG ? shown : null;
      case GOAL ->
          shown != null
              ? shown
              : bug.seen().output().strip().startsWith("-")
                  ? Mistake.MARKER_PRINTED
                  : Mistake.GOAL_UNCHECKED;
      default -> bug.symptom() == Symptom.BAD_INDEX ? Mistake.OUT_OF_BOUNDS : shown;
    };
  }

  /** Each card's first line, and then each one's second, and so on. They are given card by card. */
  static List<Line> mostUseful(List<Verdict.Card> cards) {
    Map<Integer, Line> taken = new HashMap<>();
    for (int rank = 0; rank < MAX_LINES; rank++) {
      for (Verdict.Card card : cards) {
        if (rank < card.lines().size() && taken.size() < MAX_LINES) {
          taken.putIfAbsent(card.lines().get(rank).number(), card.lines().get(rank));
        }
      }
    }
    return cards.stream()
        .flatMap(card -> card.lines().stream())
        .filter(line -> line.equals(taken.get(line.number())))
        .distinct()
        .toList();
  }
}
