package dev.pawnpaths.api;

import static dev.pawnpaths.Client.get;
import static dev.pawnpaths.Client.send;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client.Reply;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** What holds on every route: methods, caching, CORS, and the served files. */
class HttpTest {
  private static final String COUNT = "/v1/count?n=6&m=6&x=3&y=3";

  @Test
  void unknownPathsAndMethods() {
    assertThat(get("/v1/counts").problem()).isEqualTo("404 not_found path");
    assertThat(get("/v1/count/?n=1&m=1").at("/paths")).isEqualTo("2");
    Reply reply = get("/v1/batch", "origin", "https://school.example");
    assertThat(reply.problem()).isEqualTo("405 method_not_allowed method");
    assertThat(reply.response().headers())
        .containsEntry("allow", "POST, OPTIONS")
        .containsEntry("access-control-allow-origin", "*");
  }

  @Test
  void headIsGetWithoutTheBody() {
    Reply head = send("HEAD", COUNT, new byte[0]);
    assertThat(head.response().headers()).isEqualTo(get(COUNT).response().headers());
    assertThat(head.text()).isEmpty();
    assertThat(send("HEAD", "/nowhere", new byte[0]).text()).isEmpty();
  }

  @Test
  void aPreflightAllowsEveryHeaderThatItAsksFor() {
    // As a Function URL or a REST API passes it on.
    Response reply = preflight("bar,foo");
    assertThat(reply.status()).isEqualTo(204);
    assertThat(reply.headers())
        .containsEntry("access-control-allow-headers", "bar,foo")
        .containsEntry("access-control-allow-methods", "GET, HEAD, POST, OPTIONS");
    assertThat(preflight("a\r\nb: c").headers()).containsEntry("access-control-allow-headers", "*");
  }

  private static Response preflight(String asked) {
    Map<String, String> headers = Map.of("access-control-request-headers", asked);
    return new Api(1000)
        .answer(
            new Request(
                Request.Kind.HTTP, "OPTIONS", List.of("/v1/count"), Map.of(), headers, new byte[0]))
        .response();
  }

  @Test
  void theGatewayAddsCorsOnlyForAnOriginSoCachesAreTold() {
    String picture = "/v1/board.svg?n=1&m=1";
    assertThat(get(picture).response().headers()).doesNotContainKey("access-control-allow-origin");
    assertThat(get(picture).header("vary")).contains("Origin");
    assertThat(get(picture, "origin", "https://a.example").header("access-control-allow-origin"))
        .isEqualTo("*");
  }

  @Test
  void anyLargeReplyIsGzippedForACallerWhoAcceptsIt() throws IOException {
    String bank = "/v1/quiz/export?format=moodle&count=200&seed=a";
    Reply zipped = get(bank, "accept-encoding", "gzip");
    assertThat(new GZIPInputStream(new ByteArrayInputStream(zipped.response().body())))
        .hasBinaryContent(get(bank).response().body());
    assertThat(zipped.header("etag")).isNotEqualTo(get(bank).header("etag"));
    assertThat(get(bank).header("vary")).contains("Accept-Encoding");
    assertThat(get(COUNT, "accept-encoding", "gzip").header("content-encoding")).isNull();
  }

  @Test
  void aHeldReplyIsNotSentAgain() {
    String tag = get(COUNT).header("etag");
    Reply unchanged = get(COUNT, "if-none-match", "\"x\", W/" + tag);
    assertThat(unchanged.status()).isEqualTo(304);
    assertThat(unchanged.text()).isEmpty();
    assertThat(unchanged.response().headers())
        .containsEntry("etag", tag)
        .containsEntry("vary", "Accept, Origin")
        .containsEntry("cache-control", "public, max-age=86400");
    assertThat(get(COUNT, "if-none-match", tag, "accept", "text/plain").text()).isEqualTo("6\n");
  }

  @Test
  void theElementIsOneModuleUnder22KbGzipped() throws IOException {
    Reply zipped = get("/pawn-quiz.js", "accept-encoding", "br, gzip");
    assertThat(zipped.response().body().length).isLessThan(22_000);
    assertThat(zipped.response().headers())
        .containsEntry("content-encoding", "gzip")
        .containsEntry("vary", "Accept-Encoding, Origin");
    Reply plain = get("/pawn-quiz.js", "accept-encoding", "gzip;q=0");
    assertThat(
            new GZIPInputStream(new ByteArrayInputStream(zipped.response().body())).readAllBytes())
        .isEqualTo(plain.response().body());
    assertThat(plain.text().lines()).noneMatch(line -> line.startsWith("import "));
  }

  @Test
  void pagesIgnoreTheQuery() {
    assertThat(get("/?utm_source=%3Cb%3E").text()).isEqualTo(get("/").text());
    assertThat(get("/quiz/").text()).isEqualTo(get("/quiz").text());
  }

  /** As released. A course may have any of these in an iframe. */
  @Test
  void everyPageButTheFirstMayBeFramed() {
    assertThat(get("/").header("content-security-policy")).contains("frame-ancestors 'none'");
    for (String page : new String[] {"/quiz", "/check", "/teach", "/worksheet"}) {
      assertThat(get(page).header("content-security-policy")).doesNotContain("frame-ancestors");
    }
  }
}
