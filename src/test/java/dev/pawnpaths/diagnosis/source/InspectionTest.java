package dev.pawnpaths.diagnosis.source;

import static dev.pawnpaths.Client.check;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One right program, with bugs written into it, through the real handler. In the tables, ¶ is a
 * line end.
 */
class InspectionTest {
  private static final String SEARCH =
      """
      #include <cstdio>
      int n, m, x, y;
      long long memo[21][21];
      long long walk(int i, int j) {
        if (i > n || j > m || (i == x && j == y) || (i - x) * (i - x) + (j - y) * (j - y) == 5) return 0;
        if (i == n && j == m) return memo[i][j] = 1;
        if (memo[i][j] != -1) return memo[i][j];
        return memo[i][j] = walk(i + 1, j) + walk(i, j + 1);
      }
      int main() {
        for (auto &row : memo) for (auto &each : row) each = -1;
        scanf("%d%d%d%d", &n, &m, &x, &y);
        printf("%lld", walk(0, 0));
      }
      """;

  /** Each change is "old ~ new", and && parts them only where it has two spaces on each side. */
  static String changed(String source, String changes) {
    String result = source;
    for (String change : changes.split("  &&  ", -1)) {
      String[] halves = change.replace('¶', '\n').split(" ~ ?", -1);
      assertThat(result).contains(halves[0]);
      result = result.replace(halves[0], halves[1]);
    }
    return result;
  }

  static String right() throws IOException {
    return Files.readString(Path.of("src/test/resources/programs/right.cpp"));
  }

  static String codes(JsonNode verdict) {
    return String.join(" ", verdict.get("mistakes").findValuesAsText("code"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[25][25] ~ [1005][1005]",
        "[25][25] ~ [305][305]  &&  f[0][0] = 1; ~ for (int i = 0; i < 300; i++) for (int j = 0; j"
            + " < 300; j++) f[i][j] = 0; f[0][0] = 1;",
        "if (closed[i][j]) continue; ~ long long *above = f[i - 1]; if (closed[i][j]) continue;",
        "f[0][0] = 1; ~ f[0][0] = 1; unsigned h = 7; for (int i = 0; i < 99; i++) h = h * 131 + i;",
        "f[0][0] = 1; ~ int unset, copy = unset; f[0][0] = 1;",
        "return 0; ~ cerr << \"time\"; system(\"pause\");",
        "long long ~ double  &&  cout << f[n][m] << endl ~ printf(\"%.0f\", f[n][m])"
      })
  void whatIsHarmlessPasses(String changes) throws IOException {
    JsonNode verdict = check(changed(right(), changes));
    assertThat(verdict.get("verdict").asText()).as("%s", verdict).isEqualTo("passing");
    assertThat(verdict.get("runs").asInt()).isGreaterThan(300);
  }

  @Test
  void theProgramsOwnTableIsFoundBehindAMarginAndOnItsSide() throws IOException {
    String source =
        right()
            .replaceAll("f\\[([^]]+)]\\[([^]]+)](?!;\nbool)", "f[$2 + 2][$1 + 2]")
            .replace("k < 9", "k < 8");
    JsonNode verdict = check(source);
    int x = verdict.at("/wrongPoint/0").asInt();
    int y = verdict.at("/wrongPoint/1").asInt();
    assertThat(verdict.at("/yours/table/0/0").asText()).isEqualTo("1");
    assertThat(verdict.at("/right/table/" + x + "/" + y).asText()).isEqualTo("0");
    assertThat(verdict.at("/yours/table/" + x + "/" + y).asInt()).isPositive();
    assertThat(verdict.get("lines").findValuesAsText("message"))
        .anyMatch(each -> each.contains("controls (" + x + ", " + y + ")"));
  }

  @Test
  void aMemoIsATableFromTheGoal() {
    assertThat(check(SEARCH).get("verdict").asText()).isEqualTo("passing");
    JsonNode verdict = check(changed(SEARCH, "(i == x && j == y) || ~"));
    assertThat(codes(verdict)).isEqualTo("own_point_open");
    assertThat(verdict.get("fromGoal").asBoolean()).isTrue();
    assertThat(verdict.at("/yours/table/0/0")).isEqualTo(verdict.at("/failing/output"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"memo[i][j] != -1 ~ false", "memo[i][j] != -1 ~ memo[i][j] > 0"})
  void stepsThatGrowAsThePathsDoAreTooSlow(String changes) {
    JsonNode verdict = check(changed(SEARCH, changes));
    assertThat(codes(verdict)).isEqualTo("too_slow");
    assertThat(verdict.at("/lines/0/message").asText()).contains("walk");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < 50000000; i++) x = x;",
        "while (n == 20) {}",
        "for (int i = 0; i < n * n * n * m * m * m; i++) x = x;"
      })
  void ourOwnLimitIsNeverTooSlow(String work) throws IOException {
    JsonNode verdict = check(changed(right(), "f[0][0] = 1; ~ f[0][0] = 1; " + work));
    assertThat(verdict.get("verdict").asText() + codes(verdict)).isEqualTo("declined");
    assertThat(verdict.at("/lines/0/number").asInt()).isEqualTo(17);
  }

  @Test
  void aSmallArrayIsNotToldThatItsTypeIsSmall() throws IOException {
    JsonNode verdict = check(changed(right(), "f[25][25] ~ f[20][20]"));
    assertThat(verdict.get("lines").findValuesAsText("message"))
        .noneMatch(each -> each.contains("type"));
  }

  @Test
  void aSearchOfSmallBoardsAloneIsNotTooSlow() throws IOException {
    String searching =
        "int main() { ~ long long walk(int i, int j) { return i < 0 || j < 0 ? 0 : i + j == 0 ? 1 :"
            + " walk(i - 1, j) + walk(i, j - 1); }¶int main() {  &&  f[0][0] = 1; ~ f[0][0] = 1; if"
            + " (n <= 12 && m <= 12) walk(n, m);";
    assertThat(check(changed(right(), searching)).get("verdict").asText()).isEqualTo("declined");
  }

  @Test
  void aPassNeedsManyRuns() throws IOException {
    String slow = "f[0][0] = 1; ~ f[0][0] = 1; for (int i = 0; i < 150000; i++) x = x;";
    assertThat(check(changed(right(), slow)).get("message").asText()).contains("enough inputs");
  }

  @Test
  void aPrototypeIsWidenedWithItsFunction() {
    String narrow =
        changed(
            SEARCH,
            "long long walk(int i, int j) { ~ int walk(int, int);¶int walk(int i, int j) {");
    assertThat(check(narrow).get("mended").asText()).contains("long long walk(int, int);");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s = input()",
        "# 过河卒\nn = int(input())",
        "def main():\n  print({1})",
        "package main\nfunc main() {}"
      })
  void anotherLanguageIsSaidToBeOne(String source) {
    assertThat(check(source).get("message").asText()).contains("only C and C++");
  }

  @Test
  void rowsThatAreOneListAreSeenInPython() {
    assertThat(check("n = 5\nf = [[0] * (n + 1)] * (n + 1)").get("message").asText())
        .contains("look at line 2");
    assertThat(check("f = [[0] * 5 for _ in range(2 * 3)]").get("message").asText())
        .doesNotContain("look at");
  }

  @Test
  void aBadIndexWithRightAnswersIsLuck() throws IOException {
    assertThat(check(changed(right(), "if (i > 0) f ~ f")).get("message").asText())
        .contains("only by luck");
  }

  @Test
  void linesAreCountedInTheSourceAsItWasSaved() throws IOException {
    String source = "\uFEFF/* 过河卒\n */\n" + changed(right(), "long long ~ int");
    for (String saved : List.of(source, source.replace("\n", "\r\n"), source.replace("\n", "\r"))) {
      JsonNode verdict = check(saved);
      assertThat(verdict.at("/lines/0/number").asInt()).isEqualTo(6);
      assertThat(verdict.get("mended").asText()).isEqualTo(saved.replace("int f[", "long long f["));
    }
  }

  @Test
  void aSourceMayComeAsAFileButNotBlankOrWithRuns() throws IOException {
    Client.Reply file = Client.send("POST", "/v1/check", ("// 卒\n" + right()).getBytes("GBK"));
    assertThat(file.at("/verdict") + file.at("/source")).startsWith("passing// 卒");
    assertThat(Client.post("/v1/check", "{\"source\":\" \"}").problem())
        .isEqualTo("400 missing_field source");
    assertThat(Client.post("/v1/check", "{\"source\":\"a\",\"runs\":[]}").problem())
        .isEqualTo("400 conflicting_fields runs");
    assertThat(check("import java.util.*;\npublic class Main {}").get("message").asText())
        .contains("only C and C++");
  }

  @Test
  void aFloodOfSpacesIsNoPass() {
    var flood = check("#include <cstdio>\nint main() { for (;;) putchar(32); }");
    assertThat(flood.get("verdict").asText()).isEqualTo("declined");
  }
}
