package dev.pawnpaths.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.runtime.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each program in {@code src/test/resources/cpp} has beside it what g++ makes it print. */
class LanguageTest {
  static List<Path> programs() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/cpp"))) {
      return files.filter(file -> !file.toString().endsWith(".out")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void aProgramPrintsWhatItDoesOnTheJudge(Path program) throws IOException {
    assertThat(Runs.result(Files.readString(program)))
        .isEqualTo(Files.readString(Path.of(program + ".out")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          int a[5];¶a[5] = 1;¶cout << 2; => BAD_INDEX 3 a 5
          static int f[3][4];¶cout << f[1][-1]; => BAD_INDEX 3 f -1
          static int f[3][4];¶cout << f[3][0]; => BAD_INDEX 3 f 3
          int n = 2; int f[n][n];¶f[0][2] = 1; => BAD_INDEX 3 f 2
          vector<vector<int>> v(2, vector<int>(2));¶v[1][2]++; => BAD_INDEX 3 v 2
          int *p = (int *) malloc(8);¶p[2] = 1; => BAD_INDEX 3 null 2
          int a[4];¶memset(a, 0, 32); => BAD_INDEX 3 a 7
          int a = 2e9;¶a += a; => OVERFLOW 3 a 4000000000
          long long a = 1LL << 32;¶int b = a; => NARROWED 3 b 4294967296
          long long a = 1LL << 32;¶printf("%d", a); => NARROWED 3 null 4294967296
          int a[2], b;¶b = a[1]; => UNSET 3 a 0
          int a[5] = {}, *end = &a[5]; fill(a, end, 1); => none
          int f[2][2] = {}, i = -1; int *row = f[i], &cell = f[0][i]; => none
          static int f[9][99];¶for (int j = 0; j <= 99; j++) f[1][j] = 1; => BAD_INDEX 3 f 99
          int f[200]; for (int j = 1; j < 200; j++) f[j] = 1;¶cout << f[0]; => UNSET 3 f 0
          bool s[401][401]; cout << s[20][20];¶cout << s[400][20]; => UNSET 3 s 0
          struct P { int x, y; } p, q; p.x = 1; q = p; => none
          """)
  void whatACompilerHidesIsFoundAndTheRunGoesOn(String statements, String expected) {
    Trace trace = Runs.trace(Runs.inMain(statements));
    assertThat(trace.ending()).isEqualTo(Trace.Ending.FINISHED);
    assertThat(
            trace.findings().stream()
                .map(
                    each ->
                        each.kind()
                            + " "
                            + each.line()
                            + " "
                            + (each.origin() == null ? null : each.origin().name())
                            + " "
                            + each.value())
                .findFirst()
                .orElse("none"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          int a = 1¶int b; => error.expected 2
          int a;¶a = 1； => error.fullWidth 3
          int a;¶if （a) {} => error.fullWidth 3
          int　a; => error.invisible 2
          cout << "a; => error.unclosed 2
          if (1) { => error.openBrace 2
          ¶cout << ans; => error.undeclared 3
          cout << rand(); => cpp.unknown 2
          int a; int a; => error.twice 2
          mt19937 dice;¶cout << dice(); => cpp.unknown 2
          priority_queue<int> q; cout << q.size(); => cpp.unknown 2
          unordered_set<int> s; for (int a : s) {} => cpp.unknown 2
          ¶#include <windows.h>¶ => error.header 3
          int i = 0, a[3];¶a[i] = i++; => cpp.order 3
          int a = 1; auto f = [&] { return ++a; };¶cout << a + f(); => cpp.order 3
          auto f = [](int a) -> int { if (a) return 1; }; f(0); => cpp.noReturn 2
          vector<int> v(1); int &a = v[0]; v.push_back(1);¶cout << a; => cpp.gone 3
          auto f = [] { int a[1] = {}; return &a[0]; };¶cout << *f(); => cpp.gone 3
          queue<int> q; q.pop(); => cpp.empty 2
          int a = 40; cout << (1 << a); => cpp.undefined 2
          printf("%d", 1.5); => cpp.format 2
          int a; scanf("%lld", &a); => cpp.format 2
          double a[9]; memset(a, 0, 9); => cpp.bytes 2
          int n = 3, f[n][n] = {0};¶cout << f[0][1]; => cpp.partlyCleared 3
          long long f[10000][10000]; => cpp.memory 2
          int c = 0, a[3]; auto f = [&] { return ++c; };¶a[f()] = f(); => cpp.order 3
          vector<bool> v(1); auto a = v[0]; => cpp.unknown 2
          } int g(); long long g() { => error.otherResult 2
          int a; cin << a; => error.direction 2
          int a; cout << a endl; => error.between 2
          int f[2][2]; f[0, 1] = 1; => error.wholeRow 2
          }¶cout << 1; => error.outside 3
          struct P { int x; }¶int a; => error.expected 2
          retrun 0; => error.undeclared 2
          int a = 1; cout << *(char *) &a; => cpp.types 2
          ios::sync_with_stdio(0); cout << 1; puts("2"); => cpp.mixed 2
          system("ls"); => cpp.unknown 2
          int a = 0; cout << 1 / a; => DIVISION_BY_ZERO
          int *p = NULL; *p = 1; => CRASH
          int a = 0; scanf("%d", a); => CRASH
          return 3; => EXIT_CODE
          """)
  void whatWeCannotFollowIsSaidWithItsLine(String statements, String expected) {
    assertThat(Runs.result(Runs.inMain(statements))).isEqualTo(expected);
  }

  @Test
  void aGlobalMayNotTakeANameOfTheLibrarys() {
    assertThat(Runs.result("#include <bits/stdc++.h>\nint y1;\nint main() { return y1; }"))
        .isEqualTo("error.clash 2");
    assertThat(Runs.result("#include <cstdio>\nint y1;\nint main() { return y1; }")).isEmpty();
    assertThat(Runs.result(Runs.inMain("int y1 = 0, map = y1; return map;"))).isEmpty();
  }

  /** No name leads to a file of this machine. */
  @Test
  void aFileIsTheJudgesInputOrOutputIfTheJudgeGivesFiles() {
    String source =
        Runs.inMain(
            "freopen(\"/etc/passwd\", \"r\", stdin); int a = 0, b = 0; scanf(\"%d%d\", &a, &b);"
                + " FILE *out = fopen(\"a.out\", \"w\"); fprintf(out, \"%d\", a * b);");
    assertThat(Runs.trace(new Submission(source, Judge.FILES, false)).output()).isEqualTo("54");
    assertThat(Runs.result(source)).isEmpty();
  }

  @Test
  void aCommentThatEndsInABackslashTakesTheNextLine() {
    assertThat(Runs.result(Runs.inMain("cout << 1; // D:\\¶cout << 2;¶cout << 3;")))
        .isEqualTo("13");
  }
}
