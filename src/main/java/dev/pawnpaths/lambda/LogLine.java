package dev.pawnpaths.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.logging.LogLevel;
import dev.pawnpaths.api.Json;
import dev.pawnpaths.api.Problem;
import dev.pawnpaths.api.Route;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one line that a request logs. It holds no text of the caller's, and not their address. */
final class LogLine {
  private static final List<String> METHODS =
      List.of("GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE");
  private static final int MAX_FRAMES = 20;

  private final long started = System.nanoTime();
  private final Map<String, @Nullable Object> line =
      Json.object("level", LogLevel.INFO, "route", "direct", "status", 200);
  private LogLevel level = LogLevel.INFO;

  void http(String method, @Nullable Route route, int status) {
    line.put("route", route == null ? "none" : route.path());
    line.put("status", status);
    line.put("method", METHODS.contains(method) ? method : "other");
  }

  /** Notes the failure, and gives the problem to answer it with. */
  Problem refuse(Throwable failure) {
    Problem problem = Problem.of(failure);
    line.put("status", problem.status());
    line.put("code", problem.code());
    if (problem.status() == 500) {
      level = LogLevel.ERROR;
      line.put("level", level);
      // Lambda files a line with no timestamp under INFO, so other lines spare the formatter.
      line.put("timestamp", Instant.now());
      // Not the exception's message, which may quote the input.
      line.put("error", failure.getClass().getName());
      List<StackTraceElement> frames = List.of(failure.getStackTrace());
      line.put("stack", frames.subList(0, Math.min(frames.size(), MAX_FRAMES)));
    }
    return problem;
  }

  String json(String requestId) {
    line.put("micros", (int) ((System.nanoTime() - started) / 1000));
    line.put("requestId", requestId);
    return Json.write(line);
  }

  void write(Context context) {
    // Given a String, the runtime would wrap this in JSON of its own, as one escaped field.
    context.getLogger().log((json(context.getAwsRequestId()) + "\n").getBytes(UTF_8), level);
  }
}
