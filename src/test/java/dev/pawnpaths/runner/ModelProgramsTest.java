package dev.pawnpaths.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client;
import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.count.Method;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.homework.Source;
import dev.pawnpaths.homework.Toolchain;
import dev.pawnpaths.render.ModelProgram;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each model program, as it is served, is built and held to the oracle and to our own check. */
@Tag("programs")
@Isolated("A program is judged by its time")
class ModelProgramsTest {
  private static Candidate candidate(Toolchain toolchain, String source, Workshop workshop)
      throws IOException {
    return new Candidate(
        new Source("", toolchain, source, Map.of()),
        Judge.LUOGU,
        workshop,
        new Tools(workshop),
        null);
  }

  @ParameterizedTest
  @CsvSource({"cpp, CPP", "python, PYTHON", "java, JAVA"})
  void aBoardsOwnProgramSolvesIt(String language, Toolchain toolchain) throws IOException {
    List<Point> some = List.of(new Point(3, 3), new Point(5, 1), new Point(900_000, 900_000));
    for (Board board :
        List.of(
            new Board(7, 8, some, List.of(new Point(0, 6))),
            new Board(2, 3, List.of(), List.of()),
            Board.classic(33, 33, 35, 32),
            Board.classic(34, 34, 99, 99),
            new Board(100, 60, List.of(), some.subList(0, 2)))) {
      String query =
          "&n="
              + board.n()
              + "&m="
              + board.m()
              + board.horses().stream()
                  .map(each -> "&horse=" + each.x() + "," + each.y())
                  .collect(Collectors.joining())
              + board.blocked().stream()
                  .map(each -> "&blocked=" + each.x() + "," + each.y())
                  .collect(Collectors.joining());
      Point horse = board.horses().isEmpty() ? new Point(0, 0) : board.horses().get(0);
      for (Method method : ModelProgram.METHODS) {
        String source =
            Client.get("/v1/program?language=" + language + "&method=" + method + query)
                .at("/source");
        // A search is built for every board, but could not finish a large one.
        boolean isEndless = method == Method.SEARCH && board.n() > 10;
        try (Workshop workshop = new Workshop()) {
          Examination built = candidate(toolchain, source, workshop).examination();
          if (!isEndless || board.horses().size() == 1) {
            Input input =
                isEndless ? Input.SAMPLE : new Input(board.n(), board.m(), horse.x(), horse.y());
            assertThat(built.output(input).strip())
                .as(source)
                .isEqualTo(Oracle.paths(isEndless ? input.board() : board).toString());
          }
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"cpp, CPP, zh-Hans", "python, PYTHON, zh-Hant", "java, JAVA, en"})
  void rightOnEveryBoardAndOnlySearchIsSlow(String language, Toolchain toolchain, String lang)
      throws IOException {
    for (Method method : ModelProgram.METHODS) {
      String source =
          Client.get("/v1/program?language=" + language + "&method=" + method + "&lang=" + lang)
              .at("/source");
      assertThat(source).doesNotContain("@", "{program");
      Random random = new Random(4);
      try (Workshop workshop = new Workshop()) {
        Candidate candidate = candidate(toolchain, source, workshop);
        for (int i = 0; i < 12; i++) {
          int side = method == Method.SEARCH ? 8 : 20;
          int[] v = {
            1 + random.nextInt(side),
            1 + random.nextInt(side),
            random.nextInt(2 + i),
            random.nextInt(2 + i)
          };
          Input input = new Input(v[0], v[1], v[2], v[3]);
          assertThat(candidate.examination().output(input).strip())
              .as("%s on %s", method, input)
              .isEqualTo(Oracle.paths(Board.classic(v[0], v[1], v[2], v[3])).toString());
        }
        Verdict verdict = candidate.check().verdict();
        assertThat(verdict.mistakes())
            .isEqualTo(method == Method.SEARCH ? List.of(Mistake.TOO_SLOW) : List.of());
        assertThat(verdict.isPassing()).isEqualTo(method != Method.SEARCH);
      }
    }
  }
}
