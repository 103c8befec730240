package dev.pawnpaths.cpp.library;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Elements;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Stop;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import org.jspecify.annotations.Nullable;

/** The methods of vector, string and array. */
final class Sequences {
  /** Does something to the sequence at this address, which has {@code count} elements. */
  private interface Method {
    long run(Machine m, long sequence, long count);
  }

  private final Context context;

  Sequences(Context context) {
    this.context = context;
  }

  @Nullable Value method(Value object, Arguments call) {
    Type type = object.type();
    Type element = type.element();
    Type pointer = context.types.pointer(element);
    if (type.is("bitset") && !call.name().equals("size")) {
      return ofBitset(object, call);
    }
    return switch (call.signature()) {
      case "size/0", "length/0" -> on(object, Type.SIZE, (m, at, count) -> count);
      case "empty/0" -> on(object, Type.BOOL, (m, at, count) -> count == 0 ? 1 : 0);
      case "begin/0", "data/0" -> on(object, pointer, (m, at, count) -> start(m, type, at));
      case "end/0" ->
          on(object, pointer, (m, at, count) -> start(m, type, at) + count * m.cells(element));
      case "front/0", "back/0", "at/1" -> element(object, call);
      case "swap/1" -> {
        Code other = call.as(0, type);
        yield on(object, Type.VOID, (m, at, count) -> Algorithms.swap(m, type, at, other.run(m)));
      }
      default ->
          type.kind == Type.Kind.ARRAY
              ? fill(object, call)
              : type.is("string") ? ofString(object, call) : ofVector(object, call);
    };
  }

  private static long start(Machine m, Type type, long at) {
    return type.kind == Type.Kind.ARRAY ? at : Elements.start(m, at);
  }

  private static Value on(Value object, Type result, Method method) {
    Type type = object.type();
    Code address = object.code();
    return Value.of(
        result,
        m -> {
          long at = address.run(m);
          return method.run(
              m,
              at,
              type.kind == Type.Kind.ARRAY
                  ? m.length(type)
                  : Elements.count(m, at, type.element()));
        });
  }

  private static Value element(Value object, Arguments call) {
    Type type = object.type();
    Code given = call.name().equals("at") ? call.number(0) : null;
    boolean isBack = call.name().equals("back");
    Method find =
        (m, at, count) -> {
          long index = given != null ? given.run(m) : isBack ? count - 1 : 0;
          if (index < 0 || index >= count) {
            throw given != null ? new Stop(Trace.Ending.CRASH) : new Declined(m.line, "cpp.empty");
          }
          return start(m, type, at) + index * type.element().cells;
        };
    return Value.place(type.element(), on(object, type, find).code(), object.origin());
  }

  private @Nullable Value ofBitset(Value object, Arguments call) {
    Code value =
        call.all().size() == 2 ? call.as(1, Type.BOOL) : m -> call.name().equals("set") ? 1 : 0;
    Value bit =
        call.all().isEmpty() ? null : element(object, new Arguments(context, "at", call.all()));
    return switch (call.signature()) {
      case "test/1" -> requireNonNull(bit).loaded();
      case "set/1", "set/2", "reset/1" ->
          Value.of(
              Type.UNKEPT,
              m -> {
                m.store(requireNonNull(bit).code().run(m), value.run(m));
                return 0;
              });
      case "set/0", "reset/0" ->
          on(
              object,
              Type.UNKEPT,
              (m, at, count) -> {
                m.fill(at, count, value.run(m));
                return 0;
              });
      default -> null;
    };
  }

  private static @Nullable Value fill(Value object, Arguments call) {
    if (!call.signature().equals("fill/1")) {
      return null;
    }
    Type element = object.type().element();
    Code source = call.made(0, element, object.origin());
    return on(
        object,
        Type.VOID,
        (m, at, count) -> {
          Elements.repeat(m, element, source.run(m), at, count);
          return 0;
        });
  }

  private @Nullable Value ofVector(Value object, Arguments call) {
    Type element = object.type().element();
    Type pointer = context.types.pointer(element);
    Origin origin = object.origin();
    if (call.name().equals("emplace_back") || call.signature().matches("(?:push_back|add)/1")) {
      Code source =
          call.name().equals("emplace_back")
              ? call.made(0, element, origin)
              : Context.addressOf(context.convert(call.get(0), element, origin));
      return on(
          object,
          call.name().equals("push_back") ? Type.VOID : Type.UNKEPT,
          (m, at, count) -> insert(m, at, element, source.run(m), -1, 0, 1));
    }
    return switch (call.signature()) {
      case "pop_back/0" ->
          on(object, Type.VOID, (m, at, count) -> Elements.splice(m, at, element, count - 1, 1, 0));
      case "clear/0" ->
          on(object, Type.VOID, (m, at, count) -> Elements.splice(m, at, element, 0, count, 0));
      case "reserve/1" -> {
        Code room = call.number(0);
        yield on(object, Type.VOID, (m, at, count) -> reserve(m, at, element, room.run(m)));
      }
      case "resize/1", "resize/2", "assign/2" -> {
        Code length = call.number(0);
        Code source = call.made(1, element, origin);
        boolean keeps = call.name().equals("resize");
        yield on(
            object,
            Type.VOID,
            (m, at, count) -> {
              long copied = source.run(m);
              long wanted = length.run(m);
              long kept = keeps ? Math.min(count, Math.max(0, wanted)) : 0;
              return insert(m, at, element, copied, kept, count - kept, wanted - kept);
            });
      }
      case "insert/2" -> {
        Code place = call.as(0, pointer);
        Code source = call.made(1, element, origin);
        yield on(
            object,
            pointer,
            (m, at, count) ->
                insert(m, at, element, source.run(m), index(m, at, element, place.run(m)), 0, 1));
      }
      case "erase/1", "erase/2" -> {
        Code first = call.as(0, pointer);
        Code end = call.all().size() == 2 ? call.as(1, pointer) : null;
        yield on(
            object,
            pointer,
            (m, at, count) -> {
              long from = index(m, at, element, first.run(m));
              return Elements.splice(
                  m,
                  at,
                  element,
                  from,
                  end == null ? 1 : index(m, at, element, end.run(m)) - from,
                  0);
            });
      }
      default -> null;
    };
  }

  private static long index(Machine m, long sequence, Type element, long pointer) {
    return Operators.distance(m, Elements.start(m, sequence), pointer, element);
  }

  private static long reserve(Machine m, long sequence, Type element, long count) {
    long cells = Math.min(count, Limits.ARRAY + 1L) * element.cells;
    return cells > m.block(Elements.start(m, sequence)).capacity
        ? Elements.reserve(m, sequence, element, cells).size
        : 0;
  }

  /**
   * An index of -1 is the end. The source may be one of the elements, so it is copied before they
   * move.
   */
  private static long insert(
      Machine m, long sequence, Type element, long source, long index, long removed, long added) {
    long kept = source;
    if (source >>> 32 == Elements.start(m, sequence) >>> 32) {
      kept = m.temporary(element);
      Elements.copy(m, element, source, kept);
    }
    long room =
        Elements.splice(
            m,
            sequence,
            element,
            index < 0 ? Elements.count(m, sequence, element) : index,
            removed,
            added);
    Elements.repeat(m, element, kept, room, added);
    return room;
  }

  private @Nullable Value ofString(Value object, Arguments call) {
    Type string = object.type();
    switch (call.signature()) {
      case "append/1", "assign/1" -> {
        Texts.Reader text = call.text(0);
        boolean keeps = call.name().equals("append");
        Method append =
            (m, at, unused) -> {
              String more = text.read(m);
              long count = Elements.count(m, at, Type.CHAR);
              Texts.write(
                  m,
                  Elements.splice(
                      m, at, Type.CHAR, keeps ? count : 0, keeps ? 0 : count, more.length()),
                  more);
              return at;
            };
        return Value.place(string, on(object, string, append).code(), object.origin());
      }
      case "c_str/0", "data/0" -> {
        return on(
            object,
            context.types.pointer(Type.CHAR),
            (m, at, count) -> Texts.pointerTo(m, Texts.ofString(m, at)));
      }
      case "substr/1", "substr/2" -> {
        Texts.Reader whole = Texts.reader(object, context.line);
        Code start = call.number(0);
        Code length = call.all().size() == 2 ? call.number(1) : m -> -1;
        return Texts.string(string, m -> part(whole.read(m), start.run(m), length.run(m)));
      }
      case "find/1" -> {
        Texts.Reader wanted = call.text(0);
        return on(
            object,
            Type.SIZE,
            (m, at, count) -> {
              String text = wanted.read(m);
              m.spend(count * text.length() / 8);
              return Texts.ofString(m, at).indexOf(text);
            });
      }
      default -> {
        return ofVector(object, call);
      }
    }
  }

  /** A negative length is a huge unsigned one, which means all the rest. */
  private static String part(String whole, long start, long length) {
    if (start < 0 || start > whole.length()) {
      throw new Stop(Trace.Ending.CRASH);
    }
    return whole.substring(
        (int) start,
        length < 0 || length > whole.length() - start ? whole.length() : (int) (start + length));
  }
}
