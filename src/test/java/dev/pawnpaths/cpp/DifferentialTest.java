package dev.pawnpaths.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The interpreter against g++ itself. */
@Tag("programs")
class DifferentialTest {
  @TempDir Path folder;

  private String byCompiler(Path source, String... flags) throws IOException, InterruptedException {
    boolean isC = source.toString().endsWith(".c");
    Path built = folder.resolve("a.out");
    List<String> command =
        new ArrayList<>(
            List.of(
                isC ? "gcc" : "g++",
                isC ? "-std=gnu11" : "-std=c++14",
                "-O2",
                "-w",
                "-DONLINE_JUDGE"));
    command.addAll(List.of(flags));
    command.addAll(List.of(source.toString(), "-o", built.toString(), "-lm"));
    assertThat(
            new ProcessBuilder(command)
                .inheritIO()
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectInput(ProcessBuilder.Redirect.PIPE)
                .start()
                .waitFor())
        .isZero();
    Process run =
        new ProcessBuilder(built.toString())
            .redirectInput(Files.writeString(folder.resolve("in"), Runs.INPUT).toFile())
            .start();
    return new String(run.getInputStream().readAllBytes(), UTF_8);
  }

  @ParameterizedTest
  @MethodSource("dev.pawnpaths.cpp.LanguageTest#programs")
  void eachRecordedOutputIsTheCompilers(Path program) throws IOException, InterruptedException {
    assertThat(byCompiler(program)).isEqualTo(Files.readString(Path.of(program + ".out")));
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
    assertThat(Runs.result(whole))
        .isEqualTo(byCompiler(Files.writeString(folder.resolve("a.cpp"), whole), "-fwrapv"));
  }
}
