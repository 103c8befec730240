package dev.pawnpaths.diagnosis.trace;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Turns a sweep's symptoms into bugs. */
public final class Bugs {
  /** An array that first fails with a number from here on is too small for the judge's range. */
  private static final int LARGE = 10;

  /** With room for a horse's jump beyond it. */
  private static final int MAX_MARGIN = 12;

  private Bugs() {}

  /** The wrong answer first, since that is what the learner came for. */
  public static List<Bug> of(Subject subject, Sweep sweep, OwnTable table) {
    List<Bug> bugs = new ArrayList<>();
    SourceText text = new SourceText(subject.source);
    Observation wrong = sweep.smallest(Symptom.WRONG);
    if (wrong != null) {
      Bug bug = new WrongCounts(subject, sweep, table).explain(wrong);
      // If it is wrong only where it also has a bad index or reads garbage, that may be the whole
      // cause.
      if (!bug.mistakes().isEmpty()
          || !(wrong.has(Symptom.BAD_INDEX) || wrong.has(Symptom.UNSET))) {
        bugs.add(bug);
      }
    }
    for (Symptom symptom :
        List.of(
            Symptom.NO_OUTPUT,
            Symptom.CRASH,
            Symptom.SLOW,
            Symptom.MEMORY,
            Symptom.UNSET,
            Symptom.NARROW,
            Symptom.EXTRA_OUTPUT)) {
      Observation seen = sweep.smallest(symptom);
      if (seen != null && !(symptom == Symptom.CRASH && seen.has(Symptom.BAD_INDEX))) {
        bugs.add(
            switch (symptom) {
              case NO_OUTPUT -> silence(seen, text);
              case CRASH -> crash(seen, text);
              case SLOW -> slowness(seen, requireNonNull(sweep.growth), text);
              case MEMORY -> memory(seen);
              case UNSET -> unset(seen, subject);
              case NARROW -> narrow(seen, sweep, table);
              default -> extra(seen, text);
            });
      }
    }
    bugs.addAll(badIndexes(sweep, text));
    return bugs;
  }

  private static Bug silence(Observation seen, SourceText text) {
    List<Pointer> lines = new ArrayList<>();
    text.printingLines().stream()
        .limit(2)
        .forEach(line -> lines.add(Pointer.at(line, "pointer.notPrinted")));
    lines.add(Pointer.at(seen.line(), "pointer.ended"));
    return new Bug(Symptom.NO_OUTPUT, seen, List.of(Mistake.NO_OUTPUT), lines);
  }

  private static Bug crash(Observation seen, SourceText text) {
    List<String> words =
        Arrays.stream(text.onLine(seen.line())).mapToObj(i -> text.at(i).text()).toList();
    String key =
        switch (seen.ending()) {
          case EXIT_CODE -> "pointer.exitCode";
          case DIVISION_BY_ZERO -> "pointer.division";
          default -> words.contains("scanf") ? "pointer.scanf" : "pointer.crash";
        };
    return new Bug(Symptom.CRASH, seen, List.of(), List.of(Pointer.at(seen.line(), key)));
  }

  private static Bug slowness(Observation seen, Growth growth, SourceText text) {
    Message steps =
        Message.of(
            "pointer.growth",
            growth.side() - 1,
            growth.stepsBefore(),
            growth.side(),
            growth.steps());
    Origin repeated = growth.repeated();
    List<Pointer> lines =
        new ArrayList<>(
            List.of(
                repeated == null || repeated.name().equals("lambda")
                    ? Pointer.at(growth.line(), "pointer.repeatedLine", steps)
                    : Pointer.at(repeated.line(), "pointer.repeated", repeated.name(), steps)));
    growth.callLines().forEach(line -> lines.add(Pointer.at(line, "pointer.callsItself")));
    growth
        .callLines()
        .forEach(line -> lines.add(Pointer.at(text.guardOf(line), "pointer.guard", line)));
    return new Bug(Symptom.SLOW, seen, List.of(Mistake.TOO_SLOW), lines);
  }

  private static Bug memory(Observation seen) {
    List<Pointer> lines =
        seen.findings().stream()
            .filter(each -> each.kind() == Finding.Kind.MEMORY)
            .map(
                each ->
                    Pointer.at(
                        each.line(),
                        "pointer.memory",
                        requireNonNull(each.origin()).name(),
                        each.value(),
                        Limits.JUDGES_MEGABYTES))
            .toList();
    return new Bug(Symptom.MEMORY, seen, List.of(Mistake.TOO_MUCH_MEMORY), lines);
  }

  private static Bug unset(Observation seen, Subject subject) {
    List<Pointer> lines = new ArrayList<>(subject.unread(seen.input()));
    for (Finding finding : seen.findings()) {
      Origin origin = finding.origin();
      if (finding.kind() == Finding.Kind.UNSET) {
        if (origin != null) {
          lines.add(Pointer.at(origin.line(), "pointer.declaredUnset", origin.name()));
        }
        lines.add(Pointer.at(finding.line(), "pointer.unset"));
      }
    }
    return new Bug(Symptom.UNSET, seen, List.of(Mistake.UNINITIALISED), lines);
  }

  /** What also wraps round in a run that is right is harmless. */
  public static List<Finding> harmful(Observation seen, List<Observation> others) {
    Set<Integer> harmless = new HashSet<>();
    for (Observation other : others) {
      if (other.expected().bitLength() < Short.SIZE) {
        other.findings().stream()
            .filter(Observation::isNarrowing)
            .filter(each -> other.input().largest() <= LARGE)
            .forEach(each -> harmless.add(each.line()));
      }
    }
    return seen.findings().stream()
        .filter(each -> Observation.isNarrowing(each) && !harmless.contains(each.line()))
        .toList();
  }

  private static Bug narrow(Observation seen, Sweep sweep, OwnTable table) {
    List<Pointer> lines = new ArrayList<>();
    if (seen.answer() == null) {
      if (table.counts != null) {
        lines.add(
            Pointer.at(
                table.counts.array().line(), "pointer.declared", table.counts.array().name()));
      }
      lines.add(Pointer.at(seen.answerLine(), "pointer.floating"));
      return new Bug(Symptom.NARROW, seen, List.of(Mistake.FLOAT64), lines);
    }
    List<Finding> findings = harmful(seen, sweep.observations);
    for (Finding finding : findings) {
      Origin origin = finding.origin();
      if (origin != null) {
        lines.add(Pointer.at(origin.line(), "pointer.declaredNarrow", origin.name()));
      }
      lines.add(Pointer.at(finding.line(), "pointer.narrowed", finding.value()));
    }
    lines.add(Pointer.at(seen.answerLine(), "pointer.answer"));
    boolean isInt = findings.stream().anyMatch(each -> each.value() > Integer.MAX_VALUE);
    return new Bug(Symptom.NARROW, seen, isInt ? List.of(Mistake.INT32) : List.of(), lines);
  }

  private static Bug extra(Observation seen, SourceText text) {
    List<Pointer> lines = new ArrayList<>();
    if (seen.ending() == Trace.Ending.TOO_MUCH_OUTPUT) {
      text.loopsRound(seen.line()).forEach(line -> lines.add(Pointer.at(line, "pointer.endless")));
    }
    seen.findings().stream()
        .filter(each -> each.kind() == Finding.Kind.WINDOWS_FORMAT)
        .forEach(each -> lines.add(Pointer.at(each.line(), "pointer.windowsFormat")));
    String key =
        seen.output().strip().equals(String.valueOf(seen.answer()))
                && !seen.output().startsWith(String.valueOf(seen.answer()))
            ? "pointer.spaces"
            : "pointer.extra";
    seen.extraLines().forEach(line -> lines.add(Pointer.at(line, key)));
    return new Bug(Symptom.EXTRA_OUTPUT, seen, List.of(Mistake.EXTRA_OUTPUT), lines);
  }

  /** One bug for an index that no array could have, and one for an array that is too small. */
  private static List<Bug> badIndexes(Sweep sweep, SourceText text) {
    Map<Mistake, Bug> bugs = new TreeMap<>();
    Set<String> explained = new HashSet<>();
    for (Observation seen :
        sweep.observations.stream()
            .filter(each -> each.has(Symptom.BAD_INDEX))
            .sorted(
                Comparator.comparingInt((Observation each) -> each.input().largest())
                    .thenComparing(Observation::input))
            .toList()) {
      for (Finding finding : seen.findings()) {
        Origin origin = finding.origin();
        if (finding.kind() != Finding.Kind.BAD_INDEX
            || !explained.add(origin + " " + (finding.value() < 0))) {
          continue;
        }
        Input input = seen.input();
        boolean jumpsStay = input.x() + 2 <= input.n() && input.y() + 2 <= input.m();
        // No margin explains an index so far past the input's numbers.
        boolean isRunaway = finding.value() > input.largest() + MAX_MARGIN;
        boolean isSmall =
            finding.value() >= 0 && !isRunaway && (jumpsStay || input.largest() >= LARGE);
        Mistake mistake = isSmall ? Mistake.ARRAY_TOO_SMALL : Mistake.OUT_OF_BOUNDS;
        Bug bug =
            bugs.computeIfAbsent(
                mistake, key -> new Bug(Symptom.BAD_INDEX, seen, List.of(key), new ArrayList<>()));
        if (bug.seen().input().equals(input)) {
          Pointer use =
              Pointer.at(
                  finding.line(),
                  "pointer.index",
                  origin == null ? "[]" : origin.name(),
                  finding.value(),
                  finding.length());
          bug.lines().add(use);
          if (isRunaway) {
            text.loopsRound(finding.line())
                .forEach(
                    line -> bug.lines().add(Pointer.at(line, "pointer.runaway", finding.line())));
          } else if (origin != null && finding.value() >= 0) {
            bug.lines()
                .add(
                    Pointer.at(
                        origin.line(),
                        "pointer.declaredSmall",
                        origin.name(),
                        finding.length(),
                        finding.line(),
                        finding.value()));
          }
        }
      }
    }
    return List.copyOf(bugs.values());
  }
}
