package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function, method, constructor or lambda, with all its types known. */
public final class Routine {
  /** How a statement ends. A greater number is a goto to that label. */
  public static final long NEXT = 0;

  public static final long BREAK = 1;
  public static final long CONTINUE = 2;
  public static final long RETURN = 3;

  /** A routine as a value, with the blocks that it has captured. */
  @SuppressWarnings("ArrayRecordComponent") // Closures are never compared.
  public record Closure(Routine routine, Block[] captured) {}

  private static final int STEPS = 6;

  /** Its definition, or until that is reached, its declaration. */
  public Origin origin;

  public final int index;

  /** Null until the first return statement, if it is to be deduced. */
  public @Nullable Type result;

  public boolean isDeduced;
  public boolean returnsReference;

  /** The first locals are the parameters. A method's first parameter is a pointer to its object. */
  public final List<Type> parameters = new ArrayList<>();

  public final BitSet references = new BitSet();
  public final List<Origin> parameterOrigins = new ArrayList<>();

  /** Which locals a closure's blocks go into. */
  public final List<Integer> captureSlots = new ArrayList<>();

  public final BitSet isCaptured = new BitSet();
  public int locals;

  /** The memory that its small arrays and structs can take in one call. */
  public long localCells;

  public boolean hasVariableLengths;

  public Code body = m -> NEXT;

  public Routine(Origin origin, int index) {
    this.origin = origin;
    this.index = index;
  }

  /** Forgets the parameters of its declaration, as those of its definition may have other names. */
  public void redefine(Origin definition) {
    origin = definition;
    parameters.clear();
    parameterOrigins.clear();
    locals = 0;
    localCells = 0;
  }

  /** Room for the locals of one call. It counts as memory until {@link #call} has ended. */
  public Block[] newLocals(Machine m) {
    m.use(frameCells());
    return new Block[locals];
  }

  private long frameCells() {
    return (long) Memory.OVERHEAD * locals + localCells;
  }

  /** Runs it, with its parameters in the first of these {@link #newLocals}. */
  public long call(Machine m, Block[] own) {
    if (++m.depth > Limits.CALL_DEPTH) {
      throw new Stop(Trace.Ending.TOO_DEEP);
    }
    // The garbage collector walks the whole stack, so a deep call costs more.
    m.spend(STEPS + own.length + m.depth / 4);
    if (m.active[index]++ > 0) {
      m.repeats[index]++;
      m.repeatingLines.set(m.line);
    }
    Block[] callers = m.locals;
    int[] lengths = m.lengths;
    int line = m.line;
    m.locals = own;
    if (hasVariableLengths) {
      m.spend(lengths.length);
      m.lengths = lengths.clone();
    }
    body.run(m);
    for (int i = 0; i < own.length; i++) {
      if (own[i] != null && own[i].id != 0 && !isCaptured.get(i)) {
        Memory.free(own[i]);
      }
    }
    m.use(-frameCells());
    m.depth--;
    m.active[index]--;
    m.locals = callers;
    m.lengths = lengths;
    m.lastReturn = m.line;
    m.line = line;
    return m.result;
  }
}
