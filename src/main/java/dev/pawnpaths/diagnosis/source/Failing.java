package dev.pawnpaths.diagnosis.source;

import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Tables;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.Verdict.Line;
import dev.pawnpaths.diagnosis.Working;
import dev.pawnpaths.diagnosis.repair.Edit;
import dev.pawnpaths.diagnosis.repair.Fix;
import dev.pawnpaths.diagnosis.repair.Search;
import dev.pawnpaths.diagnosis.trace.Bug;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.diagnosis.trace.Bugs;
import dev.pawnpaths.diagnosis.trace.Filled;
import dev.pawnpaths.diagnosis.trace.Marking;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Sweep;
import dev.pawnpaths.diagnosis.trace.Symptom;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The verdict on a program that a sweep has found a fault in. */
final class Failing {

  /** It has nearly all the paths that a board can have. */
  private static final Input LARGEST = new Input(20, 20, 20, 0);

  private Failing() {}

  static List<Line> lines(String source, List<Pointer> pointers, @Nullable Input input) {
    List<String> texts = source.lines().toList();
    return pointers.stream()
        .filter(pointer -> pointer.line() >= 1 && pointer.line() <= texts.size())
        .map(
            pointer ->
                new Line(pointer.line(), texts.get(pointer.line() - 1), input, pointer.why()))
        .toList();
  }

  static Verdict of(Subject subject, Sweep sweep, int maxLines) {
    Marking marking = new Marking(subject, sweep);
    Verdict.Grade grade = marking.grade();
    OwnTable table = new OwnTable(subject);
    Verdict verdict =
        of(subject, sweep, table, Search.find(subject, table, sweep, maxLines)).graded(grade);
    if (Objects.equals(grade.score(), 100)) {
      verdict = verdict.adding(Message.of("range.fullScore"));
    }
    if (marking.isOnlySlow()) {
      return verdict.mistakes().size() > 1 ? verdict : verdict.adding(Message.of("range.onlySlow"));
    }
    return grade.rightUpTo() > 0
        ? verdict.adding(Message.of("range.upTo", grade.rightUpTo()))
        : verdict;
  }

  /**
   * For a program whose runs we have had to stop. If it does not finish the largest board, and does
   * with a memo, it walks every path. Any other fix proves nothing, since the program may only be
   * slow; but a changed token is offered with the verdict.
   */
  static Verdict ofEndless(Subject subject, Sweep sweep, int maxLines, Verdict declined) {
    Observation largest = subject.observe(LARGEST, 2_000_000);
    if (!largest.isCutShort()) {
      return declined;
    }
    OwnTable table = new OwnTable(subject);
    Fix fix = Search.find(subject, table, sweep, maxLines);
    if (fix == null
        || fix.changes().stream().anyMatch(change -> change.kind() == Edit.Kind.REMOVAL)) {
      return declined;
    }
    if (fix.changes().stream().noneMatch(change -> change.kind() == Edit.Kind.MEMO)) {
      return declined
          .adding(Message.of("source.endsIfChanged", fix.changes().get(0).lines().get(0)))
          .pointingAt(new Verdict.InSource(declined.inSource().lines(), null, fix.source()));
    }
    Verdict.Grade grade = new Marking(subject, sweep).grade();
    sweep.observations.add(largest.slow());
    return of(subject, sweep, table, fix).graded(grade);
  }

  private static Verdict of(Subject subject, Sweep sweep, OwnTable table, @Nullable Fix fix) {
    Bugs bugs = new Bugs(subject, table, sweep.observations, sweep.growth);
    List<Bug> all = bugs.all();
    Observation shown = all.get(0).seen();
    Cards maker = new Cards(subject, table, bugs);
    Supplier<Observation> slow =
        () ->
            bugs.showing(Symptom.SLOW).stream()
                .findFirst()
                .orElseGet(() -> subject.observe(LARGEST, 100_000));
    List<Verdict.Card> cards =
        fix == null
            ? all.stream().map(maker::of).toList()
            : fix.changes().stream()
                .sorted(Comparator.comparing(change -> change.symptom() != all.get(0).symptom()))
                .map(change -> maker.of(change, slow, shown.input()))
                .toList();
    Map<Mistake, Input> findings = new TreeMap<>();
    cards.stream()
        .filter(card -> card.mistake() != null)
        .forEach(card -> findings.putIfAbsent(card.mistake(), card.input()));
    Line fault =
        all.stream()
            .filter(bug -> bug.symptom() == Symptom.BAD_INDEX || bug.symptom() == Symptom.CRASH)
            .flatMap(bug -> lines(subject.source, bug.lines(), bug.seen().input()).stream())
            .findFirst()
            .orElse(null);
    return new Verdict(
        Verdict.Kind.FAILING,
        sweep.observations.size(),
        null,
        new Verdict.Failure(shown.asRun(), findings, tables(subject, table, shown)),
        new Verdict.InSource(
            Cards.mostUseful(cards), cards, fault, fix == null ? null : fix.source()),
        Verdict.Grade.NONE,
        sentences(all.get(0), sweep, fix != null),
        List.of());
  }

  private static Tables tables(Subject subject, OwnTable table, Observation shown) {
    Filled filled =
        shown.ending() == Trace.Ending.FINISHED && !shown.has(Symptom.UNSET)
            ? table.after(subject.watch(shown.input()), shown.input())
            : null;
    Working yours = filled == null ? null : filled.working();
    Filled.WrongPoint wrong = filled == null || yours == null ? null : filled.firstWrong();
    return new Tables(
        shown.input(),
        yours,
        wrong == null ? null : wrong.point(),
        yours != null && table.isFromGoal);
  }

  private static List<Message> sentences(Bug bug, Sweep sweep, boolean isFixed) {
    Message first = sentence(bug.symptom(), bug.seen(), sweep);
    if (bug.symptom() != Symptom.BAD_INDEX && bug.seen().has(Symptom.BAD_INDEX)) {
      return List.of(first, Message.of("source.alsoBadIndex"));
    }
    boolean isAllZeros =
        sweep.observations.stream().allMatch(each -> BigInteger.ZERO.equals(each.answer()));
    return isAllZeros && !isFixed && bug.mistakes().isEmpty()
        ? List.of(first, Message.of("check.zeros"))
        : List.of(first);
  }

  private static Message sentence(Symptom symptom, Observation seen, Sweep sweep) {
    if (symptom == Symptom.BAD_INDEX || symptom == Symptom.UNSET) {
      // What such a run prints is our own guess, so we do not quote it.
      boolean isLucky =
          sweep.cutShort == null
              && sweep.observations.stream()
                  .allMatch(each -> Set.of(Symptom.BAD_INDEX).containsAll(each.symptoms()));
      return Message.of(
          symptom == Symptom.UNSET ? "source.unset" : isLucky ? "source.lucky" : "source.badIndex",
          seen.input());
    }
    String key =
        switch (symptom) {
          case CRASH -> "check.crash";
          case SLOW -> "source.slow";
          case NO_OUTPUT -> "check.silent";
          case MEMORY -> "source.memory";
          default ->
              seen.output().strip().equals(seen.expected().toString())
                      && !seen.output().startsWith(seen.expected().toString())
                  ? "check.spaces"
                  : "check.wrong";
        };
    return Message.of(key, seen.input(), seen.expected(), Quote.of(seen.output().strip()));
  }
}
