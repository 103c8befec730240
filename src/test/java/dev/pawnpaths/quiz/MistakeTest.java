package dev.pawnpaths.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.text.Language;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MistakeTest {
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {
        "JUMP_MISSED",
        "OUT_OF_BOUNDS",
        "ARRAY_TOO_SMALL",
        "TOO_SLOW",
        "EXTRA_OUTPUT",
        "UNINITIALISED",
        "NO_OUTPUT",
        "DOES_NOT_COMPILE",
        "USES_FILES",
        "TOO_MUCH_MEMORY"
      })
  void eachGivesWhatAProgramWithThatBugPrints(Mistake mistake) {
    Random random = new Random(11);
    int wrong = 0;
    for (int i = 0; i < 200; i++) {
      int side = i % 10 == 0 ? 60 : 9;
      int n = 2 + random.nextInt(side);
      int m = 2 + random.nextInt(side);
      Board board = new Board(n, m, Oracle.points(random, 1 + i % 3 / 2, n + 1, m + 1), List.of());
      List<BigInteger> printed = new BuggyProgram(mistake, board).output();
      assertThat(mistake.answers(board)).as("%s", board).isEqualTo(printed);
      wrong += printed.stream().allMatch(Oracle.paths(board)::equals) ? 0 : 1;
    }
    assertThat(wrong).as("boards on which the bug shows").isPositive();
  }

  @ParameterizedTest
  @CsvSource({
    "20, 20, 4, 0, 57050531010, edge_restarts",
    "20, 20, 4, 0, 642789722, int32",
    "20, 20, 4, 0, 1215956162, edge_restarts int32",
    "19, 19, 1, 0, -2091005866, int32",
    "19, 19, 1, 0, -123456789, int32",
    "20, 20, 4, 0, 58217334120, edge_all_ones own_point_open",
    "20, 20, 4, 0, 56476637183, negative_wrap",
    "20, 20, 4, 0, 100556593170, stale_blocked",
    "5, 6, 1, 3, -28, sentinel_added",
    "5, 6, 1, 3, -548, subtract_singles",
    "6, 6, 5, 4, -1, marker_printed",
    "6, 6, 1, 2, 36, start_unchecked",
    "6, 6, 3, 3, 0, ''",
    "6, 6, 3, 3, 3, ''",
    "6, 6, 3, 3, 77, ''"
  })
  void theStrongMatches(int n, int m, int x, int y, BigInteger answer, String codes) {
    assertThat(new Hints(new Table(Board.classic(n, m, x, y))).matches(answer))
        .filteredOn(match -> !match.weak())
        .map(match -> match.mistake().code())
        .isEqualTo(codes.isEmpty() ? List.of() : List.of(codes.split(" ", -1)));
  }

  @Test
  void theMistakesInMarksAreKnownByTheirChoices() {
    assertThat(Stream.of(Mistake.values()).filter(Mistake::isInMarks).map(Mistake::code))
        .contains(
            "jump_missed",
            "own_point_open",
            "only_horse",
            "no_horse",
            "king_ring",
            "edge_marks_dropped",
            "bounds_swapped")
        .doesNotContain(
            "negative_wrap", "out_of_bounds", "array_too_small", "sides_swapped", "edge_all_ones");
  }

  @Test
  void aWeakMatchIsStillListedAndSaysSo() {
    Table table = new Table(Board.classic(6, 6, 3, 3));
    assertThat(new Hints(table).matches(BigInteger.ZERO))
        .map(Hints.Match::mistake)
        .contains(
            Mistake.START_OVERWRITTEN,
            Mistake.HORSE_NOT_SHIFTED,
            Mistake.TARGET_SHORT,
            Mistake.ONE_BASED);
    assertThat(new Hints(table).matches(BigInteger.ZERO))
        .allMatch(match -> match.message(Language.ENGLISH, Level.CUSTOM).contains("may be chance"));
  }

  @Test
  void blockedPointsStayWhenTheHorseIsForgottenAndMoveWithTheCoordinates() {
    Board board = new Board(6, 7, List.of(new Point(3, 3)), List.of(new Point(1, 6)));
    assertThat(Mistake.NO_HORSE.answers(board))
        .containsExactly(Oracle.paths(new Board(6, 7, List.of(), board.blocked())));
    assertThat(Mistake.HORSE_TRANSPOSED.answers(board))
        .containsExactly(Oracle.paths(new Board(7, 6, board.horses(), board.blocked())));
  }

  @Test
  void aBoardOfOneRowHasNoRowAboveItsGoal() {
    assertThat(Mistake.WRONG_ROW.answers(Board.classic(0, 5, 9, 9))).isEmpty();
    assertThat(Mistake.WRONG_ROW.answers(Board.classic(1, 0, 9, 9)))
        .containsExactly(BigInteger.ONE);
    assertThat(Mistake.TARGET_SHORT.answers(Board.classic(5, 0, 9, 9))).isEmpty();
  }

  @Test
  void theRightAnswerIsNeverDiagnosed() {
    Table table = new Table(Board.classic(6, 6, 3, 3));
    assertThat(new Hints(table).likelyAnswers()).isNotEmpty().doesNotContain(table.paths());
  }

  @Test
  void hintsAreWordedAsMatches() {
    assertThat(
            Arrays.stream(Mistake.values())
                .map(
                    mistake ->
                        new Hints.Match(mistake, false).message(Language.ENGLISH, Level.CUSTOM)))
        .allMatch(hint -> hint.startsWith("Your number matches"))
        .doesNotHaveDuplicates();
  }

  @Test
  void aHintForPencilAndPaperNeverSpeaksOfCode() {
    int shown = 0;
    for (Question question : Generator.questions(Level.EASY, "paper", 40)) {
      Hints hints = new Hints(new Table(question.board()));
      for (BigInteger wrong : hints.likelyAnswers()) {
        for (Hints.Match match : hints.matches(wrong, Level.EASY)) {
          if (!match.weak() && wrong.signum() >= 0) {
            shown++;
            assertThat(match.message(Language.ENGLISH, Level.EASY))
                .doesNotContainPattern("loop|print|array|bounds|Python|[<>\\[]|the if|-1");
          }
        }
      }
    }
    assertThat(shown).isGreaterThan(40);
  }

  @Test
  void onPaperAnOpenHorseIsNamedWheneverItsNumberHasTwoDigits() {
    for (Question question : Generator.questions(Level.EASY, "a", Generator.MAX_COUNT)) {
      Table table = new Table(question.board());
      BigInteger wrong = Mistake.OWN_POINT_OPEN.answers(question.board()).get(0);
      if (wrong.intValue() >= 10 && !wrong.equals(table.paths())) {
        assertThat(new Hints(table).strongMatches(wrong, Level.EASY))
            .as("%s", question)
            .contains(new Hints.Match(Mistake.OWN_POINT_OPEN, false));
      }
    }
  }
}
