package dev.pawnpaths.cpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Limits;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit, and one past it. */
class LimitsTest {
  @Test
  void theSource() {
    String full = "int main() {}" + " ".repeat(Limits.SOURCE - 13);
    assertThat(Runs.result(full)).isEmpty();
    assertThat(Runs.result(full + " ")).isEqualTo("cpp.tooLong 0");
  }

  @Test
  void macrosThatDouble() {
    StringBuilder source = new StringBuilder("#define A0 ;\n");
    for (int i = 1; i <= 40; i++) {
      source.append("#define A%d A%d A%<d\n".formatted(i, i - 1));
    }
    assertThat(Runs.result(source + "int main() { A8 }")).isEmpty();
    assertThat(Runs.result(source + "int main() { A40 }")).isEqualTo("cpp.macros 42");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a = |(|1|)",
        "a = |-~|1|''",
        "a = |1 + |1|''",
        "''|{|a = 1;|}",
        "''|if (a) |a = 1|''",
        "a = |abs(|1|)",
        "int |*|p|''",
        "''|vector<|int|>",
        "a = |a ? 1 : |1|''"
      })
  void nesting(String before, String open, String inner, String close) {
    String end = open.equals("vector<") ? " v;" : ";";
    assertThat(
            Runs.result(
                Runs.inMain(
                    "int a = 0;" + before + open.repeat(60) + inner + close.repeat(60) + end)))
        .isEmpty();
    assertThat(
            Runs.result(
                Runs.inMain(
                    "int a = 0;" + before + open.repeat(5000) + inner + close.repeat(5000) + end)))
        .isEqualTo("cpp.nesting 2");
  }

  @Test
  void theDeepestCallsOfTheDeepestExpression() {
    String source =
        "int f(int n) { return n == 0 ? 0 : "
            + "1 + (".repeat(90)
            + "f(n - 1)"
            + ")".repeat(90)
            + "; } int main() { printf(\"%d\", f(DEPTH)); }";
    assertThat(Runs.result(source.replace("DEPTH", "" + (Limits.CALL_DEPTH - 2))))
        .isEqualTo("" + 90 * (Limits.CALL_DEPTH - 2));
    assertThat(Runs.result(source.replace("DEPTH", "" + (Limits.CALL_DEPTH - 1))))
        .isEqualTo("TOO_DEEP");
  }

  @Test
  void theOutput() {
    String printing = "for (int i = 0; i < %d; i++) putchar(65);";
    assertThat(Runs.result(Runs.inMain(printing.formatted(Limits.OUTPUT)))).hasSize(Limits.OUTPUT);
    assertThat(Runs.result(Runs.inMain(printing.formatted(Limits.OUTPUT + 1))))
        .isEqualTo("TOO_MUCH_OUTPUT");
  }

  @Test
  void anArrayAndTheMemory() {
    assertThat(Runs.result(Runs.inMain("static char a[%d];".formatted(Limits.ARRAY)))).isEmpty();
    assertThat(Runs.result(Runs.inMain("static char a[%d];".formatted(Limits.ARRAY + 1))))
        .isEqualTo("cpp.arraySize 2");
    String touching = "static int a[1 << 22]; for (int i = 0; i < %d; i += 100) a[i] = 1;";
    assertThat(Runs.result(Runs.inMain(touching.formatted(Limits.MEMORY - 10_000)))).isEmpty();
    assertThat(Runs.result(Runs.inMain(touching.formatted(Limits.MEMORY + 100))))
        .isEqualTo("TOO_LONG");
  }

  @Test
  void anEmptyArrayIsAnElementLikeAnyOther() {
    assertThat(
            Runs.result(
                Runs.inMain(
                    "vector<array<int, 0>> v(2); v.push_back({}); cout << v.size() << sizeof"
                        + " v[0];")))
        .isEqualTo("31");
    assertThat(Runs.result(Runs.inMain("vector<int[0]> v; cout << v.size();")))
        .isEqualTo("cpp.types 2");
  }

  /** Each call has 8 cells for each local, and 63 more for each array. */
  @Test
  void theLocalsOfCallsThatAreUnderWay() {
    String source =
        "void f(int n) {"
            + "{ long long a[63]; }".repeat(100)
            + " if (n > 1) f(n - 1); }"
            + "int main() { f(DEPTH); f(DEPTH); }";
    int deepest = Limits.MEMORY / (100 * (8 + 63) + 9);
    assertThat(Runs.result(source.replace("DEPTH", "" + deepest))).isEmpty();
    assertThat(Runs.result(source.replace("DEPTH", "" + (deepest + 1)))).isEqualTo("TOO_LONG");
  }

  @Test
  void aTemplateThatNeverEndsTakesOnlyTheStepsForReading() {
    Fuel fuel = new Fuel(90_000_000);
    String source =
        "#include <utility>\nusing namespace std;"
            + "template <class T> void go(T s) { go(make_pair(s, 1)); go(make_pair('a', s)); }"
            + "int main() { go(1); }";
    assertThatThrownBy(() -> Program.read(Runs.submit(source), fuel))
        .hasMessageContaining("more work to read");
    assertThat(90_000_000 - fuel.left()).isBetween(Limits.READING + 0L, Limits.READING + 1000L);
  }

  @Test
  void whatIsPrintedToNobodyIsPaidFor() {
    assertThat(Runs.trace(Runs.inMain("fprintf(stderr, \"" + "%%".repeat(1000) + "\");")).steps())
        .isGreaterThan(60_000);
  }

  @Test
  void whatWalksThroughATypeIsPaidForByItsParts() {
    String fields =
        IntStream.range(0, 100).mapToObj(i -> ", a" + i + "[0]").collect(Collectors.joining());
    String often = "for (int i = 0; i < 100; i++) ";
    for (String statements :
        List.of(
            "struct S { vector<int> v; int a" + fields + "; } a, b;" + often + "a = b;",
            "int n = 1; int a" + "[n]".repeat(100) + ";" + often + "n = sizeof a;")) {
      assertThat(Runs.trace(Runs.inMain(statements)).steps()).isGreaterThan(100 * 100);
    }
  }

  @Test
  void theSteps() {
    assertThat(Runs.result(Runs.inMain("for (;;);"))).isEqualTo("TOO_LONG");
    assertThat(Runs.result(Runs.inMain("again: goto again;"))).isEqualTo("TOO_LONG");
    assertThatThrownBy(() -> Program.read(Runs.submit(Runs.inMain("")), new Fuel(10)))
        .hasMessageContaining("more work to read");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static long long f[1005][1005]; memset(f, -1, sizeof f);",
        "long long f[1005][1005] = {};"
      })
  void aLargeTableCostsOnlyWhatIsUsedOfIt(String table) {
    assertThat(
            Runs.trace(Runs.inMain(table + " for (int i = 0; i <= 20; i++) f[i][i] = 1;")).steps())
        .isLessThan(5000);
  }
}
