package dev.pawnpaths.bench;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.count.Budget;
import dev.pawnpaths.count.Count;
import dev.pawnpaths.count.Method;
import dev.pawnpaths.count.Task;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each kernel through {@link Count#of}, so that planning is paid for too. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 10, time = 1)
@State(Scope.Benchmark)
public class Kernels {
  @Param({
    "one-row 20",
    "one-row 25",
    "two-rows 25",
    "table 25",
    "search 10",
    "big one-row 1000",
    "exact formula",
    "modular formula"
  })
  public String kernel;

  private Task task;

  @Setup
  public void choose() {
    task =
        switch (kernel) {
          case "one-row 20" -> exact(20, Method.AUTO);
          case "one-row 25" -> exact(25, Method.AUTO);
          case "two-rows 25" -> exact(25, Method.TWO_ROWS);
          case "table 25" -> exact(25, Method.TABLE);
          case "search 10" -> exact(10, Method.SEARCH);
          case "big one-row 1000" -> exact(1000, Method.ONE_ROW);
          case "exact formula" -> exact(100_000, Method.FORMULA);
          default ->
              new Task(
                  new Board(
                      100_000,
                      100_000,
                      List.of(),
                      Oracle.points(new Random(1), 3000, 99_999, 99_999)),
                  1_000_000_007,
                  Method.FORMULA);
        };
  }

  private static Task exact(int side, Method method) {
    return new Task(Board.classic(side, side, side / 2, side / 2), Task.EXACT, method);
  }

  @Benchmark
  @Fork(
      value = 1,
      jvmArgs = {"-XX:+UseSerialGC", "-Xmx512m", "-XX:TieredStopAtLevel=1"})
  public Count c1() {
    return Count.of(task, new Budget(Budget.MAX_MILLIS));
  }

  @Benchmark
  @Fork(
      value = 1,
      jvmArgs = {"-XX:+UseSerialGC", "-Xmx512m"})
  public Count fullJit() {
    return c1();
  }
}
