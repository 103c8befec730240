package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import dev.pawnpaths.homework.LearnersTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** A whole class through the command. That needs g++ and Python. */
@Tag("programs")
@Isolated("A program is judged by its time")
class CheckClassTest {
  @TempDir Path folder;

  private static String right() throws IOException {
    return Files.readString(Path.of("src/test/resources/programs/right.cpp"));
  }

  private Path classZip() throws IOException {
    String sum =
        "#include <iostream>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }";
    String narrow = right().replace("long long", "int");
    return Files.write(
        folder.resolve("七班.zip"),
        LearnersTest.zip(
            "七班/=cmd().cpp",
            narrow
                .replace("k < 9", "k < 8")
                .replace("int f[25][25];", "int f[25][25]; // </pre><script>"),
            "七班/<b>张 三.cpp",
            narrow,
            "七班/<b>张 三(1).cpp.txt",
            right(),
            "七班/李四.zip",
            LearnersTest.zip("P1002.cpp", sum, "未命名2.cpp", narrow, "notes.py", "print(1)"),
            "七班/broken/P1002.c",
            "#include <stdio.h>\nint main( {",
            "七班/broken/sum.cpp",
            sum,
            "七班/broken/echo.c",
            "#include <stdio.h>\n"
                + "int main() { int n; while (scanf(\"%d\", &n) > 0) printf(\"%d \", n); }",
            "七班/flood.c",
            "#include <stdio.h>\nint main() { int n; while (scanf(\"%d\", &n)) puts(\"again\"); }",
            "七班/orphan.py",
            "import subprocess\nsubprocess.Popen(['sleep', '7171'])\nprint(-5)",
            "七班/photo.jpg",
            "",
            "七班/list.xlsx",
            ""));
  }

  @Test
  void everyLearnerGetsARowAFeedbackSheetAndALineInTheTable() throws IOException {
    Path csv = folder.resolve("out.csv");
    Path page = folder.resolve("class.html");
    Terminal run =
        Terminal.run(
            "",
            List.of(
                "check",
                "--native",
                "--lang=en",
                "--csv",
                "" + csv,
                "--report",
                "" + page,
                "" + classZip()));

    assertThat(run.code()).as(run.toString()).isOne();
    assertThat(run.err()).contains("We took 七班", "list.xlsx");
    assertThat(run.out())
        .contains(
            "<b>张 三 (<b>张 三(1).cpp.txt, chosen from 2 sources): no bug found",
            "李四 (未命名2.cpp, chosen from 3 sources): fails",
            "broken (P1002.c, chosen from 3 sources): does not compile",
            "<b>张 三.cpp is a solution too (fails).",
            "does not compile",
            "again again",
            "only: photo.jpg",
            "in 1 of 7",
            "2  The count is too big for int.");
    assertThat(Files.readString(csv))
        .startsWith("\uFEFFName,")
        .contains("\r\n\"'=cmd()\",\"'=cmd().cpp\",\"fails\",\"1 2 2 3\",\"int32 jump_missed\"");
    assertThat(Files.readString(page))
        .containsSubsequence(
            "commonest",
            "&lt;b&gt;张 三",
            "class=\"marked\"",
            "&lt;/pre&gt;&lt;script&gt;",
            "The right table",
            "The program’s table",
            "class=\"wrong\"")
        .doesNotContain("<script", "<b>张", "http:");
    assertThat(ProcessHandle.allProcesses().map(process -> process.info().commandLine().orElse("")))
        .noneMatch(line -> line.endsWith("sleep 7171"));
  }

  @Test
  void whatWeMayNotRunIsDeclinedAndExitsWithTwo() throws IOException {
    Terminal run = Terminal.run("", List.of("check", "--json", "" + classZip()));
    JsonNode learners = Client.parse(run.out()).get("learners");
    assertThat(learners.findValuesAsText("name"))
        .containsExactly("<b>张 三", "=cmd()", "broken", "flood", "orphan", "photo", "李四");
    assertThat(learners.get(4).get("verdict").asText()).isEqualTo("declined");
    assertThat(run.code()).isEqualTo(2);
  }

  @Test
  void withNoLocaleAVerdictComesAtOnceAndCtrlCLeavesNothing()
      throws IOException, InterruptedException {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    Files.write(
        folder.resolve("七班.zip"),
        LearnersTest.zip("a.cpp", right(), "b.py", "import os\nos.system('sleep 7172')"));
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check",
                "--native",
                "--csv",
                "七班.csv",
                "七班.zip")
            .directory(folder.toFile());
    builder.environment().put("LC_ALL", "C");
    Process process = builder.start();
    assertThat(process.inputReader(UTF_8).readLine())
        .isEqualTo("a (a.cpp): no bug found · 100 points");
    process.destroy();
    process.waitFor();
    assertThat(temporary).isEmptyDirectory();
    assertThat(folder.resolve("七班.csv")).doesNotExist();
    assertThat(ProcessHandle.allProcesses().map(each -> each.info().commandLine().orElse("")))
        .noneMatch(line -> line.endsWith("sleep 7172"));
  }
}
