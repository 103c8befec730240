package dev.pawnpaths.api;

import dev.pawnpaths.check.Evidence;
import dev.pawnpaths.check.Examiner;
import dev.pawnpaths.check.Run;
import dev.pawnpaths.check.Verdict;
import dev.pawnpaths.input.Runs;
import java.util.List;

/** {@code /v1/check}. */
final class CheckRoute {
  /** To weigh one run against every account of the program. */
  private static final double NANOS_PER_RUN = 4e6;

  /** To choose the next input, once a run has been seen. */
  private static final double NANOS_TO_CHOOSE = 40e6;

  private CheckRoute() {}

  static Response respond(Call call) {
    return call.fields().isNamed("source")
            && (call.fields().has("source") || !call.fields().has("runs"))
        ? SourceRoute.respond(call)
        : ofRuns(call);
  }

  private static Response ofRuns(Call call) {
    List<Run> runs = Runs.read(call.fields(), call.sheets());
    call.budget()
        .charge(
            runs.isEmpty() ? 0 : NANOS_TO_CHOOSE + NANOS_PER_RUN * runs.size(),
            "runs",
            "work.advice.body");
    Evidence evidence = Evidence.none();
    for (Run run : runs) {
      evidence = evidence.with(run);
    }
    Verdict verdict = Verdict.of(evidence, Examiner.byHand().next(evidence));
    return call.translated(call.json(new CheckReply(verdict, call.language())));
  }
}
