package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.runtime.Elements;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Nodes;
import dev.pawnpaths.cpp.runtime.Stop;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The methods of queue, stack, deque, set and map. A set or a map is a list that is kept sorted.
 */
final class NodeContainers {
  private interface Method {
    long run(Machine m, Nodes nodes);
  }

  private final Context context;

  NodeContainers(Context context) {
    this.context = context;
  }

  @Nullable Value method(Value object, Arguments call) {
    Type type = object.type();
    return switch (call.signature()) {
      case "size/0" -> on(object, Type.SIZE, (m, nodes) -> nodes.size());
      case "empty/0" -> on(object, Type.BOOL, (m, nodes) -> nodes.size() == 0 ? 1 : 0);
      case "clear/0" ->
          on(
              object,
              Type.VOID,
              (m, nodes) -> {
                nodes.clear();
                return 0;
              });
      // The order of a hash table is g++'s own.
      case "begin/0" ->
          type.name.startsWith("unordered")
              ? null
              : on(object, context.types.iterator(type), (m, nodes) -> nodes.iterator(m, 0));
      case "end/0" ->
          on(object, context.types.iterator(type), (m, nodes) -> nodes.iterator(m, nodes.size()));
      default ->
          type.name.endsWith("set") || type.name.endsWith("map")
              ? sorted(object, call)
              : ofQueue(object, call);
    };
  }

  private static Value on(Value object, Type result, Method method) {
    Code address = object.code();
    return Value.of(
        result,
        m -> {
          m.spend(4);
          return method.run(m, Nodes.at(m, address.run(m)));
        });
  }

  private static Value place(Value object, Type type, Method method) {
    return Value.place(type, on(object, type, method).code(), object.origin());
  }

  private @Nullable Value ofQueue(Value object, Arguments call) {
    Type element = object.type().element();
    String name = call.name();
    if (name.matches("(?:push|emplace)(?:_back|_front)?|add")) {
      Machine.Setter setter = context.construct(element, call.all(), object.origin());
      boolean isFront = name.endsWith("front");
      return on(
          object,
          Type.VOID,
          (m, nodes) -> {
            long node = nodes.make(m, element);
            setter.set(m, node);
            nodes.add(m, isFront ? 0 : nodes.size(), node);
            return 0;
          });
    }
    boolean isLast = name.endsWith("back") || object.type().is("stack");
    return switch (call.signature()) {
      case "front/0", "back/0", "top/0" ->
          place(object, element, (m, nodes) -> nodes.element(m, isLast ? nodes.size() - 1 : 0));
      case "[]/1" -> {
        Code index = call.number(0);
        yield place(object, element, (m, nodes) -> nodes.element(m, index.run(m)));
      }
      case "pop/0", "pop_front/0", "pop_back/0" ->
          on(
              object,
              Type.VOID,
              (m, nodes) -> {
                nodes.remove(m, isLast ? nodes.size() - 1 : 0);
                return 0;
              });
      default -> null;
    };
  }

  /** A map's element starts with its key, so one order serves for both. */
  private @Nullable Value sorted(Value object, Arguments call) {
    Type type = object.type();
    Type element = type.element();
    boolean isMap = type.name.endsWith("map");
    Type keyType = isMap ? element.element() : element;
    Order order = Order.of(context, keyType, null);
    Type iterator = context.types.iterator(type);
    if (call.name().equals("emplace") || call.signature().matches("(?:insert|add)/1")) {
      return insert(object, order, context.construct(element, call.all(), object.origin()));
    }
    if (call.all().size() != 1 || call.get(0).type() == iterator) {
      return null;
    }
    Code key = Context.addressOf(context.convert(call.get(0), keyType, null));
    Method find = (m, nodes) -> search(m, nodes, order, key.run(m));
    return switch (call.name()) {
      case "count" -> on(object, Type.SIZE, (m, nodes) -> find.run(m, nodes) >= 0 ? 1 : 0);
      case "find" ->
          on(
              object,
              iterator,
              (m, nodes) -> {
                long index = find.run(m, nodes);
                return nodes.iterator(m, index >= 0 ? index : nodes.size());
              });
      case "erase" ->
          on(
              object,
              Type.SIZE,
              (m, nodes) -> {
                long index = find.run(m, nodes);
                if (index >= 0) {
                  nodes.remove(m, (int) index);
                }
                return index >= 0 ? 1 : 0;
              });
      case "[]", "at" -> isMap ? mapped(object, order, key, call.name().equals("at")) : null;
      default -> null;
    };
  }

  /** The key's index; or if it is not there, the complement of the index that it would have. */
  private static int search(Machine m, Nodes nodes, Order order, long key) {
    int low = 0;
    for (int high = nodes.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (order.isLess(m, nodes.element(m, middle), key)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < nodes.size() && !order.isLess(m, key, nodes.element(m, low)) ? low : ~low;
  }

  private Value insert(Value object, Order order, Machine.Setter setter) {
    Type element = object.type().element();
    Type result =
        context.types.pair(context.types.iterator(object.type()), Type.BOOL, context.line);
    return on(
        object,
        result,
        (m, nodes) -> {
          long node = nodes.make(m, element);
          setter.set(m, node);
          int index = search(m, nodes, order, node);
          if (index < 0) {
            nodes.add(m, Math.min(~index, nodes.size()), node);
          }
          long pair = m.temporary(result);
          m.store(pair, index < 0 ? node : nodes.element(m, index));
          m.store(pair + 1, index < 0 ? 1 : 0);
          return pair;
        });
  }

  /** A map's value for a key. Unless it {@code mustBeThere}, a missing one is made. */
  private Value mapped(Value object, Order order, Code key, boolean mustBeThere) {
    Type element = object.type().element();
    Type.Field value = element.fields.get(1);
    Machine.Setter zero = context.construct(value.type(), List.of(), null);
    return place(
        object,
        value.type(),
        (m, nodes) -> {
          long wanted = key.run(m);
          int index = search(m, nodes, order, wanted);
          if (index >= 0) {
            return nodes.element(m, index) + value.offset();
          }
          if (mustBeThere) {
            throw new Stop(Trace.Ending.CRASH);
          }
          long node = nodes.make(m, element);
          Elements.copy(m, element.element(), wanted, node);
          zero.set(m, node + value.offset());
          nodes.add(m, Math.min(~index, nodes.size()), node);
          return node + value.offset();
        });
  }
}
