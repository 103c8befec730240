package dev.pawnpaths.api;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.count.Budget;
import dev.pawnpaths.count.Method;
import dev.pawnpaths.count.Task;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.render.Picture;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code /v1/explain}, {@code /v1/path} and {@code /v1/board.svg}. */
final class ExplainRoutes {
  private ExplainRoutes() {}

  static Response explain(Request request, Budget budget) {
    Task task = Boards.task(Fields.of(request, Boards.TASK_FIELDS));
    Table table = Table.of(task.board(), 20, budget);
    int width = task.board().m() + 1;
    int height = task.board().n() + 1;
    Map<String, @Nullable Object> json = new CountRoute(budget).count(task);
    json.put("controlled", table.grid().controlled());
    json.put("table", rows(table, task.modulus()));
    // Each method holds the counts that it wrote last, so one number says what it keeps at any
    // step.
    json.put(
        "memory",
        Json.object(
            Method.TABLE, height * width, Method.TWO_ROWS, 2 * width, Method.ONE_ROW, width));
    json.put("searchSteps", table.searchSteps());
    return Response.json(json);
  }

  static List<List<BigInteger>> rows(Table table, int modulus) {
    List<List<BigInteger>> rows = new ArrayList<>();
    for (int x = 0; x <= table.board().n(); x++) {
      List<BigInteger> row = new ArrayList<>();
      for (int y = 0; y <= table.board().m(); y++) {
        row.add(
            modulus == Task.EXACT
                ? table.at(x, y)
                : table.at(x, y).mod(BigInteger.valueOf(modulus)));
      }
      rows.add(row);
    }
    return rows;
  }

  static Response path(Request request, Budget budget) {
    Fields fields = Fields.of(request, Boards.fieldsAnd("index"));
    Board board = Boards.read(fields);
    BigInteger index =
        fields.has("index") ? Numbers.whole("index", fields.one("index")) : BigInteger.ZERO;
    Table table = Table.of(board, 4, budget);
    return Response.json(
        Json.object(
            "moves",
            table.path(index),
            "index",
            index,
            "paths",
            table.paths(),
            "board",
            Boards.json(board)));
  }

  static Response picture(Request request, Budget budget) {
    Fields fields =
        Fields.of(request, Boards.fieldsAnd("id", "controlled", "counts", "index", "lang"));
    Board board = fields.has("id") ? Questions.given(fields).board() : Boards.read(fields);
    Language language = Languages.of(fields, request);
    // Finding the controlled points is part of a question.
    boolean controlled = fields.flag("controlled", !fields.has("id"));
    boolean counts = fields.flag("counts", false);
    Table table = Table.of(board, 40, budget);
    String moves =
        fields.has("index") ? table.path(Numbers.whole("index", fields.one("index"))) : null;
    String svg = Picture.svg(table, new Picture.Layers(controlled, counts, moves), language);
    return Languages.label(Response.text(200, "image/svg+xml", svg), language)
        .with("content-security-policy", "default-src 'none'");
  }
}
