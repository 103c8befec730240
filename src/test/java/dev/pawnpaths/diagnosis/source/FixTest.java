package dev.pawnpaths.diagnosis.source;

import static dev.pawnpaths.Client.check;
import static dev.pawnpaths.diagnosis.source.InspectionTest.changed;
import static dev.pawnpaths.diagnosis.source.InspectionTest.codes;
import static dev.pawnpaths.diagnosis.source.InspectionTest.right;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixTest {
  private static final String SEARCH =
      """
      #include <cstdio>
      int n, m, x, y, ans;
      void go(int i, int j) {
      \tint far = (i - x) * (i - x) + (j - y) * (j - y);
      \tif (i > n || j > m || far == 0 || far == 5) return;
      \tif (i == n && j == m) { ans++; return; }
      \tgo(i + 1, j); // down
      \tgo(i, j + 1); // right
      }
      int main() {
      \tscanf("%d%d%d%d", &n, &m, &x, &y);
      \tgo(0, 0);
      \tprintf("%d", ans);
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "y + dy[k] ~ x + dy[k]",
        "[i][j - 1] ~ [i][j + 1]",
        "x >> y ~ y >> x",
        "n >> m >> x >> y ~ x >> y >> n >> m",
        "if (j > 0) ~ else if (j > 0)",
        "f[n][m] << ~ f[n][m] % 1000000007 <<",
        "[j] = true ~ [j] == true",
        "-2, -2}; ~ -2, -3};  &&  j = 0; j <= m ~ j = 0; j < m  &&  long long ~ int",
        "using namespace std;¶ ~   &&  return 0; ~ retrun 0;",
        "return 0; ~ cout << n;¶  return 0;"
      })
  void slipsAreUndoneAndNothingElseIsTouched(String changes) throws IOException {
    assertThat(check(changed(right(), changes)).get("mended").asText())
        .isEqualToIgnoringWhitespace(right());
  }

  @Test
  void eachBugHasACardAndAChangeOfItsOwn() throws IOException {
    String narrow = changed(right(), "long long ~ int");
    String unguarded = changed(right(), "i >= 0 && ~");
    JsonNode bugs = check(changed(narrow, "i >= 0 && ~")).get("bugs");
    assertThat(bugs.findValuesAsText("code")).containsExactly("int32", "out_of_bounds");
    assertThat(bugs.at("/0/mended").asText()).isEqualTo(unguarded);
    assertThat(codes(check(bugs.at("/1/mended").asText()))).isEqualTo("int32");
    assertThat(bugs.at("/1/lines/0/message").asText())
        .contains("With the horse on (0, 1): i is -2", "closed");
  }

  @Test
  void aSearchBecomesAMemoInItsOwnLayout() {
    JsonNode verdict = check(SEARCH.replace("\n", "\r\n"));
    assertThat(codes(verdict)).isEqualTo("int32 too_slow");
    assertThat(verdict.get("mended").asText())
        .contains(
            String.join(
                "\r\n",
                "",
                "\tlong long before = ans;",
                "\tgo(i + 1, j); // down",
                "\tgo(i, j + 1); // right",
                "\tmemo[i][j] = ans - before;",
                ""))
        .contains("int n, m, x, y; long long ans;", "%lld");
  }

  private static final String MEMO =
      """
      #include <cstdio>
      #include <cstring>
      long long memo[25][25];
      int n, m, x, y;
      long long go(int i, int j) {
        if (i < 0 || j < 0) return 0;
        int far = (i - x) * (i - x) + (j - y) * (j - y);
        if (far == 0 || far == 5) return 0;
        if (i + j == 0) return 1;
        if (memo[i][j] != -1) return memo[i][j];
        return memo[i][j] = go(i - 1, j) + go(i, j - 1);
      }
      int main() {
        memset(memo, -1, sizeof(memo));
        scanf("%d %d %d %d", &n, &m, &x, &y);
        printf("%lld", go(n, m));
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "memset(memo, -1, sizeof(memo)); ~ ",
        "memo, -1 ~ memo, 0",
        "memo[i][j] = go ~ go",
        "if (i < 0 || j < 0) return 0; ~ ",
        "&x, &y ~ x, y",
        "%d %d %d %d ~ %d,%d,%d,%d"
      })
  void aMemoIsMendedWithOneCard(String change) {
    JsonNode verdict = check(changed(MEMO, change));
    assertThat(verdict.get("mended").asText()).isEqualToIgnoringWhitespace(MEMO);
    assertThat(verdict.get("bugs")).hasSize(1);
    assertThat(codes(verdict)).doesNotContain("uninitialised");
  }

  @Test
  void aCardNeverSpeaksOfWhatTheFixHasAdded() {
    String early = "\tif (i == n && j == m) { ans++; return; }\n";
    JsonNode bugs =
        check(SEARCH.replace(early, "").replace("\tif (i > n", early + "\tif (i > n")).get("bugs");
    assertThat(bugs.findValuesAsText("code")).contains("goal_unchecked", "too_slow");
    assertThat(bugs.findValuesAsText("message")).noneMatch(each -> each.contains("memo["));
  }

  @Test
  void aCompileErrorsCardChangesNothingElse() throws IOException {
    String narrow = changed(right(), "long long ~ int");
    JsonNode verdict = check(changed(narrow, "return 0; ~ return 0"));
    assertThat(verdict.at("/bugs/0/mended").asText()).isEqualTo(narrow);
    assertThat(verdict.get("mended").asText()).isEqualTo(right());
  }

  @Test
  void bugsThatHideEachOtherAreMendedInTheLearnersOwnLoops() {
    JsonNode verdict =
        check(
            """
            #include <iostream>
            long long way[30][30];
            int main() {
              int a, b, p, q;
              std::cin >> a >> b >> p >> q;
              way[0][1] = way[1][0] = 1;
              for (int r = 1; r < a; r++)
                for (int c = 1; c < b; c++) {
                  way[r][c] = way[r - 1][c] + way[r][c - 1];
                }
              std::cout << way[a - 1][b - 1];
            }
            """);
    assertThat(verdict.get("mended").asText())
        .contains(
            "way[0][1] = way[1][0] = 1;",
            "int r = 0; r <= a",
            "way[r][c] = way[r - 1][c] + way[r][c - 1];",
            "<< way[a][b]");
  }

  /** Each of so many lines prints a word of its own, between statements that must stay. */
  private static String withPrints(int lines) throws IOException {
    return changed(
        right(),
        "f[0][0] = 1; ~ f[0][0] = 1;"
            + IntStream.range(0, lines)
                .mapToObj(i -> "¶puts(\"a\");¶x++;")
                .collect(Collectors.joining()));
  }

  @Test
  void aFixHasAtMostTenLines() throws IOException {
    assertThat(check(withPrints(10)).get("mended").asText()).doesNotContain("puts").contains("x++");
    JsonNode tooMany = check(withPrints(11));
    assertThat(tooMany.get("mended").isNull()).isTrue();
    assertThat(codes(tooMany)).isEqualTo("extra_output");
  }

  @Test
  void aBugThatOnlyLooksLikeAKnownOneIsNotNamed() throws IOException {
    assertThat(codes(check(changed(right(), "cout << f[n][m] ~ cout << (n == 3 ? 1 : f[n][m])"))))
        .isEmpty();
  }
}
