package dev.pawnpaths.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pawnpaths.Client;
import dev.pawnpaths.Client.Reply;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenApiTest {
  private static final JsonNode SPEC = Client.get("/openapi.json").json();

  private static List<?> errors(JsonNode schema, JsonNode value) {
    ObjectNode whole = schema.deepCopy();
    whole.set("components", SPEC.get("components"));
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(whole)
        .validate(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 | /v1/count?n=99&m=99&horse=3,3&blocked=1,1&modulus=7 |
          200 | /v1/count | 6 6 3 3
          400 | /v1/count?n=6 |
          422 | /v1/count?n=99&m=99&method=search |
          200 | /v1/batch | ["6 6 3 3","6 6 3"]
          200 | /v1/batch | 6 6 3
          200 | /v1/explain?n=6&m=6&x=3&y=3 |
          200 | /v1/path?n=6&m=6&index=9 |
          200 | /v1/quiz/question?level=expert |
          200 | /v1/quiz/question?n=1&m=1 |
          200 | /v1/quiz/grade | {"board":"6 6 3 3","answer":"-16","table":[[2]]}
          200 | /v1/quiz/grade | {"board":"6 6 3 3","answer":"7","table":[]}
          200 | /v1/quiz/grade | {"board":"6 6 3 3","answer":"?"}
          200 | /v1/quiz/solution?id=1e56152-orb |
          200 | /v1/quiz/export?count=2 |
          """)
  void realRepliesFitTheirSchemas(int status, String url, String body) {
    Reply reply = body == null ? Client.get(url) : Client.post(url, body);
    assertThat(reply.status()).isEqualTo(status);
    JsonNode response =
        SPEC.get("paths")
            .get(url.split("\\?", 2)[0])
            .get(body == null ? "get" : "post")
            .at("/responses/" + status);
    response =
        response.has("$ref") ? SPEC.at(response.get("$ref").asText().substring(1)) : response;
    JsonNode schema =
        response.get("content").get(reply.header("content-type").split(";", 2)[0]).get("schema");
    assertThat(errors(schema, reply.json())).isEmpty();
    assertThat(errors(schema, ((ObjectNode) reply.json()).put("extra", 1))).isNotEmpty();
  }

  @Test
  void everyExampleFitsItsSchema() {
    List<JsonNode> examples = SPEC.findParents("example");
    assertThat(examples)
        .hasSizeGreaterThan(20)
        .allSatisfy(node -> assertThat(errors(node.get("schema"), node.get("example"))).isEmpty());
  }

  @Test
  void everyRouteAndMethodIsDescribed() {
    for (Route route : Route.values()) {
      if (route.path().startsWith("/v1/")) {
        assertThat(SPEC.get("paths").get(route.path()).fieldNames())
            .toIterable()
            .containsExactlyElementsOf(
                route.methods().stream()
                    .filter(List.of("GET", "POST")::contains)
                    .map(method -> method.toLowerCase(Locale.ROOT))
                    .toList());
      }
    }
    assertThat(SPEC.get("paths").fieldNames())
        .toIterable()
        .allMatch(path -> Route.at(path) != null);
  }
}
