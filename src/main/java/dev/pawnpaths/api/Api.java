package dev.pawnpaths.api;

import dev.pawnpaths.count.Budget;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Sends each request to its route. A route's classes load when it is first called, so the others
 * cost {@code /v1/count} nothing.
 */
public final class Api {
  /** For reading a body, and echoing its points. */
  private static final double NANOS_PER_BYTE = 150;

  private final int workLimitMillis;

  public Api(int workLimitMillis) {
    this.workLimitMillis = workLimitMillis;
  }

  /** Answers an HTTP request. A refusal is thrown, for {@link #refusal} to answer. */
  public Response respond(Request request) {
    Route route = Route.at(request.path());
    if (route == null) {
      throw Problem.notFound();
    }
    if (!route.methods().contains(request.method())) {
      throw Problem.methodNotAllowed(allowed(route));
    }
    if (request.method().equals("OPTIONS")) {
      return preflight(route, request);
    }
    Budget budget = new Budget(workLimitMillis);
    budget.spend(NANOS_PER_BYTE * request.body().length, "body", "Send a shorter body.");
    Response response =
        switch (route) {
          case COUNT -> CountRoute.respond(request, budget);
          case BATCH -> BatchRoute.respond(request, budget);
          case EXPLAIN -> ExplainRoutes.explain(request, budget);
          case PATH -> ExplainRoutes.path(request, budget);
          case PICTURE -> ExplainRoutes.picture(request, budget);
          case QUESTION -> QuizRoutes.question(request, budget);
          case GRADE -> QuizRoutes.grade(request, budget);
          case SOLUTION -> QuizRoutes.solution(request, budget);
          case EXPORT -> ExportRoute.respond(request, budget);
          case PLAYGROUND, PLAYGROUND_SCRIPT, FRAME, FRAME_SCRIPT, ELEMENT, OPENAPI ->
              FileRoutes.respond(route, request);
        };
    return request.isRead() ? cacheable(request, response) : response;
  }

  /** Answers a direct invocation: a board, or {@code {"boards":[...]}}. */
  public Map<String, @Nullable Object> invoke(@Nullable Object event) {
    Budget budget = new Budget(workLimitMillis);
    if (Fields.isIn(event, "boards")) {
      return BatchRoute.invoke(event, budget);
    }
    return new CountRoute(budget)
        .count(Boards.task(new Fields(Boards.TASK_FIELDS).addBoard(event)));
  }

  public static Response refusal(Problem problem, @Nullable Route route) {
    Response response = problem.response();
    return problem.status() == 405 && route != null
        ? response.with("allow", allowed(route))
        : response;
  }

  private static String allowed(Route route) {
    return String.join(", ", route.methods());
  }

  private static Response preflight(Route route, Request request) {
    String asked = request.header("access-control-request-headers");
    return Response.empty(204)
        .with("allow", allowed(route))
        .with("access-control-allow-methods", allowed(route))
        .with("access-control-allow-headers", asked.matches("[\\w, -]{1,1000}") ? asked : "*")
        .with("access-control-max-age", "86400");
  }

  /** Unless a route says otherwise, what it gives for a URL changes only with a new release. */
  private static Response cacheable(Request request, Response response) {
    String policy = response.headers().getOrDefault("cache-control", "public, max-age=86400");
    if (policy.equals("no-store")) {
      return response;
    }
    // A tag need only tell apart the replies to one URL, and SHA-256 is slow to load.
    CRC32 crc = new CRC32();
    crc.update(response.body());
    String tag =
        "\"" + Long.toHexString((long) response.body().length << 32 | crc.getValue()) + "\"";
    Response tagged = response.with("cache-control", policy).with("etag", tag);
    String held = request.header("if-none-match");
    if (!held.contains(tag) && !held.equals("*")) {
      return tagged;
    }
    Response unchanged = Response.empty(304);
    for (String name : List.of("cache-control", "etag", "vary")) {
      String value = tagged.headers().get(name);
      unchanged = value == null ? unchanged : unchanged.with(name, value);
    }
    return unchanged;
  }
}
