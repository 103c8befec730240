package dev.pawnpaths.diagnosis.source;

import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Tables;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.Verdict.Line;
import dev.pawnpaths.diagnosis.probe.Grading;
import dev.pawnpaths.diagnosis.repair.Unblocking;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.SourceText;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a program looks for its input, and puts its answer, where its judge does. */
final class FileUse {
  /** No number of it is the answer, so an echo is never right. */
  private static final Input PROBE = new Input(6, 9, 3, 6);

  /** For a source that cannot be run. */
  private static final Pattern OPENING =
      Pattern.compile("(?m)^[^/\n]{0,200}\\b(?:freopen|fopen|ifstream)\\b");

  private FileUse() {}

  /**
   * A run that fails only because of files, or null. So a program that tries a file, and does
   * without it, is not blamed.
   */
  static @Nullable Observation wrong(Subject subject) {
    Judge judge = subject.submission.judge();
    Trace trace = judge == Judge.EITHER ? null : subject.trace(PROBE);
    if (trace == null
        || (judge == Judge.LUOGU && trace.openingLines().isEmpty())
        || trace.output().strip().equals(PROBE.paths().toString())) {
      return null;
    }
    try {
      Trace given = new Subject(subject.submission.to(Judge.EITHER), subject.fuel).trace(PROBE);
      boolean isSame =
          given.output().equals(trace.output()) && given.unread().equals(trace.unread());
      return isSame ? null : subject.observe(PROBE);
    } catch (Declined declined) {
      return null;
    }
  }

  static boolean needsFiles(Submission submission, Fuel fuel) {
    try {
      return wrong(
              new Subject(
                  submission.with(Unblocking.withoutPragmas(submission.source())).to(Judge.LUOGU),
                  fuel))
          != null;
    } catch (Declined declined) {
      return OPENING.matcher(submission.source()).find()
          && !submission.source().contains("ONLINE_JUDGE");
    }
  }

  /** The files come first, and then whatever would still be wrong. */
  static Verdict verdict(Subject subject, Observation lost) {
    boolean isOnLuogu = subject.submission.judge() == Judge.LUOGU;
    Trace trace = subject.trace(PROBE);
    List<Integer> opening =
        isOnLuogu
            ? new Subject(subject.submission.to(Judge.EITHER), subject.fuel)
                .trace(PROBE)
                .openingLines()
            : List.of();
    List<Pointer> pointers = new ArrayList<>();
    opening.forEach(line -> pointers.add(Pointer.at(line, "pointer.opensFile")));
    if (!isOnLuogu) {
      boolean hasRead = trace.unread().isBlank();
      List<Integer> printing = new SourceText(subject.source).printingLines();
      pointers.add(
          hasRead && !printing.isEmpty()
              ? Pointer.at(printing.get(printing.size() - 1), "pointer.notToFile")
              : Pointer.at(trace.readingLine(), "pointer.notFromFile"));
    }
    // With no input, it may still print a 0 where that is the answer.
    int score =
        lost.answer() == null ? 0 : Grading.score(test -> subject.observe(test).isAccepted());

    String plain = isOnLuogu ? Unblocking.withoutFiles(subject.source, opening) : subject.source;
    Verdict rest =
        Inspection.inspect(subject.submission.with(plain).to(Judge.EITHER), subject.fuel);
    boolean hasOtherBugs = rest.failure() != null;
    Map<Mistake, Input> findings = new LinkedHashMap<>(Map.of(Mistake.USES_FILES, PROBE));
    findings.putAll(rest.findings());
    List<Line> lines =
        Stream.concat(
                Failing.lines(subject.source, pointers, PROBE).stream(),
                hasOtherBugs ? rest.inSource().lines().stream() : Stream.of())
            .limit(Failing.MAX_LINES)
            .toList();
    String fixed = isOnLuogu ? Inspection.fixOf(rest, plain) : null;
    return new Verdict(
        Verdict.Kind.FAILING,
        rest.runs() + 1,
        null,
        new Verdict.Failure(lost.asRun(), findings, Tables.comparing(PROBE, null)),
        new Verdict.InSource(
            lines,
            null,
            fixed == null || needsFiles(subject.submission.with(fixed), subject.fuel)
                ? null
                : fixed),
        Verdict.Grade.of(score),
        List.of(Message.of(isOnLuogu ? "source.opensFiles" : "source.needsFiles")),
        List.of());
  }
}
