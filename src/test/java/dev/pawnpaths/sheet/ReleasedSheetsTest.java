package dev.pawnpaths.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Generated sheets, read by each released jar and by this code. {@code .ci/run releases} builds the
 * jars.
 */
@Tag("releases")
class ReleasedSheetsTest {
  private static final int SHEETS = 20_000;

  static Stream<String> releases() throws Exception {
    try (Stream<Path> files = Files.list(Path.of("src/test/release"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".jsonl"))
          .map(name -> name.replace(".jsonl", ""))
          .toList()
          .stream();
    }
  }

  /** Each result as its count, or as ! for a problem. A refused sheet has none. */
  private static List<String> results(Object reply) {
    JsonNode body =
        Client.parse(Client.parse(new String((byte[]) reply, UTF_8)).get("body").asText());
    return body.path("results").valueStream().map(each -> each.path("paths").asText("!")).toList();
  }

  @ParameterizedTest
  @MethodSource("releases")
  void whatAReleaseReadRightlyReadsTheSame(String release) throws Exception {
    URL jar = Path.of("target/releases", release + ".jar").toUri().toURL();
    try (var loader = new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader())) {
      Class<?> handler = loader.loadClass("dev.pawnpaths.lambda.Handler");
      Class<?> function = loader.loadClass("dev.pawnpaths.local.LocalFunction");
      Object released =
          function
              .getConstructor(handler, Consumer.class)
              .newInstance(handler.getConstructor().newInstance(), (Consumer<String>) line -> {});
      Random random = new Random(17);
      int right = 0;
      List<String> changed = new ArrayList<>();
      for (int i = 0; i < SHEETS; i++) {
        KnownSheet sheet = KnownSheet.draw(random);
        byte[] event =
            Client.GATEWAY.event("POST", "/v1/batch", "", Map.of(), sheet.text().getBytes(UTF_8));
        if (results(function.getMethod("invoke", byte[].class).invoke(released, event))
            .equals(sheet.results())) {
          right++;
          List<String> now = results(Client.FUNCTION.invoke(event));
          if (!now.equals(sheet.results())) {
            changed.add(sheet.text().replace("\n", " / ") + " => " + now);
          }
        }
      }
      System.out.printf(
          "%s read %d of %d sheets rightly, and %d of those have changed.%n",
          release, right, SHEETS, changed.size());
      assertThat(right).isGreaterThan(SHEETS / 2);
      assertThat(changed).isEmpty();
    }
  }
}
