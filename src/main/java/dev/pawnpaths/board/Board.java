package dev.pawnpaths.board;

import java.util.List;

/**
 * A pawn's walk from (0, 0) to (n, m), with what stands in its way. Horses and blocked points may
 * repeat, and may lie outside the rectangle.
 */
public record Board(int n, int m, List<Point> horses, List<Point> blocked) {
  public Board {
    Point.check("n", n);
    Point.check("m", m);
    horses = List.copyOf(horses);
    blocked = List.copyOf(blocked);
  }

  /** The judge's input, {@code n m x y}. */
  public static Board classic(int n, int m, int x, int y) {
    return new Board(n, m, List.of(new Point(x, y)), List.of());
  }

  /** How many horses and blocked points were given. */
  public int pieces() {
    return horses.size() + blocked.size();
  }
}
