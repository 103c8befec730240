package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Arithmetic;
import dev.pawnpaths.cpp.runtime.Elements;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Memory;
import dev.pawnpaths.cpp.runtime.Nodes;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.cpp.types.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * The binary operators on what is not a number: pointers, iterators, strings, pairs and vectors.
 */
public final class Operators {
  private final Context context;

  public Operators(Context context) {
    this.context = context;
  }

  public Value apply(String operator, Value leftGiven, Value rightGiven) {
    Value left = context.decayed(leftGiven);
    Value right = context.decayed(rightGiven);
    Type a = left.type();
    Type b = right.type();
    boolean isComparison = Arithmetic.COMPARISONS.contains(operator);
    if ((a.is("string") || b.is("string")) && (isComparison || operator.equals("+"))) {
      return text(operator, Texts.reader(left, context.line), Texts.reader(right, context.line));
    }
    if (isComparison && (a.is("pair") || a.is("vector") || a.is("array"))) {
      return elementwise(operator, left, context.convert(right, a, null));
    }
    boolean leftPoints = a.kind == Type.Kind.POINTER || a.kind == Type.Kind.ITERATOR;
    if (isComparison && (leftPoints || b.kind == Type.Kind.POINTER)) {
      Type type = leftPoints ? a : b;
      return Value.of(
          Type.BOOL,
          Arithmetic.compare(operator, Type.LONG, context.as(left, type), context.as(right, type)));
    }
    if (operator.equals("+") && a.isInteger() && b.kind == Type.Kind.POINTER) {
      return moved(right, left, 1);
    }
    if (leftPoints && b.isInteger() && (operator.equals("+") || operator.equals("-"))) {
      return moved(left, right, operator.equals("+") ? 1 : -1);
    }
    if (operator.equals("-") && a.kind == Type.Kind.POINTER && a == b) {
      Code from = left.read();
      Code to = right.read();
      return Value.of(Type.PLAIN_LONG, m -> distance(m, to.run(m), from.run(m), a.element()));
    }
    throw Declined.types(context.line, a + " " + operator + " " + b, a.isPlain() && b.isPlain());
  }

  /** In elements. Two pointers into different blocks have no distance. */
  static long distance(Machine m, long from, long to, Type element) {
    if (from >>> 32 != to >>> 32) {
      throw new Declined(m.line, "cpp.undefined", element + "* - " + element + "*");
    }
    return (to - from) / Math.max(1, m.cells(element));
  }

  private Value moved(Value pointer, Value count, int sign) {
    Type type = pointer.type();
    Code start = pointer.read();
    Code steps = count.read();
    if (type.kind == Type.Kind.ITERATOR) {
      return Value.of(
          type,
          m -> {
            long at = start.run(m);
            Nodes nodes = Nodes.around(m, at);
            return nodes.iterator(m, nodes.indexOf(m, at) + sign * steps.run(m));
          });
    }
    Types.refuseIncomplete(type.element(), context.line);
    return Value.of(
            type, m -> Memory.plus(start.run(m), sign * steps.run(m), m.cells(type.element())))
        .from(pointer.origin());
  }

  private Value text(String operator, Texts.Reader left, Texts.Reader right) {
    return operator.equals("+")
        ? Texts.string(context.types.string, m -> left.read(m) + right.read(m))
        : Value.of(
            Type.BOOL,
            Arithmetic.compare(
                operator, Type.LONG, m -> left.read(m).compareTo(right.read(m)), m -> 0));
  }

  /** The first elements that differ decide, and then the lengths. */
  private Value elementwise(String operator, Value left, Value right) {
    Type type = left.type();
    boolean isEquality = operator.equals("==") || operator.equals("!=");
    List<Order> orders = new ArrayList<>();
    for (Type part : type.parts) {
      // For equality, "less" is "differs".
      orders.add(isEquality ? differing(part) : Order.of(context, part, null));
    }
    Code first = left.code();
    Code second = right.code();
    Code sign =
        m -> {
          long a = first.run(m);
          long b = second.run(m);
          if (type.is("pair")) {
            int firsts = orders.get(0).compare(m, a, b);
            int offset = type.fields.get(1).offset();
            return firsts != 0 ? firsts : orders.get(1).compare(m, a + offset, b + offset);
          }
          Type element = type.element();
          boolean isArray = type.is("array");
          long aCount = isArray ? type.length : Elements.count(m, a, element);
          long bCount = isArray ? type.length : Elements.count(m, b, element);
          for (long i = 0; i < Math.min(aCount, bCount); i++) {
            int order =
                orders
                    .get(0)
                    .compare(
                        m,
                        (isArray ? a : Elements.start(m, a)) + i * element.cells,
                        (isArray ? b : Elements.start(m, b)) + i * element.cells);
            if (order != 0) {
              return order;
            }
          }
          return aCount - bCount;
        };
    return Value.of(Type.BOOL, Arithmetic.compare(operator, Type.LONG, sign, m -> 0));
  }

  private Order differing(Type type) {
    Code equal =
        context.truth(
            context.operator(
                "==", Value.place(type, m -> m.left, null), Value.place(type, m -> m.right, null)));
    return new Order(m -> 1 - equal.run(m));
  }
}
