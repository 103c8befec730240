package dev.pawnpaths.count;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pawnpaths.board.Grid;
import java.math.BigInteger;
import java.util.Arrays;

/** {@link LongDp} for counts of any size. */
public final class BigDp {
  private BigDp() {}

  /** The number of paths to every point. The caller bounds the grid. */
  public static BigInteger[][] table(Grid grid) {
    Grid.Scan scan = grid.scan();
    BigInteger[][] f = new BigInteger[grid.n() + 1][grid.m() + 1];
    for (int x = 0; x <= grid.n(); x++) {
      for (int y = 0; y <= grid.m(); y++) {
        BigInteger above = x > 0 ? f[x - 1][y] : y == 0 ? ONE : ZERO;
        BigInteger left = y > 0 ? f[x][y - 1] : ZERO;
        f[x][y] = scan.isControlled(x, y) ? ZERO : above.add(left);
      }
    }
    return f;
  }

  static BigInteger twoRows(Grid grid) {
    Grid.Scan scan = grid.scan();
    BigInteger[][] rows = {new BigInteger[grid.m() + 1], rowAboveTheStart(grid)};
    for (int x = 0; x <= grid.n(); x++) {
      BigInteger[] above = rows[(x + 1) % 2];
      BigInteger[] row = rows[x % 2];
      for (int y = 0; y < row.length; y++) {
        row[y] = scan.isControlled(x, y) ? ZERO : above[y].add(y > 0 ? row[y - 1] : ZERO);
      }
    }
    return rows[grid.n() % 2][grid.m()];
  }

  static BigInteger oneRow(Grid grid) {
    Grid.Scan scan = grid.scan();
    BigInteger[] row = rowAboveTheStart(grid);
    for (int x = 0; x <= grid.n(); x++) {
      for (int y = 0; y < row.length; y++) {
        row[y] = scan.isControlled(x, y) ? ZERO : row[y].add(y > 0 ? row[y - 1] : ZERO);
      }
    }
    return row[grid.m()];
  }

  private static BigInteger[] rowAboveTheStart(Grid grid) {
    BigInteger[] row = new BigInteger[grid.m() + 1];
    Arrays.fill(row, ZERO);
    row[0] = ONE;
    return row;
  }
}
