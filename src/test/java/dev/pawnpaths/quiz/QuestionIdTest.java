package dev.pawnpaths.quiz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.count.TooMuchWork;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionIdTest {
  /** Users keep ids. If this fails, restore the reader; never change these values. */
  @Test
  void version1IsReadForEver() {
    assertThat(QuestionId.read("1e56152-orb"))
        .isEqualTo(new Question(Level.EASY, Board.classic(5, 6, 5, 2)));
    assertThat(QuestionId.read("1cz4x01vxw00xzxzwzxxyxxww0-2pv"))
        .isEqualTo(
            new Question(
                Level.CUSTOM,
                new Board(100, 32, List.of(new Point(31, 128)), List.of(new Point(0, Point.MAX)))));
  }

  @Test
  void everyQuestionComesBackFromItsId() {
    Random random = new Random(12);
    for (int i = 0; i < 300; i++) {
      Question question =
          new Question(List.of(Level.values()).get(i % 5), Oracle.randomBoard(random, 100, 4, 4));
      assertThat(QuestionId.of(question)).matches("1[0-9a-z]+-[0-9a-v]{3}");
      assertThat(QuestionId.read(QuestionId.of(question))).isEqualTo(question);
    }
  }

  @Test
  void theLargestQuestionHasAnId() {
    Point far = new Point(Point.MAX, Point.MAX);
    Question question =
        new Question(
            Level.CUSTOM,
            new Board(100, 100, List.of(), Collections.nCopies(Question.MAX_PIECES, far)));
    assertThat(QuestionId.read(QuestionId.of(question))).isEqualTo(question);
    assertThatThrownBy(
            () ->
                new Question(
                    Level.CUSTOM, new Board(9, 9, List.of(far), question.board().blocked())))
        .isInstanceOf(TooMuchWork.class);
  }

  @Test
  void caseAndSpaceDoNotMatter() {
    assertThat(QuestionId.read(" １E56152-ORB\n")).isEqualTo(QuestionId.read("1e56152-orb"));
  }

  @Test
  void oneWrongOrMissingCharacterIsNeverAnotherBoard() {
    String id = "1e56152-orb";
    for (int i = 0; i < id.length(); i++) {
      for (String other : "0123456789abcdefghijklmnopqrstuvwxyz-".split("", -1)) {
        String typo = id.substring(0, i) + other + id.substring(i + 1);
        if (!typo.equals(id)) {
          assertThatThrownBy(() -> QuestionId.read(typo)).as(typo).isInstanceOf(InvalidInput.class);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1",
        "1e-000",
        "1e5-000",
        "1e569-000",
        "2e56152-orb",
        "1ezzzzzzzzzzzzzzzzzzzz000-000"
      })
  void nonsenseNamesTheField(String id) {
    assertThatThrownBy(() -> QuestionId.read(id)).hasFieldOrPropertyWithValue("field", "id");
  }
}
