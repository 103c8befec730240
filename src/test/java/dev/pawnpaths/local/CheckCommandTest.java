package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Builds and runs real programs. That needs g++ and Python, so only {@code .ci/run} includes these.
 */
@Tag("programs")
@Isolated("A program is judged by its time")
class CheckCommandTest {
  @TempDir Path folder;

  private Path write(String name, String source) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), source, Charset.forName("GBK"));
  }

  private static String pupil(String ending, String bugs) throws IOException {
    String file =
        "src/test/resources/programs/pupil." + (ending.equals("java") ? "java.txt" : ending);
    return Files.readString(Path.of(file)).replace("\"BUGS\"", '"' + bugs + '"');
  }

  private static Terminal check(Object... args) {
    return checkByDefault(Stream.concat(Stream.of("--native"), Stream.of(args)).toArray());
  }

  private static Terminal checkByDefault(Object... args) {
    return Terminal.run(
        "",
        Stream.concat(Stream.of("check", "--lang=en"), Stream.of(args).map(Object::toString))
            .toList());
  }

  private static String codes(JsonNode verdict) {
    return String.join(" ", verdict.get("mistakes").findValuesAsText("code"));
  }

  @ParameterizedTest
  @CsvSource({
    "cpp, ''",
    "cpp, int32",
    "cpp, edge_restarts int32",
    "cpp, too_slow",
    "cpp, edge_restarts extra_output",
    "cpp, int32 out_of_bounds",
    "py, marker_printed",
    "py, negative_wrap marker_printed",
    "py, out_of_bounds",
    "java, int32",
    "java, int32 goal_unchecked",
    "java, goal_unchecked array_too_small"
  })
  void namesExactlyTheBugs(String ending, String bugs) throws IOException {
    Terminal run = check("--json", write("作业 1." + ending, pupil(ending, bugs)));
    assertThat(codes(Client.parse(run.out()))).as(run.toString()).isEqualTo(bugs);
    assertThat(run.code()).isEqualTo(bugs.isEmpty() ? 0 : 1);
  }

  @Test
  void theLineThatGoesOutOfBoundsIsShown() throws IOException {
    assertThat(check(write("a.cpp", pupil("cpp", "out_of_bounds"))).out())
        .contains("line 27 goes outside", "closed[i][j] = true;", "[out_of_bounds]");
    assertThat(check(write("b.cpp", pupil("cpp", "").replace("SIZE 25", "SIZE 20"))).out())
        .contains("[array_too_small]");
    assertThat(check(write("c.py", pupil("py", "out_of_bounds"))).out())
        .contains("Line 9: f[i][j] = -1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "#define NAME \"zu\" | freopen(NAME\".in\", \"r\", stdin);",
        "#define File(s) freopen(#s \".in\", \"r\", stdin) | File(zu);"
      })
  void anInputFileWhoseNameIsPutTogetherIsThere(String macro, String opening) throws IOException {
    String source =
        macro
            + "\n"
            + pupil("cpp", "int32")
                .replace(
                    "int main() {",
                    "int main() {" + opening + "freopen(\"zu.out\", \"w\", stdout);");
    assertThat(source).contains(opening);
    assertThat(codes(Client.parse(check("--json", "--judge=files", write("a.cpp", source)).out())))
        .isEqualTo("int32");
  }

  @Test
  void aProgramMayLieInSeveralFiles() throws IOException {
    write(
        "include/棋盘.h",
        pupil("cpp", "")
            .replace("int main() {", "int solve() {")
            .replaceFirst("}\\s*$", "return 0; }"));
    Terminal cpp =
        check(write("src/a.cpp", "#include \"../include/棋盘.h\"\nint main() { solve(); }"));
    assertThat(cpp.code()).as(cpp.toString()).isZero();
  }

  @Test
  void aRightAnswerBeforeABadEndIsSaidToBeRight() throws IOException {
    assertThat(check(write("a.py", pupil("py", "") + "\ninput()\n")).out())
        .contains("printed the right answer", "EOFError")
        .doesNotContain("Compare your table");
  }

  static List<Path> unusual() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/programs/unusual"))) {
      return files.filter(file -> !file.toString().endsWith(".h")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("unusual")
  void aRightProgramPassesHoweverItIsWritten(Path program) {
    boolean opensFiles =
        program.getFileName().toString().matches("(?:beside|chinese-files|folders|streams)\\..*");
    Terminal run = check("--judge=" + (opensFiles ? "files" : "luogu"), program);
    assertThat(run.code()).as(run.toString()).isZero();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aJudgesStackIsGivenWhereTheMachineLimitsIt() throws IOException, InterruptedException {
    ProcessBuilder builder = checkProcess("src/test/resources/programs/unusual/stack.cpp");
    builder.command().addAll(0, List.of("sh", "-c", "ulimit -s 4096 && exec \"$@\"", "sh"));
    Terminal run = run(builder);
    assertThat(run.code()).as(run.toString()).isZero();
  }

  @Test
  void whatTheMachineLacksIsNoVerdict() throws IOException {
    for (Terminal run :
        List.of(
            check("--json", "--", "python3", "typo.py"),
            check("--json", write("a.py", "import no_such_module")))) {
      assertThat(Client.parse(run.out()).get("verdict").asText()).isEqualTo("declined");
      assertThat(run.err()).contains("says nothing of the program");
      assertThat(run.code()).isEqualTo(2);
    }
  }

  @Test
  void aFullWidthCharacterIsNamedBeforeTheCompilersWords() throws IOException {
    Terminal run = check(write("a.cpp", right().replace("return 0;", "return 0；")));
    assertThat(run.out()).containsSubsequence("Line 25", "full-width", "does not compile");
    assertThat(run.code()).isOne();
  }

  @Test
  void aCompilerThatDiesHasSaidNothingOfTheSource() throws IOException, InterruptedException {
    write("g++", "#!/bin/sh\ncase \"$*\" in *main.cpp*) kill -9 $$;; esac\n")
        .toFile()
        .setExecutable(true);
    Terminal declined = checkWithNoCompiler(write("a.cpp", pupil("cpp", "")));
    assertThat(declined.err()).contains("g++ did not finish").doesNotContain("does not compile");
    assertThat(declined.code()).isEqualTo(2);
    assertThat(checkWithNoCompiler(write("b.cpp", right())).code()).isZero();
  }

  @Test
  void aCommandIsRunAsItIs() throws IOException {
    Path relative =
        Path.of("")
            .toAbsolutePath()
            .relativize(
                Files.writeString(
                    folder.resolve("a"), pupil("py", "marker_printed").replace("gbk", "utf-8")));
    assertThat(codes(Client.parse(checkByDefault("--json", "--", "python3", "-S", relative).out())))
        .isEqualTo("marker_printed");
  }

  @Test
  void aSlowStartIsNotTooSlow() throws IOException {
    Path flag = folder.resolve("started");
    String slowOnce =
        "import os, time\nif not os.path.exists(r'%s'):\n    os.mkdir(r'%<s')\n    time.sleep(5)\n"
            .formatted(flag);
    assertThat(
            codes(
                Client.parse(
                    check("--json", write("a.py", slowOnce + pupil("py", "marker_printed")))
                        .out())))
        .isEqualTo("marker_printed");
  }

  @Test
  void misuseIsSaidPlainly() throws IOException {
    for (Terminal run :
        List.of(
            check(),
            check("nowhere.cpp"),
            check(write("a.pas", "")),
            check("a", "b"),
            check("--", "no-such-program"),
            check(Files.createDirectory(folder.resolve("none"))),
            check("--csv", folder, write("a.py", "")))) {
      assertThat(run.code()).isEqualTo(2);
      assertThat(run.err()).startsWith("error: ").doesNotContain("Exception");
    }
    assertThat(check("--help").out()).containsIgnoringWhitespaces("no sandbox");
  }

  private static String right() throws IOException {
    return Files.readString(Path.of("src/test/resources/programs/right.cpp"));
  }

  /** In a process of its own, since a PATH cannot be changed from within. */
  private Terminal checkWithNoCompiler(Object... args) throws IOException, InterruptedException {
    ProcessBuilder builder = checkProcess(args);
    builder.environment().put("PATH", folder.toString());
    return run(builder);
  }

  private static ProcessBuilder checkProcess(Object... args) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "check",
            "--native",
            "--lang=en");
    Stream.of(args).map(Object::toString).forEach(builder.command()::add);
    return builder;
  }

  private static Terminal run(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Terminal(process.waitFor(), out, err);
  }

  @Test
  void aSourceGetsTheSameVerdictWithNoCompiler() throws IOException, InterruptedException {
    Path file = write("a.cpp", right().replace("k < 9", "k < 8"));
    Terminal without = checkWithNoCompiler("--json", file);
    assertThat(without.code()).isOne();
    assertThat(Client.parse(without.out()).get("mended").asText()).contains("k <= 8");
    assertThat(without.out())
        .isEqualTo(check("--json", file).out())
        .isEqualTo(checkByDefault("--json", file).out());
    assertThat(check(file).out()).contains("The right table:", "The program’s table:", "[0]");
  }

  @Test
  void aMissingCompilerIsNamedIfWeDecline() throws IOException, InterruptedException {
    Terminal run = checkWithNoCompiler(write("a.cpp", pupil("cpp", "")));
    assertThat(run.err()).contains("Our interpreter", "Install one of g++");
    assertThat(run.code()).isEqualTo(2);
  }

  @Test
  void aCompilerConfirmsWhatWeSayOfASource() throws IOException {
    Path good = write("a.cpp", right());
    Path bad = write("b.cpp", right().replace("using namespace std;", ""));
    assertThat(check(good).out()).contains("It compiles on this computer");
    assertThat(check(bad).out()).contains("does not compile");
    assertThat(checkByDefault(bad).out()).contains("compile error", "using namespace std;");
  }
}
