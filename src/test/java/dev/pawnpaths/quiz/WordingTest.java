package dev.pawnpaths.quiz;

import static dev.pawnpaths.text.Language.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.text.Language;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a learner reads: prompts, grades and solutions. */
class WordingTest {
  /** Its table is 1 1 0 / 1 2 2 / 0 2 4. */
  private static final Table TABLE =
      new Table(new Board(2, 2, List.of(), List.of(new Point(0, 2), new Point(2, 0))));

  @Test
  void aPromptNamesEveryPiece() {
    String pawn =
        "A pawn walks from (0, 0) to (2, 2), one step down or one step right at a time. A point is"
            + " written (row, column), counting from 0. ";
    assertThat(new Question(Level.CUSTOM, TABLE.board()).prompt(ENGLISH))
        .isEqualTo(
            pawn
                + "These points are blocked, and count as controlled: (0, 2), (2, 0). How many"
                + " paths touch no controlled point?");
    assertThat(new Question(Level.CUSTOM, new Board(2, 2, List.of(), List.of())).prompt(ENGLISH))
        .isEqualTo(pawn + "How many paths are there?");
    assertThat(new Question(Level.HARD, Board.classic(20, 19, 4, 0)).prompt(ENGLISH))
        .contains("to (20, 19)", "A horse stands on (4, 0).")
        .endsWith("Give every digit.");
    assertThat(
            new Question(Level.EXPERT, new Board(9, 9, TABLE.board().blocked(), List.of()))
                .prompt(Language.TRADITIONAL_CHINESE))
        .contains("。這些點上各有一匹馬：(0, 2)、(2, 0)。", "寫程式");
  }

  @Test
  void theThreeVerdicts() {
    assertThat(Grade.of(TABLE, "４", ENGLISH))
        .isEqualTo(new Grade(Grade.Verdict.CORRECT, BigInteger.valueOf(4), "4 is correct."));
    assertThat(Grade.of(TABLE, "1,234", ENGLISH))
        .isEqualTo(
            new Grade(Grade.Verdict.WRONG, BigInteger.valueOf(1234), "1234 is not the answer."));
    assertThat(Grade.of(TABLE, "", ENGLISH))
        .isEqualTo(new Grade(Grade.Verdict.UNREADABLE, null, "Type a number first."));
    assertThat(Grade.Verdict.UNREADABLE + " " + Level.EASY).isEqualTo("unreadable easy");
  }

  @Test
  void aWholeSolution() {
    assertThat(Solution.steps(TABLE, ENGLISH).stream().map(step -> step.rows() + " " + step.text()))
        .containsExactly(
            "0 First mark the controlled points: (0, 2), (2, 0). No path may touch them, so each"
                + " holds 0.",
            "0 " + ENGLISH.text("solution.rule"),
            "1 Row 0. The only way along it is straight from the start, and (0, 2) is controlled."
                + " Any point before that holds 1; from there on, all hold 0.",
            "2 Row 1. (1, 0) can be entered only from above, so it holds 1. Add from left to right,"
                + " ending with (1, 2): 0 from above + 2 from the left = 2.",
            "3 Row 2. Write 0 on (2, 0). Add from left to right, ending with (2, 2): 2 from above +"
                + " 2 from the left = 4.",
            "3 The goal, (2, 2), holds 4. That is the answer.");
  }

  @Test
  void aSolutionSumsOnlyFreePoints() {
    List<Solution.Step> column =
        Solution.steps(new Table(new Board(1, 0, List.of(), List.of())), ENGLISH);
    assertThat(column.get(0).text()).isEqualTo("No point on this board is controlled.");
    assertThat(column.get(2).text()).endsWith("so every point holds 1.");
    assertThat(column.get(3).text())
        .isEqualTo("Row 1. (1, 0) can be entered only from above, so it holds 1.");
    assertThat(
            Solution.steps(new Table(new Board(1, 2, List.of(), List.of(new Point(1, 2)))), ENGLISH)
                .get(3)
                .text())
        .endsWith("ending with (1, 1): 1 from above + 1 from the left = 2.");
  }

  private static WrongCell first(String rows) {
    return WrongCell.first(
        TABLE,
        Arrays.stream(rows.split("/", -1)).map(row -> List.of(row.split(" ", -1))).toList(),
        ENGLISH);
  }

  @ParameterizedTest
  @CsvSource({
    "0 1 0, 0, 0, start",
    "1 2 1, 0, 1, edge",
    "1 1 1/1 2 3, 0, 2, controlled",
    "1  x/ 3 9, 1, 1, sum",
    "1 1 0/one, 1, 0, unreadable"
  })
  void theFirstWrongCellIsNamedWithItsRule(String rows, int x, int y, String rule) {
    assertThat(first(rows).point()).isEqualTo(new Point(x, y));
    assertThat(first(rows).message()).isEqualTo(ENGLISH.text("cell." + rule, new Point(x, y)));
  }

  @Test
  void aTableMayBeBlankCrossedOrShortButNotTooLarge() {
    assertThat(first("１ 1 ×/ 2/x 2 4")).isNull();
    assertThatThrownBy(() -> first("1 1 0 0")).isInstanceOf(InvalidInput.class);
    assertThatThrownBy(() -> first("1/1/0/0")).hasMessageContaining("3 rows of 3 cells");
  }
}
