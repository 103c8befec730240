package dev.pawnpaths.explain;

import dev.pawnpaths.board.Grid;

/** The case of the recurrence that gives a point its count. */
public enum Rule {
  CONTROLLED,
  START,
  /** On the first row or column, with one neighbour to copy. */
  EDGE,
  SUM;

  public static Rule at(Grid grid, int x, int y) {
    if (grid.isControlled(x, y)) {
      return CONTROLLED;
    }
    if (x == 0 && y == 0) {
      return START;
    }
    return x == 0 || y == 0 ? EDGE : SUM;
  }
}
