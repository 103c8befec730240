package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Arithmetic;
import dev.pawnpaths.cpp.runtime.Elements;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The free functions of the C++ library. A range is two pointers into one array or vector. */
final class Algorithms {
  /** Up to this many elements, g++'s sort keeps equal ones in their order. */
  private static final int STABLE_SORT = 16;

  /** Does something to the {@code count} elements from {@code start}. */
  private interface OverRange {
    long run(Machine m, long start, long count);
  }

  private final Context context;

  Algorithms(Context context) {
    this.context = context;
  }

  @Nullable Value call(Arguments call) {
    return switch (call.signature()) {
      case "min/2", "max/2" -> extreme(call, call.all());
      case "min/1", "max/1" -> extreme(call, call.get(0).items());
      case "min/3", "max/3" -> throw context.mismatch(call.name(), call.all(), true);
      case "swap/2" -> swap(call);
      case "make_pair/2" -> {
        Type pair =
            context.types.pair(
                context.decayed(call.get(0)).type(),
                context.decayed(call.get(1)).type(),
                context.line);
        yield Value.of(pair, call.made(0, pair, null));
      }
      case "begin/1", "end/1" -> context.method(call.get(0), call.name(), List.of());
      case "to_string/1" -> {
        Code number = call.number(0);
        if (!call.get(0).type().isInteger() || call.get(0).type() == Type.INT128) {
          throw call.mismatch();
        }
        boolean isUnsigned = call.get(0).type().isUnsigned;
        yield Texts.string(
            context.types.string,
            m -> isUnsigned ? Long.toUnsignedString(number.run(m)) : Long.toString(number.run(m)));
      }
      case "fill/3", "fill_n/3", "reverse/2", "sort/2", "sort/3", "find/3", "count/3" ->
          overRange(call);
      default -> null;
    };
  }

  private Value extreme(Arguments call, List<Value> values) {
    if (values.isEmpty()
        || values.stream().anyMatch(value -> value.type() != values.get(0).type())
        || values.get(0).type().isPlainArray()) {
      throw context.mismatch(
          call.name(), call.all(), call.all().stream().allMatch(each -> each.type().isNumber()));
    }
    Type type = values.get(0).type();
    boolean isMax = call.name().equals("max");
    // Numbers are compared as values, which spares them a place in memory.
    Order order =
        type.isNumber()
            ? new Order(Arithmetic.compare("<", type, m -> m.left, m -> m.right))
            : Order.of(context, type, null);
    Code[] codes =
        values.stream()
            .map(type.isNumber() ? Value::read : Context::addressOf)
            .toArray(Code[]::new);
    boolean isList = call.all().size() == 1;
    Code best =
        m -> {
          long[] all = new long[codes.length];
          for (int i = 0; i < all.length; i++) {
            int at = isList ? i : all.length - 1 - i;
            all[at] = codes[at].run(m);
          }
          long found = all[0];
          for (int i = 1; i < all.length; i++) {
            found =
                (isMax ? order.isLess(m, found, all[i]) : order.isLess(m, all[i], found))
                    ? all[i]
                    : found;
          }
          return found;
        };
    return (type.isNumber() ? Value.of(type, best) : Value.place(type, best, null))
        .from(values.get(0).origin());
  }

  private Value swap(Arguments call) {
    Value a = call.get(0);
    Value b = call.get(1);
    if (!a.isPlace() || !b.isPlace() || a.type() != b.type() || a.type().hasVariableSize) {
      throw context.mismatch("swap", call.all(), a.type() != b.type() && a.type().isNumber());
    }
    return Value.of(Type.VOID, m -> swap(m, a.type(), a.code().run(m), b.code().run(m)));
  }

  /** Containers change places with their cells, so nothing that they hold is copied. */
  static long swap(Machine m, Type type, long a, long b) {
    m.spend(4L * type.cells);
    for (int i = 0; i < type.cells; i++) {
      long first = type.holdsContainers ? m.peek(a + i) : m.load(a + i);
      m.store(a + i, type.holdsContainers ? m.peek(b + i) : m.load(b + i));
      m.store(b + i, first);
    }
    return 0;
  }

  private Value overRange(Arguments call) {
    Value first = call.pointer(0);
    Type element = first.type().element();
    if (element.isPlainArray()) {
      throw call.mismatch();
    }
    boolean isCounted = call.name().equals("fill_n");
    Code start = first.read();
    Code end = isCounted ? call.number(1) : call.as(1, first.type());
    OverRange work =
        switch (call.name()) {
          case "fill", "fill_n" -> fill(element, call.made(2, element, first.origin()));
          case "reverse" -> reverse(element);
          case "sort" ->
              sort(
                  element, Order.of(context, element, call.all().size() == 3 ? call.get(2) : null));
          default -> search(element, call);
        };
    Type result =
        call.name().equals("find")
            ? first.type()
            : call.name().equals("count") ? Type.PLAIN_LONG : isCounted ? Type.UNKEPT : Type.VOID;
    return Value.of(
        result,
        m -> {
          long last = end.run(m);
          long from = start.run(m);
          long count =
              isCounted ? Math.min(last, Limits.ARRAY) : Operators.distance(m, from, last, element);
          if (count < 0) {
            throw new Declined(m.line, "cpp.undefined", call.name());
          }
          return work.run(m, from, count);
        });
  }

  private static OverRange fill(Type element, Code source) {
    return (m, start, count) -> {
      Elements.repeat(m, element, source.run(m), start, count);
      return 0;
    };
  }

  private static OverRange reverse(Type element) {
    return (m, start, count) -> {
      for (long i = 0; i < count / 2; i++) {
        swap(m, element, start + i * element.cells, start + (count - 1 - i) * element.cells);
      }
      return 0;
    };
  }

  /** By insertion, which is quick enough for what this problem sorts. */
  private static OverRange sort(Type element, Order order) {
    int cells = element.cells;
    return (m, start, count) -> {
      for (long i = 1; i < count; i++) {
        long at = start + i * cells;
        for (; at > start && order.isLess(m, at, at - cells); at -= cells) {
          swap(m, element, at, at - cells);
        }
        if (count > STABLE_SORT
            && at > start
            && !order.isLess(m, at - cells, at)
            && !areSame(m, at - cells, at, cells)) {
          throw new Declined(m.line, "cpp.undefined", "sort");
        }
      }
      return 0;
    };
  }

  private static boolean areSame(Machine m, long a, long b, int cells) {
    m.spend(cells);
    return IntStream.range(0, cells).allMatch(i -> m.peek(a + i) == m.peek(b + i));
  }

  /** find, or count. */
  private OverRange search(Type element, Arguments call) {
    Value wanted = call.get(2);
    Code address = Context.addressOf(wanted);
    Order isEqual =
        new Order(
            context.truth(
                context.operator(
                    "==",
                    Value.place(element, m -> m.left, null),
                    Value.place(wanted.type(), m -> m.right, null))));
    boolean stopsAtFirst = call.name().equals("find");
    return (m, start, count) -> {
      long at = address.run(m);
      long found = 0;
      for (long i = 0; i < count; i++) {
        if (isEqual.isLess(m, start + i * element.cells, at)) {
          if (stopsAtFirst) {
            return start + i * element.cells;
          }
          found++;
        }
      }
      return stopsAtFirst ? start + count * element.cells : found;
    };
  }
}
