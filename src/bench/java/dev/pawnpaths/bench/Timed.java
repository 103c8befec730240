package dev.pawnpaths.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.management.ThreadMXBean;
import dev.pawnpaths.Client;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.count.Budget;
import dev.pawnpaths.count.Count;
import dev.pawnpaths.count.Method;
import dev.pawnpaths.count.Task;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Map;

/** Times one board for {@code sizes.py}, decimal output included, with no work limit. */
public final class Timed {
  private Timed() {}

  public static void main(String[] args) throws IOException {
    JsonNode json = Client.MAPPER.readTree(System.in);
    int side = json.get("side").asInt();
    Board board =
        new Board(
            side, side, Client.points(json.get("horses")), Client.points(json.get("blocked")));
    Task task = new Task(board, json.get("modulus").asInt(), Method.AUTO);
    ThreadMXBean memory = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = memory.getCurrentThreadAllocatedBytes();
    long began = System.nanoTime();
    Count count = Count.of(task, new Budget(Integer.MAX_VALUE));
    String paths = count.paths().toString();
    long first = System.nanoTime() - began;
    allocated = memory.getCurrentThreadAllocatedBytes() - allocated;
    long best = first;
    while (System.nanoTime() - began < 12e9) {
      long start = System.nanoTime();
      paths = Count.of(task, new Budget(Integer.MAX_VALUE)).paths().toString();
      best = Math.min(best, System.nanoTime() - start);
    }
    System.out.println(
        Client.MAPPER.writeValueAsString(
            Map.of(
                "paths",
                paths,
                "method",
                count.method().toString(),
                "first",
                first / 1e6,
                "best",
                best / 1e6,
                "megabytes",
                allocated >> 20)));
  }
}
