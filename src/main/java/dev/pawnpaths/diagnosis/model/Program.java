package dev.pawnpaths.diagnosis.model;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.diagnosis.model.Choice.Bound;
import dev.pawnpaths.diagnosis.model.Choice.Counting;
import dev.pawnpaths.diagnosis.model.Choice.Filling;
import dev.pawnpaths.diagnosis.model.Choice.Guarding;
import dev.pawnpaths.diagnosis.model.Choice.Marking;
import dev.pawnpaths.diagnosis.model.Choice.Moving;
import dev.pawnpaths.diagnosis.model.Choice.Step;
import dev.pawnpaths.explain.Table;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A learner's program, as its choices: what it marks, which marks it keeps, how it fills each
 * region, where it stops and how it counts. Its store and its zone are in {@code Suspect}.
 */
public final class Program {
  public static final Program RIGHT =
      new Program(
          Marking.RIGHT,
          new Guarding(Bound.RIGHT, Bound.RIGHT, false),
          new Filling[0],
          Moving.RIGHT,
          Counting.TABLE);

  /**
   * Up to this many steps, every count is below 2⁵³: it fits a long, and a double holds it exactly.
   */
  public static final int MAX_SMALL_STEPS = 50;

  /** A step at most doubles a count's size, so up to here it fits two digits of 62 bits. */
  private static final int MAX_WIDE_STEPS = 120;

  private static final int DIGIT_BITS = 62;

  private final Marking marking;
  private final Guarding guarding;

  /** In the order of their parts. */
  private final Filling[] fillings;

  private final Moving moving;
  private final Counting counting;

  private Program(
      Marking marking, Guarding guarding, Filling[] fillings, Moving moving, Counting counting) {
    this.marking = marking;
    this.guarding = guarding;
    this.fillings = fillings;
    this.moving = moving;
    this.counting = counting;
  }

  /** The same program, but for this choice. A store or a zone changes nothing here. */
  public Program with(Choice choice) {
    if (choice instanceof Store || choice instanceof Zone) {
      return this;
    }
    return new Program(
        choice instanceof Marking other ? other : marking,
        choice instanceof Guarding other ? other : guarding,
        choice instanceof Filling other ? inserted(other) : fillings,
        choice instanceof Moving other ? other : moving,
        choice instanceof Counting other ? other : counting);
  }

  public boolean has(Choice choice) {
    return List.of(marking, guarding, moving, counting).contains(choice)
        || List.of(fillings).contains(choice);
  }

  private Filling[] inserted(Filling filling) {
    Filling[] all = Arrays.copyOf(fillings, fillings.length + 1);
    int at = fillings.length;
    for (; at > 0 && all[at - 1].part().compareTo(filling.part()) > 0; at--) {
      all[at] = all[at - 1];
    }
    all[at] = filling;
    return all;
  }

  /** The count that it finds, or null if it stops before row 0 or column 0. */
  public @Nullable BigInteger count(Board board) {
    int x = moving.stopRow(board.n(), board.m());
    int y = moving.stopColumn(board.n(), board.m());
    if (x < 0 || y < 0) {
      return null;
    }
    if (counting == Counting.SUBTRACTING) {
      return subtracting(board);
    }
    BigInteger count =
        counting == Counting.SHARED_SUMS
            ? table(board, x, y)[x][y]
            : x + y <= MAX_SMALL_STEPS
                ? BigInteger.valueOf(smallCount(board, x, y))
                : x + y <= MAX_WIDE_STEPS && counting != Counting.TABLE_OF_DOUBLES
                    ? wideCount(board, x, y)
                    : table(board, x, y)[x][y];
    return counting == Counting.COMPLEMENT ? empty(board).paths().subtract(count) : count;
  }

  public Moving moving() {
    return moving;
  }

  /** Whether its answer is the last count of a table, so that the table explains it. */
  public boolean fillsATable() {
    return counting != Counting.COMPLEMENT && counting != Counting.SUBTRACTING;
  }

  /** The points that it marks, in a table that ends at that row and column. */
  public boolean[][] marks(Board board, int lastRow, int lastColumn) {
    boolean[][] marks = new boolean[lastRow + 1][lastColumn + 1];
    for (Point horse : board.horses()) {
      for (int down = -2; down <= 2; down++) {
        for (int right = -2; right <= 2; right++) {
          if (marking.marks(down, right)) {
            boolean guarded = guarding.ownPointToo() || down != 0 || right != 0;
            int x = row(horse) + down;
            int y = column(horse) + right;
            mark(
                marks,
                guarded ? guarding.row().land(x, board.n(), board.m()) : x,
                guarded ? guarding.column().land(y, board.m(), board.n()) : y);
          }
        }
      }
    }
    for (Point point : board.blocked()) {
      mark(marks, row(point), column(point));
    }
    if (counting == Counting.SHARED_MARKS) {
      for (boolean[] row : marks) {
        for (int y = 0; y <= lastColumn; y++) {
          marks[0][y] |= row[y];
        }
      }
      Arrays.fill(marks, marks[0]);
    }
    return marks;
  }

  private int row(Point piece) {
    return (moving == Moving.PIECES_TRANSPOSED ? piece.y() : piece.x()) + moving.pieceShift();
  }

  private int column(Point piece) {
    return (moving == Moving.PIECES_TRANSPOSED ? piece.x() : piece.y()) + moving.pieceShift();
  }

  private static void mark(boolean[][] marks, int x, int y) {
    if (x >= 0 && x < marks.length && y >= 0 && y < marks[x].length) {
      marks[x][y] = true;
    }
  }

  private Step step(Board board, int x, int y, boolean marked) {
    for (Filling filling : fillings) {
      if (filling.region().holds(x, y, marked, board.n(), board.m())) {
        return filling.step();
      }
    }
    return marked ? Step.ZERO : Step.SUM;
  }

  /** Its table. One path enters the start from above. */
  public BigInteger[][] table(Board board, int lastRow, int lastColumn) {
    boolean[][] marks = marks(board, lastRow, lastColumn);
    BigInteger[][] f = new BigInteger[lastRow + 1][lastColumn + 1];
    for (int x = 0; x <= lastRow; x++) {
      for (int y = 0; y <= lastColumn; y++) {
        BigInteger above = x > 0 ? f[x - 1][y] : y == 0 ? BigInteger.ONE : BigInteger.ZERO;
        BigInteger own = counting == Counting.SHARED_SUMS && x > 0 ? above.shiftLeft(1) : above;
        f[x][y] =
            switch (step(board, x, y, marks[x][y])) {
              case SUM -> rounded(y > 0 ? own.add(f[x][y - 1]) : own);
              case ABOVE -> above;
              case ZERO -> BigInteger.ZERO;
              case ONE -> BigInteger.ONE;
              case MINUS_ONE -> BigInteger.ONE.negate();
            };
      }
    }
    return f;
  }

  /** Adding two doubles gives their exact sum, rounded like this. */
  private BigInteger rounded(BigInteger sum) {
    return counting == Counting.TABLE_OF_DOUBLES
        ? new BigDecimal(sum.doubleValue()).toBigInteger()
        : sum;
  }

  /** The last count of {@link #table}, in one row of longs. A check asks for thousands of these. */
  private long smallCount(Board board, int lastRow, int lastColumn) {
    boolean[][] marks = marks(board, lastRow, lastColumn);
    long[] row = new long[lastColumn + 1];
    row[0] = 1;
    for (int x = 0; x <= lastRow; x++) {
      for (int y = 0; y <= lastColumn; y++) {
        row[y] =
            switch (step(board, x, y, marks[x][y])) {
              case SUM -> row[y] + (y > 0 ? row[y - 1] : 0);
              case ABOVE -> row[y];
              case ZERO -> 0;
              case ONE -> 1;
              case MINUS_ONE -> -1;
            };
      }
    }
    return row[lastColumn];
  }

  /**
   * The same in two rows of digits, for a bank of expert questions. Only the high one has a sign.
   */
  private BigInteger wideCount(Board board, int lastRow, int lastColumn) {
    boolean[][] marks = marks(board, lastRow, lastColumn);
    long mask = (1L << DIGIT_BITS) - 1;
    long[] low = new long[lastColumn + 1];
    long[] high = new long[lastColumn + 1];
    low[0] = 1;
    for (int x = 0; x <= lastRow; x++) {
      for (int y = 0; y <= lastColumn; y++) {
        Step step = step(board, x, y, marks[x][y]);
        if (step == Step.SUM && y > 0) {
          long sum = low[y] + low[y - 1];
          low[y] = sum & mask;
          high[y] += high[y - 1] + (sum >> DIGIT_BITS);
        } else if (step != Step.SUM && step != Step.ABOVE) {
          long value = step == Step.ONE ? 1 : step == Step.MINUS_ONE ? -1 : 0;
          low[y] = value & mask;
          high[y] = value >> DIGIT_BITS;
        }
      }
    }
    return BigInteger.valueOf(high[lastColumn])
        .shiftLeft(DIGIT_BITS)
        .add(BigInteger.valueOf(low[lastColumn]));
  }

  private static BigInteger subtracting(Board board) {
    Table empty = empty(board);
    BigInteger rest = empty.paths();
    for (Point p : new Grid(board).controlled()) {
      rest =
          rest.subtract(
              empty.at(p.x(), p.y()).multiply(empty.at(board.n() - p.x(), board.m() - p.y())));
    }
    return rest;
  }

  private static Table empty(Board board) {
    return new Table(new Board(board.n(), board.m(), List.of(), List.of()));
  }
}
