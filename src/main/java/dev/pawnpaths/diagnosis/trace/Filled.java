package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.cpp.runtime.ArrayView;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.runtime.Write;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table and the marks that one run has left. */
public final class Filled {
  /** A write to the table. */
  public record Step(Write write, Point point) {}

  /** A point that holds another count than it should. Its write is null if none has reached it. */
  public record WrongPoint(Point point, long value, long right, @Nullable Write write) {}

  public final List<Step> steps = new ArrayList<>();

  private final OwnTable table;
  private final Input input;
  private final boolean isRecursive;
  private final BigInteger[][] right;
  private final Set<Point> controlled;
  private final Map<Point, Write> last = new HashMap<>();
  private final Map<Point, Write> marked = new LinkedHashMap<>();
  private final Map<Point, Long> values = new HashMap<>();
  private final boolean hasMarks;

  Filled(OwnTable table, Trace trace, Input input) {
    this.table = table;
    this.input = input;
    isRecursive = trace.busiest() != null;
    right = input.table(table.isFromGoal);
    controlled = new LinkedHashSet<>(new Grid(input.board()).controlled());
    Marks marks = table.marks;
    Placement counts = table.counts;
    hasMarks = marks != null && trace.writes() != null;
    for (Write write : Objects.requireNonNullElse(trace.writes(), List.<Write>of())) {
      Point point =
          counts != null && write.array().equals(counts.array())
              ? counts.pointOf(write, input)
              : null;
      if (point == null
          && counts != null
          && !table.isFromGoal
          && write.array().equals(counts.array())) {
        point = counts.inFirstRow(write, input);
      }
      if (point != null) {
        steps.add(new Step(write, point));
        last.put(point, write);
        values.put(point, write.value());
      }
      point =
          marks != null
                  && write.array().equals(marks.placement().array())
                  && write.value() == marks.value()
                  && (point == null || write.value() < 0 || marks.lines().contains(write.line()))
              ? marks.placement().pointOf(write, input)
              : null;
      if (point != null) {
        marked.putIfAbsent(point, write);
      }
    }
    if (counts != null && trace.writes() != null) {
      addUnwritten(counts, trace);
    }
  }

  /** A square table keeps its first values, and one row keeps those of the row before. */
  private void addUnwritten(Placement counts, Trace trace) {
    ArrayView view =
        trace.arrays().stream()
            .filter(each -> each.origin().equals(counts.array()) && each.rank() == 2)
            .findFirst()
            .orElse(null);
    boolean isOneRow =
        counts.row().source() == Placement.Source.VARIABLE
            && !steps.isEmpty()
            && !steps.get(0).write().hasTwo();
    for (Point point : inOrder()) {
      int x = point.x() + counts.row().offset();
      int y = point.y() + counts.column().offset();
      ArrayView.Cell cell =
          view == null || !counts.isSquare()
              ? null
              : counts.isTransposed() ? view.at(y, x) : view.at(x, y);
      int above = point.x() + (table.isFromGoal ? 1 : -1);
      Long kept =
          cell != null
              ? Long.valueOf(cell.value().longValue())
              : isOneRow && above >= 0 ? values.get(new Point(above, point.y())) : null;
      if (kept != null) {
        values.putIfAbsent(point, kept);
      }
    }
  }

  /** Each point after those that its count is made from. */
  private List<Point> inOrder() {
    List<Point> points = new ArrayList<>();
    for (int x = 0; x <= input.n(); x++) {
      for (int y = 0; y <= input.m(); y++) {
        points.add(table.isFromGoal ? new Point(input.n() - x, input.m() - y) : new Point(x, y));
      }
    }
    return points;
  }

  /** The points on the board that its count is made from. */
  public List<Point> sourcesOf(Point point) {
    int way = table.isFromGoal ? 1 : -1;
    return Stream.of(new int[] {point.x() + way, point.y()}, new int[] {point.x(), point.y() + way})
        .filter(at -> Math.min(at[0], at[1]) >= 0 && at[0] <= input.n() && at[1] <= input.m())
        .map(at -> new Point(at[0], at[1]))
        .toList();
  }

  public long rightAt(Point point) {
    return right[point.x()][point.y()].longValue();
  }

  public boolean isControlled(Point point) {
    return controlled.contains(point);
  }

  /** A mark is no count, and a memo leaves alone the points that it is never asked for. */
  private boolean differs(Point point) {
    Long value = values.get(point);
    return value != null
        && value != rightAt(point)
        && !(value < 0 && rightAt(point) == 0)
        && !(isRecursive && value <= 0)
        && !(isControlled(point)
            && marked.containsKey(point)
            && marked.get(point).equals(last.get(point)));
  }

  /** A count on a controlled point does no harm, unless it is used or printed. */
  private List<Point> wrongPoints() {
    List<Point> points = inOrder();
    Point printed = points.get(points.size() - 1);
    return points.stream()
        .filter(point -> differs(point) && (!isControlled(point) || point.equals(printed)))
        .toList();
  }

  public @Nullable WrongPoint firstWrong() {
    List<Point> wrong = wrongPoints();
    if (wrong.isEmpty()) {
      return null;
    }
    Point point = wrong.get(0);
    long sum = sourcesOf(point).stream().mapToLong(each -> values.getOrDefault(each, 0L)).sum();
    if (!isControlled(point) && values.getOrDefault(point, 0L) == sum) {
      point = sourcesOf(point).stream().filter(this::differs).findFirst().orElse(point);
    }
    return new WrongPoint(point, values.getOrDefault(point, 0L), rightAt(point), last.get(point));
  }

  /** The controlled points that have no mark. */
  public List<Point> missed() {
    return controlled.stream().filter(point -> hasMarks && !marked.containsKey(point)).toList();
  }

  /** The marks on points that are not controlled. */
  public List<Step> extra() {
    return marked.entrySet().stream()
        .filter(each -> !isControlled(each.getKey()))
        .map(each -> new Step(each.getValue(), each.getKey()))
        .toList();
  }

  public @Nullable Write markOn(Point point) {
    return marked.get(point);
  }

  /** From 0 to 1: how much of the table is wrong. */
  public double wrongShare() {
    return table.counts == null
        ? 1
        : wrongPoints().size() / (double) ((input.n() + 1) * (input.m() + 1));
  }

  /** Whether the table has the right answer where it keeps it. */
  boolean holdsTheAnswer() {
    Long value = values.get(table.isFromGoal ? new Point(0, 0) : new Point(input.n(), input.m()));
    return value != null && value == input.paths().longValue();
  }

  /** Null if the run shows no table. */
  public @Nullable Working working() {
    if (steps.isEmpty()) {
      return null;
    }
    List<List<BigInteger>> rows = new ArrayList<>();
    for (int x = 0; x <= input.n(); x++) {
      rows.add(new ArrayList<>());
      for (int y = 0; y <= input.m(); y++) {
        rows.get(x).add(BigInteger.valueOf(values.getOrDefault(new Point(x, y), 0L)));
      }
    }
    return new Working(
        rows,
        marked.keySet().stream()
            .sorted(Comparator.comparing(Point::x).thenComparing(Point::y))
            .toList());
  }
}
