package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Numbers;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The functions on numbers and characters. */
final class Maths {
  private final Context context;

  Maths(Context context) {
    this.context = context;
  }

  @Nullable Value call(Arguments call) {
    return switch (call.signature()) {
      case "abs/1" -> abs(context.isCpp ? Numbers.promoted(call.get(0).type()) : Type.INT, call);
      case "labs/1" -> abs(Type.PLAIN_LONG, call);
      case "llabs/1" -> abs(Type.LONG, call);
      case "fabs/1" -> real(call, Math::abs);
      case "sqrt/1" -> real(call, Math::sqrt);
      case "floor/1" -> real(call, Math::floor);
      case "ceil/1" -> real(call, Math::ceil);
      case "round/1" ->
          real(
              call,
              x ->
                  Math.copySign(
                      Math.abs(x) % 1 >= 0.5 ? Math.ceil(Math.abs(x)) : Math.floor(Math.abs(x)),
                      x));
      case "log/1" -> real(call, StrictMath::log);
      case "log10/1" -> real(call, StrictMath::log10);

      case "acos/1" -> real(call, StrictMath::acos);
      case "asin/1" -> real(call, StrictMath::asin);
      case "atan/1" -> real(call, StrictMath::atan);
      case "exp/1" -> real(call, StrictMath::exp);
      case "pow/2" -> real(call, StrictMath::pow);
      case "hypot/2" -> real(call, StrictMath::hypot);
      case "fmax/2" -> real(call, (x, y) -> Math.max(x, y));
      case "fmin/2" -> real(call, (x, y) -> Math.min(x, y));
      case "fmod/2" -> real(call, (x, y) -> x % y);
      case "__gcd/2" -> gcd(call);
      case "isdigit/1" -> test(call, c -> c >= '0' && c <= '9');
      case "isspace/1" -> test(call, c -> c == ' ' || (c >= '\t' && c <= '\r'));
      default -> null;
    };
  }

  private Value abs(Type type, Arguments call) {
    if (type.isUnsigned) {
      throw context.mismatch("abs", call.all(), true);
    }
    if (!type.isNumber()
        || type == Type.INT128
        || (!context.isCpp
            && call.name().equals("abs")
            && call.get(0).type().kind == Type.Kind.FLOATING)) {
      throw call.mismatch();
    }
    Code value = call.as(0, type);
    return Value.of(
        type,
        type.isInteger()
            ? m -> type.wrap(Math.abs(value.run(m)))
            : m -> value.run(m) & Long.MAX_VALUE);
  }

  /** In C++ these work in float when they are given floats, and we have only the double ones. */
  private static Code argument(Arguments call, int index) {
    if (call.get(index).type() == Type.FLOAT || call.get(index).type().bytes > 8) {
      throw call.mismatch();
    }
    return call.as(index, Type.DOUBLE);
  }

  private static Value real(Arguments call, DoubleUnaryOperator function) {
    Code x = argument(call, 0);
    return Value.of(
        Type.DOUBLE,
        m -> {
          m.spend(5);
          return Numbers.bits(function.applyAsDouble(Numbers.real(x.run(m))));
        });
  }

  private static Value real(Arguments call, DoubleBinaryOperator function) {
    Code x = argument(call, 0);
    Code y = argument(call, 1);
    int steps = call.name().equals("fmod") ? 500 : 15;
    return Value.of(
        Type.DOUBLE,
        m -> {
          m.spend(steps);
          double second = Numbers.real(y.run(m));
          return Numbers.bits(function.applyAsDouble(Numbers.real(x.run(m)), second));
        });
  }

  private static Value gcd(Arguments call) {
    Type type = call.get(0).type();
    if (!type.isInteger() || type != call.get(1).type() || type.isUnsignedLong()) {
      throw call.mismatch();
    }
    Code first = call.number(0);
    Code second = call.number(1);
    return Value.of(
        type,
        m -> {
          long b = second.run(m);
          long a = first.run(m);
          while (b != 0) {
            m.spend(2);
            long rest = a % b;
            a = b;
            b = rest;
          }
          return a;
        });
  }

  private static Value test(Arguments call, IntPredicate test) {
    Code character = call.as(0, Type.INT);
    return Value.of(Type.INT, m -> test.test((int) character.run(m)) ? 1 : 0);
  }
}
