package dev.pawnpaths.diagnosis;

import static dev.pawnpaths.diagnosis.model.Choices.filling;
import static dev.pawnpaths.diagnosis.model.Choices.guarding;
import static dev.pawnpaths.diagnosis.model.Choices.marking;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.diagnosis.model.Choice;
import dev.pawnpaths.diagnosis.model.Choice.Bound;
import dev.pawnpaths.diagnosis.model.Choice.Counting;
import dev.pawnpaths.diagnosis.model.Choice.Filling;
import dev.pawnpaths.diagnosis.model.Choice.Moving;
import dev.pawnpaths.diagnosis.model.Choice.Region;
import dev.pawnpaths.diagnosis.model.Choice.Step;
import dev.pawnpaths.diagnosis.model.Choices;
import dev.pawnpaths.diagnosis.model.Program;
import dev.pawnpaths.diagnosis.model.Store;
import dev.pawnpaths.diagnosis.model.Zone;
import dev.pawnpaths.text.Language;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What learners get wrong. Each mistake has a {@code bug.<code>} and a {@code fix.<code>} message
 * in each language.
 *
 * <p>One that changes the number has its odds in a program, and the choices that make it, the usual
 * choice first. The odds are estimates, which decide only between mistakes that fit the runs
 * equally well. Stored seeds depend on the choices that are here, so add a new choice after them.
 *
 * <p>Each comment says whether the mistake was seen in a real program, was warned of in published
 * solutions or learners' notes, or is only inferred. That is model-labelled.
 */
@SuppressWarnings("ImmutableEnumChecker") // A choice is immutable data.
public enum Mistake {
  /** Seen: starts an edge again at 1 after a controlled point. */
  EDGE_RESTARTS(
      0.25, filling(Step.ONE, Region.FREE_EDGES, Region.FREE_FIRST_ROW, Region.FREE_FIRST_COLUMN)),
  /** Seen: overflows a signed or unsigned 32-bit integer. */
  INT32(0.5, Store.SIGNED_32, Store.UNSIGNED_32),
  /** Seen: fills the first row as far as n, and the first column as far as m. */
  EDGE_LENGTHS_SWAPPED(
      0.03,
      filling(
          Step.ZERO,
          Region.EDGES_PAST_OTHER_SIDE,
          Region.FIRST_ROW_PAST_N,
          Region.FIRST_COLUMN_PAST_M)),
  /** Seen: puts 1 on a controlled start. */
  START_UNCHECKED(0.09, filling(Step.ONE, Region.START)),
  /** Warned of: marks the 3 × 3 block round the horse. */
  KING_RING(0.02, marking("..... .###. .###. .###. .....")),
  /** Warned of: applies the sum to the start too, and so loses its 1. */
  START_OVERWRITTEN(0.02, filling(Step.ZERO, Region.START)),
  /** Warned of: marks controlled points with -1, and adds those marks. */
  SENTINEL_ADDED(0.02, filling(Step.MINUS_ONE, Region.CONTROLLED)),
  /** Warned of: fills both edges with 1, even past a controlled point. */
  EDGE_ALL_ONES(0.06, filling(Step.ONE, Region.EDGES, Region.FIRST_ROW, Region.FIRST_COLUMN)),
  /** Warned of: keeps two rows, and prints from the wrong one. */
  WRONG_ROW(0.01, Moving.STOP_ABOVE),
  /** Warned of: keeps one row, and skips a controlled point without setting it to 0. */
  STALE_BLOCKED(0.02, filling(Step.ABOVE, Region.CONTROLLED)),
  /** Inferred: forgets the horse's own point. */
  OWN_POINT_OPEN(0.04, marking(".#.#. #...# ..... #...# .#.#.")),
  /** Inferred: forgets its jumps. */
  ONLY_HORSE(0.02, marking("..... ..... ..#.. ..... .....")),
  /** Inferred: forgets both. */
  NO_HORSE(0.02, Choice.Marking.NONE),
  /** Inferred: swaps x and y. */
  HORSE_TRANSPOSED(0.04, Moving.PIECES_TRANSPOSED),
  /** Inferred: shifts the board to add a margin, but not the horse. */
  HORSE_NOT_SHIFTED(0.02, Moving.PIECES_UP_LEFT),
  /** Inferred: stops at (n - 1, m - 1). */
  TARGET_SHORT(0.02, Moving.STOP_UP_LEFT),
  /** Inferred: starts at (1, 1). */
  ONE_BASED(0.02, Moving.ALL_UP_LEFT),
  /** Inferred: drops jumps onto row or column 0. */
  // If the horse's own point is dropped too, no run can tell this from EDGE_ALL_ONES.
  EDGE_MARKS_DROPPED(0.05, guarding(Bound.ABOVE_ZERO, false)),
  /** Inferred: lets a negative index wrap to the far side. */
  NEGATIVE_WRAP(0.02, guarding(Bound.FROM_THE_END, false)),
  /** Inferred: subtracts the paths through each controlled point, although they overlap. */
  SUBTRACT_SINGLES(0.01, Counting.SUBTRACTING),
  /** Inferred: counts the paths that do touch a controlled point. */
  COMPLEMENT(0.01, Counting.COMPLEMENT),
  /** Inferred: overflows 64 bits. */
  INT64(0.09, Store.SIGNED_64, Store.UNSIGNED_64),
  /** Inferred: rounds in floating point. */
  FLOAT64(0.01, Counting.TABLE_OF_DOUBLES),
  /** Inferred: prints a big number in pieces, without their leading zeros. */
  LOST_ZEROS(0.005, Store.PIECES_OF_4, Store.PIECES_OF_7, Store.PIECES_OF_8, Store.PIECES_OF_9),
  /** Seen: counts paths to a controlled goal. */
  GOAL_UNCHECKED(0.2, filling(Step.SUM, Region.CONTROLLED_GOAL)),
  /** Seen: prints the goal's mark, such as -1. */
  MARKER_PRINTED(
      0.2,
      new Filling(Region.CONTROLLED_GOAL, Step.MINUS_ONE),
      new Filling(Region.CONTROLLED_GOAL, Step.ONE)),
  /** Seen: mixes up n and m in its loops or its output. */
  SIDES_SWAPPED(0.09, Choices.sidesSwapped()),
  /** Seen: mixes up n and m when it tests whether a jump is on the board. */
  BOUNDS_SWAPPED(0.07, guarding(Bound.OTHER_SIDE, true, false)),
  /** Seen: does not mark one of the horse's jumps. */
  JUMP_MISSED(0.09, Choices.jumpMissed()),
  /** Seen: indexes outside an array. */
  OUT_OF_BOUNDS(0.35, Choices.outOfBounds()),
  /** Seen: has an array that is too small. */
  ARRAY_TOO_SMALL(0.15, Choices.arrayTooSmall()),
  /** Warned of: makes all its rows of one list, as {@code [[0] * m] * n} does in Python. */
  SHARED_ROWS(0.03, Counting.SHARED_MARKS, Counting.SHARED_SUMS),
  // These show in a run itself, and not in its number.
  /** Seen: walks every path. */
  TOO_SLOW,
  /** Seen: prints more than the number. */
  EXTRA_OUTPUT,
  // These show only when we run the source ourselves.
  /** Seen: reads a value that it never set. */
  UNINITIALISED,
  /** Seen: prints nothing. */
  NO_OUTPUT,
  /** Seen: is refused by the compiler. */
  DOES_NOT_COMPILE,
  /** Seen: opens files where the judge gives none, or the other way round. */
  USES_FILES,
  /** Inferred: fills more memory than the judge gives. */
  TOO_MUCH_MEMORY;

  /** A mistake with these odds or more is common enough to be suspected beside any other. */
  private static final double COMMON_ODDS = 0.2;

  /** The usual choice takes most of the odds among a few choices, and less among many. */
  private static final int FEW_CHOICES = 4;

  private static final double USUAL_SHARE_OF_FEW = 0.85;
  private static final double USUAL_SHARE_OF_MANY = 0.3;

  private final double odds;
  private final List<Choice> choices;

  Mistake() {
    this(0);
  }

  Mistake(double odds, Choice... choices) {
    this.odds = odds;
    this.choices = List.of(choices);
  }

  public List<Choice> choices() {
    return choices;
  }

  public double odds() {
    return odds;
  }

  /** The odds of the choice at that index. The unusual ones share equally what is left. */
  public double odds(int index) {
    if (choices.size() == 1) {
      return odds;
    }
    double usual = choices.size() <= FEW_CHOICES ? USUAL_SHARE_OF_FEW : USUAL_SHARE_OF_MANY;
    return odds * (index == 0 ? usual : (1 - usual) / (choices.size() - 1));
  }

  public boolean isCommon() {
    return odds >= COMMON_ODDS;
  }

  /** Whether it leaves a controlled point unmarked. An index that wraps only adds marks. */
  public boolean isInMarks() {
    return this != NEGATIVE_WRAP
        && choices.stream()
            .anyMatch(each -> each instanceof Choice.Marking || each instanceof Choice.Guarding);
  }

  /** Whether the count is right until it is stored or printed. */
  public boolean isInStore() {
    return !choices.isEmpty() && choices.get(0) instanceof Store;
  }

  /**
   * The numbers that this mistake alone gives on the board: by its usual choice, or by each of its
   * stores. The right number may be among them. A zone gives none, as it predicts nothing.
   */
  public List<BigInteger> answers(Board board) {
    BigInteger count =
        choices.isEmpty() || choices.get(0) instanceof Zone
            ? null
            : Program.RIGHT.with(choices.get(0)).count(board);
    List<BigInteger> answers = new ArrayList<>();
    for (Choice choice : choices) {
      if (count != null && (choice instanceof Store || answers.isEmpty())) {
        answers.add(choice instanceof Store store ? store.print(count) : count);
      }
    }
    return answers;
  }

  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What is wrong, in one short sentence. */
  public String title(Language language) {
    return language.text("bug." + code());
  }

  /** What is wrong, and what to look for. */
  public String advice(Language language) {
    return language.sentences(List.of(title(language), language.text("fix." + code())));
  }
}
