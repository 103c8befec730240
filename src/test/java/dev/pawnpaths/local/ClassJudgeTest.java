package dev.pawnpaths.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassJudgeTest {
  @TempDir Path folder;

  private List<String> scores(String... options) {
    List<String> words =
        new ArrayList<>(
            List.of("check", "--lang=en", "--json", folder.resolve("class").toString()));
    words.addAll(List.of(options));
    return Client.parse(Terminal.run("", words).out()).findValuesAsText("score");
  }

  @Test
  void aClassThatMostlyOpensFilesWasToldTo() throws IOException {
    String plain = Files.readString(Path.of("src/test/resources/programs/right.cpp"));
    String opening =
        plain.replace(
            "cin >>", "freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout); cin >>");
    Path homework = Files.createDirectory(folder.resolve("class"));
    Files.writeString(homework.resolve("a.cpp"), opening);
    Files.writeString(homework.resolve("b.cpp"), plain);
    assertThat(scores()).as("half is not most").containsExactly("0", "100");

    Files.writeString(homework.resolve("c.cpp"), opening);
    Path report = folder.resolve("report.html");
    Path csv = folder.resolve("marks.csv");
    assertThat(scores("--report=" + report, "--csv=" + csv)).containsExactly("100", "100", "100");
    assertThat(Files.readString(report))
        .containsSubsequence("Most of this class opens files", "100 points");
    assertThat(Files.readAllLines(csv).get(1)).endsWith(",100");
    assertThat(scores("--judge=files")).containsExactly("100", "0", "100");

    Files.writeString(homework.resolve("d.cpp"), opening.replace("return 0;", "return 0"));
    assertThat(scores()).containsExactly("100", "100", "100", "0");
  }
}
