package dev.pawnpaths.diagnosis.probe;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.text.Message;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The score of a program, and how a passing one would fare on the judges that set this problem
 * otherwise.
 */
public final class Grading {
  /** Those of our judges' pack, under its default seed. */
  public static final List<Input> TESTS =
      TestData.of("").stream().map(TestData.Test::input).toList();

  private static final int FULL_SCORE = 100;

  private static final List<Input> SIDE_25 =
      List.of(
          new Input(25, 25, 12, 13),
          new Input(25, 25, 25, 25),
          new Input(25, 25, 25, 0),
          new Input(21, 25, 0, 25),
          new Input(25, 22, 3, 20));

  private static final List<Input> CONTROLLED_START =
      List.of(
          new Input(6, 7, 0, 0),
          new Input(7, 6, 1, 2),
          new Input(20, 20, 2, 1),
          new Input(1, 1, 0, 0));

  private Grading() {}

  public static int score(Predicate<Input> isAccepted) {
    return (int) TESTS.stream().filter(isAccepted).count() * FULL_SCORE / TESTS.size();
  }

  /**
   * A pass with its range. These trials change neither the verdict nor the score.
   *
   * @param isRight gives null for an input on which it cannot tell
   */
  public static Verdict passing(Verdict verdict, Function<Input, @Nullable Boolean> isRight) {
    Boolean atSide25 = all(SIDE_25, isRight);
    Boolean onControlledStart = all(CONTROLLED_START, isRight);
    return verdict
        .graded(new Verdict.Grade(FULL_SCORE, Input.MAX, atSide25, onControlledStart))
        .adding(Message.of("range.luogu"))
        .adding(
            Message.of(
                atSide25 == null
                    ? "range.side25Unknown"
                    : atSide25 ? "range.side25" : "range.notSide25"))
        .adding(
            Message.of(
                onControlledStart == null
                    ? "range.startUnknown"
                    : onControlledStart ? "range.start" : "range.notStart"));
  }

  private static @Nullable Boolean all(
      List<Input> inputs, Function<Input, @Nullable Boolean> isRight) {
    for (Input input : inputs) {
      Boolean right = isRight.apply(input);
      if (right == null || !right) {
        return right;
      }
    }
    return true;
  }
}
