package dev.pawnpaths.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The interpreter against g++ itself. */
@Tag("programs")
@Execution(ExecutionMode.SAME_THREAD)
class DifferentialTest {
  private static Compiled compiled;

  @BeforeAll
  static void compileTheLibrary(@TempDir Path folder) throws IOException, InterruptedException {
    compiled = new Compiled(folder);
  }

  static List<String> probes() throws IOException {
    return Runs.table("probes.txt");
  }

  @ParameterizedTest
  @MethodSource("dev.pawnpaths.cpp.LanguageTest#programs")
  void eachRecordedOutputIsTheCompilers(Path program) throws IOException, InterruptedException {
    assertThat(compiled.output(program)).isEqualTo(Files.readString(Path.of(program + ".out")));
  }

  @ParameterizedTest
  @MethodSource("dev.pawnpaths.cpp.CompileErrorsTest#cases")
  void eachErrorIsTheCompilers(String expected, String source)
      throws IOException, InterruptedException {
    assertThat(compiled.output(source) != null).as(source).isEqualTo(expected.equals("ok"));
  }

  @ParameterizedTest
  @MethodSource("probes")
  void nothingDiffersInSilence(String probe) throws IOException, InterruptedException {
    String code = probe.replaceFirst("^\\? ", "").replace('¶', '\n');
    String source =
        "#include <bits/stdc++.h>\nusing namespace std;\n"
            + (code.contains("§") ? code : "§" + code).replace("§", "int main() {")
            + "}";
    assertThat(compiled.output(source))
        .as(probe)
        .isNotNull()
        .satisfies(
            output -> {
              if (probe.startsWith("?")) {
                assertThat(Runs.result(source)).startsWith("cpp.");
              } else {
                assertThat(Runs.result(source)).isEqualTo(output);
              }
            });
  }

  /** Twenty programs share a source, since g++ is slow to start. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void generatedPrograms(int seed) throws IOException, InterruptedException {
    Generated generated = new Generated(seed);
    StringBuilder source =
        new StringBuilder("#include <cstdio>\n#include <iostream>\n#include <vector>\n");
    StringBuilder calls = new StringBuilder();
    for (int i = 0; i < 20; i++) {
      source.append(generated.function("f" + i));
      calls.append("f" + i + "();");
    }
    String whole = source + "int main() {" + calls + "}";
    assertThat(Runs.result(whole)).isEqualTo(compiled.output(whole, "-fwrapv"));
  }
}
