package dev.pawnpaths.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunRouteTest {
  private static final String FLAT =
      """
      #include <bits/stdc++.h>
      long long f[999];
      int main() {
        int n, m, x, y;
        std::cin >> n >> m >> x >> y;
        f[0] = 1;
        for (int at = 1; at < (n + 1) * (m + 1); at++) {
          int far = pow(at / (m + 1) - x, 2) + pow(at % (m + 1) - y, 2) + 0.5;
          if (far != 0 && far != 5) f[at] = (at > m ? f[at - m - 1] : 0) + (at % (m + 1) ? f[at - 1] : 0);
        }
        std::cout << f[n * (m + 1) + m];
      }
      """;

  private static String program(String name) throws IOException {
    return name.equals("flat")
        ? FLAT
        : Files.readString(Path.of("src/test/resources", name + ".cpp"));
  }

  private static Client.Reply run(String source, String input) {
    return Client.post(
        "/v1/run",
        Client.MAPPER.createObjectNode().put("source", source).put("input", input).toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "right/margin",
        "right/one-row",
        "right/two-rows",
        "right/vectors",
        "right/memo",
        "flat"
      })
  void theLastWriteToEachPointIsItsCount(String name) throws IOException {
    JsonNode reply = run(program(name), "6 5 1 4").json();
    String answer = Oracle.paths(Board.classic(6, 5, 1, 4)).toString();
    assertThat(reply.get("output").asText())
        .isEqualTo(answer)
        .isEqualTo(reply.get("expected").asText());
    Map<String, String> last = new HashMap<>();
    reply
        .get("writes")
        .forEach(
            write ->
                last.put(
                    write.at("/point/0") + "/" + write.at("/point/1"),
                    write.get("value").asText()));
    assertThat(last)
        .hasSizeGreaterThan(20)
        .allSatisfy(
            (point, value) ->
                assertThat(reply.at("/right/table/" + point).asText())
                    .as(point)
                    .isEqualTo(value.replace("-1", "0")));
    assertThat(reply.has("wrongPoint")).isFalse();
  }

  @Test
  void aWrongRunNamesItsFirstWrongPoint() throws IOException {
    JsonNode reply = run(program("programs/right").replace("k < 9", "k < 8"), "4 4 3 3").json();
    assertThat(reply.get("wrongPoint")).hasToString("[1,2]");
    assertThat(reply.get("writes").get(0))
        .hasToString("{\"line\":17,\"point\":[0,0],\"value\":\"1\",\"element\":\"f[0][0]\"}");
    assertThat(reply.get("message").asText()).contains("controls (1, 2)");
  }

  @Test
  void whatCannotBeRunSaysWhy() throws IOException {
    JsonNode reply = run("int main() { return 0 }", "6 6 3 3").json();
    assertThat(reply.get("output").isNull()).isTrue();
    assertThat(reply.get("message").asText()).contains("compile error");
    assertThat(run(FLAT, "20 20 20 20").status()).isEqualTo(200);
    assertThat(run(FLAT, "21 20 20 20").problem()).isEqualTo("400 invalid_field input");
    assertThat(run(" ", "6 6 3 3").problem()).isEqualTo("400 missing_field source");
  }

  @Test
  void onlyTheFirstWritesAreSent() throws IOException {
    String busy =
        program("programs/right")
            .replace("if (i > 0)", "for (int k = 0; k < 9; k++) f[i][j] += 0; if (i > 0)");
    JsonNode reply = run(busy, "20 20 5 5").json();
    assertThat(reply.get("writes")).hasSize(3000);
    assertThat(reply.get("message").asText()).contains("first 3000");
  }
}
