package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.check.Run;
import dev.pawnpaths.check.Verdict;
import dev.pawnpaths.count.Task;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.miscount.Working;
import dev.pawnpaths.quiz.Language;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;

/** A check's verdict, as the route and the command line both give it. */
public record CheckReply(Verdict verdict, Language language) implements JsonObject {
  /** An output may be a flood. Its end is kept, as that is where the answer stands. */
  private static final int MAX_OUTPUT = 2000;

  @Override
  public void writeMembers(JsonGenerator out) throws IOException {
    Run failing = verdict.failing();
    out.writeStringField("next", Objects.toString(verdict.next(), null));
    out.writeStringField("verdict", verdict.isPassing() ? "passing" : "failing");
    if (failing == null) {
      out.writeNullField("failing");
    } else {
      writeFailing(failing, out);
    }
    JsonObject.writeList(
        "mistakes",
        verdict.mistakes().stream()
            .map(mistake -> new MistakeReply(mistake.code(), mistake.advice(language), false))
            .toList(),
        out);
    out.writeStringField("message", verdict.message(language));
    out.writeNumberField("runs", verdict.runs());
    if (failing != null) {
      writeTables(new Table(failing.input().board()), out);
    }
  }

  private static void writeFailing(Run run, JsonGenerator out) throws IOException {
    String output = run.output().strip();
    boolean finished = run.ending() == Run.Ending.FINISHED;
    out.writeObjectFieldStart("failing");
    out.writeStringField("input", run.input().toString());
    out.writeStringField("expected", run.input().paths().toString());
    out.writeStringField(
        "output",
        finished
            ? output.substring(Math.max(0, output.length() - MAX_OUTPUT))
            : run.ending().toString());
    out.writeEndObject();
  }

  private void writeTables(Table right, JsonGenerator out) throws IOException {
    new BoardReply(right.board()).writeField("board", out);
    new TableReply(right, Task.EXACT).writeField("right", out);
    Working working = verdict.yours();
    if (working != null) {
      out.writeObjectFieldStart("yours");
      BoardReply.writePoints("controlled", working.marked(), out);
      out.writeArrayFieldStart("table");
      for (List<BigInteger> row : working.table()) {
        out.writeArray(
            row.stream().map(BigInteger::toString).toArray(String[]::new), 0, row.size());
      }
      out.writeEndArray();
      out.writeEndObject();
    }
  }
}
