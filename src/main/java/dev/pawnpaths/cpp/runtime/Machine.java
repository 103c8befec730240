package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that changes while a program runs. */
public final class Machine extends Memory {
  /**
   * A piece of a compiled program. An expression gives its value or its address, and a statement
   * gives how it ended.
   */
  public interface Code {
    long run(Machine m);
  }

  /** Gives the object at an address its first value. */
  public interface Setter {
    void set(Machine m, long address);
  }

  /** How many of each thing a compiled program needs. */
  public static final class Layout {
    public int globals;
    public int lengths;
    public int routines;
    public int watched;
    public final List<Branch> branches = new ArrayList<>();
  }

  private static final int SMALL = 1000;

  public final Console console;
  public final Block[] globals;
  public Block[] locals = new Block[0];

  /** The lengths of the variable-length arrays. */
  public int[] lengths;

  /** How many calls of each routine are under way, and how often it was called while one was. */
  final int[] active;

  public final long[] repeats;

  /** The lines that made such calls. */
  public final BitSet repeatingLines = new BitSet();

  /** The line on which the last call ended. */
  public int lastReturn;

  /** The last block of each declaration that may be a table. */
  public final @Nullable ArrayView[] watched;

  int depth;

  /** How often a variable has been assigned to. */
  public long assignments;

  /** What the last return statement gave. */
  public long result;

  /** The addresses of two objects that the library is about to compare. */
  public long left;

  public long right;

  /** Null unless they are asked for, and also once there have been too many. */
  public @Nullable List<Write> writes;

  /** The last two indexes of the element that is being assigned to. */
  public long outerIndex;

  public long innerIndex;

  public Machine(Layout layout, Judge judge, String input, long steps, long garbage) {
    super(steps, garbage);
    console = new Console(this, judge, input);
    globals = new Block[layout.globals];
    lengths = new int[layout.lengths];
    active = new int[layout.routines];
    repeats = new long[layout.routines];
    watched = new ArrayView[layout.watched];
  }

  /** Begins a statement or a test on this line. */
  public void tick(int where, int steps) {
    line = where;
    spend(steps);
  }

  public void log(int where, int place, Origin array, boolean hasTwo, long value) {
    if (writes == null || writes.size() >= Limits.WRITES) {
      writes = null;
      return;
    }
    // Two indexes say which point is meant, unless the first only takes turns.
    Map<String, Long> variables = hasTwo && outerIndex > 1 ? Map.of() : variables();
    spend(OVERHEAD);
    writes.add(new Write(where, place, array, hasTwo, outerIndex, innerIndex, value, variables));
  }

  private Map<String, Long> variables() {
    spend(globals.length + locals.length);
    Map<String, Long> variables = new HashMap<>();
    for (Block[] blocks : List.of(globals, locals)) {
      for (Block block : blocks) {
        if (block != null
            && block.origin != null
            && block.capacity == 1
            && Math.abs(block.flat[0]) < SMALL) {
          spend(OVERHEAD);
          use(OVERHEAD);
          variables.put(block.origin.name(), block.flat[0]);
        }
      }
    }
    return variables;
  }

  /** The address of a new object whose cells are unset. */
  public long temporary(Type type) {
    return address(allocate(type.cells, null));
  }

  /**
   * Each size of a variable array is worked out from its lengths, so this is where that is paid
   * for.
   */
  public long length(Type array) {
    spend(1);
    return array.lengthSlot < 0 ? array.length : lengths[array.lengthSlot];
  }

  /** Saturates, so that a huge size is refused and does not wrap round. */
  public long cells(Type type) {
    return type.hasVariableSize
        ? Math.min(Limits.ARRAY + 1L, length(type) * cells(type.element()))
        : type.cells;
  }

  public long bytes(Type type) {
    return type.hasVariableSize ? length(type) * bytes(type.element()) : type.bytes;
  }
}
