package dev.pawnpaths.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unless it is asked to, {@code check} starts no program. Each of these would delete a file. */
class NothingNativeTest {
  @TempDir Path folder;
  private Path marks;
  private Path homework;

  @BeforeEach
  void handIn() throws IOException {
    marks = Files.writeString(folder.resolve("marks.txt"), "kept");
    homework = Files.createDirectory(folder.resolve("class"));
    String name = '"' + marks.toString().replace('\\', '/') + '"';
    write("a.py", "import os\nos.remove(%s)".formatted(name));
    write("b.cpp", "#include <cstdio>\nint main() { remove(%s); }".formatted(name));
    write("c.c", "#include <stdio.h>\nint main() { remove(%s); }".formatted(name));
    write(
        "D.java",
        "class D { public static void main(String[] a) { new java.io.File(%s).delete(); } }"
            .formatted(name));
  }

  private Path write(String name, String source) throws IOException {
    Files.createDirectories(homework.resolve(name).getParent());
    return Files.writeString(homework.resolve(name), source);
  }

  private static Terminal check(Object... args) {
    return Terminal.run(
        "",
        Stream.concat(Stream.of("check", "--lang=en"), Stream.of(args).map(String::valueOf))
            .toList());
  }

  @Test
  void aFileIsNotRun() {
    for (String name : List.of("a.py", "b.cpp", "c.c", "D.java")) {
      Terminal run = check(homework.resolve(name));
      assertThat(run.code()).isEqualTo(2);
      assertThat(run.err()).contains("It was not run", "with --native");
      assertThat(check("--no-native", homework.resolve(name))).isEqualTo(run);
    }
    assertThat(marks).exists();
  }

  @Test
  void eachLearnerOfAClassGetsARowThatSaysHowToRunTheirProgram() {
    assertThat(Client.parse(check("--json", homework).out()).get("learners"))
        .hasSize(4)
        .allSatisfy(
            row -> {
              assertThat(row.get("verdict").asText()).isEqualTo("declined");
              assertThat(row.get("message").asText()).contains("with --native");
            });
    assertThat(marks).exists();
  }

  @Test
  void nobodyFailsForAnOldSourceWhileTheirNewestIsNotRun() throws IOException {
    String wrong =
        Files.readString(Path.of("src/test/resources/programs/right.cpp"))
            .replace("k < 9", "k < 8");
    Files.setLastModifiedTime(write("e/first.cpp", wrong), FileTime.fromMillis(1000));
    write("e/second.py", "input()");
    Files.setLastModifiedTime(write("f/first.py", "input()"), FileTime.fromMillis(1000));
    write("f/second.cpp", wrong);
    JsonNode rows = Client.parse(check("--json", homework).out()).get("learners");
    assertThat(rows.get(4).get("verdict").asText()).isEqualTo("declined");
    assertThat(rows.get(4).get("message").asText()).contains("--native", "first.cpp is a solution");
    assertThat(rows.get(5).get("verdict").asText()).isEqualTo("failing");
    assertThat(rows.get(5).get("message").asText())
        .contains("could not check first.py", "--native");
  }

  @Test
  void wordsThatContradictEachOtherStartNothing() {
    Path python = homework.resolve("a.py");
    for (Terminal run :
        List.of(
            check("--no-native", "--native", python),
            check("--no-native", "--", "python3", python),
            check("python3", "--", python))) {
      assertThat(run.code()).isEqualTo(2);
      assertThat(run.err()).startsWith("error: Give ");
    }
    assertThat(marks).exists();
  }

  /** This shows that the other tests can fail. */
  @Test
  @Tag("programs")
  void withNativeItIsRun() {
    check("--native", homework.resolve("a.py"));
    assertThat(marks).doesNotExist();
  }
}
