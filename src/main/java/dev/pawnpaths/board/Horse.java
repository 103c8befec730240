package dev.pawnpaths.board;

import java.util.List;

/** How a horse controls points. Nothing hobbles its leg. */
public final class Horse {
  /** A step of {@code down} rows and {@code right} columns; either may be negative. */
  public record Offset(int down, int right) {}

  /** The horse's own point and its eight jumps, in reading order. */
  public static final List<Offset> REACH =
      List.of(
          new Offset(-2, -1),
          new Offset(-2, 1),
          new Offset(-1, -2),
          new Offset(-1, 2),
          new Offset(0, 0),
          new Offset(1, -2),
          new Offset(1, 2),
          new Offset(2, -1),
          new Offset(2, 1));

  private Horse() {}
}
