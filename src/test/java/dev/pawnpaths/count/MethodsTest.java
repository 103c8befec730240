package dev.pawnpaths.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every method against the oracle, and the properties that any count must have. */
class MethodsTest {
  private static final List<Method> DP = List.of(Method.TABLE, Method.TWO_ROWS, Method.ONE_ROW);
  private static final List<Method> QUICK =
      List.of(Method.AUTO, Method.TABLE, Method.TWO_ROWS, Method.ONE_ROW, Method.FORMULA);

  static BigInteger paths(Board board, int modulus, Method method) {
    return Count.of(new Task(board, modulus, method), new Budget(Budget.MAX_MILLIS)).paths();
  }

  @ParameterizedTest
  @CsvSource({
    "6,6,3,3,6",
    "6,6,3,2,17",
    "4,8,2,4,0",
    "8,6,0,4,1617",
    "6,6,1,2,0",
    "20,20,4,0,56477364570"
  })
  void knownAnswers(int n, int m, int x, int y, BigInteger expected) {
    for (Method method : QUICK) {
      assertThat(paths(Board.classic(n, m, x, y), Task.EXACT, method))
          .as("%s", method)
          .isEqualTo(expected);
    }
  }

  @Test
  void everyMethodOnEverySmallBoard() {
    for (int i = 0; i < 7 * 7 * 10 * 10; i++) {
      Board board = Board.classic(i % 7, i / 7 % 7, i / 49 % 10, i / 490);
      int expected = Oracle.allPaths(board).size();
      assertEquals(expected, Oracle.paths(board).intValue(), "the two oracles");
      for (Method method : Method.values()) {
        assertEquals(
            expected, paths(board, Task.EXACT, method).intValue(), () -> method + " " + board);
        assertEquals(expected % 5, paths(board, 5, method).intValue(), () -> method + " " + board);
      }
    }
  }

  @Test
  @Tag("exhaustive")
  void theDpOnEveryClassicInput() {
    for (int i = 0; i < 26 * 26 * 26 * 26; i++) {
      Board board = Board.classic(i % 26, i / 26 % 26, i / 676 % 26, i / 17_576);
      BigInteger expected = Oracle.paths(board);
      for (Method method : DP) {
        assertEquals(expected, paths(board, Task.EXACT, method), () -> method + " " + board);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"33,33", "33,34", "34,34", "0,1000", "1000,0", "1000,1000"})
  void emptyBoardsOnBothSidesOfOverflow(int n, int m) {
    for (Method method : QUICK) {
      assertThat(paths(new Board(n, m, List.of(), List.of()), Task.EXACT, method))
          .isEqualTo(Oracle.choose(n + m, n));
    }
  }

  @Test
  void allMethodsAgreeOnManyPieces() {
    Random random = new Random(2);
    for (int i = 0; i < 200; i++) {
      Board board = Oracle.randomBoard(random, 70, 6, 20);
      BigInteger expected = Oracle.paths(board);
      for (Method method : QUICK) {
        assertEquals(expected, paths(board, Task.EXACT, method), () -> method + " " + board);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        1,
        2,
        3,
        4,
        8,
        9,
        16,
        27,
        49,
        97,
        360,
        1024,
        10_007,
        123_456,
        223_092_870,
        1_000_000_007,
        1 << 30,
        2_147_117_569,
        2_147_483_646,
        Integer.MAX_VALUE
      })
  void theModularAnswerIsTheExactOneReduced(int modulus) {
    Random random = new Random(modulus);
    for (int i = 0; i < 20; i++) {
      Board board = Oracle.randomBoard(random, 90, 4, 8);
      BigInteger expected = Oracle.paths(board).mod(BigInteger.valueOf(modulus));
      for (Method method : QUICK) {
        assertEquals(expected, paths(board, modulus, method), () -> method + " " + board);
      }
    }
  }

  @Test
  void transposingKeepsTheCount() {
    Random random = new Random(3);
    for (int i = 0; i < 40; i++) {
      Board board = Oracle.randomBoard(random, 3000, 3, 5);
      Board transposed =
          new Board(board.m(), board.n(), transposed(board.horses()), transposed(board.blocked()));
      int modulus = i % 2 == 0 ? Task.EXACT : 1 + random.nextInt(Integer.MAX_VALUE);
      assertEquals(
          paths(board, modulus, Method.AUTO),
          paths(transposed, modulus, Method.AUTO),
          board::toString);
    }
  }

  private static List<Point> transposed(List<Point> points) {
    return points.stream().map(point -> new Point(point.y(), point.x())).toList();
  }

  @Test
  void duplicateAndOutOfRangePointsChangeNothing() {
    Random random = new Random(4);
    for (int i = 0; i < 100; i++) {
      Board board = Oracle.randomBoard(random, 50, 3, 5);
      List<Point> horses = new ArrayList<>(board.horses());
      horses.addAll(board.horses());
      horses.addAll(List.of(new Point(board.n() + 3, 0), new Point(Point.MAX, Point.MAX)));
      List<Point> blocked = new ArrayList<>(board.blocked());
      blocked.addAll(board.blocked());
      blocked.addAll(board.horses());
      blocked.add(new Point(0, board.m() + 1));
      for (Method method : QUICK) {
        assertEquals(
            Oracle.paths(board),
            paths(new Board(board.n(), board.m(), horses, blocked), Task.EXACT, method));
      }
    }
  }
}
