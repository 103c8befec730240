package dev.pawnpaths.diagnosis.trace;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.board.Point;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the symptoms of runs into bugs. It says only what the runs show. */
public final class Bugs {
  /** An array that first fails with a number from here on is too small for the judge's range. */
  private static final int LARGE = 10;

  /** With room for a horse's jump beyond it. */
  private static final int MAX_MARGIN = 12;

  private final Subject subject;
  private final OwnTable table;
  private final List<Observation> runs;
  private final @Nullable Growth growth;
  private final Outline outline;

  public Bugs(Subject subject, OwnTable table, List<Observation> runs, @Nullable Growth growth) {
    this.subject = subject;
    this.table = table;
    this.runs = runs;
    this.growth = growth;
    outline = subject.outline();
  }

  /** The wrong answer first, since that is what the learner came for. */
  public List<Bug> all() {
    List<Bug> bugs = new ArrayList<>();
    for (Symptom symptom :
        List.of(
            Symptom.WRONG,
            Symptom.NO_OUTPUT,
            Symptom.CRASH,
            Symptom.SLOW,
            Symptom.MEMORY,
            Symptom.UNSET,
            Symptom.NARROW,
            Symptom.EXTRA_OUTPUT)) {
      Observation seen = showing(symptom).stream().findFirst().orElse(null);
      Bug bug = seen == null ? null : explain(symptom, seen);
      // If it goes wrong only where it also has a bad index or reads garbage, that may be the whole
      // cause.
      if (bug != null
          && !(bug.mistakes().isEmpty()
              && (symptom == Symptom.WRONG || symptom == Symptom.CRASH)
              && (bug.seen().has(Symptom.BAD_INDEX) || bug.seen().has(Symptom.UNSET)))) {
        bugs.add(bug);
      }
    }
    for (boolean isBelow : new boolean[] {true, false}) {
      showing(Symptom.BAD_INDEX).stream()
          .flatMap(
              seen ->
                  badIndexes(seen)
                      .filter(each -> (each.value() < 0) == isBelow)
                      .map(each -> badIndex(seen, each)))
          .findFirst()
          .ifPresent(bugs::add);
    }
    return bugs;
  }

  /** The runs with the symptom, the smallest first. Those with a bad index too come last. */
  public List<Observation> showing(Symptom symptom) {
    return runs.stream()
        .filter(each -> each.has(symptom))
        .sorted(
            Comparator.comparing(
                    (Observation each) ->
                        each.has(Symptom.BAD_INDEX) && symptom != Symptom.BAD_INDEX)
                .thenComparing(Observation::input))
        .toList();
  }

  /** The run must have the symptom. */
  public Bug explain(Symptom symptom, Observation seen) {
    return switch (symptom) {
      case WRONG -> new WrongCounts(subject, table, seen).explain(runs);
      case NO_OUTPUT -> silence(seen);
      case CRASH -> crash(seen);
      case SLOW -> slowness(seen);
      case MEMORY -> memory(seen);
      case UNSET -> unset(seen);
      case NARROW -> narrow(seen);
      case EXTRA_OUTPUT -> extra(seen);
      case BAD_INDEX -> badIndex(seen, badIndexes(seen).findFirst().orElseThrow());
    };
  }

  private Bug silence(Observation seen) {
    List<Pointer> lines = new ArrayList<>();
    outline.sites.stream()
        .filter(Outline::prints)
        .limit(2)
        .forEach(site -> lines.add(Pointer.at(site.line(), "pointer.notPrinted")));
    lines.add(Pointer.at(seen.line(), "pointer.ended"));
    return new Bug(Symptom.NO_OUTPUT, seen, List.of(Mistake.NO_OUTPUT), lines);
  }

  private Bug crash(Observation seen) {
    String key =
        switch (seen.ending()) {
          case EXIT_CODE -> "pointer.exitCode";
          case DIVISION_BY_ZERO -> "pointer.division";
          default ->
              outline.onLine(seen.line()).stream().anyMatch(site -> site.word().equals("scanf"))
                  ? "pointer.scanf"
                  : "pointer.crash";
        };
    return new Bug(Symptom.CRASH, seen, List.of(), List.of(Pointer.at(seen.line(), key)));
  }

  private Bug slowness(Observation seen) {
    List<Pointer> lines = new ArrayList<>();
    Message steps =
        growth == null
            ? Message.of("pointer.everyPath", seen.expected())
            : Message.of(
                "pointer.growth",
                growth.side() - 1,
                growth.stepsBefore(),
                growth.side(),
                growth.steps());
    Trace trace = growth == null ? subject.trace(seen.input()) : null;
    Origin repeated = trace != null ? trace.busiest() : requireNonNull(growth).repeated();
    lines.add(
        repeated == null || repeated.name().equals("lambda")
            ? Pointer.at(
                growth == null ? seen.line() : growth.line(), "pointer.repeatedLine", steps)
            : Pointer.at(repeated.line(), "pointer.repeated", repeated.name(), steps));
    (trace != null ? trace.repeatingLines() : requireNonNull(growth).callLines())
        .forEach(line -> lines.add(Pointer.at(line, "pointer.callsItself")));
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

  private Bug unset(Observation seen) {
    List<Pointer> lines = new ArrayList<>(subject.unread(seen.input()));
    if (!lines.isEmpty()) {
      // A first value would not help a variable that should have been read.
      return new Bug(Symptom.UNSET, seen, List.of(), lines);
    }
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

  private Bug narrow(Observation seen) {
    List<Pointer> lines = new ArrayList<>();
    if (seen.answer() == null && seen.output().strip().matches("[\\d.e+]*\\.[\\d.e+]*|\\d+e.*")) {
      lines.add(Pointer.at(seen.answerLine(), "pointer.floating"));
      return new Bug(Symptom.NARROW, seen, List.of(Mistake.FLOAT64), lines);
    }
    List<Finding> findings = harmful(seen, runs);
    for (Finding finding : findings) {
      Origin origin = finding.origin();
      if (origin != null) {
        lines.add(
            Pointer.at(origin.line(), "pointer.declaredNarrow", origin.name(), finding.value()));
      }
      lines.add(Pointer.at(finding.line(), "pointer.narrowed", finding.value()));
    }
    lines.add(
        Pointer.at(
            seen.answerLine(), "pointer.answer", Quote.of(seen.output().strip()), seen.expected()));
    boolean isInt = findings.stream().anyMatch(each -> each.value() > Integer.MAX_VALUE);
    return new Bug(Symptom.NARROW, seen, isInt ? List.of(Mistake.INT32) : List.of(), lines);
  }

  private Bug extra(Observation seen) {
    List<Pointer> lines = new ArrayList<>();
    if (seen.ending() == Trace.Ending.TOO_MUCH_OUTPUT) {
      loopsRound(seen.line())
          .forEach(loop -> lines.add(Pointer.at(loop.line(), "pointer.endless")));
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

  private List<Site> loopsRound(int line) {
    return outline.onLine(line).stream().limit(1).flatMap(site -> site.loops().stream()).toList();
  }

  public static Stream<Finding> badIndexes(Observation seen) {
    return seen.findings().stream().filter(each -> each.kind() == Finding.Kind.BAD_INDEX);
  }

  /** Null if no run has one on these lines. */
  public @Nullable Bug badIndexOn(List<Integer> lines) {
    return showing(Symptom.BAD_INDEX).stream()
        .flatMap(
            seen ->
                badIndexes(seen)
                    .filter(each -> lines.contains(each.line()))
                    .map(each -> badIndex(seen, each)))
        .findFirst()
        .orElse(null);
  }

  private Bug badIndex(Observation seen, Finding finding) {
    Input input = seen.input();
    Origin origin = finding.origin();
    String array = origin == null ? "[]" : origin.name();
    Site site = outline.siteAt(finding.place());
    Expr element = site == null ? null : Outline.elementAt(site, finding.place());
    Message why =
        element == null || outline.text(element.part(1)).matches("-?\\d+")
            ? Message.of("pointer.index", array, finding.value(), finding.length() - 1)
            : Message.of(
                "pointer.indexOf",
                array,
                finding.value(),
                finding.length() - 1,
                Quote.cut(outline.text(element.part(1))));
    boolean isByHorse = table.marks != null && table.marks.lines().contains(finding.line());
    boolean isByBoard = Math.max(input.n(), input.m()) >= LARGE && finding.value() >= 0;
    List<Pointer> lines = new ArrayList<>();
    lines.add(
        new Pointer(
            finding.line(),
            isByHorse && !isByBoard
                ? Message.of("pointer.withHorse", new Point(input.x(), input.y()), why)
                : why));
    // No margin explains an index so far past the input's numbers.
    boolean isRunaway = finding.value() > input.largest() + MAX_MARGIN;
    Site declaring = outline.declaring(origin);
    boolean isSmall =
        finding.value() >= 0
            && !isRunaway
            && finding.length() < 2 * MAX_MARGIN + 1
            && declaring != null
            && declaring.statement instanceof Declaration variable
            && !Site.lengths(variable).isEmpty();
    if (isRunaway) {
      loopsRound(finding.line())
          .forEach(loop -> lines.add(Pointer.at(loop.line(), "pointer.runaway", finding.line())));
    } else if (origin != null && isSmall) {
      lines.add(
          Pointer.at(
              origin.line(),
              "pointer.declaredSmall",
              array,
              finding.length(),
              finding.line(),
              finding.value()));
    }
    return new Bug(
        Symptom.BAD_INDEX,
        seen,
        List.of(isSmall && isByBoard ? Mistake.ARRAY_TOO_SMALL : Mistake.OUT_OF_BOUNDS),
        lines);
  }
}
