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
import dev.pawnpaths.diagnosis.probe.Grading;
import dev.pawnpaths.diagnosis.repair.Unblocking;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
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
  static Verdict verdict(Subject subject, Observation lost, int maxLines) {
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
      List<Integer> printing =
          subject.outline().sites.stream().filter(Outline::prints).map(Site::line).toList();
      pointers.add(
          hasRead && !printing.isEmpty()
              ? Pointer.at(printing.get(printing.size() - 1), "pointer.notToFile")
              : Pointer.at(trace.readingLine(), "pointer.notFromFile"));
    }
    // With no input, it may still print a 0 where that is the answer.
    int score =
        lost.answer() == null ? 0 : Grading.score(test -> subject.observe(test).isAccepted());

    Unblocking.Changed plain =
        isOnLuogu
            ? Unblocking.withoutFiles(subject.source, opening)
            : new Unblocking.Changed(subject.source, 0);
    Verdict rest =
        Inspection.inspect(
            subject.submission.with(plain.source()).to(Judge.EITHER),
            subject.fuel,
            maxLines - plain.lines());
    boolean hasOtherBugs = rest.failure() != null;
    Map<Mistake, Input> findings = new LinkedHashMap<>(Map.of(Mistake.USES_FILES, PROBE));
    findings.putAll(rest.findings());
    String fixed = isOnLuogu ? Inspection.fixOf(rest, plain.source()) : null;
    fixed =
        fixed == null || needsFiles(subject.submission.with(fixed), subject.fuel) ? null : fixed;
    List<Verdict.Card> cards = new ArrayList<>();
    cards.add(
        new Verdict.Card(
            PROBE,
            Mistake.USES_FILES,
            Failing.lines(subject.source, pointers, PROBE),
            fixed == null ? null : plain.source()));
    for (Verdict.Card card : hasOtherBugs ? rest.inSource().cards() : List.<Verdict.Card>of()) {
      // The learner's own text is quoted, and not ours.
      List<Pointer> own =
          card.lines().stream().map(line -> new Pointer(line.number(), line.message())).toList();
      cards.add(
          new Verdict.Card(
              card.input(),
              card.mistake(),
              Failing.lines(subject.source, own, card.input()),
              fixed == null ? null : card.fixed()));
    }
    return new Verdict(
        Verdict.Kind.FAILING,
        rest.runs() + 1,
        null,
        new Verdict.Failure(lost.asRun(), findings, Tables.comparing(PROBE, null)),
        new Verdict.InSource(Cards.mostUseful(cards), cards, null, fixed),
        Verdict.Grade.of(score),
        List.of(Message.of(isOnLuogu ? "source.opensFiles" : "source.needsFiles")),
        List.of());
  }
}
