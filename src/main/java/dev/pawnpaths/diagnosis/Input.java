package dev.pawnpaths.diagnosis;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.count.PawnPaths;
import dev.pawnpaths.explain.Table;
import java.math.BigInteger;
import java.util.List;

/** A test, as a judge gives it to a program. Smaller boards sort first. */
public record Input(int n, int m, int x, int y) implements Comparable<Input> {
  public static final int MAX = 20;

  /** The example in every statement of the problem. */
  public static final Input SAMPLE = new Input(6, 6, 3, 3);

  /** Whether the numbers are in the judge's range. The horse may be off the board. */
  public boolean isInRange() {
    return Math.min(n, m) >= 1 && Math.min(x, y) >= 0 && largest() <= MAX;
  }

  /** Whether a judge may set it. Its statement also promises that the start is not controlled. */
  public boolean isFair() {
    return isInRange() && x + y > 0 && x * y != 2;
  }

  public int largest() {
    return Math.max(Math.max(n, m), Math.max(x, y));
  }

  public Board board() {
    return Board.classic(n, m, x, y);
  }

  public BigInteger paths() {
    return PawnPaths.count(board());
  }

  /** The right table, of the paths to each point, or else from it to the goal. */
  public BigInteger[][] table(boolean isFromGoal) {
    Table table = new Table(isFromGoal ? turnedRound() : board());
    BigInteger[][] cells = new BigInteger[n + 1][m + 1];
    for (int row = 0; row <= n; row++) {
      for (int column = 0; column <= m; column++) {
        cells[row][column] = isFromGoal ? table.at(n - row, m - column) : table.at(row, column);
      }
    }
    return cells;
  }

  private Board turnedRound() {
    List<Point> turned =
        new Grid(board()).controlled().stream().map(p -> new Point(n - p.x(), m - p.y())).toList();
    return new Board(n, m, List.of(), turned);
  }

  /** How many steps a program would take to walk every path. */
  public double searchSteps() {
    return new Table(board()).searchSteps().doubleValue();
  }

  /** The same, for a program that walks back from the goal. */
  public double searchStepsFromGoal() {
    return new Table(turnedRound()).searchSteps().doubleValue();
  }

  public double longerSearch() {
    return Math.max(searchSteps(), searchStepsFromGoal());
  }

  @Override
  public int compareTo(Input other) {
    return Integer.compare(rank(), other.rank());
  }

  /** Four digits in base 41, from which the input can be told. */
  private int rank() {
    return (((n + m) * 41 + x + y) * 41 + n) * 41 + x;
  }

  @Override
  public String toString() {
    return n + " " + m + " " + x + " " + y;
  }
}
