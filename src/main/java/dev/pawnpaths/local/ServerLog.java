package dev.pawnpaths.local;

import java.io.PrintStream;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Prints the server's log on a thread of its own. A terminal stops taking text after Ctrl-S, or
 * while text is selected in a Windows console, and no request may wait for that.
 */
final class ServerLog implements Consumer<String> {
  /** Beyond this many waiting lines, new ones are lost. */
  static final int MAX_WAITING = 10_000;

  private final PrintStream terminal;
  private final Executor printer =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(MAX_WAITING),
          new ThreadPoolExecutor.DiscardPolicy());

  ServerLog(PrintStream terminal) {
    this.terminal = terminal;
  }

  @Override
  public void accept(String line) {
    printer.execute(() -> terminal.print(line));
  }
}
