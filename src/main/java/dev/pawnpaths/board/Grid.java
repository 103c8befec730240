package dev.pawnpaths.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * All that a count depends on: the rectangle and its controlled points, which are those inside it
 * that a horse reaches or that are blocked. Its memory does not grow with the rectangle.
 */
public final class Grid {
  private final int n;
  private final int m;

  /** The first {@code size} are the controlled points, distinct and in reading order. */
  private final long[] keys;

  private final int size;

  public Grid(Board board) {
    n = board.n();
    m = board.m();
    keys = new long[Horse.REACH.size() * board.horses().size() + board.blocked().size()];
    int found = 0;
    for (Point horse : board.horses()) {
      for (Horse.Offset offset : Horse.REACH) {
        found = append(found, horse.x() + offset.down(), horse.y() + offset.right());
      }
    }
    for (Point point : board.blocked()) {
      found = append(found, point.x(), point.y());
    }
    // One horse's points are in order already, so a classic board never loads the sorter.
    size = board.pieces() > 1 ? sortDistinct(found) : found;
  }

  private int append(int found, int x, int y) {
    if (x < 0 || x > n || y < 0 || y > m) {
      return found;
    }
    keys[found] = key(x, y);
    return found + 1;
  }

  private int sortDistinct(int found) {
    Arrays.sort(keys, 0, found);
    int distinct = 0;
    for (int i = 0; i < found; i++) {
      if (i == 0 || keys[i] != keys[distinct - 1]) {
        keys[distinct++] = keys[i];
      }
    }
    return distinct;
  }

  private static long key(int x, int y) {
    return (long) x << 32 | y;
  }

  public int n() {
    return n;
  }

  public int m() {
    return m;
  }

  public int controlledCount() {
    return size;
  }

  /** The controlled points in reading order: by row, then by column. */
  public List<Point> controlled() {
    List<Point> points = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      points.add(new Point((int) (keys[i] >> 32), (int) keys[i]));
    }
    return points;
  }

  public boolean isControlled(int x, int y) {
    return Arrays.binarySearch(keys, 0, size, key(x, y)) >= 0;
  }

  public Scan scan() {
    return new Scan();
  }

  /** {@link #isControlled} in constant time, for one pass over every point in reading order. */
  public final class Scan {
    private int passed;
    private long next;

    private Scan() {
      advance();
    }

    public boolean isControlled(int x, int y) {
      if (key(x, y) != next) {
        return false;
      }
      advance();
      return true;
    }

    /**
     * Passes the next controlled point of row x, and gives its column; or m + 1 if none is left.
     */
    public int nextControlled(int x) {
      if (next >> 32 != x) {
        return m + 1;
      }
      int y = (int) next;
      advance();
      return y;
    }

    private void advance() {
      next = passed < size ? keys[passed++] : -1;
    }
  }
}
