package dev.pawnpaths.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ServerLogTest {
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aFrozenTerminalHoldsNobodyUpAndGetsItsLinesLater() throws InterruptedException {
    Semaphore thawed = new Semaphore(0);
    BlockingQueue<String> shown = new LinkedBlockingQueue<>();
    ServerLog log =
        new ServerLog(
            new PrintStream(OutputStream.nullOutputStream()) {
              @Override
              public void print(String line) {
                thawed.acquireUninterruptibly();
                shown.add(line);
              }
            });
    for (int i = 0; i < 2 * ServerLog.MAX_WAITING; i++) {
      log.accept("line " + i);
    }
    assertThat(shown).isEmpty();
    thawed.release(Integer.MAX_VALUE);
    for (int i = 0; i < ServerLog.MAX_WAITING; i++) {
      assertThat(shown.take()).isEqualTo("line " + i);
    }
  }
}
