package dev.pawnpaths.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Judge;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** {@link DifferentialTest} asks g++ about the same sources. */
class CompileErrorsTest {
  static Stream<Arguments> cases() throws IOException {
    return Runs.table("errors.txt").stream()
        .map(line -> line.split(" \\| ", 2))
        .map(
            halves ->
                Arguments.of(
                    halves[0],
                    halves[1]
                        .replace("ALL ", "#include <bits/stdc++.h>¶using namespace std;¶")
                        .replace("IO ", "#include <iostream>¶using namespace std;¶")
                        .replace('¶', '\n')));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theErrorIsNamedWithItsLine(String expected, String source) {
    String found = "ok";
    try {
      Program.read(new Submission(source, Judge.LUOGU, false), new Fuel(90_000_000));
    } catch (Declined declined) {
      found = declined.why().key().replace("error.", "") + " " + declined.line();
      assertThat(declined.isError()).as(source + found).isTrue();
    }
    assertThat(found).as(source).isEqualTo(expected);
  }
}
