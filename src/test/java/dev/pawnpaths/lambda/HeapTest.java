package dev.pawnpaths.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The longest row and the bulkiest JSON that one budget pays for, in a 512 MB function's heap. */
class HeapTest {
  /** The row takes 255 MB. Its members leave the object open. */
  private static final String LONG_ROW =
      "{\"n\":0,\"m\":31900000,\"modulus\":7,\"method\":\"one-row\"";

  @TempDir Path folder;

  private JsonNode invoke(String event) throws IOException, InterruptedException {
    Path reply = folder.resolve("reply.json");
    new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx435m",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            "dev.pawnpaths.local.Main",
            "invoke",
            Files.writeString(folder.resolve("event.json"), event).toString())
        .redirectOutput(reply.toFile())
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start()
        .waitFor();
    return Client.parse(Files.readString(reply));
  }

  @Test
  void aBatchCountsBesideARefusedBoardOfNestedObjects() throws IOException, InterruptedException {
    String nested = "{\"a\":".repeat(15) + "1" + "}".repeat(15) + ",";

    JsonNode reply =
        invoke("{\"lang\":\"zh\",\"boards\":[" + LONG_ROW + "},[" + nested.repeat(25_000) + "1]]}");

    assertThat(reply.at("/results/0/paths").asText()).as(reply::toString).isEqualTo("1");
    assertThat(reply.at("/results/1/problem/detail").asText()).containsPattern("\\p{IsHan}");
  }

  @Test
  void aCountHasRoomBesideTheMostPoints() throws IOException, InterruptedException {
    JsonNode reply = invoke(LONG_ROW + ",\"blocked\":[" + "[0,9],".repeat(350_000) + "[0,9]]}");

    assertThat(reply.path("paths").asText()).as(reply::toString).isEqualTo("0");
  }
}
