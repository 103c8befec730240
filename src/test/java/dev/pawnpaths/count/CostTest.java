package dev.pawnpaths.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Point;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Where the estimate draws the line. {@code src/bench/run dearest} has timed requests of these
 * sizes, so run it before raising one. Lowering one refuses what callers could ask before.
 */
class CostTest {
  private static int largestAccepted(IntToDoubleFunction nanos) {
    int accepted = 1;
    for (int refused = Point.MAX; refused > accepted + 1; ) {
      int size = Math.min(2 * accepted, (accepted + refused) >>> 1);
      if (new Budget(Budget.MAX_MILLIS).covers(nanos.applyAsDouble(size))) {
        accepted = size;
      } else {
        refused = size;
      }
    }
    return accepted;
  }

  /** A side of 0 here is the one that grows. */
  @ParameterizedTest
  @CsvSource({
    "SEARCH, true, 0, 0, 13",
    "SEARCH, true, 0, 2, 897",
    "TABLE, true, 0, 0, 5654",
    "TABLE, true, 0, 1, 6399999",
    "TWO_ROWS, true, 1, 0, 15999996",
    "ONE_ROW, true, 0, 1, 90909082",
    "TABLE, false, 0, 0, 1120",
    "TWO_ROWS, false, 0, 0, 1761",
    "ONE_ROW, false, 0, 0, 2358",
    "ONE_ROW, false, 1, 0, 2550857"
  })
  void pointByPoint(Method method, boolean fitsLong, int n, int m, int limit) {
    assertThat(
            largestAccepted(
                k ->
                    Cost.stepwise(
                        method,
                        new Grid(new Board(n == 0 ? k : n, m == 0 ? k : m, List.of(), List.of())),
                        fitsLong)))
        .isEqualTo(limit);
  }

  @ParameterizedTest
  @CsvSource({
    "100000, 1000000007, 8921",
    "1000000, 1000000007, 4594",
    "1000000, 1073741824, 3248",
    "8000000, 1000000007, 2927",
    "1000000000, 999983, 2508",
    "1000000000, 2, 999"
  })
  void stopsUnderAModulus(int side, int modulus, int limit) {
    assertThat(
            largestAccepted(
                stops -> FormulaCost.modular(2 * side, stops, PrimePower.factor(modulus))))
        .isEqualTo(limit);
  }

  @Test
  void theLongestFactorialTableFitsTheHeap() {
    assertThat(
            largestAccepted(
                steps -> FormulaCost.modular(steps, 2, PrimePower.factor(Integer.MAX_VALUE))))
        .isEqualTo(21333332);
  }

  private static Board horsesOnTheDiagonal(int side, int horses) {
    return new Board(
        side,
        side,
        IntStream.rangeClosed(1, horses)
            .map(i -> i * (side / (horses + 1)))
            .mapToObj(at -> new Point(at, at))
            .toList(),
        List.of());
  }

  @ParameterizedTest
  @CsvSource({"0, 710618", "1, 600359", "5, 180083", "60, 5184"})
  void exactSides(int horses, int limit) {
    assertThat(
            largestAccepted(
                    k ->
                        new Formula(
                                new Grid(horsesOnTheDiagonal(k + 1000, horses)),
                                Task.EXACT,
                                new Budget(Budget.MAX_MILLIS),
                                Cost.NEVER)
                            .nanos())
                + 1000)
        .isEqualTo(limit);
  }

  @Test
  void findingThePointsAndPlanningAreChargedFor() {
    Board repeated =
        new Board(
            1,
            1,
            Collections.nCopies(500, new Point(9, 9)),
            Collections.nCopies(501, new Point(9, 9)));
    assertThatThrownBy(() -> Count.of(new Task(repeated, Task.EXACT, Method.AUTO), new Budget(1)))
        .hasMessageEndingWith("Use fewer horses and blocked points.");
    Budget budget = new Budget(Budget.MAX_MILLIS);
    assertThat(
            new Formula(new Grid(horsesOnTheDiagonal(9999, 100)), Task.EXACT, budget, Cost.NEVER)
                .nanos())
        .isFinite();
    assertThat(budget.covers(0.99e9)).isFalse();
  }

  @Test
  void planningIsSkippedWhenItIsNotCheapBesideTheDp() {
    Grid grid = new Grid(horsesOnTheDiagonal(9999, 100));
    assertThat(new Formula(grid, Task.EXACT, new Budget(Budget.MAX_MILLIS), 1e8).nanos())
        .isInfinite();
    assertThat(new Formula(grid, Task.EXACT, new Budget(100), Cost.NEVER).nanos()).isInfinite();
  }
}
