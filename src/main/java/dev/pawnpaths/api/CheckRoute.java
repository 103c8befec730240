package dev.pawnpaths.api;

import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.probe.Conclusion;
import dev.pawnpaths.diagnosis.probe.Evidence;
import dev.pawnpaths.diagnosis.probe.Examiner;
import dev.pawnpaths.diagnosis.probe.Pasted;
import dev.pawnpaths.diagnosis.probe.Probes;
import dev.pawnpaths.input.Runs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code /v1/check}. */
final class CheckRoute {
  /** To weigh one run against every suspect. */
  private static final double NANOS_PER_RUN = 4e6;

  /** To choose the next input, once a run has been seen. */
  private static final double NANOS_TO_CHOOSE = 40e6;

  private CheckRoute() {}

  static Response respond(Call call) {
    // A body with nothing in it is an empty file, and must not be taken for a check that has no
    // runs yet.
    boolean isEmpty = Body.of(call.request()).text().isBlank() && !call.fields().isNamed("runs");
    return isEmpty
            || (call.fields().isNamed("source")
                && (call.fields().has("source") || !call.fields().has("runs")))
        ? SourceRoute.respond(call)
        : ofRuns(call);
  }

  private static Response ofRuns(Call call) {
    List<Runs.Sent> runs = Runs.read(call.fields(), call.sheets());
    call.budget()
        .charge(
            runs.isEmpty() ? 0 : NANOS_TO_CHOOSE + NANOS_PER_RUN * runs.size(),
            "runs",
            "work.advice.body");
    Evidence evidence = Evidence.none();
    for (Runs.Sent run : runs) {
      evidence =
          run.pasted() == null
              ? evidence.with(new Run(run.input(), run.ending(), ""))
              : evidence.withPasted(run.pasted());
    }
    Examiner examiner = Examiner.byHand();
    Verdict verdict = Conclusion.of(evidence, examiner.next(evidence));
    int left = verdict.next() == null ? 0 : examiner.runsLeft(evidence);
    return call.translated(
        call.json(
            out -> {
              new CheckReply(verdict, call.language()).writeMembers(out);
              out.writeNumberField("runsLeft", left);
              out.writeFieldName("batch");
              out.writeArray(
                  Probes.BATCH.stream().map(Object::toString).toArray(String[]::new),
                  0,
                  Probes.BATCH.size());
              JsonObject.writeList(
                  "read", runs.stream().map(run -> reading(run.pasted())).toList(), out);
            }));
  }

  private static JsonObject reading(@Nullable Pasted pasted) {
    return out -> {
      out.writeStringField(
          "shape", (pasted == null ? Pasted.Shape.PLAIN : pasted.shape()).toString());
      out.writeStringField("answer", pasted == null ? null : pasted.answer());
      if (pasted != null && !pasted.words().isEmpty()) {
        out.writeStringField("words", pasted.words());
      }
      if (pasted != null && pasted.seconds() > 0) {
        out.writeNumberField("seconds", pasted.seconds());
      }
    };
  }
}
