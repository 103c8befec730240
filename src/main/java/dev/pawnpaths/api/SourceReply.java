package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.check.Run;
import dev.pawnpaths.check.Verdict;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.inspect.Inspection;
import dev.pawnpaths.miscount.Working;
import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.quiz.Mistake;
import java.io.IOException;
import java.util.Objects;

/** The verdict on a source, as the route and the command line both give it. */
public record SourceReply(Inspection inspection, Language language) implements JsonObject {
  @Override
  public void writeMembers(JsonGenerator out) throws IOException {
    Verdict verdict = inspection.verdict();
    Run failing = verdict.failing();
    out.writeNullField("next");
    out.writeStringField(
        "verdict", inspection.isDeclined() ? "declined" : failing == null ? "passing" : "failing");
    CheckReply.writeFailing(failing, out);
    out.writeArrayFieldStart("mistakes");
    for (Mistake mistake : verdict.mistakes()) {
      out.writeStartObject();
      new MistakeReply(mistake.code(), mistake.advice(language), false).writeMembers(out);
      out.writeStringField("input", Objects.toString(inspection.inputs().get(mistake)));
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeStringField("message", verdict.message(language));
    out.writeNumberField("runs", verdict.runs());
    out.writeArrayFieldStart("lines");
    for (Inspection.Line line : inspection.lines()) {
      out.writeStartObject();
      out.writeNumberField("number", line.number());
      out.writeStringField("text", line.text());
      out.writeStringField("input", Objects.toString(line.input(), null));
      out.writeStringField("message", line.message().in(language.toString()));
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeStringField("mended", inspection.mended());
    if (failing != null) {
      writeTables(new Table(failing.input().board()), out);
    }
  }

  private void writeTables(Table table, JsonGenerator out) throws IOException {
    new BoardReply(table.board()).writeField("board", out);
    CheckReply.writeWorking(
        "right",
        new Working(Objects.requireNonNull(inspection.right()), table.grid().controlled()),
        out);
    CheckReply.writeWorking("yours", inspection.verdict().yours(), out);
    out.writeBooleanField("fromGoal", inspection.isFromGoal());
    Point wrong = inspection.wrongPoint();
    if (wrong != null) {
      out.writeFieldName("wrongPoint");
      out.writeArray(new int[] {wrong.x(), wrong.y()}, 0, 2);
    }
  }
}
