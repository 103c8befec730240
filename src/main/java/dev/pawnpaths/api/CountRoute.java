package dev.pawnpaths.api;

import dev.pawnpaths.board.Point;
import dev.pawnpaths.count.Budget;
import dev.pawnpaths.count.Count;
import dev.pawnpaths.count.Task;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code /v1/count}. An instance writes the counts of one reply, and keeps them to its size. */
final class CountRoute {
  /** For counts and points. The rest of Lambda's 6 MB is for what each result of a batch adds. */
  private static final int MAX_REPLY_BYTES = 5_000_000;

  /** A longer count is too much work, and that refusal has the better advice. */
  private static final int MAX_DIGITS = 1_000_000;

  private final Budget budget;
  private long bytesLeft = MAX_REPLY_BYTES;

  CountRoute(Budget budget) {
    this.budget = budget;
  }

  static Response respond(Request request, Budget budget) {
    Map<String, @Nullable Object> count =
        new CountRoute(budget).count(Boards.task(Fields.of(request, Boards.TASK_FIELDS)));
    Response response =
        request.wantsText()
            ? Response.text(200, "text/plain", count.get("paths") + "\n")
            : Response.json(count);
    return response.with("vary", "Accept");
  }

  Map<String, @Nullable Object> count(Task task) {
    long echo = bytes(task.board().horses()) + bytes(task.board().blocked());
    if (echo + Math.min(task.maxDigits(), MAX_DIGITS) > bytesLeft) {
      throw Problem.tooMuchWork(
          "board", "The reply is full. Send fewer points or boards in one request.");
    }
    Count count = Count.of(task, budget);
    String paths = count.paths().toString();
    bytesLeft -= echo + paths.length();
    Map<String, @Nullable Object> json =
        Json.object("paths", paths, "board", Boards.json(task.board()), "method", count.method());
    if (task.modulus() != Task.EXACT) {
      json.put("modulus", task.modulus());
    }
    return json;
  }

  private static long bytes(List<Point> points) {
    long bytes = 0;
    for (Point point : points) {
      bytes +=
          "[,],".length()
              + Integer.toString(point.x()).length()
              + Integer.toString(point.y()).length();
    }
    return bytes;
  }
}
