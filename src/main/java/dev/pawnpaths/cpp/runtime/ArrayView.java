package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array of numbers as a run left it: a plain one, a vector, or one from malloc or new. */
public final class ArrayView {
  /** A number, and the line that wrote it. For one that was never set, both are 0. */
  public record Cell(BigInteger value, int line) {}

  private final Origin origin;
  final Type type;
  final Block block;
  private final int[] lengths;
  private final List<Block> blocks;

  public ArrayView(Origin origin, Type type, Block block, int[] lengths, List<Block> blocks) {
    this.origin = origin;
    this.type = type;
    this.block = block;
    this.lengths = lengths;
    this.blocks = blocks;
  }

  /** The same, once the run has ended and all its blocks are known. */
  public ArrayView among(List<Block> all) {
    return new ArrayView(origin, type, block, lengths, all);
  }

  /** How many indexes lead from the type to a number; or 0 if it is not such an array. */
  public static int rank(Type type) {
    int rank = 0;
    Type inner = type;
    for (;
        inner.kind == Type.Kind.ARRAY || inner.kind == Type.Kind.POINTER || inner.is("vector");
        rank++) {
      inner = inner.element();
    }
    return inner.isNumber() ? rank : 0;
  }

  public Origin origin() {
    return origin;
  }

  public int rank() {
    return rank(type);
  }

  /** Null if that is outside the array. There must be as many indexes as its rank. */
  public @Nullable Cell at(int... indexes) {
    Block holder = block;
    long cell = 0;
    Type outer = type;
    for (int index : indexes) {
      if (outer.kind != Type.Kind.ARRAY) {
        long address = holder.value((int) cell);
        int id = (int) (address >>> 32);
        if (id <= 0 || id >= blocks.size()) {
          return null;
        }
        holder = blocks.get(id);
        cell = Block.cell(address);
      } else if (index >= length(outer)) {
        return null;
      }
      outer = outer.element();
      cell += index * cells(outer);
      if (index < 0 || cell < 0 || cell >= holder.capacity) {
        return null;
      }
    }
    int line = holder.line((int) cell);
    return new Cell(line == 0 ? BigInteger.ZERO : number(outer, holder.value((int) cell)), line);
  }

  private static BigInteger number(Type type, long bits) {
    if (type.kind == Type.Kind.FLOATING) {
      double value = Double.longBitsToDouble(bits);
      return Double.isFinite(value) ? new BigDecimal(value).toBigInteger() : BigInteger.ZERO;
    }
    return type.isUnsigned && bits < 0
        ? new BigInteger(Long.toUnsignedString(bits))
        : BigInteger.valueOf(bits);
  }

  private long length(Type array) {
    return array.lengthSlot < 0 ? array.length : lengths[array.lengthSlot];
  }

  private long cells(Type inner) {
    return inner.hasVariableSize ? length(inner) * cells(inner.element()) : inner.cells;
  }
}
