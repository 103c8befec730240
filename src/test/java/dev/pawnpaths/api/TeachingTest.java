package dev.pawnpaths.api;

import static dev.pawnpaths.Client.get;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client;
import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.quiz.QuestionId;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Test data and worksheets. */
class TeachingTest {
  private static Map<String, String> unzip(String query) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(
            new ByteArrayInputStream(get("/v1/judge/export?" + query).response().body()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return files;
  }

  @ParameterizedTest
  @CsvSource({
    "plain, '', .out, 20",
    "hydro, pawn/testdata/, .out, 20",
    "kattis, data/, .ans, 21",
    "lemon, data/pawn/, .out, 20"
  })
  void eachInputHasItsRightAnswer(String format, String folder, String ending, int count)
      throws IOException {
    Map<String, String> files = unzip("seed=7b&format=" + format);
    assertThat(files.keySet())
        .filteredOn(name -> name.endsWith(".in"))
        .hasSize(count)
        .allSatisfy(
            name -> {
              int[] v =
                  Stream.of(files.get(name).strip().split(" ", -1))
                      .mapToInt(Integer::parseInt)
                      .toArray();
              assertThat(name).startsWith(folder);
              assertThat(files.get(name.replace(".in", ending)))
                  .isEqualTo(Oracle.paths(Board.classic(v[0], v[1], v[2], v[3])) + "\n");
            });
  }

  @Test
  void eachFormatHasWhatItsJudgeNeedsAndTheSeedVariesIt() throws IOException {
    assertThat(unzip("format=plain").keySet()).allMatch(name -> name.matches("\\d+\\.(in|out)"));
    assertThat(unzip("format=hydro&lang=zh"))
        .containsKeys(
            "pawn/problem.yaml",
            "pawn/problem_zh.md",
            "pawn/testdata/config.yaml",
            "pawn/teacher/one-row.py");
    assertThat(unzip("format=hydro").keySet()).startsWith("pawn/problem.yaml", "pawn/problem.md");
    assertThat(unzip("format=hydro").get("pawn/problem.yaml")).contains("\ntag: []\n");
    assertThat(unzip("format=lemon").get("source/table/pawn.cpp"))
        .contains("<cstdio>", "\"pawn.in\"", "\"pawn.out\"");
    assertThat(unzip("format=kattis&lang=zh").get("submissions/accepted/table-java/Main.java"))
        .isASCII();
    assertThat(unzip("format=kattis"))
        .containsKeys(
            "submissions/accepted/table-java/",
            "problem.yaml",
            "problem.txt",
            "data/secret/01.desc");
    assertThat(unzip("seed=a")).isEqualTo(unzip("seed=a")).isNotEqualTo(unzip("seed=b"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy", "medium", "hard", "expert"})
  void sixtyLearnersGetDifferentQuestionsOfLikeSizeAndThenTheKeys(String level) {
    String html = get("/worksheet?count=60&seed=%3Cb%3E&level=" + level).text();
    List<String> ids = idsIn(html);
    assertThat(ids.subList(0, 60)).doesNotHaveDuplicates().isEqualTo(ids.subList(60, ids.size()));
    List<Board> boards = ids.stream().map(id -> QuestionId.read(id).board()).toList();
    var steps = boards.stream().mapToInt(board -> board.n() + board.m()).summaryStatistics();
    assertThat(steps.getMax() - steps.getMin()).isLessThanOrEqualTo(4);
    assertThat(html.indexOf("<strong>" + Oracle.paths(boards.get(0)) + "</strong>"))
        .isGreaterThan(html.lastIndexOf("class=\"sheet\""));
    assertThat(get("/worksheet?count=61").problem()).isEqualTo("400 invalid_field count");
  }

  private static List<String> idsIn(String html) {
    return Pattern.compile("<code>(.*?)</code>")
        .matcher(html)
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  @Test
  void aWorksheetDoesNotPassOverABody() {
    assertThat(Client.send("GET", "/worksheet", "count=3".getBytes(UTF_8)).status()).isEqualTo(400);
  }

  @ParameterizedTest
  @CsvSource({"easy, 7b", "easy, a", "easy, 七班", "medium, 7b", "hard, 7b"})
  void inVersion2NoTwoSheetsHaveOneAnswer(String level, String seed) {
    String path = "/worksheet?v=2&utm_source=chat&level=" + level + "&seed=" + seed;
    String html = get(path + "&count=60").text();
    List<String> ids = idsIn(html).subList(0, 60);
    assertThat(ids.stream().map(id -> Oracle.paths(QuestionId.read(id).board())))
        .doesNotHaveDuplicates();
    assertThat(idsIn(get(path + "&count=3").text())).startsWith(ids.get(0), ids.get(1), ids.get(2));
    assertThat(html).contains("the seed “" + seed + "” and version 2");
  }

  /** Teachers keep their seeds. If this fails, make a new version; never change these ids. */
  @Test
  void version2KeepsItsSheets() {
    assertThat(idsIn(get("/worksheet?v=2&seed=7b&count=40").text()).subList(37, 40))
        .containsExactly("1e66106-af7", "1e75172-vb7", "1e55150-bd9");
    assertThat(get("/worksheet?v=3").problem()).isEqualTo("400 invalid_field v");
  }
}
