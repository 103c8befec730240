package dev.pawnpaths.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.InvalidInput;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void pathsComeInAlphabeticalOrderAndStopAtTheCount() {
    Random random = new Random(10);
    for (int i = 0; i < 200; i++) {
      Board board = Oracle.randomBoard(random, 5, 1, 2);
      List<String> expected = Oracle.allPaths(board);
      Table table = new Table(board);
      for (int index = 0; index < expected.size(); index++) {
        assertThat(table.path(BigInteger.valueOf(index))).isEqualTo(expected.get(index));
      }
      assertThatThrownBy(() -> table.path(BigInteger.valueOf(expected.size())))
          .isInstanceOf(InvalidInput.class);
    }
  }

  @Test
  void neighbouringIndexesDifferFarBeyondALong() {
    Board board = Board.classic(100, 100, 40, 41);
    Table table = new Table(board);
    BigInteger middle = table.paths().shiftRight(1);
    assertThat(table.path(middle))
        .isLessThan(table.path(middle.add(BigInteger.ONE)))
        .matches(moves -> Oracle.isPath(board, moves));
    assertThat(table.path(table.paths().subtract(BigInteger.ONE)))
        .isEqualTo("R".repeat(100) + "D".repeat(100));
  }

  @Test
  void searchStepsAreThoseOfARealWalk() {
    Board board = Board.classic(8, 6, 0, 4);
    assertThat(new Table(board).searchSteps()).isEqualTo(steps(board, 0, 0));
  }

  private static int steps(Board board, int x, int y) {
    return x > board.n() || y > board.m() || Oracle.isControlled(board, x, y)
        ? 0
        : 1 + steps(board, x + 1, y) + steps(board, x, y + 1);
  }
}
