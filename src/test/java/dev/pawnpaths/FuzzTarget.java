package dev.pawnpaths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client.Reply;
import dev.pawnpaths.api.CheckReply;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.source.Inspection;
import dev.pawnpaths.text.Language;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Each of our readers, fed any bytes: the reply is well formed and never a 500, and a small count
 * is right for the board that it echoes. {@code src/bench/run fuzz} drives this with Jazzer.
 */
public enum FuzzTarget {
  EVENT(
      "{\"httpMethod\":\"POST\",\"path\":\"/v1/count\",\"headers\":{\"Accept\":\"text/plain;q=0.5\"},\"body\":\"6"
          + " 6 3 3\"}",
      "{\"rawPath\":\"/a/v1/count\",\"rawQueryString\":\"n=1&m=2\",\"requestContext\":{\"stage\":\"a\",\"http\":{\"method\":\"GET\"}},\"isBase64Encoded\":true}",
      "{\"boards\":[{\"n\":6,\"m\":6,\"horses\":[[3,3]]}]}"),
  QUERY(
      "language=java&method=one-row",
      "format=hydro&seed=a",
      "level=easy&seed=a&count=2",
      "n=6&m=6&horse=3,3&blocked=(1,2)&modulus=7&method=formula",
      "n=6&m=6&index=3&counts=1&lang=zh",
      "level=easy&seed=%E5%8D%92&count=2&format=qti"),
  BODY(
      "{\"n\":6.0,\"m\":\"6\",\"horses\":[[3,3]],\"blocked\":[\"1,2\"],\"modulus\":1e3}",
      "（6，6）（3，3）",
      "{\"board\":\"6 6 3 3\",\"answer\":6,\"table\":[[1,null,\"x\"]]}"),
  SHEET("Title\nn;m;horses\n6;6;\"3,3\"\n;;\n", "6 6 3 3\n8,6,0,4\r\n"),
  ANSWER("答案：1,617条。", "5.6e+10"),
  RUNS(
      "{\"runs\":[{\"input\":\"9 6 6 2\",\"output\":\"ans:"
          + " -672.0e1\"},{\"input\":[3,4,9,9],\"failure\":\"crash\"}]}"),
  SOURCE(
      "#include <cstdio>\n"
          + "#define N 25\n"
          + "long long f[N][N];int n,m,x,y;int"
          + " main(){scanf(\"%d%d%d%d\",&n,&m,&x,&y);f[1][0]=1;for(int i=0;i<=n;i++)for(int"
          + " j=0;j<=m;j++)f[i+1][j+1]=(i-x)*(j-y)==2?0:f[i][j+1]+f[i+1][j];printf(\"%lld\",f[n+1][m+1]);}",
      "struct P{int x;P(int x=1):x(x){}bool operator<(P o)const{return x<o.x;}};int"
          + " main(){std::map<P,std::vector<int>>"
          + " a;a[2].push_back(3);for(auto&p:a)std::cout<<[&]{return p.second[0];}();}"),
  ID("1e56152-orb", "1cz4x01vxw00xzxzwzxxyxxww0-2pv");

  @SuppressWarnings("ImmutableEnumChecker")
  final List<String> seeds;

  FuzzTarget(String... seeds) {
    this.seeds = List.of(seeds);
  }

  private static FuzzTarget chosen;

  /** The arguments are a target's name, and a corpus folder to put its seeds in. */
  public static void fuzzerInitialize(String[] args) throws IOException {
    chosen = valueOf(args[0].toUpperCase(Locale.ROOT));
    for (int i = 0; i < chosen.seeds.size(); i++) {
      Files.writeString(Path.of(args[1], "seed" + i), chosen.seeds.get(i));
      // Instrumenting classes is slow, and must not count against an input's time.
      chosen.feed(chosen.seeds.get(i).getBytes(UTF_8));
    }
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    chosen.feed(bytes);
  }

  void feed(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    switch (this) {
      case EVENT -> {
        JsonNode reply = Client.parse(new String(Client.FUNCTION.invoke(bytes), UTF_8));
        assertThat(reply.isObject()).isTrue();
        assertThat(reply.path(reply.has("statusCode") ? "statusCode" : "status").asInt())
            .isLessThan(500);
      }
      case QUERY ->
          List.of(
                  "/v1/count",
                  "/v1/path",
                  "/v1/board.svg",
                  "/v1/quiz/question",
                  "/v1/quiz/export",
                  "/v1/program",
                  "/v1/judge/export",
                  "/worksheet")
              .forEach(route -> check(Client.get(route + "?" + text)));
      case BODY ->
          List.of("count", "explain", "quiz/grade")
              .forEach(
                  route ->
                      check(
                          Client.send(
                              "POST",
                              "/v1/" + route,
                              bytes,
                              "content-type",
                              "application/x-www-form-urlencoded")));
      case SHEET -> check(Client.send("POST", "/v1/batch", bytes));
      case RUNS -> check(Client.send("POST", "/v1/check", bytes));
      case SOURCE -> {
        // With a request's whole fuel, each input would take most of a second.
        Verdict verdict =
            Inspection.ofPaste(new Submission(text, Judge.LUOGU, false), 400_000).verdict();
        assertThat(verdict.inSource().lines()).hasSizeLessThanOrEqualTo(4);
        assertThat(
                Client.parse(new CheckReply(verdict, Language.ENGLISH).toJson())
                    .get("message")
                    .asText())
            .isNotBlank();
        assertThat(Inspection.watch(text, new Input(6, 6, 3, 3), 400_000).sentences()).isNotEmpty();
      }
      case ANSWER ->
          assertThat(
                  Client.post(
                          "/v1/quiz/grade",
                          Client.MAPPER
                              .createObjectNode()
                              .put("board", "3 3 9 9")
                              .put("answer", text)
                              .toString())
                      .at("/verdict"))
              .isIn("correct", "wrong", "unreadable");
      case ID ->
          check(
              Client.post(
                  "/v1/quiz/grade",
                  Client.MAPPER.createObjectNode().put("id", text).put("answer", "1").toString()));
    }
  }

  private static void check(Reply reply) {
    assertThat(reply.status()).as(reply::text).isIn(200, 400, 422, 431);
    if (reply.header("content-type").contains("json") && reply.status() != 431) {
      JsonNode json = reply.json();
      assertThat(json.has("detail")).isEqualTo(reply.status() != 200);
      json.findParents("method").forEach(FuzzTarget::checkCount);
    }
  }

  private static void checkCount(JsonNode count) {
    Board board = Client.board(count.get("board"));
    if (board.n() + board.m() <= 200) {
      BigInteger exact = Oracle.paths(board);
      assertThat(count.get("paths").asText())
          .isEqualTo(
              (count.has("modulus") ? exact.mod(count.get("modulus").bigIntegerValue()) : exact)
                  .toString());
    }
  }
}
