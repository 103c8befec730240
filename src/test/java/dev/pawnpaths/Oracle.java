package dev.pawnpaths;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Right answers by other means. It uses {@link Board} as a holder of numbers, and no other product
 * code.
 */
public final class Oracle {
  private Oracle() {}

  /** By distance: a horse's jump is the only move of squared length 5. */
  public static boolean isControlled(Board board, int x, int y) {
    for (Point horse : board.horses()) {
      long distance =
          (long) (horse.x() - x) * (horse.x() - x) + (long) (horse.y() - y) * (horse.y() - y);
      if (distance == 0 || distance == 5) {
        return true;
      }
    }
    return board.blocked().stream().anyMatch(point -> point.x() == x && point.y() == y);
  }

  /** Tries every string of moves, in alphabetical order. For small boards. */
  public static List<String> allPaths(Board board) {
    int steps = board.n() + board.m();
    List<String> paths = new ArrayList<>();
    for (int bits = 0; bits < 1 << steps; bits++) {
      if (Integer.bitCount(bits) == board.m()) {
        String moves =
            Integer.toBinaryString(bits | 1 << steps)
                .substring(1)
                .replace('0', 'D')
                .replace('1', 'R');
        if (isPath(board, moves)) {
          paths.add(moves);
        }
      }
    }
    return paths;
  }

  public static boolean isPath(Board board, String moves) {
    int x = 0;
    int y = 0;
    for (int i = 0; i < moves.length() && !isControlled(board, x, y); i++) {
      x += moves.charAt(i) == 'D' ? 1 : 0;
      y += moves.charAt(i) == 'R' ? 1 : 0;
    }
    return x == board.n()
        && y == board.m()
        && x + y == moves.length()
        && !isControlled(board, x, y);
  }

  /** Pushes a wave of pawns backwards from the goal, one diagonal at a time. */
  public static BigInteger paths(Board board) {
    Map<Integer, BigInteger> byRow = Map.of(board.n(), BigInteger.ONE);
    for (int diagonal = board.n() + board.m(); diagonal > 0; diagonal--) {
      Map<Integer, BigInteger> next = new HashMap<>();
      for (var pawns : byRow.entrySet()) {
        int x = pawns.getKey();
        if (x >= 0 && x <= diagonal && !isControlled(board, x, diagonal - x)) {
          next.merge(x, pawns.getValue(), BigInteger::add);
          next.merge(x - 1, pawns.getValue(), BigInteger::add);
        }
      }
      byRow = next;
    }
    return isControlled(board, 0, 0) ? BigInteger.ZERO : byRow.getOrDefault(0, BigInteger.ZERO);
  }

  public static BigInteger choose(long n, int k) {
    BigInteger result = BigInteger.ONE;
    for (int i = 1; i <= k; i++) {
      result = result.multiply(BigInteger.valueOf(n - k + i)).divide(BigInteger.valueOf(i));
    }
    return result;
  }

  /** Up to these many of each; pieces may lie just off the board. */
  public static Board randomBoard(Random random, int side, int horses, int blocked) {
    int n = random.nextInt(side + 1);
    int m = random.nextInt(side + 1);
    return new Board(
        n,
        m,
        points(random, random.nextInt(horses + 1), n + 2, m + 2),
        points(random, random.nextInt(blocked + 1), n + 2, m + 2));
  }

  public static List<Point> points(Random random, int count, int maxX, int maxY) {
    List<Point> points = new ArrayList<>();
    while (points.size() < count) {
      points.add(new Point(random.nextInt(maxX + 1), random.nextInt(maxY + 1)));
    }
    return points;
  }
}
