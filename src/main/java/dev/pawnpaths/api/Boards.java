package dev.pawnpaths.api;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.count.Method;
import dev.pawnpaths.count.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A board's fields, in and out. */
final class Boards {
  static final List<String> FIELDS =
      List.of("n", "m", "x", "y", "horse", "horses", "blocked", "board");
  static final List<String> TASK_FIELDS = fieldsAnd("modulus", "method");

  private Boards() {}

  static List<String> fieldsAnd(String... others) {
    List<String> names = new ArrayList<>(FIELDS);
    names.addAll(List.of(others));
    return List.copyOf(names);
  }

  static Task task(Fields fields) {
    return new Task(read(fields), modulus(fields), method(fields));
  }

  static int modulus(Fields fields) {
    return fields.number("modulus", 1, Integer.MAX_VALUE, Task.EXACT);
  }

  static Method method(Fields fields) {
    return fields.choice("method", List.of(Method.values()), Method.AUTO);
  }

  static Board read(Fields fields) {
    if (fields.has("board")) {
      fields.refuseBeside("board", FIELDS);
      return read(
          new Fields(FIELDS.subList(0, FIELDS.indexOf("board"))).addBoard(fields.one("board")));
    }
    String goal = "Give the goal as n and m, such as n=6 and m=6.";
    int n = coordinate(fields, "n", goal);
    int m = coordinate(fields, "m", goal);
    List<Point> horses = new ArrayList<>();
    if (fields.has("x") || fields.has("y")) {
      String horse = "Give both x and y for a horse, or neither for none.";
      horses.add(new Point(coordinate(fields, "x", horse), coordinate(fields, "y", horse)));
    }
    horses.addAll(points(fields, "horse"));
    horses.addAll(points(fields, "horses"));
    return new Board(n, m, horses, points(fields, "blocked"));
  }

  private static int coordinate(Fields fields, String name, String mend) {
    if (!fields.has(name)) {
      throw Problem.missing(name, mend);
    }
    return fields.number(name, 0, Point.MAX, 0);
  }

  private static List<Point> points(Fields fields, String name) {
    List<Point> points = new ArrayList<>();
    for (Object value : fields.all(name)) {
      Points.read(name, value, points);
    }
    return points;
  }

  static Map<String, @Nullable Object> json(Board board) {
    return Json.object(
        "n", board.n(), "m", board.m(), "horses", board.horses(), "blocked", board.blocked());
  }
}
