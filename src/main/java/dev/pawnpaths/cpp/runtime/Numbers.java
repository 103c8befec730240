package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts numbers between types, as the judge's processor does. */
public final class Numbers {
  private static final List<Type> BY_RANK =
      List.of(
          Type.LONG_DOUBLE,
          Type.DOUBLE,
          Type.FLOAT,
          Type.INT128,
          Type.UNSIGNED_LONG,
          Type.LONG,
          Type.SIZE,
          Type.PLAIN_LONG,
          Type.UNSIGNED);

  private Numbers() {}

  /** For a number that needs more than the 64 bits in which we keep every type. */
  static Declined tooWide(int line, Type type) {
    return Declined.unknown(line, type.toString());
  }

  public static double real(long bits) {
    return Double.longBitsToDouble(bits);
  }

  public static long bits(double real) {
    return Double.doubleToRawLongBits(real);
  }

  /** Arithmetic is never done in a type narrower than int. */
  public static Type promoted(Type type) {
    return type.isInteger() && type.bytes < Type.INT.bytes ? Type.INT : type;
  }

  /** The usual arithmetic conversions. */
  public static Type common(Type a, Type b) {
    for (Type type : BY_RANK) {
      if (a == type || b == type) {
        return type == Type.LONG && (a == Type.SIZE || b == Type.SIZE) ? Type.UNSIGNED_LONG : type;
      }
    }
    return Type.INT;
  }

  /** {@code target} is what has the type, for the finding if the number does not fit. */
  public static Value convert(Value value, Type to, int line, @Nullable Origin target) {
    Type from = value.type();
    if (!from.isNumber() || !to.isNumber()) {
      throw Declined.types(
          line,
          from + " → " + to,
          from.isPlain() && from.kind != Type.Kind.POINTER && from.kind != Type.Kind.ARRAY);
    }
    Code code = conversion(from, to, value.read(), line, target);
    return folded(to, code, value).from(target == null ? value.origin() : target);
  }

  private static Code conversion(Type from, Type to, Code read, int line, @Nullable Origin target) {
    if (from == to) {
      return read;
    }
    if (to == Type.BOOL) {
      return from.isInteger() ? m -> read.run(m) != 0 ? 1 : 0 : m -> real(read.run(m)) != 0 ? 1 : 0;
    }
    if (to.bytes > 8 && from.isInteger() && from.bytes >= 8) {
      long least = from.isUnsigned ? 0 : to.isInteger() ? Long.MIN_VALUE : -(1L << 53);
      long most = to.isInteger() ? Long.MAX_VALUE : 1L << 53;
      return m -> {
        long value = read.run(m);
        if (value < least || value > most) {
          throw tooWide(line, to);
        }
        return to.isInteger() ? value : bits((double) value);
      };
    }
    if (!to.isInteger()) {
      return m -> toFloating(read.run(m), from, to);
    }
    if (!from.isInteger()) {
      return m -> toInteger(real(read.run(m)), to, line);
    }
    if (to.bytes >= 8
        || from == Type.BOOL
        || (to.bytes > from.bytes && (from.isUnsigned || !to.isUnsigned))) {
      return read;
    }
    return m -> {
      long wide = read.run(m);
      long narrow = to.wrap(wide);
      if (narrow != wide) {
        m.note(Finding.Kind.NARROWED, line, target, wide, 0);
      }
      return narrow;
    };
  }

  private static long toFloating(long value, Type from, Type to) {
    if (!from.isInteger()) {
      return to == Type.FLOAT ? bits((float) real(value)) : value;
    }
    // Halving an unsigned number keeps its last bit, so that it rounds the same way.
    boolean isHuge = from.isUnsignedLong() && value < 0;
    long signed = isHuge ? (value >>> 1) | (value & 1) : value;
    return bits((isHuge ? 2 : 1) * (to == Type.FLOAT ? (double) (float) signed : (double) signed));
  }

  /** Out of range, g++ gives one number if it can work the value out itself, and else another. */
  private static long toInteger(double value, Type to, int line) {
    if (to.isUnsignedLong() && value >= 0x1p63 && value < 0x1p64) {
      return (long) (value - 0x1p63) + Long.MIN_VALUE;
    }
    long whole = (long) value;
    if (!(Math.abs(value) < 0x1p63) || to.wrap(whole) != whole || (to.isUnsigned && whole < 0)) {
      throw new Declined(line, "cpp.undefined", value + " → " + to);
    }
    return whole;
  }

  /** A constant if all its operands are, and working it out meets no trouble. */
  public static Value folded(Type type, Code code, Value... operands) {
    for (Value operand : operands) {
      if (operand.constant() == null) {
        return Value.of(type, code);
      }
    }
    try {
      Machine scratch = new Machine(new Machine.Layout(), Judge.LUOGU, "", 0, 0);
      long value = code.run(scratch);
      return scratch.findings.isEmpty() ? Value.constant(type, value) : Value.of(type, code);
    } catch (Stop | Declined onlyIfItIsReached) {
      return Value.of(type, code);
    }
  }
}
