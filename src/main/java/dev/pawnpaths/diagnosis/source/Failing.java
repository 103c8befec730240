package dev.pawnpaths.diagnosis.source;

import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Tables;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.Verdict.Line;
import dev.pawnpaths.diagnosis.repair.Fixer;
import dev.pawnpaths.diagnosis.trace.Bug;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.diagnosis.trace.Bugs;
import dev.pawnpaths.diagnosis.trace.Marking;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Sweep;
import dev.pawnpaths.diagnosis.trace.Symptom;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The verdict on a program that a sweep has found a fault in. */
final class Failing {
  static final int MAX_LINES = 4;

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

  static Verdict of(Subject subject, Sweep sweep) {
    Marking marking = new Marking(subject, sweep);
    Verdict.Grade grade = marking.grade();
    OwnTable table = new OwnTable(subject);
    List<Bug> bugs = Bugs.of(subject, sweep, table);
    Line fault =
        bugs.stream()
            .filter(bug -> bug.symptom() == Symptom.BAD_INDEX || bug.symptom() == Symptom.CRASH)
            .flatMap(bug -> lines(subject.source, bug.lines(), bug.seen().input()).stream())
            .findFirst()
            .orElse(null);
    Fixer.Fix fix = sweep.growth != null ? null : Fixer.find(subject, bugs, table);
    if (fix != null) {
      bugs = proved(bugs, fix);
    }
    Observation shown = bugs.get(0).seen();
    Trace trace = subject.traceToShow(shown.input());
    Map<Mistake, Input> inputs = new TreeMap<>();
    bugs.forEach(
        bug -> bug.mistakes().forEach(mistake -> inputs.putIfAbsent(mistake, bug.seen().input())));
    boolean hasTable =
        trace.ending() == Trace.Ending.FINISHED
            && table.counts != null
            && !shown.has(Symptom.UNSET);
    OwnTable.WrongPoint wrong = hasTable ? table.firstWrong(trace, shown.input()) : null;
    Tables tables =
        new Tables(
            shown.input(),
            hasTable ? table.working(trace, shown.input()) : null,
            wrong == null ? null : wrong.point(),
            hasTable && table.isFromGoal);
    Verdict verdict =
        new Verdict(
            Verdict.Kind.FAILING,
            sweep.observations.size(),
            null,
            new Verdict.Failure(shown.asRun(), inputs, tables),
            new Verdict.InSource(
                mostUseful(subject.source, bugs), fault, fix == null ? null : fix.source()),
            grade,
            sentences(bugs.get(0), sweep),
            List.of());
    if (Objects.equals(grade.score(), 100)) {
      verdict = verdict.adding(Message.of("range.fullScore"));
    }
    return marking.isOnlySlow()
        ? verdict.adding(Message.of("range.onlySlow"))
        : grade.rightUpTo() > 0
            ? verdict.adding(Message.of("range.upTo", grade.rightUpTo()))
            : verdict;
  }

  private static List<Message> sentences(Bug bug, Sweep sweep) {
    Message first = sentence(bug.symptom(), bug.seen(), sweep);
    if (bug.symptom() != Symptom.BAD_INDEX && bug.seen().has(Symptom.BAD_INDEX)) {
      return List.of(first, Message.of("source.alsoBadIndex"));
    }
    boolean isAllZeros =
        sweep.observations.stream().allMatch(each -> BigInteger.ZERO.equals(each.answer()));
    return isAllZeros && bug.mistakes().isEmpty()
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

  /**
   * A fix proves the cause. So its lines go first; and if it needed no edit for the wrong answers,
   * they had no cause of their own, and our guess at one is dropped.
   */
  private static List<Bug> proved(List<Bug> bugs, Fixer.Fix fix) {
    List<Bug> proved = new ArrayList<>();
    Set<Integer> unclaimed = new LinkedHashSet<>(fix.reasons().keySet());
    unclaimed.removeIf(
        line -> bugs.stream().anyMatch(bug -> bug.symptom() == fix.reasons().get(line)));
    for (Bug bug : bugs) {
      List<Pointer> lines = new ArrayList<>();
      for (Map.Entry<Integer, Symptom> reason : fix.reasons().entrySet()) {
        Pointer known =
            bug.lines().stream()
                .filter(each -> each.line() == reason.getKey())
                .findFirst()
                .orElse(null);
        boolean isElsewhere =
            bugs.stream()
                .anyMatch(
                    other ->
                        other.lines().stream().anyMatch(each -> each.line() == reason.getKey())
                            && other.symptom() == reason.getValue());
        if ((reason.getValue() == bug.symptom() && (known != null || !isElsewhere))
            || unclaimed.remove(reason.getKey())) {
          lines.add(known != null ? known : Pointer.at(reason.getKey(), "pointer.fixed"));
        }
      }
      boolean isOverruled =
          (bug.symptom() == Symptom.WRONG || (bug.symptom() == Symptom.NARROW && !fix.hasWidened()))
              && !fix.reasons().containsValue(bug.symptom());
      lines.addAll(bug.lines().stream().limit(isOverruled ? 0 : 2).toList());
      proved.add(
          new Bug(bug.symptom(), bug.seen(), isOverruled ? List.of() : bug.mistakes(), lines));
    }
    return proved;
  }

  /** Each bug's first line, and then each one's second, and so on. */
  private static List<Line> mostUseful(String source, List<Bug> bugs) {
    List<List<Line>> byBug =
        bugs.stream().map(bug -> lines(source, bug.lines(), bug.seen().input())).toList();
    Map<Integer, Line> byNumber = new LinkedHashMap<>();
    for (int rank = 0; rank < 2 * MAX_LINES; rank++) {
      for (List<Line> lines : byBug) {
        if (rank < lines.size() && byNumber.size() < MAX_LINES) {
          byNumber.putIfAbsent(lines.get(rank).number(), lines.get(rank));
        }
      }
    }
    return List.copyOf(byNumber.values());
  }
}
