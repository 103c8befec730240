package dev.pawnpaths.runner;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.probe.Conclusion;
import dev.pawnpaths.diagnosis.probe.Evidence;
import dev.pawnpaths.diagnosis.probe.Examiner;
import dev.pawnpaths.diagnosis.probe.Grading;
import dev.pawnpaths.diagnosis.probe.Probes;
import dev.pawnpaths.homework.CannotRun;
import dev.pawnpaths.homework.Source;
import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks a program that has been built: on what the examiner asks for, and then for bad indexes.
 */
final class Examination {
  /** A program that is slow to start gets fewer runs, but never fewer than the standard ones. */
  private static final Duration ENOUGH = Duration.ofSeconds(20);

  /** On the first no jump leaves the board, and the second is only larger. */
  private static final Input SMALL = new Input(6, 7, 3, 3);

  private static final Input LARGE = new Input(20, 20, 10, 10);

  private static final int MAX_TIMEOUTS = 2;
  private static final double ENDLESS_SEARCH = 1e9;

  private static final Pattern ADDRESS = Pattern.compile("[(,=] *+& *+\\w++ *+\\[");

  private final Workspace workspace;
  private final Runner plain;
  private final @Nullable Runner checking;
  private final String file;

  /** Whether any run has come to its end. */
  private boolean hasFinished;

  /** Null until all the tests have been run. */
  private @Nullable Integer score;

  Examination(Workspace workspace, Built built, Set<String> dataFiles) throws IOException {
    this.workspace = workspace;
    plain = new Runner(workspace, built.plain(), dataFiles);
    checking = built.checking() == null ? null : new Runner(workspace, built.checking(), dataFiles);
    file = built.file();
  }

  String output(Input input) throws IOException {
    return plain.run(input).output();
  }

  boolean answersInFile() {
    return plain.answersInFile;
  }

  /** For a command, which may have crashed only because it was mistyped. */
  Verdict ofCommand() throws IOException {
    Verdict verdict = Conclusion.of(examine(), null);
    Run failing = verdict.failing();
    if (failing != null && failing.ending() == Run.Ending.CRASH && !hasFinished) {
      // A launcher says what it lacks. Only Windows is silent about a missing library.
      String said = Crash.lastWords(plain.error(failing.input()));
      if (!said.isEmpty() || Tools.IS_WINDOWS) {
        throw CannotRun.ours("cli.neverRan", said.isEmpty() ? "—" : said);
      }
    }
    return graded(verdict);
  }

  Verdict ofSource(Source source) throws IOException {
    return graded(ungraded(source));
  }

  private Verdict graded(Verdict verdict) {
    if (verdict.isPassing() && score != null) {
      return Grading.passing(verdict, this::isRight);
    }
    return score == null || verdict.isDeclined()
        ? verdict
        : verdict.graded(Verdict.Grade.of(score));
  }

  private @Nullable Boolean isRight(Input input) {
    try {
      return (checking == null ? plain : checking).run(input).isAccepted();
    } catch (IOException | CannotRun outOfTime) {
      return null;
    }
  }

  private Verdict ungraded(Source source) throws IOException {
    Evidence evidence = examine();
    Verdict verdict = Conclusion.of(evidence, null);
    Run failing = verdict.failing();
    String error = failing == null ? "" : plain.error(failing.input());
    if (!hasFinished && Crash.isOfSomethingMissing(error)) {
      throw CannotRun.ours("cli.neverRan", Crash.lastWords(error));
    }
    Input outside = null;
    boolean isChecked = checking != null || !source.toolchain().isInterpreted();
    try {
      outside = checking == null ? null : firstWithBadIndex(checking, failing);
      if (checking != null && outside != null) {
        Crash crash = Crash.read(checking.error(outside), file);
        int line = crash == null ? 0 : crash.line();
        if (!takesAnAddress(source, line)) {
          return withBadIndex(evidence, outside, checking, line, source);
        }
        isChecked = false;
      }
    } catch (CannotRun outOfTime) {
      isChecked = false;
    }
    Crash crash = Crash.read(error, file);
    if (failing != null && crash != null && crash.outOfBounds()) {
      return withBadIndex(evidence, failing.input(), plain, crash.line(), source);
    }
    boolean hasBadIndex =
        verdict.findings().values().stream()
            .map(input -> Crash.read(plain.error(input), file))
            .anyMatch(each -> each != null && each.outOfBounds());
    verdict = isChecked && !hasBadIndex ? Conclusion.withGoodIndexes(evidence) : verdict;
    verdict =
        error.isBlank() ? verdict : verdict.noting(Message.of("cli.said", Crash.lastWords(error)));
    verdict = isChecked ? verdict : verdict.noting(Message.of("cli.noBounds"));
    return verdict.pointingAt(fault(source, crash == null ? 0 : crash.line()));
  }

  /** The line that a tool has named, unless that is 0. */
  private static Verdict.InSource fault(Source source, int number) {
    if (number == 0) {
      return Verdict.InSource.NOTHING;
    }
    String text = source.text().lines().skip(number - 1L).findFirst().orElse("");
    Verdict.Line line =
        new Verdict.Line(number, text.strip(), null, Message.of("pointer.reported"));
    return new Verdict.InSource(List.of(line), line, null);
  }

  /** A checking build also stops at {@code &a[n]}, which is how a program names an array's end. */
  private static boolean takesAnAddress(Source source, int line) {
    return line > 0
        && source.text().lines().skip(line - 1L).limit(1).anyMatch(ADDRESS.asPredicate());
  }

  private Verdict withBadIndex(
      Evidence evidence, Input input, Runner telling, int line, Source source) throws IOException {
    boolean isBySize = !goesOutside(telling, SMALL) && goesOutside(telling, LARGE);
    Mistake cause = isBySize ? Mistake.ARRAY_TOO_SMALL : Mistake.OUT_OF_BOUNDS;
    return Conclusion.withBadIndex(evidence, plain.run(input), cause, line)
        .pointingAt(fault(source, line));
  }

  private Evidence examine() throws IOException {
    Examiner examiner = Examiner.unaided();
    Evidence evidence = Evidence.none();
    Duration enough = workspace.used().plus(ENOUGH);
    int runs = 0;
    for (Input input = examiner.next(evidence); input != null; input = examiner.next(evidence)) {
      try {
        Run run = plain.run(input);
        hasFinished |= run.ending() == Run.Ending.FINISHED;
        evidence = evidence.with(run);
      } catch (CannotRun stopped) {
        if (!evidence.hasWrongAnswer() && runs < Probes.STANDARD) {
          throw stopped;
        }
        break;
      }
      // A failure that has only just been found still gets its explanation.
      if (++runs >= Probes.STANDARD
          && workspace.used().compareTo(evidence.hasWrongAnswer() ? enough.plus(ENOUGH) : enough)
              > 0) {
        break;
      }
    }
    try {
      return scored(evidence);
    } catch (CannotRun outOfTime) {
      return evidence;
    }
  }

  /**
   * Runs the tests that make the score. Each timeout keeps somebody waiting, so one that is sure to
   * come is not waited for.
   */
  private Evidence scored(Evidence before) throws IOException {
    Evidence evidence = before;
    Set<Input> accepted = new HashSet<>();
    int timeouts = 0;
    for (Input test : Grading.TESTS) {
      if (timeouts >= MAX_TIMEOUTS || (timeouts > 0 && test.longerSearch() > ENDLESS_SEARCH)) {
        continue;
      }
      Run run = plain.run(test);
      timeouts += run.ending() == Run.Ending.TIMEOUT ? 1 : 0;
      if (run.isAccepted()) {
        accepted.add(test);
      } else if (!evidence.hasWrongAnswer()) {
        evidence = evidence.with(run);
      }
    }
    score = Grading.score(accepted::contains);
    return evidence;
  }

  /** The input that already fails comes first, and the others go from small to large. */
  private @Nullable Input firstWithBadIndex(Runner runner, @Nullable Run failing)
      throws IOException {
    List<Input> inputs = new ArrayList<>(Probes.forSanitizers());
    if (failing != null && failing.ending() == Run.Ending.TIMEOUT) {
      inputs.removeIf(input -> input.compareTo(failing.input()) >= 0);
    } else if (failing != null) {
      inputs.add(0, failing.input());
    }
    for (Input input : inputs) {
      if (goesOutside(runner, input)) {
        return input;
      }
    }
    return null;
  }

  /** A trap says nothing, so it is known by stopping a run that the plain build finishes. */
  private boolean goesOutside(Runner runner, Input input) throws IOException {
    if (runner.run(input).ending() != Run.Ending.CRASH) {
      return false;
    }
    Crash crash = Crash.read(runner.error(input), file);
    return crash != null
        ? crash.outOfBounds()
        : !runner.equals(plain)
            && !runner.error(input).contains("Sanitizer")
            && plain.run(input).ending() == Run.Ending.FINISHED;
  }
}
