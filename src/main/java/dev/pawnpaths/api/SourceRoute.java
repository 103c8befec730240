package dev.pawnpaths.api;

import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.diagnosis.source.Inspection;
import dev.pawnpaths.input.Payload;

/** {@code /v1/check}, when it is given a source. The source is never logged or kept. */
final class SourceRoute {
  /** With a work limit that leaves fewer steps, even a usual program could not be checked. */
  private static final long MIN_STEPS = 5_000_000;

  private SourceRoute() {}

  static String source(Call call) {
    String source = call.fields().text("source");
    if (source == null) {
      throw InvalidInput.missing("source", "source.missing");
    }
    return source;
  }

  /** As many of these steps as the request can afford. */
  static long chargeSteps(Call call, long wanted) {
    long affordable = (long) (call.budget().nanosLeft() / Inspection.NANOS_PER_STEP);
    long steps = Math.max(MIN_STEPS, Math.min(wanted, affordable));
    call.budget().charge(steps * Inspection.NANOS_PER_STEP, "source", "work.advice.body");
    return steps;
  }

  static Response respond(Call call) {
    String source = source(call);
    if (call.fields().has("runs")) {
      throw InvalidInput.conflict("runs", "field.either", "source", "runs");
    }
    long steps = chargeSteps(call, Inspection.STEPS);
    Submission submission =
        new Submission(source, call.fields().choice("judge", Judge.NAMED, Judge.LUOGU), false);
    boolean wasFile = Payload.SOURCE.isSavedSource(Body.of(call.request()).text());
    Inspection.OfPaste checked =
        wasFile
            ? new Inspection.OfPaste(source, Inspection.of(submission, steps))
            : Inspection.ofPaste(submission, steps);
    return call.translated(
        call.json(
            out -> {
              new CheckReply(checked.verdict(), call.language()).writeMembers(out);
              // The caller may not know a file's encoding, or what we have cleaned away.
              if ((wasFile && source.length() <= Limits.SOURCE)
                  || !checked.source().equals(source)) {
                out.writeStringField("source", checked.source());
              }
            }));
  }
}
