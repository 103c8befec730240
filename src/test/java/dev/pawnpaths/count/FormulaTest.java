package dev.pawnpaths.count;

import static dev.pawnpaths.count.MethodsTest.paths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The formula's arithmetic, which {@code auto} may pass over on small boards, and its large sizes.
 */
class FormulaTest {
  private static List<Point> stops(Board board) {
    List<Point> stops = new ArrayList<>(List.of(new Point(0, 0)));
    stops.addAll(new Grid(board).controlled());
    stops.add(new Point(board.n(), board.m()));
    return stops;
  }

  @Test
  void exactBinomials() {
    for (int i = 0; i < 70 * 70; i++) {
      assertEquals(Oracle.choose(i / 70 + i % 70, i % 70), Binomials.ways(i / 70, i % 70));
    }
    assertThat(Binomials.ways(500, 2 * Point.MAX - 500))
        .isEqualTo(Oracle.choose(2L * Point.MAX, 500));
  }

  @ParameterizedTest
  @ValueSource(
      ints = {2, 3, 4, 5, 8, 9, 16, 25, 27, 64, 101, 1 << 30, 2_147_117_569, Integer.MAX_VALUE})
  void modularBinomialsFromOnePeriodOrAWholeTable(int modulus) {
    PrimePower q = PrimePower.factor(modulus).get(0);
    ModularBinomials period = new ModularBinomials(q, Math.min(modulus, 301));
    ModularBinomials whole = new ModularBinomials(q, 301);
    for (int down = 0; down <= 150; down++) {
      for (int right = 0; right <= 150; right += 7) {
        int expected =
            Oracle.choose(down + right, right).mod(BigInteger.valueOf(modulus)).intValue();
        assertEquals(expected, period.ways(down, right));
        assertEquals(expected, whole.ways(down, right));
      }
    }
  }

  @Test
  void multiplyingInFloatingPointIsExact() {
    Random random = new Random(5);
    for (int modulus : new int[] {2, 3, 1_000_000_007, 1 << 30, Integer.MAX_VALUE}) {
      ModularBinomials binomials = new ModularBinomials(PrimePower.factor(modulus).get(0), 1);
      assertEquals(1, binomials.multiply(modulus - 1, modulus - 1));
      for (int i = 0; i < 50_000; i++) {
        int a = random.nextInt(modulus);
        int b = random.nextInt(Integer.MAX_VALUE);
        assertEquals((long) a * b % modulus, binomials.multiply(a, b));
      }
    }
  }

  @Test
  void bothArithmeticsMatchTheOracle() {
    Random random = new Random(6);
    for (int i = 0; i < 300; i++) {
      Board board = Oracle.randomBoard(random, 40, 4, 12);
      int modulus = 1 + random.nextInt(i % 2 == 0 ? 2000 : Integer.MAX_VALUE);
      BigInteger expected = Oracle.paths(board);
      assertEquals(expected, new ExactFormula(stops(board)).count(), board::toString);
      assertEquals(
          expected.mod(BigInteger.valueOf(modulus)),
          ModularFormula.count(stops(board), PrimePower.factor(modulus)));
    }
  }

  @Test
  void aHorseIsOneCluster() {
    Board board =
        new Board(
            99, 99, List.of(new Point(50, 20), new Point(51, 25), new Point(56, 25)), List.of());
    assertThat(new ExactFormula(stops(board)).clusters())
        .extracting(cluster -> cluster.members.size())
        .containsExactly(1, 9, 9, 9, 1);
  }

  @Test
  void aHugeExactCountReducesToTheModularOnes() {
    Board board =
        new Board(
            100_000,
            100_000,
            List.of(
                new Point(20_000, 20_100), new Point(50_000, 50_000), new Point(80_000, 79_900)),
            List.of());
    BigInteger exact = paths(board, Task.EXACT, Method.AUTO);
    assertThat(exact.bitLength()).isEqualTo(199_991);
    for (int modulus : new int[] {1_000_000_007, 10_007, 2_147_483_646}) {
      assertEquals(
          exact.mod(BigInteger.valueOf(modulus)),
          ModularFormula.count(stops(board), PrimePower.factor(modulus)));
    }
  }

  @Test
  void manyPointsMatchTheDp() {
    Board board = new Board(3000, 3000, List.of(), Oracle.points(new Random(7), 3000, 3000, 3000));
    assertThat(paths(board, 1_000_000_007, Method.FORMULA))
        .isPositive()
        .isEqualTo(paths(board, 1_000_000_007, Method.ONE_ROW));
  }

  @Test
  void aLongThinBoardNeedsNoTable() {
    Board board = new Board(Point.MAX, 5, List.of(), List.of(new Point(1, 0)));
    BigInteger expected = Oracle.choose(Point.MAX + 4L, 4);
    assertThat(paths(board, Task.EXACT, Method.AUTO)).isEqualTo(expected);
    for (int modulus : new int[] {1_000_000_007, 999_983, 720}) {
      assertThat(paths(board, modulus, Method.AUTO))
          .isEqualTo(expected.mod(BigInteger.valueOf(modulus)));
    }
    assertThat(ModularFormula.count(stops(board), PrimePower.factor(720)))
        .isEqualTo(expected.mod(BigInteger.valueOf(720)));
  }
}
