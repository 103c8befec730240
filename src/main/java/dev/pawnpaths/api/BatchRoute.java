package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.count.TooMuchWork;
import dev.pawnpaths.input.Batch;
import dev.pawnpaths.sheet.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** {@code /v1/batch}: boards are answered in order, from one budget and into one reply. */
final class BatchRoute {
  private sealed interface Result extends JsonObject {
    /** The result's line in a plain-text reply. */
    String text();
  }

  private record Counted(CountReply count, List<Line> skipped) implements Result {
    @Override
    public String text() {
      return count.paths();
    }

    @Override
    public void writeMembers(JsonGenerator out) throws IOException {
      (skipped.isEmpty() ? count : new WithSkipped(count, skipped)).writeMembers(out);
    }
  }

  private record Refused(ProblemReply problem) implements Result {
    /** Programs look for this start, so it is the same in every language. */
    @Override
    public String text() {
      String where = problem.line() > 0 ? "line " + problem.line() : "board " + problem.position();
      return "error: " + where + ": " + problem.detail();
    }

    @Override
    public void writeMembers(JsonGenerator out) throws IOException {
      problem.writeField("problem", out);
    }
  }

  private record Reply(List<Result> results) implements JsonObject {
    @Override
    public void writeMembers(JsonGenerator out) throws IOException {
      JsonObject.writeList("results", results, out);
    }
  }

  private BatchRoute() {}

  static Response respond(Call call) {
    List<Batch.Entry> entries = Batch.read(call.fields(), call.sheets());
    call.finishReading();
    String languageTag = call.language().toString();
    List<Result> results = new ArrayList<>();
    long room = CountReply.MAX_BYTES - WithSkipped.bytes(call.sheets().skipped());
    for (Batch.Entry entry : entries) {
      if (entries.size() > 1) {
        call.budget().beginPart();
      }
      try {
        long titles = WithSkipped.bytes(entry.skipped());
        CountReply count = CountReply.of(entry.taskOrThrow(), call.budget(), room - titles);
        room -= titles + count.bytes();
        results.add(new Counted(count, entry.skipped()));
      } catch (InvalidInput | TooMuchWork refusal) {
        results.add(
            new Refused(
                new ProblemReply(
                    Problem.of(refusal), languageTag, results.size() + 1, entry.line())));
      }
    }
    if (!call.request().wantsText()) {
      return call.translated(call.json(new Reply(results)));
    }
    StringBuilder lines = new StringBuilder();
    for (Result result : results) {
      lines.append(result.text()).append('\n');
    }
    return call.translated(call.text("text/plain", lines.toString()));
  }
}
