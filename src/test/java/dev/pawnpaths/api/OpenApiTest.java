package dev.pawnpaths.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pawnpaths.Client;
import dev.pawnpaths.Client.Reply;
import dev.pawnpaths.text.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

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
          200 | /v1/batch | {"boards":"Homework\\n6 6 3 3"}
          200 | /v1/batch | ["Homework\\n6 6 3 3"]
          400 | /v1/batch | n,m,hors
          200 | /v1/quiz/solution?board=Homework%0A6+6+3+3 |
          200 | /v1/check | {"runs":[]}
          200 | /v1/run | {"input":"2 2 9 9","source":"long long f[9][9]; int main() { f[0][0] = 1; }"}
          400 | /v1/run | {"source":"int main() {}"}
          200 | /v1/check | {"runs":[{"input":"19 19 1 0","output":"-2091005866"}]}
          200 | /v1/quiz/grade | {"board":"6 6 3 3","answer":"0"}
          200 | /v1/health |
          200 | /v1/program?language=java |
          200 | /v1/program?n=100&m=3&blocked=1,1 |
          422 | /v1/program?n=101&m=3 |
          200 | /v1/judge/export?format=json |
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
    JsonNode schema =
        resolve(response)
            .get("content")
            .get(reply.header("content-type").split(";", 2)[0])
            .get("schema");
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

  private static JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? SPEC.at(node.get("$ref").asText().substring(1)) : node;
  }

  @ParameterizedTest
  @EnumSource
  void aRouteIsDescribedWithExactlyItsMethodsAndFields(Route route) {
    JsonNode operations = SPEC.get("paths").path(route.path());
    assertThat(operations.fieldNames())
        .toIterable()
        .containsExactlyElementsOf(
            Stream.of("get", "post")
                .filter(method -> route.allows(method.toUpperCase(Locale.ROOT)))
                .toList());
    for (JsonNode operation : operations) {
      Set<String> fields = new HashSet<>();
      operation
          .path("parameters")
          .forEach(parameter -> fields.add(resolve(parameter).get("name").asText()));
      resolve(operation.at("/requestBody/content/application~1json/schema"))
          .path("properties")
          .fieldNames()
          .forEachRemaining(fields::add);
      assertThat(fields).containsExactlyInAnyOrderElementsOf(route.fields());
    }
  }

  @Test
  void nothingElseIsDescribed() {
    assertThat(SPEC.get("paths").fieldNames())
        .toIterable()
        .allMatch(path -> Route.at(path) != null);
    assertThat(SPEC.at("/components/schemas/Language/enum"))
        .map(JsonNode::asText)
        .containsExactlyElementsOf(Stream.of(Language.values()).map(Language::toString).toList());
  }
}
