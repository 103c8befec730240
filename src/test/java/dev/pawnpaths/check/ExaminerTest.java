package dev.pawnpaths.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.quiz.Mistake;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExaminerTest {
  private static final List<String> BUGS =
      List.of(
          "int32",
          "edge_restarts",
          "goal_unchecked",
          "marker_printed",
          "own_point_open",
          "jump_missed",
          "bounds_swapped",
          "sides_swapped",
          "out_of_bounds",
          "array_too_small",
          "extra_output");

  private static Verdict examine(Examiner examiner, Function<Input, Run> program) {
    Evidence evidence = Evidence.none();
    Set<Input> asked = new HashSet<>();
    for (Input input = examiner.next(evidence); input != null; input = examiner.next(evidence)) {
      assertThat(input.isFair() && asked.add(input)).as("%s is fair and new", input).isTrue();
      evidence = evidence.with(program.apply(input));
    }
    return Verdict.of(evidence, null);
  }

  private static List<String> codes(Verdict verdict) {
    return verdict.mistakes().stream().map(Mistake::code).toList();
  }

  private static Run printing(Input input, Object output) {
    return new Run(input, Run.Ending.FINISHED, output.toString());
  }

  static List<String> bugs() {
    return BUGS;
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void oneBugIsNamedExactlyInTwelveRuns(String bug) {
    Verdict verdict = examine(Examiner.byHand(), new Pupil(Set.of(bug))::run);
    assertThat(codes(verdict)).containsExactly(bug);
    assertThat(verdict.runs()).isLessThanOrEqualTo(12);
  }

  @ParameterizedTest
  @MethodSource("bugs")
  @Tag("exhaustive")
  void ofTwoBugsAtLeastOneIsNamedAndNoOther(String bug) {
    for (String other : BUGS.subList(BUGS.indexOf(bug) + 1, BUGS.size())) {
      assertThat(codes(examine(Examiner.byHand(), new Pupil(Set.of(bug, other))::run)))
          .as("%s with %s", bug, other)
          .isNotEmpty()
          .isSubsetOf(bug, other);
    }
  }

  @Test
  void everySeedsTestsAreFairCatchEachBugAndLeaveASearchPartMarks() {
    for (int seed = 0; seed < 200; seed++) {
      List<Input> inputs = TestData.of("class " + seed).stream().map(TestData.Test::input).toList();
      assertThat(inputs).hasSize(20).doesNotHaveDuplicates().allMatch(Input::isFair);
      assertThat(inputs).filteredOn(input -> input.searchSteps() < 3e6).hasSize(12);
      for (String bug : BUGS) {
        assertThat(inputs)
            .as(bug)
            .anyMatch(
                input ->
                    !new Pupil(Set.of(bug)).run(input).output().equals(input.paths().toString()));
      }
    }
  }

  @Test
  void aRightProgramPassesEvenIfItIgnoresAControlledStart() {
    for (Examiner examiner : List.of(Examiner.byHand(), Examiner.unaided())) {
      Verdict verdict = examine(examiner, new Pupil(Set.of())::run);
      assertThat(verdict.isPassing()).isTrue();
      assertThat(verdict.mistakes()).isEmpty();
      assertThat(verdict.message(Language.ENGLISH)).startsWith("No bug was found in these");
    }
  }

  @Test
  void theFailingInputIsShrunkAndItsTableIsTheProgramsOwn() {
    Pupil pupil = new Pupil(Set.of("edge_restarts"));
    Verdict verdict = examine(Examiner.byHand(), pupil::run);
    Input input = verdict.failing().input();
    assertThat(input.n() + input.m()).isEqualTo(3);
    assertThat(verdict.yours().table().get(input.n()).get(input.m()))
        .hasToString(pupil.run(input).output());
  }

  @Test
  void aBugWithNoModelIsFoundAndNotNamed() {
    List<UnaryOperator<BigInteger>> slips =
        List.of(
            paths -> paths.add(BigInteger.ONE),
            paths -> paths.shiftLeft(1),
            paths -> paths.mod(BigInteger.valueOf(97)));
    for (UnaryOperator<BigInteger> slip : slips) {
      Verdict verdict =
          examine(
              Examiner.byHand(), input -> printing(input, slip.apply(Oracle.paths(input.board()))));
      assertThat(verdict.mistakes()).isEmpty();
      assertThat(verdict.message(Language.ENGLISH)).contains("we cannot tell why");
    }
  }

  @Test
  void aSearchIsTooSlowAndItsOtherBugIsStillFound() {
    Pupil pupil = new Pupil(Set.of("goal_unchecked"));
    Verdict verdict =
        examine(
            Examiner.byHand(),
            input ->
                input.searchSteps() > 1e9
                    ? new Run(input, Run.Ending.TIMEOUT, "")
                    : pupil.run(input));
    assertThat(codes(verdict)).containsExactly("goal_unchecked", "too_slow");
  }

  @Test
  void aRunThatContradictsABugRulesItOut() {
    Input large = new Input(20, 20, 4, 0);
    Evidence evidence = Evidence.none().with(printing(large, 642789722));
    assertThat(evidence.mistakes()).containsExactly(Mistake.INT32);
    Input other = new Input(20, 20, 9, 9);
    assertThat(evidence.with(printing(other, Oracle.paths(other.board()))).mistakes())
        .doesNotContain(Mistake.INT32);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '  1617  '                                                  | ''
          １６１７                                                     | ''
          1,617                                                       | ''
          8 6 0 4~1617                                                | ''
          1617~--------------------------------~Process exited after 2.1 seconds with return value 0 | ''
          1617请按任意键继续. . .                                      | ''
          请输入4个数：1617                                            | extra_output
          1 1 1~1 2 1617                                              | extra_output
          1617~time: 3 ms                                             | extra_output
          01617                                                       | extra_output
          1617.0                                                      | float64
          1.617e+03                                                   | float64
          """)
  void anOutputIsReadAsAJudgeWouldButForTheWindowsOwnWords(String copied, String code) {
    Verdict verdict =
        Verdict.of(
            Evidence.none().with(Run.pasted(new Input(8, 6, 0, 4), copied.replace("~", "\r\n"))),
            null);
    assertThat(String.join(" ", codes(verdict))).isEqualTo(code);
    assertThat(verdict.isPassing()).isEqualTo(code.isEmpty());
  }
}
