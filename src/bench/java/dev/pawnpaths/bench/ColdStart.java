package dev.pawnpaths.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Process start to first reply, and warm invocations. The cases take turns, so noise falls on all.
 */
public final class ColdStart {
  private static final String OK = "\"statusCode\":200";
  private static final String SIX = "\\\"paths\\\":\\\"6\\\"";
  private static final String FULL_JIT = "-XX:TieredStopAtLevel=4";
  private static final int WARM_BATCH = 500;
  private static final Path CACHE = Deployment.BUILD.resolve("runtime-client.aot");

  /** An invocation's share of a core at 512 MB. Init has a whole one. */
  private static final double SHARE = 0.29;

  /** Init ends before the event is known, so cases that differ only in it share their times. */
  private static final Map<List<Object>, List<Double>> INITS = new HashMap<>();

  private static final class Case {
    final String name;
    final Deployment deployment;
    final byte[] event;
    final String expected;
    final String[] flags;
    final List<Double> times = new ArrayList<>();
    final List<Double> inits;
    final List<Double> firsts = new ArrayList<>();

    Case(String name, Deployment deployment, byte[] event, String expected, String... flags) {
      this.name = name;
      this.deployment = deployment;
      this.event = event;
      this.expected = expected;
      this.flags =
          Stream.concat(Stream.of("-XX:AOTCache=" + CACHE), Stream.of(flags))
              .toArray(String[]::new);
      inits = INITS.computeIfAbsent(List.of(deployment, List.of(flags)), key -> new ArrayList<>());
    }

    void invoke(LambdaProcess lambda) throws IOException {
      String reply = lambda.invoke(event);
      if (!reply.contains(expected)) {
        throw new AssertionError(name + " answered " + reply);
      }
    }

    double quantile(double share) {
      return times.stream().sorted().toList().get((int) (times.size() * share));
    }
  }

  private ColdStart() {}

  public static void main(String[] args) throws IOException {
    int rounds = Integer.parseInt(args[0]);
    Deployment ours = Deployment.ours();
    byte[] count = Files.readAllBytes(Path.of("events/http-api.json"));
    trainCache(count);
    List<Case> handlers =
        List.of(
            new Case("empty handler", Deployment.empty(), count, "{}"),
            new Case("/v1/count", ours, count, SIX),
            new Case("/v1/count, full JIT", ours, count, SIX, FULL_JIT),
            new Case("starter style", Deployment.starter(), count, SIX));
    List<Case> all = new ArrayList<>(handlers);
    all.add(
        new Case(
            "direct invocation", ours, Files.readAllBytes(Path.of("events/direct.json")), "\"6\""));
    for (String url :
        List.of(
            "/v1/count 6 6 3 3",
            "/v1/batch 6 6 3 3",
            "/v1/explain?n=6&m=6&x=3&y=3",
            "/v1/path?n=6&m=6&x=3&y=3",
            "/v1/board.svg?n=6&m=6&x=3&y=3",
            "/v1/quiz/question?level=easy",
            "/v1/quiz/grade id=1e56152-orb&answer=7",
            "/v1/quiz/grade id=1e56152-orb&answer=142",
            "/v1/check {\"runs\":[{\"input\":\"9 6 6 2\",\"output\":\"672\"}]}",
            "/v1/quiz/solution?id=1e56152-orb",
            "/v1/quiz/export?format=moodle&seed=a",
            "/",
            "/quiz",
            "/check",
            "/teach",
            "/pawn-quiz.js")) {
      String[] parts = (url + " ").split("[? ]", 2);
      boolean post = url.contains(" ");
      byte[] event =
          Client.GATEWAY.event(
              post ? "POST" : "GET",
              parts[0],
              post ? "" : parts[1].strip(),
              Map.of("accept-encoding", "gzip"),
              (post ? parts[1] : "").getBytes(UTF_8));
      all.add(new Case(url, ours, event, OK));
    }
    Case source =
        new Case(
            "/v1/check, a source with two bugs",
            ours,
            Files.readAllBytes(Path.of("events/check-source.json")),
            "int32");
    all.add(source);
    System.out.printf(
        "JDK %s. Deployed package: %,d bytes unzipped.%n", Runtime.version(), ours.bytes());
    cold(all, rounds);
    reportCold(all);
    warm(handlers, 4 * rounds, WARM_BATCH);
    report("Warm invocation, microseconds", handlers);
    warm(List.of(source), 2 * rounds, 1);
    report("Warm check of a source, microseconds", List.of(source));

    try (LambdaProcess lambda =
        new LambdaProcess(
            ours,
            "-XX:AOTCache=" + CACHE,
            "-Xlog:class+load:file=" + Deployment.BUILD.resolve("classes.log"))) {
      handlers.get(1).invoke(lambda);
    }
    System.out.println("\nThe classes that the first count loads are in target/bench/classes.log");
  }

  /** The java25 runtime ships such a cache, for its runtime client alone. It needs JDK 25. */
  private static void trainCache(byte[] event) throws IOException {
    try (LambdaProcess lambda =
        new LambdaProcess(Deployment.empty(), "-XX:AOTCacheOutput=" + CACHE)) {
      lambda.invoke(event);
      lambda.process.destroy();
      lambda.process.onExit().join();
    }
    if (!Files.exists(CACHE)) {
      throw new IOException("No AOT cache was made. Set JAVA_HOME to a JDK 25.");
    }
  }

  private static void reportCold(List<Case> cases) {
    System.out.printf(
        "%n%-44s %7s %7s %11s %11s%n",
        "Cold, median ms", "init", "first", "whole core", "at 512 MB");
    for (Case each : cases) {
      System.out.printf(
          "%-44.44s %7.1f %7.1f %9.2f x %9.2f x%n",
          each.name,
          median(each.inits),
          median(each.firsts),
          waitOf(each, 1) / waitOf(cases.get(0), 1),
          waitOf(each, SHARE) / waitOf(cases.get(0), SHARE));
    }
  }

  private static double waitOf(Case each, double share) {
    return median(each.inits) + median(each.firsts) / share;
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }

  private static void cold(List<Case> cases, int rounds) throws IOException {
    for (int round = 0; round < rounds; round++) {
      for (Case each : cases) {
        try (LambdaProcess lambda = new LambdaProcess(each.deployment, each.flags)) {
          each.invoke(lambda);
          each.firsts.add((System.nanoTime() - lambda.readyNanos) / 1e6);
          each.inits.add((lambda.readyNanos - lambda.startedNanos) / 1e6);
        }
      }
    }
  }

  /** The first half of the batches is warm-up. */
  private static void warm(List<Case> cases, int batches, int calls) throws IOException {
    List<LambdaProcess> lambdas = new ArrayList<>();
    try {
      for (Case each : cases) {
        lambdas.add(new LambdaProcess(each.deployment, each.flags));
      }
      for (int batch = 0; batch < batches; batch++) {
        for (int i = 0; i < cases.size(); i++) {
          long start = System.nanoTime();
          for (int call = 0; call < calls; call++) {
            cases.get(i).invoke(lambdas.get(i));
          }
          if (batch >= batches / 2) {
            cases.get(i).times.add((System.nanoTime() - start) / 1e3 / calls);
          }
        }
      }
    } finally {
      for (LambdaProcess lambda : lambdas) {
        lambda.close();
      }
    }
  }

  private static void report(String title, List<Case> cases) {
    System.out.printf("%n%-44s %7s %15s %8s%n", title, "median", "quartiles", "x empty");
    double empty = cases.get(0).quantile(0.5);
    for (Case each : cases) {
      double median = each.quantile(0.5);
      System.out.printf(
          "%-44s %7.1f %7.1f %7.1f %8.2f%n",
          each.name, median, each.quantile(0.25), each.quantile(0.75), median / empty);
      each.times.clear();
    }
  }
}
