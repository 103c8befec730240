package dev.pawnpaths.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.local.Server;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * Good and bad requests through one handler, and then over many connections. Each reply is checked.
 */
public final class Soak {
  private static final int CONNECTIONS = 64;

  private record Call(
      String path, String query, String body, int status, Predicate<String> isRight) {
    String method() {
      return body.isEmpty() ? "GET" : "POST";
    }

    void check(int replyStatus, String reply) {
      assertThat(replyStatus == status && isRight.test(reply))
          .as(() -> this + " got " + replyStatus + " " + reply)
          .isTrue();
    }
  }

  private Soak() {}

  public static void main(String[] args) throws Exception {
    int requests = Integer.parseInt(args[0]);
    throughTheRuntimeClient(requests);
    overManyConnections(requests / CONNECTIONS / 2);
  }

  private static Predicate<String> has(String pointer, Object value) {
    return reply -> Client.parse(reply).at(pointer).asText().equals(value.toString());
  }

  private static Call randomCall(Random random) {
    Board board =
        Board.classic(
            random.nextInt(40), random.nextInt(40), random.nextInt(40), random.nextInt(40));
    String line =
        board.n()
            + " "
            + board.m()
            + " "
            + board.horses().get(0).x()
            + " "
            + board.horses().get(0).y();
    String query = "n=%s&m=%s&x=%s&y=%s".formatted((Object[]) line.split(" ", -1));
    BigInteger paths = Oracle.paths(board);
    int modulus = 1 + random.nextInt(Integer.MAX_VALUE);
    return switch (random.nextInt(16)) {
      case 0 -> new Call("/v1/count", "", line, 200, has("/paths", paths));
      case 1 ->
          new Call(
              "/v1/count",
              query + "&method=formula&modulus=" + modulus,
              "",
              200,
              has("/paths", paths.mod(BigInteger.valueOf(modulus))));
      case 2 ->
          new Call(
              "/v1/batch",
              "",
              "1 2 3\n" + line,
              200,
              has("/results/1/paths", paths).and(has("/results/0/problem/line", 1)));
      case 3 ->
          new Call(
              "/v1/explain", query, "", 200, has("/table/" + board.n() + "/" + board.m(), paths));
      case 4 ->
          paths.signum() == 0
              ? new Call("/v1/path", query, "", 400, has("/field", "index"))
              : new Call(
                  "/v1/path",
                  query + "&index=" + paths.shiftRight(1),
                  "",
                  200,
                  reply -> Oracle.isPath(board, Client.parse(reply).get("moves").asText()));
      case 5 ->
          new Call(
              "/v1/board.svg",
              query + "&counts=1",
              "",
              200,
              reply -> reply.contains("The goal has " + paths + "."));
      case 6 ->
          new Call(
              "/v1/quiz/question",
              "seed=" + modulus,
              "",
              200,
              reply -> Oracle.paths(Client.board(Client.parse(reply).get("board"))).signum() > 0);
      case 7 ->
          new Call(
              "/v1/quiz/grade",
              "",
              query + "&answer=" + paths.add(BigInteger.valueOf(modulus % 2)),
              200,
              has("/verdict", modulus % 2 == 0 ? "correct" : "wrong"));
      case 8 -> new Call("/v1/quiz/solution", query, "", 200, has("/paths", paths));
      case 9 ->
          new Call(
              "/v1/quiz/export",
              "count=1&seed=" + modulus,
              "",
              200,
              reply ->
                  has(
                          "/questions/0/paths",
                          Oracle.paths(Client.board(Client.parse(reply).at("/questions/0/board"))))
                      .test(reply));
      case 10 ->
          new Call("/pawn-quiz.js", "", "", 200, reply -> reply.contains("customElements.define"));
      case 11 ->
          new Call(
              "/v1/count", query + "&k" + modulus + "=1", "", 400, has("/field", "k" + modulus));
      case 12 ->
          new Call("/v1/count", "", "{\"k" + modulus + "\":[", 400, has("/code", "unreadable"));
      case 13 ->
          new Call(
              "/v1/count",
              "n=999999999&m=99999999" + board.m() % 10,
              "",
              422,
              has("/code", "too_much_work"));
      case 14 -> new Call("/" + modulus, "", "", 404, has("/code", "not_found"));
      default -> new Call("/v1/count", query, "", 200, has("/paths", paths));
    };
  }

  private static void throughTheRuntimeClient(int requests) throws IOException {
    Random random = new Random(1);
    List<Long> heap = new ArrayList<>();
    try (LambdaProcess lambda = new LambdaProcess(Deployment.ours())) {
      for (int i = 1; i <= requests; i++) {
        Call call = randomCall(random);
        JsonNode reply =
            Client.parse(
                lambda.invoke(
                    Client.GATEWAY.event(
                        call.method(),
                        call.path(),
                        call.query(),
                        Map.of(),
                        call.body().getBytes(UTF_8))));
        call.check(reply.get("statusCode").asInt(), reply.get("body").asText());
        if (i % (requests / 10) == 0) {
          heap.add(liveKilobytes(lambda.process.pid()));
        }
      }
    }
    System.out.printf(
        "%,d requests through one handler, all right. Live heap in KB after each tenth: %s%n",
        requests, heap);
    assertThat(heap.get(heap.size() - 1)).as("the last live heap").isLessThan(heap.get(0) + 1024);
  }

  private static long liveKilobytes(long pid) throws IOException {
    Process jcmd =
        new ProcessBuilder(
                LambdaProcess.JDK_BIN.resolve("jcmd").toString(),
                Long.toString(pid),
                "GC.class_histogram")
            .start();
    String histogram = new String(jcmd.getInputStream().readAllBytes(), UTF_8).strip();
    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) >> 10;
  }

  private static void overManyConnections(int each) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(CONNECTIONS);
    try (Server server = new Server(Client.GATEWAY, 0)) {
      List<Callable<Void>> callers = new ArrayList<>();
      for (int seed = 0; seed < CONNECTIONS; seed++) {
        Random random = new Random(seed);
        HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        callers.add(
            () -> {
              for (int i = 0; i < each; i++) {
                Call call = randomCall(random);
                HttpRequest request =
                    HttpRequest.newBuilder(
                            URI.create(server.url() + call.path() + "?" + call.query()))
                        .method(call.method(), BodyPublishers.ofString(call.body()))
                        .timeout(Duration.ofSeconds(30))
                        .build();
                HttpResponse<String> reply =
                    http.send(request, HttpResponse.BodyHandlers.ofString());
                call.check(reply.statusCode(), reply.body());
              }
              return null;
            });
      }
      for (Future<Void> caller : threads.invokeAll(callers, 15, TimeUnit.MINUTES)) {
        caller.get();
      }
    } finally {
      threads.shutdownNow();
    }
    System.out.printf(
        "%,d requests over %d connections, all right.%n", each * CONNECTIONS, CONNECTIONS);
  }
}
