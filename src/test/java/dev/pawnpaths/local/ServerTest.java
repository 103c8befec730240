package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
  private static HttpResponse<byte[]> send(String method, String url, String body)
      throws IOException, InterruptedException {
    return HttpClient.newBuilder()
        .version(HttpClient.Version.HTTP_1_1)
        .build()
        .send(
            HttpRequest.newBuilder(URI.create(url))
                .method(method, BodyPublishers.ofString(body))
                .build(),
            BodyHandlers.ofByteArray());
  }

  @Test
  void overASocketUnderAStage() throws IOException, InterruptedException {
    try (Server server = new Server(new LocalGateway(Client.FUNCTION, "v1"), 0)) {
      assertThat(send("POST", server.url() + "/v1/count", "（6，6）（3，3）").body())
          .asString(UTF_8)
          .startsWith("{\"paths\":\"6\"");
      HttpResponse<byte[]> head = send("HEAD", server.url() + "/quiz", "");
      assertThat(head.body()).isEmpty();
      assertThat(head.headers().firstValueAsLong("content-length"))
          .hasValue(Client.get("/quiz").response().body().length);
      String zip = "/v1/quiz/export?format=qti&seed=a";
      assertThat(send("GET", server.url() + zip, "").body())
          .isEqualTo(Client.get(zip).response().body())
          .startsWith('P', 'K');
      assertThat(send("GET", server.url() + "x/quiz", "").statusCode()).isEqualTo(404);
      assertThat(send("POST", server.url() + "/v1/count", " ".repeat(11_000_000)).statusCode())
          .isEqualTo(413);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "text/csv, false",
    "application/json; charset=utf-8, false",
    "application/x-www-form-urlencoded, true",
    "'', true"
  })
  void theGatewaysBase64Rule(String type, boolean encoded) {
    JsonNode event =
        Client.parse(
            new String(
                Client.GATEWAY.event(
                    "POST", "/", "k=1&k=2", Map.of("content-type", type), new byte[] {'6'}),
                UTF_8));
    assertThat(event.get("isBase64Encoded").asBoolean()).isEqualTo(encoded);
    assertThat(event.get("body").asText()).isEqualTo(encoded ? "Ng==" : "6");
    assertThat(event.at("/queryStringParameters/k").asText()).isEqualTo("1,2");
  }

  @Test
  void theGatewaysLimitOnTheRequestLine() {
    String url = "/v1/count?n=1&m=1&_=";
    String full =
        url + "x".repeat(LocalGateway.MAX_HEAD_BYTES - ("GET " + url + " HTTP/1.1\r\n").length());
    assertThat(Client.get(full).status()).isEqualTo(200);
    assertThat(Client.get(full + "x").status()).isEqualTo(431);
  }
}
