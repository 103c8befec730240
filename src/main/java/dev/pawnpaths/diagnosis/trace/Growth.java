package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.diagnosis.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Tells a program that walks every path from one that only passes our limit. Each side that a
 * square board gains makes almost four times the paths, whereas a table's steps hardly grow.
 *
 * @param input the largest board of the kind on which the steps grow so
 * @param side the last side that was run to its end
 * @param repeated the function that calls itself, if one does
 * @param line where the longest run was stopped
 * @param callLines where that function calls itself
 */
public record Growth(
    Input input,
    int side,
    long stepsBefore,
    long steps,
    @Nullable Origin repeated,
    int line,
    List<Integer> callLines) {
  private static final int FIRST_SIDE = 3;

  /** From side 6, even the sixth power of the side grows by less than this. */
  private static final double MIN_FACTOR = 3;

  private static final int MIN_SIDE = 6;

  /** Null unless the steps grow so, with the horse in its place from the start or from the goal. */
  static @Nullable Growth of(Subject subject, Input stopped) {
    Growth fromStart = ladder(subject, side -> new Input(side, side, stopped.x(), stopped.y()));
    return fromStart != null
        ? fromStart
        : ladder(
            subject,
            side ->
                new Input(
                    side,
                    side,
                    stopped.x() + side - stopped.n(),
                    stopped.y() + side - stopped.m()));
  }

  private static @Nullable Growth ladder(Subject subject, IntFunction<Input> atSide) {
    List<Long> steps = new ArrayList<>();
    Trace last = null;
    for (int side = FIRST_SIDE; side <= Input.MAX; side++) {
      if (!atSide.apply(side).isFair()) {
        steps.clear();
        continue;
      }
      Trace trace = subject.trace(atSide.apply(side));
      if (trace.ending() != Trace.Ending.FINISHED) {
        boolean isLimit =
            trace.ending() == Trace.Ending.TOO_LONG
                || trace.ending() == Trace.Ending.TOO_MUCH_OUTPUT;
        int count = steps.size();
        // From a greater side, the judge's largest board might still be in time.
        boolean isHopeless =
            count >= 3 && steps.get(count - 1) * Math.pow(MIN_FACTOR, Input.MAX - side + 1) > 1e10;
        return isLimit
                && last != null
                && isHopeless
                && side > MIN_SIDE
                && grows(steps)
                && atSide.apply(Input.MAX).isFair()
            ? new Growth(
                atSide.apply(Input.MAX),
                side - 1,
                steps.get(count - 2),
                steps.get(count - 1),
                last.busiest(),
                trace.line(),
                last.repeatingLines())
            : null;
      }
      steps.add(trace.steps());
      last = trace;
    }
    return null;
  }

  /** By their differences, so that a fixed cost does not hide it. */
  private static boolean grows(List<Long> steps) {
    int last = steps.size() - 1;
    long before = steps.get(last - 1) - steps.get(last - 2);
    return before > 0 && steps.get(last) - steps.get(last - 1) >= MIN_FACTOR * before;
  }
}
