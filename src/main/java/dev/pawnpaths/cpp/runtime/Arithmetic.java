package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The operators on numbers. Each wraps round as the judge's processor does, and notes that. */
public final class Arithmetic {
  public static final Set<String> COMPARISONS = Set.of("==", "!=", "<", ">", "<=", ">=");

  private Arithmetic() {}

  public static Value binary(String operator, Value left, Value right, int line) {
    return binary(operator, left, right, line, new Branch());
  }

  /** A comparison tells the branch how it comes out. */
  public static Value binary(String operator, Value left, Value right, int line, Branch branch) {
    boolean isShift = operator.equals("<<") || operator.equals(">>");
    Type type = isShift ? Numbers.promoted(left.type()) : Numbers.common(left.type(), right.type());
    Value a = Numbers.convert(left, type, line, null);
    Value b = Numbers.convert(right, isShift ? Type.LONG : type, line, null);
    if (COMPARISONS.contains(operator)) {
      return Numbers.folded(Type.BOOL, compare(operator, type, a.read(), b.read(), branch), a, b);
    }
    Origin origin = left.origin() != null && left.type() == type ? left.origin() : right.origin();
    if (isShift && !right.type().isInteger()) {
      throw Declined.types(line, operator + " " + right.type(), true);
    }
    Code code =
        type.isInteger()
            ? integer(operator, type, a.read(), b.read(), line, origin)
            : floating(operator, type, a.read(), b.read(), line);
    return Numbers.folded(type, code, a, b).from(origin);
  }

  public static Code compare(String operator, Type type, Code left, Code right) {
    return compare(operator, type, left, right, new Branch());
  }

  private static Code compare(String operator, Type type, Code left, Code right, Branch branch) {
    if (type.kind == Type.Kind.FLOATING) {
      return m -> holds(operator, Numbers.real(left.run(m)), Numbers.real(right.run(m))) ? 1 : 0;
    }
    // Flipping the top bit puts unsigned numbers in the order of signed ones.
    Code a = type.isUnsignedLong() ? m -> left.run(m) ^ Long.MIN_VALUE : left;
    Code b = type.isUnsignedLong() ? m -> right.run(m) ^ Long.MIN_VALUE : right;
    // A bit for each sign of a - b for which it holds: below, equal and above.
    int signs =
        (operator.contains("<") ? 1 : 0)
            | (operator.contains("=") ? 2 : 0)
            | (operator.contains(">") ? 4 : 0);
    int holding = operator.equals("!=") ? 5 : signs;
    return m -> {
      long x = a.run(m);
      long y = b.run(m);
      int holds = holding >> (x < y ? 0 : x == y ? 1 : 2) & 1;
      if (branch.isWatched) {
        branch.note(holds != 0, x - y);
      }
      return holds;
    };
  }

  private static boolean holds(String comparison, double a, double b) {
    return switch (comparison) {
      case "==" -> a == b;
      case "!=" -> a != b;
      case "<" -> a < b;
      case ">" -> a > b;
      case "<=" -> a <= b;
      default -> a >= b;
    };
  }

  private static Code floating(String operator, Type type, Code a, Code b, int line) {
    DoubleBinaryOperator exact =
        switch (operator) {
          case "+" -> Double::sum;
          case "-" -> (x, y) -> x - y;
          case "*" -> (x, y) -> x * y;
          case "/" -> (x, y) -> x / y;
          default -> throw Declined.types(line, type + " " + operator, true);
        };
    if (type == Type.LONG_DOUBLE) {
      return m -> {
        double x = Numbers.real(a.run(m));
        double y = Numbers.real(b.run(m));
        double result = exact.applyAsDouble(x, y);
        if (!isExact(operator, x, operator.equals("-") ? -y : y, result)) {
          throw Numbers.tooWide(line, type);
        }
        return Numbers.bits(result);
      };
    }
    // A double has over twice a float's digits, so rounding twice gives what rounding once would.
    return m -> {
      double result = exact.applyAsDouble(Numbers.real(a.run(m)), Numbers.real(b.run(m)));
      return Numbers.bits(type == Type.FLOAT ? (float) result : result);
    };
  }

  /**
   * A sum that has lost a digit cannot give both its parts back, and fma does not round a product.
   */
  private static boolean isExact(String operator, double x, double y, double result) {
    return switch (operator) {
      case "*" -> Math.fma(x, y, -result) == 0;
      case "/" -> Math.fma(result, y, -x) == 0;
      default -> result - x == y && result - y == x;
    };
  }

  private static Code integer(
      String operator, Type type, Code a, Code b, int line, @Nullable Origin origin) {
    return switch (operator) {
      case "+", "-", "*" ->
          type.bytes >= 8
              ? wide(operator.charAt(0), type, a, b, line, origin)
              : narrow(operator, type, a, b, line, origin);
      case "/", "%" -> m -> divide(a.run(m), b.run(m), type, operator.equals("%"));
      case "&" -> m -> a.run(m) & b.run(m);
      case "|" -> m -> a.run(m) | b.run(m);
      case "^" -> m -> a.run(m) ^ b.run(m);
      default -> m -> shift(a.run(m), b.run(m), type, operator, line);
    };
  }

  /**
   * Two 32-bit numbers cannot overflow a long, but for a product of unsigned ones, which wraps
   * alike.
   */
  private static Code narrow(
      String operator, Type type, Code a, Code b, int line, @Nullable Origin origin) {
    return switch (operator) {
      case "+" -> m -> fit(m, a.run(m) + b.run(m), type, line, origin);
      case "-" -> m -> fit(m, a.run(m) - b.run(m), type, line, origin);
      default -> m -> fit(m, a.run(m) * b.run(m), type, line, origin);
    };
  }

  private static long fit(Machine m, long exact, Type type, int line, @Nullable Origin origin) {
    long wrapped = type.isUnsigned ? exact & 0xFFFFFFFFL : (int) exact;
    if (wrapped != exact) {
      m.note(Finding.Kind.OVERFLOW, line, origin, exact, 0);
    }
    return wrapped;
  }

  /** Unsigned sums of 64 bits are not watched: learners wrap them on purpose, by adding -1. */
  private static Code wide(
      char operator, Type type, Code left, Code right, int line, @Nullable Origin origin) {
    return m -> {
      long a = left.run(m);
      long b = right.run(m);
      long result = operator == '+' ? a + b : operator == '-' ? a - b : a * b;
      boolean overflows =
          operator == '*'
              ? Math.multiplyHigh(a, b) != result >> 63
              : ((a ^ result) & ((operator == '+' ? b : ~b) ^ result)) < 0;
      if (overflows && type == Type.INT128) {
        throw Numbers.tooWide(line, type);
      }
      if (overflows && !type.isUnsigned) {
        m.note(Finding.Kind.OVERFLOW, line, origin, 0, 0);
      }
      return result;
    };
  }

  private static long divide(long a, long b, Type type, boolean wantsRemainder) {
    if (b == 0) {
      throw new Stop(Trace.Ending.DIVISION_BY_ZERO);
    }
    if (type.isUnsigned) {
      return wantsRemainder ? Long.remainderUnsigned(a, b) : Long.divideUnsigned(a, b);
    }
    if (b == -1 && a == (type == Type.INT ? Integer.MIN_VALUE : Long.MIN_VALUE)) {
      throw new Stop(Trace.Ending.CRASH);
    }
    return wantsRemainder ? a % b : a / b;
  }

  private static long shift(long value, long count, Type type, String operator, int line) {
    if (type == Type.INT128
        && (count >= Long.SIZE || (operator.equals("<<") && value << count >> count != value))) {
      throw Numbers.tooWide(line, type);
    }
    if (count < 0 || count >= Byte.SIZE * type.bytes) {
      throw new Declined(line, "cpp.undefined", type + " " + operator + " " + count);
    }
    return operator.equals("<<")
        ? type.wrap(value << count)
        : type.isUnsigned ? value >>> count : value >> count;
  }

  /** For + - and ~. */
  public static Value prefix(String operator, Value operand, int line) {
    Type type = Numbers.promoted(operand.type());
    Value value = Numbers.convert(operand, type, line, null);
    Code read = value.read();
    if (operator.equals("+")) {
      return value;
    }
    if (!type.isInteger() && operator.equals("-")) {
      return Numbers.folded(type, m -> read.run(m) ^ Long.MIN_VALUE, value);
    }
    return operator.equals("-")
        ? binary("-", Value.constant(type, 0), value, line)
        : binary("^", value, Value.constant(type, type.wrap(-1)), line);
  }
}
