package dev.pawnpaths.diagnosis.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.diagnosis.Input;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputsTest {
  @Test
  void everyBoardIsTriedAndOnlyAsTheJudgeMay() {
    assertThat(Inputs.ALL).allMatch(Input::isFair).doesNotHaveDuplicates();
    assertThat(Inputs.ALL.stream().map(each -> List.of(each.n(), each.m())).distinct())
        .hasSize(400);
  }

  @Test
  void alongEachSideTheHorseStandsAtEachDistanceFromEachEdge() {
    for (int side = 1; side <= Input.MAX; side++) {
      int length = side;
      List<Integer> places =
          List.of(0, 1, 2, side - 2, side - 1, side, side + 1, side + 2).stream()
              .filter(place -> place >= 0 && place <= Input.MAX)
              .toList();
      assertThat(Inputs.ALL.stream().filter(each -> each.n() == length).map(Input::x))
          .as("n = %d", side)
          .containsAll(places);
      assertThat(Inputs.ALL.stream().filter(each -> each.m() == length).map(Input::y))
          .as("m = %d", side)
          .containsAll(places);
    }
  }
}
