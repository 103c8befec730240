package dev.pawnpaths.diagnosis.model;

/**
 * How one part of a program is written. Choices in different parts are independent, so any two of
 * them make a program with both mistakes. They are plain data, which is quick to load.
 */
public interface Choice {
  /** Where two fillings claim the same point, the earlier part wins. */
  enum Part {
    PLACE,
    REACH,
    GUARD,
    START,
    GOAL,
    LOOPS,
    EDGES,
    CONTROLLED,
    METHOD,
    STORE,
    ZONE
  }

  Part part();

  /** The points that a horse marks: a picture of 5 rows of 5, with the horse in the middle. */
  record Marking(String picture) implements Choice {
    static final Marking RIGHT = new Marking(".#.#. #...# ..#.. #...# .#.#.");
    public static final Marking NONE = new Marking("..... ..... ..... ..... .....");

    boolean marks(int down, int right) {
      return picture.charAt(index(down, right)) == '#';
    }

    Marking with(int down, int right, char mark) {
      int at = index(down, right);
      return new Marking(picture.substring(0, at) + mark + picture.substring(at + 1));
    }

    private static int index(int down, int right) {
      return 6 * (down + 2) + right + 2;
    }

    @Override
    public Part part() {
      return Part.REACH;
    }
  }

  /** The test that a row or a column must pass before it is marked. */
  enum Bound {
    RIGHT,
    /** {@code > 0} for {@code >= 0}. */
    ABOVE_ZERO,
    /** {@code < n} for {@code <= n}. */
    BELOW_SIDE,
    /** m for n, or n for m. */
    OTHER_SIDE,
    /** No test, and a negative index counts from the far end, as in Python. */
    FROM_THE_END;

    /** Where the mark lands, or a negative number if it is dropped. */
    int land(int index, int side, int otherSide) {
      return switch (this) {
        case RIGHT -> index;
        case ABOVE_ZERO -> index > 0 ? index : -1;
        case BELOW_SIDE -> index < side ? index : -1;
        case OTHER_SIDE -> index <= otherSide ? index : -1;
        case FROM_THE_END -> index < 0 ? index + side + 1 : index;
      };
    }
  }

  /** The bounds test on a horse's jumps. Its own point goes through it too, or is marked apart. */
  record Guarding(Bound row, Bound column, boolean ownPointToo) implements Choice {
    @Override
    public Part part() {
      return Part.GUARD;
    }
  }

  /** What a point's count is made from. */
  enum Step {
    SUM,
    ABOVE,
    ZERO,
    ONE,
    MINUS_ONE
  }

  enum Region {
    START(Part.START),
    CONTROLLED_GOAL(Part.GOAL),
    CONTROLLED(Part.CONTROLLED),
    EDGES(Part.EDGES),
    FIRST_ROW(Part.EDGES),
    FIRST_COLUMN(Part.EDGES),
    FREE_EDGES(Part.EDGES),
    FREE_FIRST_ROW(Part.EDGES),
    FREE_FIRST_COLUMN(Part.EDGES),
    /** What loops miss if they run to m in place of n, or to n in place of m. */
    PAST_OTHER_SIDE(Part.LOOPS),
    ROWS_PAST_M(Part.LOOPS),
    COLUMNS_PAST_N(Part.LOOPS),
    EDGES_PAST_OTHER_SIDE(Part.LOOPS),
    FIRST_ROW_PAST_N(Part.LOOPS),
    FIRST_COLUMN_PAST_M(Part.LOOPS);

    private final Part part;

    Region(Part part) {
      this.part = part;
    }

    boolean holds(int x, int y, boolean marked, int n, int m) {
      return switch (this) {
        case START -> x == 0 && y == 0;
        case CONTROLLED_GOAL -> marked && x == n && y == m;
        case CONTROLLED -> marked;
        case EDGES -> x == 0 || y == 0;
        case FIRST_ROW -> x == 0;
        case FIRST_COLUMN -> y == 0;
        case FREE_EDGES -> !marked && (x == 0 || y == 0);
        case FREE_FIRST_ROW -> !marked && x == 0;
        case FREE_FIRST_COLUMN -> !marked && y == 0;
        case PAST_OTHER_SIDE -> x > m || y > n;
        case ROWS_PAST_M -> x > m;
        case COLUMNS_PAST_N -> y > n;
        case EDGES_PAST_OTHER_SIDE -> (x == 0 && y > n) || (y == 0 && x > m);
        case FIRST_ROW_PAST_N -> x == 0 && y > n;
        case FIRST_COLUMN_PAST_M -> y == 0 && x > m;
      };
    }
  }

  /** The points of a region are filled by another step. */
  record Filling(Region region, Step step) implements Choice {
    @Override
    public Part part() {
      return region.part;
    }
  }

  /** Where the pieces are put, and which point's count is printed. */
  enum Moving implements Choice {
    RIGHT,
    PIECES_TRANSPOSED,
    PIECES_UP_LEFT,
    ALL_UP_LEFT,
    STOP_UP_LEFT,
    STOP_ABOVE,
    STOP_AT_N_N,
    STOP_AT_M_M;

    int pieceShift() {
      return this == PIECES_UP_LEFT || this == ALL_UP_LEFT ? -1 : 0;
    }

    public int stopRow(int n, int m) {
      return this == ALL_UP_LEFT || this == STOP_UP_LEFT || this == STOP_ABOVE
          ? n - 1
          : this == STOP_AT_M_M ? m : n;
    }

    public int stopColumn(int n, int m) {
      return this == ALL_UP_LEFT || this == STOP_UP_LEFT ? m - 1 : this == STOP_AT_N_N ? n : m;
    }

    @Override
    public Part part() {
      return Part.PLACE;
    }
  }

  /** How the answer is worked out. */
  enum Counting implements Choice {
    TABLE,
    TABLE_OF_DOUBLES,
    /** The rows of the marks are one list, so a mark closes its whole column. */
    SHARED_MARKS,
    /** The rows of the table are one list, so to add the count above doubles it. */
    SHARED_SUMS,
    /** All paths, less the table's count. */
    COMPLEMENT,
    /** All paths, less those through each marked point. */
    SUBTRACTING;

    @Override
    public Part part() {
      return Part.METHOD;
    }
  }
}
