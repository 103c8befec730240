package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.diagnosis.Tables;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.Working;
import dev.pawnpaths.text.Language;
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
    out.writeStringField("next", Objects.toString(verdict.next(), null));
    out.writeStringField(
        "verdict", verdict.isDeclined() ? "declined" : verdict.isPassing() ? "passing" : "failing");
    writeFailing(verdict.failing(), out);
    out.writeArrayFieldStart("mistakes");
    for (Mistake mistake : verdict.mistakes()) {
      out.writeStartObject();
      new MistakeReply(mistake.code(), mistake.advice(language), false).writeMembers(out);
      Input input = verdict.findings().get(mistake);
      if (input != null) {
        out.writeStringField("input", input.toString());
      }
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeStringField("message", verdict.message(language));
    out.writeNumberField("runs", verdict.runs());
    writeGrade(verdict.grade(), out);
    writeInSource(verdict.inSource(), out);
    if (verdict.failure() != null) {
      writeTables(verdict.failure().tables(), out);
    }
  }

  private static void writeGrade(Verdict.Grade grade, JsonGenerator out) throws IOException {
    out.writeObjectField("score", grade.score());
    if (grade.rightUpTo() > 0) {
      out.writeObjectFieldStart("range");
      out.writeNumberField("upTo", grade.rightUpTo());
      out.writeObjectField("side25", grade.atSide25());
      out.writeObjectField("controlledStart", grade.onControlledStart());
      out.writeEndObject();
    }
  }

  private void writeInSource(Verdict.InSource found, JsonGenerator out) throws IOException {
    writeLines(found.lines(), out);
    out.writeStringField("mended", found.fixed());
    out.writeArrayFieldStart("bugs");
    for (Verdict.Card card : found.cards()) {
      out.writeStartObject();
      out.writeStringField("input", card.input().toString());
      out.writeStringField("code", card.mistake() == null ? null : card.mistake().code());
      writeLines(card.lines(), out);
      out.writeStringField("idea", card.idea(language));
      out.writeStringField("mended", card.fixed());
      out.writeEndObject();
    }
    out.writeEndArray();
    if (found.fault() != null) {
      out.writeObjectFieldStart("line");
      out.writeNumberField("number", found.fault().number());
      out.writeStringField("text", found.fault().excerpt());
      out.writeEndObject();
    }
  }

  private void writeLines(List<Verdict.Line> lines, JsonGenerator out) throws IOException {
    out.writeArrayFieldStart("lines");
    for (Verdict.Line line : lines) {
      out.writeStartObject();
      out.writeNumberField("number", line.number());
      out.writeStringField("text", line.text());
      out.writeStringField("input", Objects.toString(line.input(), null));
      out.writeStringField("message", line.message().in(language.toString()));
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  private static void writeFailing(@Nullable Run run, JsonGenerator out) throws IOException {
    if (run == null) {
      out.writeNullField("failing");
      return;
    }
    String output = run.output().stripTrailing();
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

  static void writeTables(Tables tables, JsonGenerator out) throws IOException {
    new BoardReply(tables.input().board()).writeField("board", out);
    writeWorking("right", tables.right(), out);
    writeWorking("yours", tables.yours(), out);
    out.writeBooleanField("fromGoal", tables.isFromGoal());
    Point wrong = tables.wrongPoint();
    if (wrong != null) {
      out.writeFieldName("wrongPoint");
      out.writeArray(new int[] {wrong.x(), wrong.y()}, 0, 2);
    }
  }

  private static void writeWorking(String name, @Nullable Working working, JsonGenerator out)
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
