package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.runtime.Write;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.diagnosis.Input;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which of a program's arrays hold its counts and its marks. They are found from its writes on one
 * board, whose counts are mostly unlike and whose nine marks all show.
 */
public final class OwnTable {
  static final Input PROBE = new Input(7, 10, 4, 6);
  static final Set<Point> PROBE_GRID = new HashSet<>(new Grid(PROBE.board()).controlled());

  private static final Map<Long, List<Point>> FORWARD = pointsByCount(false);
  private static final Map<Long, List<Point>> BACKWARD = pointsByCount(true);

  /**
   * Of the counts over 1, so many must be right. A wrong table is still right near where it begins.
   */
  private static final int MIN_COUNTS = 6;

  private static final int MAX_ARRAYS = 8;
  private static final int STEPS_PER_ARRAY = 30_000;
  private static final int STEPS_PER_WRITE = 300;

  public @Nullable Placement counts;

  /** Whether a point holds the paths from it to the goal, as a memo's does. */
  public boolean isFromGoal;

  public final @Nullable Marks marks;

  public OwnTable(Subject subject) {
    List<Write> writes = Objects.requireNonNullElse(subject.watch(PROBE).writes(), List.of());
    Map<Origin, List<Write>> byArray =
        writes.stream()
            .collect(Collectors.groupingBy(Write::array, LinkedHashMap::new, Collectors.toList()));
    subject.fuel.burn(
        (long) STEPS_PER_ARRAY * Math.min(MAX_ARRAYS, byArray.size())
            + (long) STEPS_PER_WRITE * writes.size());
    long most = MIN_COUNTS - 1;
    for (List<Write> own : byArray.values().stream().limit(MAX_ARRAYS).toList()) {
      for (boolean isBackward : new boolean[] {false, true}) {
        Map<Long, List<Point>> points = isBackward ? BACKWARD : FORWARD;
        List<Write> counting =
            own.stream().filter(each -> points.containsKey(each.value())).toList();
        for (Placement placement : Placement.likely(counting, points)) {
          Set<Point> right = new HashSet<>();
          for (Write write : counting) {
            Point point = placement.pointOf(write, PROBE);
            if (points.getOrDefault(write.value(), List.of()).contains(point)) {
              right.add(point);
            }
          }
          if (right.size() > most
              && (!placement.isTransposed() || reachesBothEnds(placement, own))) {
            most = right.size();
            counts = placement;
            isFromGoal = isBackward;
          }
        }
      }
    }
    if (counts == null) {
      byExtent(subject.outline(), writes);
    }
    marks = Marks.among(writes, counts);
  }

  /**
   * A program that swaps only the horse's numbers has a transposed table's counts, in the wrong
   * shape.
   */
  private static boolean reachesBothEnds(Placement placement, List<Write> writes) {
    List<Point> points =
        writes.stream()
            .filter(each -> each.value() > 0)
            .map(each -> placement.pointOf(each, PROBE))
            .filter(Objects::nonNull)
            .toList();
    return points.stream().anyMatch(each -> each.x() >= PROBE.n() - 1)
        && points.stream().anyMatch(each -> each.y() >= PROBE.m() - 1);
  }

  private static Map<Long, List<Point>> pointsByCount(boolean isFromGoal) {
    Map<Long, List<Point>> points = new HashMap<>();
    BigInteger[][] table = PROBE.table(isFromGoal);
    for (int x = 0; x <= PROBE.n(); x++) {
      for (int y = 0; y <= PROBE.m(); y++) {
        points
            .computeIfAbsent(table[x][y].longValue(), key -> new ArrayList<>())
            .add(new Point(x, y));
      }
    }
    points.keySet().removeAll(Set.of(0L, 1L));
    return points;
  }

  /**
   * A table with no right counts is still known if its sums end at the goal, behind an even margin.
   */
  private void byExtent(Outline outline, List<Write> writes) {
    Set<Integer> lines = outline.fills().stream().map(Site::line).collect(Collectors.toSet());
    List<Write> sums =
        writes.stream()
            .filter(each -> each.hasTwo() && (lines.isEmpty() || lines.contains(each.line())))
            .toList();
    Write last = sums.isEmpty() ? null : sums.get(sums.size() - 1);
    for (boolean isTransposed : new boolean[] {false, true}) {
      long margin = last == null ? -1 : (isTransposed ? last.inner() : last.outer()) - PROBE.n();
      if (last != null
          && margin >= 0
          && last.inner() + last.outer() - PROBE.n() - PROBE.m() == 2 * margin) {
        counts = Placement.square(last.array(), margin, isTransposed);
      }
    }
  }

  /** The trace must have its writes. */
  public Filled after(Trace trace, Input input) {
    return new Filled(this, trace, input);
  }
}
