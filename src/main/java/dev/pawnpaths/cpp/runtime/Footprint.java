package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.types.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The memory of a run as the judge counts it: only what has been written. Cells that are written
 * one by one cannot reach its limit within ours, so only those that are filled at once count here.
 *
 * <p>We free no vector, so the sum of all fills is too high. What the tables hold at the end is
 * certain, and the truth lies between the two.
 */
public final class Footprint {
  private static final long MEGABYTE = 1 << 20;

  /** The library and the program's own code take up to this much. */
  private static final long UNCOUNTED = 4 * MEGABYTE;

  private final Machine m;
  private final Set<Block> seen = new HashSet<>();
  private long cells;
  private long steps;
  private boolean isUsed;

  private Footprint(Machine m) {
    this.m = m;
  }

  /** Notes a finding if the run is over the judge's limit, and declines it if it may be. */
  public static void judge(Machine m, List<ArrayView> tables, Fuel fuel) {
    long limit = Limits.JUDGES_MEGABYTES * MEGABYTE;
    if (m.touched * Type.INT128.bytes < limit - UNCOUNTED) {
      return;
    }
    Footprint footprint = new Footprint(m);
    long all = 0;
    long certain = 0;
    long most = 0;
    ArrayView largest = null;
    for (ArrayView table : tables) {
      footprint.isUsed = false;
      long bytes = footprint.bytes(table.block, table.type, false);
      all += bytes;
      // The compiler may drop a table that is never used.
      certain += footprint.isUsed ? bytes : 0;
      largest = bytes > most ? table : largest;
      most = Math.max(most, bytes);
    }
    fuel.burn(footprint.steps);
    if (largest != null && certain > limit) {
      m.note(
          Finding.Kind.MEMORY,
          largest.origin().line(),
          largest.origin(),
          most / MEGABYTE,
          certain / MEGABYTE);
    } else if (all + Long.BYTES * (m.touched - footprint.cells) > limit - UNCOUNTED) {
      throw new Declined(
          largest == null ? m.line : largest.origin().line(),
          "cpp.memory",
          Limits.JUDGES_MEGABYTES);
    }
  }

  /** Of a block whose cells are the innermost elements of this type. */
  private long bytes(Block block, Type type, boolean isPacked) {
    if (!seen.add(block)) {
      return 0;
    }
    Type cell = type.innermost();
    cells += block.touched;
    steps += Memory.OVERHEAD + block.weight();
    if (cell.isNumber()) {
      isUsed |= block.hasWrittenPage();
      return isPacked || type.holdsBits() ? block.touched / Byte.SIZE : block.touched * cell.bytes;
    }
    long bytes = block.touched * cell.bytes;
    // Cells that are not reached in time count as uncertain.
    for (int i = 0; i < block.capacity && steps++ < Limits.MEMORY; i++) {
      Block inner = m.block(block.value(i));
      bytes +=
          inner.id == 0
              ? 0
              : bytes(inner, cell.element(), cell.is("vector") && cell.element() == Type.BOOL);
    }
    return bytes;
  }
}
