package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled expression.
 *
 * @param code gives the address of a place or an aggregate, and else the value. A floating-point
 *     value is the bits of a double.
 * @param isPlace whether it can be assigned to
 * @param constant its value, if the compiler knows it
 * @param variable gives its block, if it is a whole variable. That spares it an address.
 * @param items those of a list in braces
 */
public record Value(
    Type type,
    Code code,
    boolean isPlace,
    @Nullable Origin origin,
    @Nullable Long constant,
    @Nullable Slot variable,
    List<Value> items) {
  /** Where the machine keeps a variable's block. */
  public record Slot(boolean isGlobal, int index) {
    public Block[] in(Machine m) {
      return isGlobal ? m.globals : m.locals;
    }

    /** A goto or a switch may have jumped over the declaration. */
    public Block block(Machine m) {
      Block block = in(m)[index];
      if (block == null) {
        throw new Declined(m.line, "cpp.gone");
      }
      return block;
    }
  }

  public static Value of(Type type, Code code) {
    return new Value(type, code, false, null, null, null, List.of());
  }

  public static Value place(Type type, Code address, @Nullable Origin origin) {
    return new Value(type, address, true, origin, null, null, List.of());
  }

  public static Value constant(Type type, long value) {
    return new Value(type, m -> value, false, null, value, null, List.of());
  }

  public static Value braces(List<Value> items) {
    return new Value(Type.BRACES, m -> 0, false, null, null, null, items);
  }

  public boolean isPlain() {
    return type == Type.BRACES ? items.stream().allMatch(Value::isPlain) : type.isPlain();
  }

  public Value from(@Nullable Origin other) {
    return new Value(type, code, isPlace, other, constant, variable, items);
  }

  /** Gives the value of a scalar, or the address of an aggregate. */
  public Code read() {
    if (constant != null) {
      long known = constant;
      return m -> known;
    }
    if (!isPlace || type.isAggregate()) {
      return code;
    }
    Slot slot = variable;
    if (type.kind == Type.Kind.FLOATING) {
      return m -> {
        long bits = m.load(code.run(m));
        return bits == m.garbage ? Double.doubleToRawLongBits((double) bits) : bits;
      };
    }
    if (slot == null) {
      return m -> m.load(code.run(m));
    }
    return m -> {
      Block block = slot.block(m);
      return block.flat[1] > 0 ? block.flat[0] : m.load(block, 0);
    };
  }

  /** The same value, but no longer a place. */
  public Value loaded() {
    return new Value(type, read(), false, origin, constant, null, items);
  }
}
