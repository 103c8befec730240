package dev.pawnpaths.diagnosis.source;

import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.trace.Bugs;
import dev.pawnpaths.diagnosis.trace.Filled;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Symptom;
import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run, for a learner to step through.
 *
 * @param source the text that was run
 * @param output null if it could not be run to its end
 * @param steps its first writes to its table
 * @param wrong the first wrong point, if the answer is wrong too
 * @param sentences what came of the run
 */
public record Watched(
    String source,
    @Nullable String output,
    List<Filled.Step> steps,
    Filled.@Nullable WrongPoint wrong,
    boolean isFromGoal,
    List<Message> sentences) {
  /** Enough to clear a table of 30 by 30, and then to write to each point four times. */
  public static final int MAX_STEPS = 3000;

  static Watched of(Submission submission, Input input, Fuel fuel) {
    Subject subject;
    try {
      subject = new Subject(submission, fuel);
    } catch (Declined declined) {
      Message why =
          !Inspection.looksLikeC(submission.source())
              ? Message.of("source.otherLanguage")
              : declined.line() == 0
                  ? declined.why()
                  : Message.of("input.line", declined.line(), declined.why());
      return new Watched(
          submission.source(),
          null,
          List.of(),
          null,
          false,
          List.of(
              Message.of(
                  declined.isError() && Inspection.looksLikeC(submission.source())
                      ? "source.error"
                      : "source.declined"),
              why));
    }
    Observation seen = subject.observe(input);
    OwnTable table = new OwnTable(subject);
    Filled filled = table.after(subject.watch(input), input);
    List<Message> sentences = new ArrayList<>();
    if (seen.isCutShort()) {
      sentences.add(
          Message.of(
              "input.line",
              seen.line(),
              seen.why() != null ? seen.why() : Message.of("run.stopped")));
    }
    if (seen.isClean()) {
      sentences.add(Message.of("run.right", input, seen.expected()));
    } else {
      new Bugs(subject, table, List.of(seen), null)
          .all().stream()
              .flatMap(bug -> bug.lines().stream().limit(1))
              .forEach(fact -> sentences.add(Message.of("input.line", fact.line(), fact.why())));
    }
    if (filled.steps.isEmpty() || filled.steps.size() > MAX_STEPS) {
      sentences.add(Message.of(filled.steps.isEmpty() ? "run.noTable" : "run.tooMany", MAX_STEPS));
    }
    boolean isWrong = seen.has(Symptom.WRONG) || seen.has(Symptom.NARROW);
    return new Watched(
        submission.source(),
        seen.isCutShort() ? null : seen.output(),
        filled.steps.subList(0, Math.min(MAX_STEPS, filled.steps.size())),
        isWrong && !filled.steps.isEmpty() ? filled.firstWrong() : null,
        table.isFromGoal,
        sentences);
  }
}
