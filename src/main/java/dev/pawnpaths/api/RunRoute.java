package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Tables;
import dev.pawnpaths.diagnosis.source.Inspection;
import dev.pawnpaths.diagnosis.source.Watched;
import dev.pawnpaths.diagnosis.trace.Filled;
import dev.pawnpaths.input.Runs;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Quote;
import java.io.IOException;

/** {@code /v1/run}. The source is never logged or kept. */
final class RunRoute {
  /** To read the source, run it, and find its table. */
  private static final long STEPS = 40_000_000;

  private RunRoute() {}

  static Response respond(Call call) {
    String source = SourceRoute.source(call);
    Input input = input(call);
    Watched run = Inspection.watch(source, input, SourceRoute.chargeSteps(call, STEPS));
    Language language = call.language();
    return call.translated(
        call.json(
            out -> {
              out.writeStringField(
                  "output", run.output() == null ? null : run.output().stripTrailing());
              out.writeStringField("expected", input.paths().toString());
              out.writeStringField(
                  "message",
                  language.sentences(
                      run.sentences().stream().map(each -> each.in(language.toString())).toList()));
              writeSteps(run, out);
              Filled.WrongPoint wrong = run.wrong();
              CheckReply.writeTables(
                  new Tables(input, null, wrong == null ? null : wrong.point(), run.isFromGoal()),
                  out);
              if (!run.source().equals(source)) {
                out.writeStringField("source", run.source());
              }
            }));
  }

  private static Input input(Call call) {
    try {
      return Runs.input(call.fields(), call.sheets());
    } catch (InvalidInput forAnyBoard) {
      // Its advice may be on sizes and forms that a test cannot have.
      throw call.fields().has("input") ? InvalidInput.invalid("input", "runs.range") : forAnyBoard;
    }
  }

  private static void writeSteps(Watched run, JsonGenerator out) throws IOException {
    out.writeArrayFieldStart("writes");
    for (Filled.Step step : run.steps()) {
      out.writeStartObject();
      out.writeNumberField("line", step.write().line());
      out.writeFieldName("point");
      out.writeArray(new int[] {step.point().x(), step.point().y()}, 0, 2);
      out.writeStringField("value", Long.toString(step.write().value()));
      out.writeStringField("element", Quote.cut(step.write().element()));
      out.writeEndObject();
    }
    out.writeEndArray();
  }
}
