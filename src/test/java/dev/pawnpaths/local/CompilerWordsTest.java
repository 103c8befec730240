package dev.pawnpaths.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With {@code --native}, a compiler's words carry nothing of a file outside the homework. */
@Tag("programs")
class CompilerWordsTest {
  private static final String SECRET = "hunter2";

  @TempDir Path folder;
  private Path homework;

  @BeforeEach
  void keepSecrets() throws IOException {
    homework = Files.createDirectory(folder.resolve("class"));
    Files.writeString(folder.resolve("words.h"), SECRET + " " + SECRET + "\n");
    Files.writeString(folder.resolve("quoted.h"), '"' + SECRET + "\"\n");
    Files.writeString(folder.resolve("macro.h"), "#define KEY " + SECRET + "\n");
  }

  /** All that the terminal, the CSV and the page say. */
  private String check(Path target) throws IOException {
    Path csv = folder.resolve("out.csv");
    Path page = folder.resolve("out.html");
    Terminal run =
        Terminal.run(
            "",
            List.of(
                "check", "--native", "--lang=en", "--csv=" + csv, "--report=" + page, "" + target));
    return run + Files.readString(csv) + Files.readString(page);
  }

  private Path handIn(String source) throws IOException {
    return Files.writeString(
        homework.resolve("a.cpp"), source.replace("@", folder + "/") + "\nint main() {}\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#include \"@words.h\"",
        "#include <../../../../..@words.h>",
        "#define FILE_NAME \"@words.h\"\n#include FILE_NAME",
        "%:inc\\\nlude \"@words.h\"",
        "#/**/import \"@words.h\"",
        "static_assert(false,\n#include \"@quoted.h\"\n);",
        "#include \"@macro.h\"\nint a = KEY;",
        "#define OPEN @words.h>\n#include <OPEN",
        "#line 1 \"@words.h\"\nint a = b;",
        "asm(\".inc\" \"lude \\\"@words.h\\\"\");"
      })
  void noWayToReadAFileGetsItsTextIntoAReport(String source) throws IOException {
    for (Path target : List.of(handIn(source), homework)) {
      assertThat(check(target)).contains("does not compile").doesNotContain(SECRET);
    }
  }

  @Test
  void aLinkOutOfTheHomeworkIsNotRead() throws IOException {
    Path source = handIn("#include \"own.h\"");
    Files.createSymbolicLink(homework.resolve("own.h"), folder.resolve("words.h"));
    Files.createSymbolicLink(homework.resolve("b.cpp"), folder.resolve("words.h"));
    assertThat(check(source)).contains("does not compile").doesNotContain(SECRET);
    assertThat(check(homework)).contains("b.cpp is a link").doesNotContain(SECRET);
  }

  @Test
  void anOrdinaryErrorKeepsTheCompilersWords() throws IOException {
    assertThat(
            check(
                handIn("#include <bits/stdc++.h>\nint total = nowhere; // important: include it")))
        .contains("main.cpp:2:", "was not declared", "int total = nowhere;");
    assertThat(check(handIn("\n#include \"a>/../../words.h\"")))
        .contains("Line 2: The compiler’s words are not shown");
    assertThat(check(handIn("extern int lost;\nint total = lost;"))).contains("'lost' is needed");
  }
}
