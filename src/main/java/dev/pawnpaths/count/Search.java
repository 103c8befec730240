package dev.pawnpaths.count;

import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Point;

/** Counts by walking every path, which takes exponential time. */
final class Search {
  /** The recursion is as deep as a path is long. This many frames fit the default stack. */
  static final int MAX_STEPS = 2000;

  private Search() {}

  static long count(Grid grid) {
    boolean[][] controlled = new boolean[grid.n() + 1][grid.m() + 1];
    for (Point point : grid.controlled()) {
      controlled[point.x()][point.y()] = true;
    }
    return walk(controlled, grid.n(), grid.m(), 0, 0);
  }

  private static long walk(boolean[][] controlled, int n, int m, int x, int y) {
    if (x > n || y > m || controlled[x][y]) {
      return 0;
    }
    if (x == n && y == m) {
      return 1;
    }
    return walk(controlled, n, m, x + 1, y) + walk(controlled, n, m, x, y + 1);
  }
}
