package dev.pawnpaths.api;

import static dev.pawnpaths.Client.get;
import static dev.pawnpaths.Client.post;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The words of a refusal, and what is charged for. */
class ProblemTest {
  private static String detail(Client.Reply reply) {
    return reply.json().findValue("detail").asText();
  }

  @Test
  void theDetailFollowsLangOrElseTheHeader() {
    assertThat(detail(get("/v1/count?n=6"))).startsWith("m is missing");
    assertThat(detail(get("/v1/count?n=6&lang=zh", "accept-language", "en"))).startsWith("缺少 m。请");
    assertThat(detail(get("/v1/count?n=6", "accept-language", "fr,zh-TW"))).startsWith("缺少 m。請");
    assertThat(detail(post("/v1/count", "{\"hors\":1,\"LANG\":\"zh\"}"))).startsWith("这里没有 “hors”");
    assertThat(detail(post("/v1/count?lang=zh", "{"))).contains("格式有误");
    assertThat(detail(post("/v1/batch?lang=zh", "6 6 3"))).startsWith("缺少 y");
    assertThat(detail(get("/nowhere?lang=zh"))).startsWith("没有这个接口");
    assertThat(detail(get("/v1/count?lang=fr", "accept-language", "zh"))).startsWith("lang 只能");
    assertThat(Client.invoke("{\"n\":1,\"lang\":\"zh\"}").get("detail").asText())
        .startsWith("缺少 m");
    assertThat(get("/v1/explain?n=200&m=200&lang=zh").header("content-language"))
        .isEqualTo("zh-Hans");
    assertThat(post("/v1/batch?lang=zh", "6 6 3").header("content-language")).isEqualTo("zh-Hans");
    assertThat(get("/v1/count?n=6&m=6&lang=zh").at("/paths")).isEqualTo("924");
  }

  @Test
  void bracesInAValueStayText() {
    assertThat(detail(get("/v1/count?n={0}&m=1"))).endsWith("not '{0}'.");
  }

  @Test
  void onlyAPartOfABatchIsToldToComeAlone() {
    String board = "n=90909082&m=1&x=5&y=5&method=one-row&modulus=7";
    assertThat(detail(get("/v1/count?" + board))).startsWith("This is more work");
  }

  @Test
  void everyWayInIsChargedFor() {
    // The count takes 600 ms of the 1000, and reading three million bytes takes 450.
    String board = "\"n\":0,\"m\":31900000,\"modulus\":7,\"method\":\"one-row\"";
    String filler = "x".repeat(3_000_000);
    String query = "n=0&m=31900000&modulus=7&method=one-row";
    String get = "{\"requestContext\":{\"http\":{\"method\":\"GET\"}},\"rawPath\":\"/v1/count\",";
    for (String event :
        List.of(
            "{" + board + ",\"_\":\"" + filler + "\"}",
            get + "\"rawQueryString\":\"" + query + "&_=" + filler + "\"}",
            get + "\"rawQueryString\":\"" + query + "\",\"headers\":{\"a\":\"" + filler + "\"}}")) {
      assertThat(Client.invoke(event).toString()).contains("too_much_work");
    }
  }

  @Test
  void sharedFieldsAgreeByValue() {
    String sheet = "n,m,modulus\n6,6,1e1\n6,6,7\n6,6,";
    assertThat(post("/v1/batch?modulus=10", sheet, "accept", "text/plain").text())
        .matches("4\nerror: line 3: 'modulus' has two.*\n4\n");
  }
}
