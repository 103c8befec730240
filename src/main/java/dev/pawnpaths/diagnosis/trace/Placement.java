package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.board.Point;
import dev.pawnpaths.cpp.runtime.Write;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.diagnosis.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a write to one of a program's arrays tells which point of the board is meant. */
public record Placement(Origin array, Axis row, Axis column) {
  /** Of two that fit equally well, the earlier is taken. */
  public enum Source {
    OUTER_INDEX,
    INNER_INDEX,
    /** In a flat array, the index divided by the length of a row. */
    QUOTIENT,
    REMAINDER,
    /** A counter, for a program that keeps one row or two. */
    VARIABLE
  }

  /** A coordinate is its source's number less the offset. */
  public record Axis(Source source, String variable, int stride, int offset) {
    /** Far off the board if the write has no such number. */
    long of(Write write, int moreStride) {
      long length = (long) stride + (stride <= MAX_RELATIVE_STRIDE ? moreStride : 0);
      return switch (source) {
            case OUTER_INDEX -> write.hasTwo() ? write.outer() : NONE;
            case INNER_INDEX -> write.inner();
            case QUOTIENT -> length > 0 ? write.inner() / length : NONE;
            case REMAINDER -> length > 0 ? write.inner() % length : NONE;
            case VARIABLE -> write.variables().getOrDefault(variable, NONE);
          }
          - offset;
    }

    Axis shifted(long by) {
      return new Axis(source, variable, stride, (int) by);
    }
  }

  private static final Axis OUTER = new Axis(Source.OUTER_INDEX, "", 0, 0);
  private static final Axis INNER = new Axis(Source.INNER_INDEX, "", 0, 0);

  private static final long NONE = -1_000_000;

  /** A row of a flat array that is no longer than this on the probe grows with the board. */
  private static final int MAX_RELATIVE_STRIDE = 16;

  private static final int[] STRIDES = {
    8, 9, 10, 11, 12, 13, 14, 15, 21, 22, 23, 24, 25, 30, 32, 40, 50, 100
  };
  private static final int MAX_VARIABLES = 24;
  private static final int BEST_AXES = 4;

  static Placement square(Origin array, long margin, boolean isTransposed) {
    return new Placement(
        array,
        (isTransposed ? INNER : OUTER).shifted(margin),
        (isTransposed ? OUTER : INNER).shifted(margin));
  }

  /** Null if it is off the board. */
  @Nullable Point pointOf(Write write, Input input) {
    int more =
        row.source == Source.QUOTIENT
            ? input.m() - OwnTable.PROBE.m()
            : input.n() - OwnTable.PROBE.n();
    long x = row.of(write, more);
    long y = column.of(write, more);
    return x < 0 || y < 0 || x > input.n() || y > input.m() ? null : new Point((int) x, (int) y);
  }

  /** One row gets its first values before there is a counter of rows. Null for any other write. */
  @Nullable Point inFirstRow(Write write, Input input) {
    long y = column.of(write, 0);
    return row.source == Source.VARIABLE
            && !write.hasTwo()
            && !write.variables().containsKey(row.variable)
            && y >= 0
            && y <= input.m()
        ? new Point(0, (int) y)
        : null;
  }

  /** Whether each point has an element of its own, with two indexes. */
  public boolean isSquare() {
    return row.source.compareTo(Source.INNER_INDEX) <= 0
        && column.source.compareTo(Source.INNER_INDEX) <= 0;
  }

  public boolean isTransposed() {
    return row.source == Source.INNER_INDEX;
  }

  /**
   * The placements that are worth trying for these writes to one array, on the probe. A count tells
   * its point, so each write of one votes for an offset for each number that was at hand.
   */
  static List<Placement> likely(List<Write> writes, Map<Long, List<Point>> pointsByCount) {
    List<Write> counts =
        writes.stream().filter(each -> pointsByCount.containsKey(each.value())).limit(200).toList();
    if (counts.isEmpty()) {
      return List.of();
    }
    List<Axis> axes = new ArrayList<>(List.of(OUTER, INNER));
    for (int i = 0; i < STRIDES.length && !counts.get(0).hasTwo(); i++) {
      axes.add(new Axis(Source.QUOTIENT, "", STRIDES[i], 0));
      axes.add(new Axis(Source.REMAINDER, "", STRIDES[i], 0));
    }
    counts.stream()
        .flatMap(each -> each.variables().keySet().stream())
        .distinct()
        .sorted()
        .limit(MAX_VARIABLES)
        .forEach(name -> axes.add(new Axis(Source.VARIABLE, name, 0, 0)));
    List<Placement> likely = new ArrayList<>();
    List<Axis> columns = best(axes, counts, pointsByCount, Point::y);
    for (Axis row : best(axes, counts, pointsByCount, Point::x)) {
      columns.stream()
          .filter(column -> column.source != row.source || !column.variable.equals(row.variable))
          .forEach(column -> likely.add(new Placement(writes.get(0).array(), row, column)));
    }
    return likely;
  }

  private static List<Axis> best(
      List<Axis> axes,
      List<Write> counts,
      Map<Long, List<Point>> pointsByCount,
      Function<Point, Integer> coordinate) {
    Map<Axis, Integer> votes = new LinkedHashMap<>();
    for (Axis axis : axes) {
      int[] byOffset = new int[256];
      int most = 0;
      for (Write write : counts) {
        for (Point point : pointsByCount.getOrDefault(write.value(), List.of())) {
          long slot = axis.of(write, 0) - coordinate.apply(point) + 1;
          if (slot >= 0 && slot < byOffset.length && ++byOffset[(int) slot] > byOffset[most]) {
            most = (int) slot;
          }
        }
      }
      votes.put(axis.shifted(most - 1), byOffset[most]);
    }
    // The indexes are always tried, since a wrong table has few counts to vote with.
    return Stream.concat(
            votes.keySet().stream().limit(2),
            votes.keySet().stream()
                .skip(2)
                .sorted(Comparator.comparing(axis -> -votes.getOrDefault(axis, 0)))
                .limit(BEST_AXES))
        .toList();
  }
}
