package dev.pawnpaths.quiz;

import static dev.pawnpaths.quiz.Miscount.filling;
import static dev.pawnpaths.quiz.Miscount.marking;
import static dev.pawnpaths.quiz.Miscount.moving;
import static dev.pawnpaths.quiz.Miscount.storing;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.quiz.Miscount.Mark;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What learners get wrong, best evidence first. To add one, define it here and give it a {@code
 * mistake.<code>} message in each language. {@link Generator} depends on ten of the definitions.
 */
@SuppressWarnings("ImmutableEnumChecker") // A Miscount is a pure function.
public enum Mistake {
  // Seen in learners' code or their own accounts.
  EDGE_RESTARTS(filling(c -> c.onEdge() && !c.controlled() ? ONE : c.byTheRule())),
  INT32(storing(paths -> wrapped(paths, 32))),
  EDGE_LENGTHS_SWAPPED(
      filling(
          c ->
              (c.x() == 0 && c.y() > c.board().n()) || (c.y() == 0 && c.x() > c.board().m())
                  ? ZERO
                  : c.byTheRule())),
  START_UNCHECKED(filling(c -> c.x() == 0 && c.y() == 0 ? ONE : c.byTheRule())),

  // Published solutions warn of these.
  KING_RING(marking(Mark::ring)),
  START_OVERWRITTEN(board -> List.of(ZERO)),
  SENTINEL_ADDED(filling(c -> c.controlled() ? ONE.negate() : c.byTheRule())),
  EDGE_ALL_ONES(filling(c -> c.onEdge() ? ONE : c.byTheRule())),
  WRONG_ROW(moving(-1, 0, p -> p)),
  STALE_BLOCKED(filling(c -> c.controlled() ? c.above() : c.byTheRule())),

  // Inferred from how the problem is stated and solved.
  OWN_POINT_OPEN(marking(horse -> horse.reach().filter(p -> !p.equals(horse)))),
  ONLY_HORSE(marking(Stream::of)),
  NO_HORSE(marking(horse -> Stream.of())),
  HORSE_TRANSPOSED(moving(0, 0, p -> new Mark(p.y(), p.x()))),
  HORSE_NOT_SHIFTED(moving(0, 0, p -> p.plus(-1, -1))),
  TARGET_SHORT(moving(-1, -1, p -> p)),
  ONE_BASED(moving(-1, -1, p -> p.plus(-1, -1))),
  EDGE_MARKS_DROPPED(
      marking(horse -> horse.reach().filter(p -> p.equals(horse) || (p.x() > 0 && p.y() > 0)))),
  NEGATIVE_WRAP(
      board -> marking(horse -> horse.reach().map(p -> fromTheEnd(p, board))).answers(board)),
  SUBTRACT_SINGLES(Mistake::subtractSingles),
  COMPLEMENT(board -> List.of(emptyTable(board).paths().subtract(Miscount.paths(board)))),
  INT64(storing(paths -> wrapped(paths, 64))),
  FLOAT64(filling(c -> inDouble(c.byTheRule()))),
  LOST_ZEROS(storing(paths -> Stream.of(4, 7, 8, 9).map(width -> unpadded(paths, width)).toList()));

  private final Miscount miscount;

  Mistake(Miscount miscount) {
    this.miscount = miscount;
  }

  /** The numbers that this mistake gives on the board. The right one may be among them. */
  List<BigInteger> answers(Board board) {
    return miscount.answers(board);
  }

  /**
   * Each wrong number that can be diagnosed, with the mistakes that give it, best evidence first.
   */
  public static Map<BigInteger, List<Mistake>> byAnswer(Table table) {
    Map<BigInteger, List<Mistake>> byAnswer = new LinkedHashMap<>();
    for (Mistake mistake : values()) {
      mistake.answers(table.board()).stream()
          .distinct()
          .forEach(
              answer -> byAnswer.computeIfAbsent(answer, unused -> new ArrayList<>()).add(mistake));
    }
    byAnswer.remove(table.paths());
    return byAnswer;
  }

  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** A hint, worded as a match: another mistake may give the same number. */
  public String message(Language language) {
    return language.text("mistake." + code());
  }

  /** Signed, and unsigned. */
  private static List<BigInteger> wrapped(BigInteger paths, int bits) {
    BigInteger range = ONE.shiftLeft(bits);
    BigInteger unsigned = paths.mod(range);
    return List.of(unsigned.testBit(bits - 1) ? unsigned.subtract(range) : unsigned, unsigned);
  }

  /** A negative index, as Python reads it. */
  private static Mark fromTheEnd(Mark p, Board board) {
    return p.plus(p.x() < 0 ? board.n() + 1 : 0, p.y() < 0 ? board.m() + 1 : 0);
  }

  private static List<BigInteger> subtractSingles(Board board) {
    Table empty = emptyTable(board);
    BigInteger rest = empty.paths();
    for (Point p : new Grid(board).controlled()) {
      rest =
          rest.subtract(
              empty.at(p.x(), p.y()).multiply(empty.at(board.n() - p.x(), board.m() - p.y())));
    }
    return List.of(rest);
  }

  private static Table emptyTable(Board board) {
    return new Table(new Board(board.n(), board.m(), List.of(), List.of()));
  }

  /** Adding two doubles gives their exact sum, rounded like this. */
  private static BigInteger inDouble(BigInteger sum) {
    return new BigDecimal(sum.doubleValue()).toBigInteger();
  }

  /** The number cut into pieces of {@code width} digits, each printed with no leading zeros. */
  private static BigInteger unpadded(BigInteger paths, int width) {
    String digits = paths.toString();
    StringBuilder printed = new StringBuilder();
    for (int end = digits.length(); end > 0; end -= width) {
      printed.insert(0, Integer.parseInt(digits.substring(Math.max(0, end - width), end)));
    }
    return new BigInteger(printed.toString());
  }
}
