package dev.pawnpaths.runner;

import dev.pawnpaths.check.Evidence;
import dev.pawnpaths.check.Examiner;
import dev.pawnpaths.check.Input;
import dev.pawnpaths.check.Probes;
import dev.pawnpaths.check.Run;
import dev.pawnpaths.check.Verdict;
import dev.pawnpaths.inspect.Inspection;
import dev.pawnpaths.quiz.Mistake;
import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks one program: by inspecting its source, or else by running it on what the examiner asks
 * for, and then under its sanitizers.
 */
public final class Checker {
  /** A program that is slow to start gets fewer runs, but never fewer than these. */
  private static final int MIN_RUNS = 40;

  private static final Duration ENOUGH = Duration.ofSeconds(20);

  /** On the first no jump leaves the board, and the second is only larger. */
  private static final Input SMALL = new Input(6, 7, 3, 3);

  private static final Input LARGE = new Input(20, 20, 10, 10);

  private Checker() {}

  public static Report checkCommand(List<String> command) throws IOException {
    try (Workshop workshop = new Workshop()) {
      return new Report(examine(new Runner(workshop, command, Set.of())), null, "");
    }
  }

  /**
   * C and C++ are inspected, so their verdict is the same on every machine. A compiler only says
   * whether they compile, and runs what we decline.
   *
   * @throws CannotRun if it does not compile, or needs a tool that is missing or may not be used
   */
  static Report checkSource(Source source, @Nullable Path headers, boolean mayRunNative)
      throws IOException {
    Toolchain toolchain = source.toolchain();
    if (!toolchain.isInterpreted()) {
      if (!mayRunNative) {
        throw new CannotRun(true, Message.of("cli.native"));
      }
      return checkNatively(source, headers);
    }
    Inspection inspection = Inspection.of(source.saved(), Inspection.STEPS);
    if (!mayRunNative) {
      return Report.of(inspection, false);
    }
    try (Workshop workshop = new Workshop()) {
      if (!toolchain.isThere(workshop)) {
        return Report.of(inspection, false);
      }
      if (!inspection.isDeclined()) {
        toolchain.refuseIfItDoesNotCompile(source.text(), workshop, headers);
        return Report.of(inspection, true);
      }
    }
    return checkNatively(source, headers);
  }

  private static Report checkNatively(Source source, @Nullable Path headers) throws IOException {
    try (Workshop workshop = new Workshop()) {
      Toolchain.Built built = source.toolchain().build(source.text(), workshop, headers);
      String fileName = source.toolchain().fileName(source.text());
      Runner plain = new Runner(workshop, built.plain(), source.inputFiles());
      Verdict verdict = examine(plain);
      Runner telling =
          built.sanitized() == null
              ? plain
              : new Runner(workshop, built.sanitized(), source.inputFiles());
      Input input = verdict.failing() == null ? null : verdict.failing().input();
      if (telling != plain) {
        input = firstStray(telling, verdict, fileName);
      }
      Crash crash = input == null ? null : Crash.read(telling.error(input), fileName);
      if (input == null || crash == null) {
        return new Report(verdict, null, "");
      }
      if (crash.outOfBounds()) {
        boolean bySize = !strays(telling, SMALL, fileName) && strays(telling, LARGE, fileName);
        verdict =
            verdict.withStray(
                plain.run(input),
                bySize ? Mistake.ARRAY_TOO_SMALL : Mistake.OUT_OF_BOUNDS,
                crash.line());
      }
      return new Report(verdict, crash.line(), source.line(crash.line()));
    }
  }

  private static Verdict examine(Runner runner) throws IOException {
    Examiner examiner = Examiner.unaided();
    Evidence evidence = Evidence.none();
    long deadline = System.nanoTime() + ENOUGH.toNanos();
    int runs = 0;
    for (Input input = examiner.next(evidence); input != null; input = examiner.next(evidence)) {
      evidence = evidence.with(runner.run(input));
      if (++runs >= MIN_RUNS && System.nanoTime() > deadline) {
        // A failure that has only just been found still gets its explanation.
        if (!evidence.hasWrongAnswer() || System.nanoTime() > deadline + ENOUGH.toNanos()) {
          break;
        }
      }
    }
    return Verdict.of(evidence, null);
  }

  /** The input that already fails comes first, and the others go from small to large. */
  private static @Nullable Input firstStray(Runner sanitized, Verdict verdict, String fileName)
      throws IOException {
    List<Input> inputs = new ArrayList<>(Probes.forSanitizers());
    if (verdict.failing() != null && verdict.failing().ending() != Run.Ending.TIMEOUT) {
      inputs.add(0, verdict.failing().input());
    }
    for (Input input : inputs) {
      if (verdict.failing() != null
          && verdict.failing().ending() == Run.Ending.TIMEOUT
          && input.compareTo(verdict.failing().input()) >= 0) {
        return null;
      }
      if (strays(sanitized, input, fileName)) {
        return input;
      }
    }
    return null;
  }

  private static boolean strays(Runner runner, Input input, String fileName) throws IOException {
    runner.run(input);
    Crash crash = Crash.read(runner.error(input), fileName);
    return crash != null && crash.outOfBounds();
  }
}
