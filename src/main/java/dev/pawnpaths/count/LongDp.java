package dev.pawnpaths.count;

import dev.pawnpaths.board.Grid;

/**
 * The recurrence f(x, y) = f(x - 1, y) + f(x, y - 1), with 0 on a controlled point, in {@code
 * long}. One path enters the start from above. With {@link Task#EXACT} for the modulus, the caller
 * must know that the counts fit.
 */
final class LongDp {
  private LongDp() {}

  static long table(Grid grid, int modulus) {
    Grid.Scan scan = grid.scan();
    long[][] f = new long[grid.n() + 1][grid.m() + 1];
    for (int x = 0; x <= grid.n(); x++) {
      for (int y = 0; y <= grid.m(); y++) {
        long above = x > 0 ? f[x - 1][y] : y == 0 ? 1 : 0;
        long left = y > 0 ? f[x][y - 1] : 0;
        f[x][y] = scan.isControlled(x, y) ? 0 : add(above, left, modulus);
      }
    }
    return f[grid.n()][grid.m()];
  }

  /** A row needs only the row before it, so two arrays take turns. */
  static long twoRows(Grid grid, int modulus) {
    Grid.Scan scan = grid.scan();
    long[][] rows = new long[2][grid.m() + 1];
    rows[1][0] = 1;
    for (int x = 0; x <= grid.n(); x++) {
      long[] above = rows[(x + 1) % 2];
      long[] row = rows[x % 2];
      for (int y = 0; y < row.length; y++) {
        row[y] = scan.isControlled(x, y) ? 0 : add(above[y], y > 0 ? row[y - 1] : 0, modulus);
      }
    }
    return rows[grid.n() % 2][grid.m()];
  }

  /**
   * Until it is overwritten, {@code row[y]} still holds the count of the point above. This is the
   * default, so it goes by runs of free points, and tests no point in its inner loop. A spare
   * column ends each row's last run.
   */
  static long oneRow(Grid grid, int modulus) {
    Grid.Scan scan = grid.scan();
    long[] row = new long[grid.m() + 2];
    row[0] = 1;
    for (int x = 0; x <= grid.n(); x++) {
      for (int y = 0; y <= grid.m(); y++) {
        long left = 0;
        for (int end = scan.nextControlled(x); y < end; y++) {
          left = add(row[y], left, modulus);
          row[y] = left;
        }
        row[y] = 0;
      }
    }
    return row[grid.m()];
  }

  private static long add(long a, long b, int modulus) {
    return modulus == Task.EXACT ? a + b : wrap(a + b - modulus, modulus);
  }

  /** Adds the modulus to a negative value, without a branch: this one could not be predicted. */
  static long wrap(long value, int modulus) {
    return value + ((value >> 63) & modulus);
  }
}
