package dev.pawnpaths.cpp.runtime;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.types.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of one run, and what is seen as they are used.
 *
 * <p>An address has its block's id in its high half. Its low half is the cell plus 2³¹, so that an
 * address may lie before its block's start, and plain addition moves it. 0 is the null pointer.
 */
public class Memory {
  /** An address this far from its block is outside any, and still cannot reach the next id. */
  private static final long FAR = 1L << 30;

  /** A block's own size, in cells, and the steps that it takes to make. */
  public static final int OVERHEAD = 8;

  /** In place of a line: one compiler sets this cell, and another does not. */
  private static final int DOUBTFUL = -2;

  private static final int MAX_FINDINGS = 50;

  /** To fill more cells than this may take the judge its whole second. */
  private static final long MAX_FILLED = 500_000_000;

  /** The line that is being run. */
  public int line;

  public long stepsLeft;

  /** The place of the last index of a pointer, which is checked only when it is used; or -1. */
  public int lastBracket = -1;

  /** What a cell that was never set is read as. */
  public final long garbage;

  public final List<Finding> findings = new ArrayList<>();
  private final BitSet found = new BitSet();
  private Block[] blocks = {new Block(0, null)};
  private int blockCount = 1;
  private long cellsUsed;

  /** The sum of every block's {@link Block#touched}. */
  long touched;

  /** Cells that have been filled at once. That costs us nothing, but takes the judge time. */
  private long filled;

  Memory(long steps, long garbage) {
    stepsLeft = steps;
    this.garbage = garbage;
  }

  public final void spend(long steps) {
    stepsLeft -= steps;
    if (stepsLeft < 0) {
      throw new Stop(Trace.Ending.TOO_LONG);
    }
  }

  /** Counts memory. Only that of a call is given back before the run ends. */
  public final void use(long cells) {
    cellsUsed += cells;
    if (cellsUsed > Limits.MEMORY) {
      throw new Stop(Trace.Ending.TOO_LONG);
    }
  }

  public final void note(
      Finding.Kind kind, int where, @Nullable Origin origin, long value, long length) {
    int key = 8 * where + rank(kind);
    if (!found.get(key) && findings.size() < MAX_FINDINGS) {
      found.set(key);
      findings.add(new Finding(kind, where, origin, value, length, -1));
    }
  }

  /** Each bracket is noted once for each end of its array. */
  public final void noteIndex(
      int where, int place, @Nullable Origin origin, long index, long length) {
    spend(OVERHEAD + findings.size());
    lastBracket = -1;
    for (Finding known : findings) {
      if (known.kind() == Finding.Kind.BAD_INDEX
          && known.line() == where
          && (place < 0 || (known.place() == place && (known.value() < 0) == (index < 0)))) {
        return;
      }
    }
    if (findings.size() < MAX_FINDINGS) {
      findings.add(new Finding(Finding.Kind.BAD_INDEX, where, origin, index, length, place));
    }
  }

  @SuppressWarnings("EnumOrdinal") // It is only a key, and is never stored.
  private static int rank(Finding.Kind kind) {
    return kind.ordinal();
  }

  /** Its cells are unset. */
  public final Block allocate(long cells, @Nullable Origin origin) {
    if (cells < 0 || cells > Limits.ARRAY) {
      throw new Declined(line, "cpp.arraySize", Limits.ARRAY);
    }
    Block block = new Block((int) cells, origin);
    spend(OVERHEAD + block.weight() / 4);
    if (cells > Block.MAX_FLAT) {
      use(block.weight());
    }
    return block;
  }

  public final long address(Block block) {
    return ((long) (block.id == 0 ? register(block) : block.id) << 32) + (1L << 31);
  }

  private int register(Block block) {
    use(OVERHEAD + block.flat.length / 2);
    if (blockCount == blocks.length) {
      blocks = Arrays.copyOf(blocks, 4 * blockCount);
    }
    block.id = blockCount;
    blocks[blockCount++] = block;
    return block.id;
  }

  public final List<Block> blocks() {
    return Arrays.asList(blocks).subList(0, blockCount);
  }

  /** The address so many cells on. */
  public static long plus(long address, long count, long cells) {
    long cell = Block.cell(address) + Math.max(-FAR, Math.min(FAR, count)) * cells;
    return address - Block.cell(address) + Math.max(-FAR, Math.min(FAR, cell));
  }

  /** A pointer that is null, or was never set, points to block 0. */
  public final Block block(long address) {
    long id = address >>> 32;
    return blocks[id < blockCount ? (int) id : 0];
  }

  public final long load(long address) {
    Block block = block(address);
    int cell = Block.cell(address);
    return cell >= 0 && cell < block.size ? load(block, cell) : outside(block, cell);
  }

  final long load(Block block, int cell) {
    long[] holder = block.holder(cell);
    int index = block.index(cell);
    long written = holder == null ? 0 : holder[index + 1];
    if (holder != null && written > 0) {
      return holder[index];
    }
    if (written == DOUBTFUL) {
      throw new Declined(line, "cpp.partlyCleared");
    }
    if (block.spans != null) {
      spend(OVERHEAD);
    }
    if (block.line(cell) != 0) {
      return block.value(cell);
    }
    note(Finding.Kind.UNSET, line, block.origin, 0, 0);
    return garbage;
  }

  /** The cell's value if it has one, and else 0. Nothing is noted. */
  public final long peek(long address) {
    Block block = block(address);
    int cell = Block.cell(address);
    return cell >= 0 && cell < block.size && block.line(cell) != 0 ? block.value(cell) : 0;
  }

  public final void store(long address, long value) {
    put(address, value, line);
  }

  /** A negative {@code writer} makes the cell unset, whatever the block's fill is. */
  private void put(long address, long value, int writer) {
    Block block = block(address);
    int cell = Block.cell(address);
    if (cell < 0 || cell >= block.size) {
      outside(block, cell);
    } else {
      put(block, cell, value, writer);
    }
  }

  final void put(Block block, int cell, long value, int writer) {
    long[] holder = block.holder(cell);
    if (holder == null) {
      use(1L << block.pageBits);
      spend(OVERHEAD + (1L << block.pageBits) / 3);
      holder = new long[2 << block.pageBits];
      requireNonNull(block.pages)[cell >> block.pageBits] = holder;
    }
    holder[block.index(cell)] = value;
    holder[block.index(cell) + 1] = writer;
  }

  /** We go on as best we can: a read outside a block gives 0, and a write there is lost. */
  private long outside(Block block, int cell) {
    if (block.id == 0) {
      throw new Stop(Trace.Ending.CRASH);
    }
    if (block.isGone) {
      throw new Declined(line, "cpp.gone");
    }
    int each = block.type == null ? 1 : Math.max(1, block.type.cells);
    noteIndex(line, lastBracket, block.origin, Math.floorDiv(cell, each), block.size / each);
    return 0;
  }

  /** Sets so many cells, as the program itself does. */
  public final void fill(long address, long cells, long value) {
    preset(address, cells, value);
    touch(block(address), Block.cell(address), cells);
  }

  public final void touch(Block block, long first, long cells) {
    long start = Math.max(0, first);
    long end = Math.min(block.capacity, first + cells);
    if (end - start > Block.MAX_FLAT) {
      touched += block.touch((int) start, (int) end);
      filled += end - start;
    }
    if (filled > MAX_FILLED) {
      throw new Stop(Trace.Ending.TOO_LONG);
    }
  }

  /**
   * For a global whose first value lies in the program's file, and is loaded only if it is used.
   */
  public final void untouch(Block block) {
    touched -= block.touched;
    block.touched = 0;
  }

  /** Sets so many cells, which is quick if they are a whole block. */
  public final void preset(long address, long cells, long value) {
    Block block = block(address);
    long first = Block.cell(address);
    if (cells > 0 && (first < 0 || first + cells > block.size)) {
      outside(block, (int) Math.min(FAR, first < 0 ? first : first + cells - 1));
    }
    long end = Math.min(block.size, first + cells);
    if (first <= 0 && end == block.size && cells > 0) {
      spend(block.weight() / 4);
      block.reset(value, line);
      return;
    }
    if (end - Math.max(0, first) > Block.MAX_FLAT) {
      use(OVERHEAD);
      spend(3 * OVERHEAD + block.fill((int) Math.max(0, first), (int) end, value, line) / 2);
      return;
    }
    spend(Math.max(0, end - first));
    for (int cell = (int) Math.max(0, first); cell < end; cell++) {
      put(block, cell, value, line);
    }
  }

  /** A run that reads one of these cells before it writes it is declined. */
  public final void doubt(long address, long cells) {
    spend(cells);
    for (long i = 0; i < cells; i++) {
      put(address + i, 0, DOUBTFUL);
    }
  }

  /** Copies cells as memmove does. One that is unset stays so, and that is no finding. */
  public final void move(long from, long to, long cells) {
    Block source = block(from);
    spend((source.spans == null ? 3 : 2 * OVERHEAD) * cells);
    for (long i = 0; i < cells; i++) {
      long step = to > from ? cells - 1 - i : i;
      int cell = Block.cell(from + step);
      if (cell < 0 || cell >= source.size) {
        put(to + step, outside(source, cell), line);
      } else {
        put(to + step, source.value(cell), source.line(cell) == 0 ? -1 : line);
      }
    }
  }

  /** A new block with the first cells of this one, and room for {@code capacity}. */
  final Block copyOf(Block block, long capacity, @Nullable Origin origin) {
    Block copy = allocate(capacity, origin);
    copy.type = block.type;
    copy.fill = block.fill;
    copy.fillLine = block.fillLine;
    if (block.spans != null) {
      use((long) OVERHEAD * block.spans.count());
      spend((long) OVERHEAD * block.spans.count());
      copy.spans = block.spans.copy();
    }
    copy.size = (int) Math.min(block.size, capacity);
    touch(copy, 0, copy.size);
    int page = 1 << block.pageBits;
    for (int start = 0; start < copy.size; start += page) {
      long[] holder = block.holder(start);
      spend(holder == null ? 1 : page);
      for (int cell = start; holder != null && cell < Math.min(start + page, copy.size); cell++) {
        put(copy, cell, holder[block.index(cell)], (int) holder[block.index(cell) + 1]);
      }
    }
    return copy;
  }

  /** Any later use of it is declined, since g++ may then do anything. */
  public static void free(Block block) {
    block.isGone = true;
    block.size = 0;
  }
}
