package dev.pawnpaths.input;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.count.TooMuchWork;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.diagnosis.probe.Pasted;
import dev.pawnpaths.sheet.JudgeLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the runs of a program that is being checked by hand. */
public final class Runs {
  private static final int MAX_RUNS = 50;
  private static final int MAX_OUTPUT = 65_536;
  private static final List<String> FIELDS = List.of("input", "output", "failure", "exact");

  private Runs() {}

  /**
   * A run as it was sent. One that finished has what was {@code pasted}, and its output is read
   * from that.
   */
  public record Sent(Input input, Run.Ending ending, @Nullable Pasted pasted) {}

  public static List<Sent> read(Fields fields, Sheets sheets) {
    Object given = fields.one("runs");
    if (given != null && !(given instanceof List)) {
      throw InvalidInput.invalid("runs", "runs.shape");
    }
    List<?> list = given == null ? List.of() : (List<?>) given;
    if (list.size() > MAX_RUNS) {
      throw TooMuchWork.of("runs", "runs.size", MAX_RUNS);
    }
    List<Sent> runs = new ArrayList<>();
    for (Object run : list) {
      try {
        runs.add(run(run, sheets));
      } catch (InvalidInput refusal) {
        throw refusal.within("runs.at", runs.size() + 1);
      }
    }
    return runs;
  }

  private static Sent run(@Nullable Object value, Sheets sheets) {
    if (!(value instanceof Map<?, ?> members)) {
      throw InvalidInput.invalid("runs", "runs.shape");
    }
    Fields fields = new Fields();
    fields.addMembers(members);
    fields.refuseUnknown(FIELDS);
    Input input = input(fields, sheets);
    if (fields.has("failure")) {
      return new Sent(
          input,
          fields.choice("failure", List.of(Run.Ending.CRASH, Run.Ending.TIMEOUT), Run.Ending.CRASH),
          null);
    }
    // Here alone a blank is a value: the program printed nothing.
    if (!Fields.isIn(members, "output")) {
      throw InvalidInput.missing("output", "runs.output");
    }
    String output = Objects.requireNonNullElse(fields.text("output"), "");
    if (output.length() > MAX_OUTPUT) {
      throw InvalidInput.invalid("output", "runs.long", MAX_OUTPUT);
    }
    return new Sent(
        input, Run.Ending.FINISHED, Pasted.read(input, output, fields.flag("exact", false)));
  }

  /** The field {@code input}, which must be in the judge's range. */
  public static Input input(Fields run, Sheets sheets) {
    if (!run.has("input")) {
      throw InvalidInput.missing("input", "runs.input");
    }
    Fields parts = new Fields();
    Boards.add(run.one("input"), parts, sheets);
    parts.refuseUnknown(JudgeLine.FIELDS);
    Board board = Boards.read(parts, sheets);
    Point horse = board.horses().isEmpty() ? null : board.horses().get(0);
    Input input = horse == null ? null : new Input(board.n(), board.m(), horse.x(), horse.y());
    if (input == null || !input.isInRange()) {
      throw InvalidInput.invalid("input", "runs.range");
    }
    return input;
  }
}
