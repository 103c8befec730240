package dev.pawnpaths.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.source.Inspection;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whatever a source does, it is run or declined, and what it allocates is paid for in steps. */
class WildProgramTest {
  private static final int STATEMENTS = 150;
  private static final int BYTES_PER_STEP = 60;
  private static final int FREE_BYTES = 2_000_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** The shortest source that shows each fault. */
  private final Map<String, String> faults = new TreeMap<>();

  private int finished;

  @Test
  void aFewPrograms() {
    tryPrograms(0, 5);
  }

  @Test
  @Tag("exhaustive")
  void manyPrograms() {
    tryPrograms(5, Integer.getInteger("wildPrograms", 200));
  }

  private void tryPrograms(int firstSeed, int count) {
    for (int seed = firstSeed; seed < firstSeed + count; seed++) {
      WildProgram program = new WildProgram(seed);
      String kept = "";
      for (int i = 0; i < STATEMENTS; i++) {
        String source = program.longer();
        boolean finishes = Program.withRoom(() -> finishes(source));
        program.keep(finishes);
        kept = finishes ? source : kept;
      }
      try {
        Inspection.of(Runs.submit(kept), 5_000_000);
      } catch (RuntimeException e) {
        note(e + " at " + e.getStackTrace()[0], kept);
      }
    }
    assertThat(faults).isEmpty();
    assertThat(finished).as("statements that ran").isGreaterThan(count * STATEMENTS / 10);
  }

  private boolean finishes(String source) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    Fuel fuel = new Fuel(2_000_000);
    boolean finishes = false;
    try {
      finishes =
          Program.read(Runs.submit(source), fuel)
                  .run(Runs.INPUT, fuel, 300_000, source.length() % 2)
                  .ending()
              == Trace.Ending.FINISHED;
    } catch (Declined declined) {
      // That is an answer too.
    } catch (RuntimeException | VirtualMachineError e) {
      note(
          e.getClass() + " at " + (e.getStackTrace().length == 0 ? "" : e.getStackTrace()[0]),
          source);
    }
    long steps = 2_000_000 - fuel.left();
    if (finished > 0
        && THREADS.getCurrentThreadAllocatedBytes() - before
            > FREE_BYTES + BYTES_PER_STEP * steps) {
      note("unpaid memory", source);
    }
    finished += finishes ? 1 : 0;
    return finishes;
  }

  private void note(String fault, String source) {
    faults.merge(fault, source, (a, b) -> a.length() <= b.length() ? a : b);
  }
}
