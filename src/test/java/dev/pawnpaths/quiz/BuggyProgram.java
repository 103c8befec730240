package dev.pawnpaths.quiz;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.diagnosis.Mistake;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;

/** A learner's solution, with one bug switched on. It shares no code with {@link Mistake}. */
final class BuggyProgram {
  private final Mistake bug;
  private final int n;
  private final int m;
  private final boolean[][] closed;

  BuggyProgram(Mistake bug, Board board) {
    this.bug = bug;
    n = bug == Mistake.HORSE_TRANSPOSED ? board.m() : board.n();
    m = bug == Mistake.HORSE_TRANSPOSED ? board.n() : board.m();
    closed = new boolean[n + 2][m + 2];
    if (bug == Mistake.SHARED_ROWS) {
      Arrays.fill(closed, closed[0]);
    }
    board.horses().forEach(horse -> mark(horse.x(), horse.y()));
  }

  private void mark(int x, int y) {
    int[] dx = {0, 1, 1, -1, -1, 2, 2, -2, -2};
    int[] dy = {0, 2, -2, 2, -2, 1, -1, 1, -1};
    if (bug == Mistake.KING_RING) {
      dx = new int[] {0, 1, 1, 1, 0, 0, -1, -1, -1};
      dy = new int[] {0, 1, 0, -1, 1, -1, 1, 0, -1};
    }
    int end = bug == Mistake.NO_HORSE ? 0 : bug == Mistake.ONLY_HORSE ? 1 : 9;
    for (int k = bug == Mistake.OWN_POINT_OPEN ? 1 : 0; k < end; k++) {
      int i = x + dx[k];
      int j = y + dy[k];
      if (bug == Mistake.NEGATIVE_WRAP) {
        i += i < 0 ? n + 1 : 0;
        j += j < 0 ? m + 1 : 0;
      }
      int least = bug == Mistake.EDGE_MARKS_DROPPED && k > 0 ? 1 : 0;
      if ((bug == Mistake.BOUNDS_SWAPPED && (i > m || j > n))
          || (bug == Mistake.SHARED_ROWS && i > n)) {
        continue;
      }
      if (i >= least && j >= least && i <= n + 1 && j <= m + 1) {
        closed[i][j] = true;
      }
    }
  }

  /** What it prints; for some bugs, one number for each way of writing the program. */
  List<BigInteger> output() {
    return switch (bug) {
      case INT32 ->
          List.of(
              BigInteger.valueOf(inInts()), BigInteger.valueOf(Integer.toUnsignedLong(inInts())));
      case INT64 ->
          List.of(BigInteger.valueOf(inLongs()), new BigInteger(Long.toUnsignedString(inLongs())));
      case FLOAT64 -> List.of(new BigDecimal(inDoubles()).toBigInteger());
      case LOST_ZEROS ->
          List.of(
              inPieces(10_000),
              inPieces(10_000_000),
              inPieces(100_000_000),
              inPieces(1_000_000_000));
      case EDGE_RESTARTS, EDGE_ALL_ONES, EDGE_LENGTHS_SWAPPED -> List.of(edgesFirst());
      case STALE_BLOCKED -> List.of(oneRow());
      case SUBTRACT_SINGLES -> List.of(subtracting());
      case COMPLEMENT -> List.of(Oracle.choose(n + m, n).subtract(table(0, n, m)[n][m]));
      case WRONG_ROW -> List.of(table(0, n, m)[n - 1][m]);
      case TARGET_SHORT -> List.of(table(0, n - 1, m - 1)[n - 1][m - 1]);
      case ONE_BASED -> List.of(table(1, n, m)[n][m]);
      case HORSE_NOT_SHIFTED -> List.of(table(1, n + 1, m + 1)[n + 1][m + 1]);
      case GOAL_UNCHECKED -> List.of(table(0, n, m)[n - 1][m].add(table(0, n, m)[n][m - 1]));
      case MARKER_PRINTED -> List.of(closed[n][m] ? ONE.negate() : table(0, n, m)[n][m]);
      case SIDES_SWAPPED -> List.of(table(0, Math.min(n, m), Math.min(n, m))[n][m]);
      default -> List.of(table(0, n, m)[n][m]);
    };
  }

  private BigInteger[][] zeros() {
    BigInteger[][] f = new BigInteger[n + m + 2][n + m + 2];
    for (BigInteger[] row : f) {
      Arrays.fill(row, ZERO);
    }
    return f;
  }

  private BigInteger[][] table(int start, int lastRow, int lastColumn) {
    BigInteger[][] f = zeros();
    f[start][start] = ONE;
    for (int i = start; i <= lastRow; i++) {
      for (int j = start; j <= lastColumn; j++) {
        boolean atStart = i == start && j == start;
        if (closed[i][j] && !(atStart && bug == Mistake.START_UNCHECKED)) {
          f[i][j] = bug == Mistake.SENTINEL_ADDED ? ONE.negate() : ZERO;
        } else if (!atStart || bug == Mistake.START_OVERWRITTEN) {
          f[i][j] = (i > 0 ? f[i - 1][j] : ZERO).add(j > 0 ? f[i][j - 1] : ZERO);
        }
      }
    }
    return f;
  }

  private BigInteger edgesFirst() {
    BigInteger[][] f = zeros();
    boolean swapped = bug == Mistake.EDGE_LENGTHS_SWAPPED;
    for (int j = 0; j <= (swapped ? Math.min(n, m) : m) && !(swapped && closed[0][j]); j++) {
      f[0][j] = closed[0][j] && bug == Mistake.EDGE_RESTARTS ? ZERO : ONE;
    }
    for (int i = 0; i <= (swapped ? Math.min(n, m) : n) && !(swapped && closed[i][0]); i++) {
      f[i][0] = closed[i][0] && bug == Mistake.EDGE_RESTARTS ? ZERO : ONE;
    }
    for (int i = 1; i <= n; i++) {
      for (int j = 1; j <= m; j++) {
        f[i][j] = closed[i][j] ? ZERO : f[i - 1][j].add(f[i][j - 1]);
      }
    }
    return f[n][m];
  }

  private BigInteger oneRow() {
    BigInteger[] f = zeros()[0];
    f[0] = ONE;
    for (int i = 0; i <= n; i++) {
      for (int j = 1; j <= m; j++) {
        if (!closed[i][j]) {
          f[j] = f[j].add(f[j - 1]);
        }
      }
    }
    return f[m];
  }

  private BigInteger subtracting() {
    BigInteger rest = Oracle.choose(n + m, n);
    for (int i = 0; i <= n; i++) {
      for (int j = 0; j <= m; j++) {
        if (closed[i][j]) {
          rest =
              rest.subtract(Oracle.choose(i + j, i).multiply(Oracle.choose(n - i + m - j, n - i)));
        }
      }
    }
    return rest;
  }

  private int inInts() {
    return rolling(0, 1, Integer::sum);
  }

  private long inLongs() {
    return rolling(0L, 1L, Long::sum);
  }

  private double inDoubles() {
    return rolling(0.0, 1.0, Double::sum);
  }

  private <T> T rolling(T zero, T one, BinaryOperator<T> add) {
    List<T> f = new ArrayList<>(Collections.nCopies(m + 2, zero));
    f.set(1, one);
    for (int i = 0; i <= n; i++) {
      for (int j = 0; j <= m; j++) {
        f.set(j + 1, closed[i][j] ? zero : add.apply(f.get(j + 1), f.get(j)));
      }
    }
    return f.get(m + 1);
  }

  private BigInteger inPieces(int base) {
    StringBuilder printed = new StringBuilder();
    for (BigInteger rest = table(0, n, m)[n][m];
        rest.signum() > 0 || printed.isEmpty();
        rest = rest.divide(BigInteger.valueOf(base))) {
      printed.insert(0, rest.mod(BigInteger.valueOf(base)));
    }
    return new BigInteger(printed.toString());
  }
}
