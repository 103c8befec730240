package dev.pawnpaths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pawnpaths.api.Response;
import dev.pawnpaths.lambda.Handler;
import dev.pawnpaths.local.LocalFunction;
import dev.pawnpaths.local.LocalGateway;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** These call the real handler, through a stand-in for API Gateway and with no socket. */
class HelloTest {
  private final LocalFunction function = new LocalFunction(new Handler(), line -> {});
  private final LocalGateway gateway = new LocalGateway(function, LocalGateway.DEFAULT_STAGE);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GET    | /hello | name=Ada         | ''             | 200 | message | Hello, Ada!
          GET    | /hello | ''               | ''             | 200 | message | Hello, world!
          GET    | /hello | name=Ada&lang=zh | ''             | 200 | message | 你好，Ada！
          POST   | /hello | ''               | {"name":"Ada"} | 200 | message | Hello, Ada!
          POST   | /hello | ''               | name=Ada       | 200 | message | Hello, Ada!
          POST   | /hello | ''               | {"name":       | 400 | code    | unreadable
          GET    | /hello | nam=Ada          | ''             | 400 | code    | unknown_field
          GET    | /bye   | ''               | ''             | 404 | detail  | There is no such route. Try /hello.
          DELETE | /hello | ''               | ''             | 405 | code    | method_not_allowed
          """)
  void aRequestGetsItsReply(
      String method,
      String path,
      String query,
      String body,
      int status,
      String member,
      String value)
      throws IOException {
    Response response = gateway.send(method, path, query, Map.of(), body.getBytes(UTF_8));
    assertThat(response.status()).isEqualTo(status);
    assertThat(new ObjectMapper().readTree(response.body()).get(member).asText()).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"direct.json", "http-api.json", "rest-api.json"})
  void eachSampleEventIsGreeted(String name) throws IOException {
    assertThat(function.invoke(Files.readAllBytes(Path.of("events", name))))
        .asString(UTF_8)
        .contains("Hello, Ada!");
  }
}
