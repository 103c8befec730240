package dev.pawnpaths.diagnosis.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import dev.pawnpaths.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks each program of {@code src/test/resources/examples} through the real handler. To add a
 * case, add a file. Its comments say what is expected:
 *
 * <pre>
 * // verdict: failing             or passing, or declined
 * // causes: int32 sides_swapped  leave it out if no mistake should be named
 * // fix: found                   leave it out if no fix should be offered
 * int f[25][25]; // look here     on each line that should be shown, and on no other
 * </pre>
 */
class ExamplesTest {
  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/examples"))) {
      return files.sorted().toList();
    }
  }

  private static String expected(String source, String name) {
    String start = "// " + name + ": ";
    return source
        .lines()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .findFirst()
        .orElse("");
  }

  private static List<String> markedLines(String source) {
    List<String> lines = source.lines().toList();
    return IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).endsWith("// look here"))
        .mapToObj(i -> String.valueOf(i + 1))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void getsTheVerdictThatIsWrittenInIt(Path file) throws IOException {
    String source = Files.readString(file);
    JsonNode reply = Client.check(source);
    String about = file.getFileName() + ": " + reply.get("message") + reply.get("lines");

    assertThat(reply.get("verdict").asText()).as(about).isEqualTo(expected(source, "verdict"));
    assertThat(String.join(" ", reply.get("mistakes").findValuesAsText("code")))
        .as(about)
        .isEqualTo(expected(source, "causes"));
    assertThat(reply.get("lines").findValuesAsText("number"))
        .as(about)
        .containsExactlyInAnyOrderElementsOf(markedLines(source));
    assertThat(reply.get("mended").isTextual() ? "found" : "")
        .as(about)
        .isEqualTo(expected(source, "fix"));
    if (reply.hasNonNull("failing")) {
      assertThat(reply.at("/failing/expected").asText())
          .isEqualTo(Oracle.paths(Client.board(reply.get("board"))).toString());
    }
    if (reply.get("mended").isTextual()) {
      String fixed = reply.get("mended").asText();
      List<String> added =
          fixed.lines().filter(line -> !source.lines().toList().contains(line)).toList();
      assertThat(added)
          .as(fixed)
          .hasSizeLessThanOrEqualTo(about.contains("again and again") ? 20 : 10);
      assertThat(Client.check(fixed).get("verdict").asText()).as(fixed).isEqualTo("passing");
    }
  }
}
