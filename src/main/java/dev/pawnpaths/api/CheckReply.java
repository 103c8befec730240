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
import org.jspecify.annotations.Nullable;

/** A check's verdict, as the route and the command line both give it. */
public record CheckReply(Verdict verdict, Language language) implements JsonObject {
  /** An output may be a flood. Its end is kept, as that is where the answer stands. */
  private static final int MAX_OUTPUT = 2000;

  @Override
  public void writeMembers(JsonGenerator out) throws IOException {
    Run failing = verdict.failing();
    out.writeStringField("next", Objects.toString(verdict.next(), null));
    out.writeStringField("verdict", verdict.isPassing() ? "passing" : "failing");
    writeFailing(failing, out);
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

  static void writeFailing(@Nullable Run run, JsonGenerator out) throws IOException {
    if (run == null) {
      out.writeNullField("failing");
      return;
    }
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
    writeWorking("yours", verdict.yours(), out);
  }

  static void writeWorking(String name, @Nullable Working working, JsonGenerator out)
      throws IOException {
    if (working != null) {
      out.writeObjectFieldStart(name);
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
