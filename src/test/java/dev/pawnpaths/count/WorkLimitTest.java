package dev.pawnpaths.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.board.Point;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkLimitTest {
  private static Count count(
      int n, int m, int horses, int blocked, int modulus, Method method, int millis) {
    Random random = new Random(8);
    Board board =
        new Board(n, m, Oracle.points(random, horses, n, m), Oracle.points(random, blocked, n, m));
    return Count.of(new Task(board, modulus, method), new Budget(millis));
  }

  @ParameterizedTest
  @CsvSource({
    "25, 1, 0, 0, ONE_ROW",
    "33, 0, 0, 0, ONE_ROW",
    "34, 0, 0, 0, FORMULA",
    "100000, 5, 0, 0, FORMULA",
    "1000, 0, 20000, 0, ONE_ROW",
    "1000000, 0, 3000, 1000000007, FORMULA",
    "1000000, 0, 3000, 10007, FORMULA",
    "1000000, 0, 3000, 2, FORMULA",
    "1000000, 5, 0, 223092870, FORMULA",
    "1000000, 5, 0, 2147483646, FORMULA",
    "1000000000, 0, 100, 999983, FORMULA",
    "1000000000, 0, 100, 2, FORMULA"
  })
  void autoAnswersEachPromisedSize(
      int side, int horses, int blocked, int modulus, Method expected) {
    assertThat(count(side, side, horses, blocked, modulus, Method.AUTO, Budget.MAX_MILLIS).method())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "1000000000, 1000000000, 0, 0, AUTO, board, Add a modulus",
    "1000000000, 1000000000, 0, 1000000007, AUTO, board, a prime modulus under a million",
    "1000000, 1000000, 50000, 1000000007, AUTO, board, fewer points",
    "100000, 100000, 300, 0, AUTO, board, Add a modulus",
    "20, 20, 0, 0, SEARCH, method, Leave out method",
    "0, 2001, 0, 0, SEARCH, method, Leave out method",
    "2000, 2000, 0, 0, TABLE, method, Leave out method",
    "0, 1000000000, 0, 7, ONE_ROW, method, Leave out method",
    "1000, 1000, 20000, 0, FORMULA, method, Leave out method"
  })
  void aRefusalSaysWhatWouldHelp(
      int n, int m, int blocked, int modulus, Method method, String field, String advice) {
    assertThatThrownBy(() -> count(n, m, 0, blocked, modulus, method, Budget.MAX_MILLIS))
        .isInstanceOfSatisfying(TooMuchWork.class, e -> assertThat(e.field()).isEqualTo(field))
        .hasMessageStartingWith("This is more work")
        .hasMessageContaining(advice);
  }

  @Test
  void searchReachesItsDepthLimit() {
    assertThat(count(0, Search.MAX_STEPS, 0, 0, Task.EXACT, Method.SEARCH, 10).paths()).isOne();
  }

  @Test
  void aControlledStartOrGoalCostsNothing() {
    for (int at : new int[] {0, Point.MAX}) {
      Task task = new Task(Board.classic(Point.MAX, Point.MAX, at, at), Task.EXACT, Method.AUTO);
      assertThat(Count.of(task, new Budget(1)).paths()).isZero();
    }
  }

  @Test
  void aBudgetIsSharedAndARefusalTakesNothingFromIt() {
    Budget budget = new Budget(1);
    budget.charge(600_000, "board", "work.advice.body");
    budget.beginPart();
    assertThatThrownBy(() -> budget.charge(1_000_001, "board", "work.advice.body"))
        .hasMessageStartingWith("This is more work");
    assertThatThrownBy(() -> budget.charge(1_000_000, "board", "work.advice.body"))
        .hasMessageStartingWith("Earlier parts");
    budget.charge(400_000, "board", "work.advice.body");
    assertThat(budget.covers(1)).isFalse();
  }

  @Test
  void theLengthOfAnAnswerIsBoundedClosely() {
    Random random = new Random(9);
    for (int i = 0; i < 300; i++) {
      Board board = Oracle.randomBoard(random, i, 0, 0);
      int digits = Oracle.choose(board.n() + board.m(), board.n()).toString().length();
      assertThat(new Task(board, Task.EXACT, Method.AUTO).maxDigits())
          .isBetween((long) digits, digits + 1L);
    }
    assertThat(Cost.bits(100_000, 100_000)).isCloseTo(199_990.87, within(0.01));
    assertThat(new Task(Board.classic(999, 999, 5, 5), Integer.MAX_VALUE, Method.AUTO).maxDigits())
        .isEqualTo(10);
  }

  @Test
  void aModulusIsNeverNegative() {
    assertThatThrownBy(() -> new Task(Board.classic(1, 1, 9, 9), -1, Method.AUTO))
        .isInstanceOf(InvalidInput.class);
  }
}
