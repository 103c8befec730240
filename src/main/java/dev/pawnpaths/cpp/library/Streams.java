package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Console;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Numbers;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/** cin and cout, and the file streams that stand for them. */
final class Streams {
  /** A manipulator's value is its argument times this many, plus its place in this list. */
  private static final List<String> MANIPULATORS =
      List.of(
          "endl",
          "flush",
          "fixed",
          "left",
          "right",
          "dec",
          "setw",
          "setprecision",
          "setfill",
          "setiosflags");

  /** The flags that we have, which are ios::dec, fixed, left and right. */
  static final Map<String, Integer> FLAGS = Map.of("dec", 2, "fixed", 4, "left", 32, "right", 128);

  private static final int MAX_PRECISION = 99;

  private final Context context;

  Streams(Context context) {
    this.context = context;
  }

  static Value manipulator(String name, Code argument) {
    int index = MANIPULATORS.indexOf(name);
    return Value.of(Type.MANIPULATOR, m -> argument.run(m) * MANIPULATORS.size() + index);
  }

  /** One that takes no argument. */
  static Value manipulator(String name) {
    return Value.constant(Type.MANIPULATOR, MANIPULATORS.indexOf(name));
  }

  @Nullable Value call(Arguments call) {
    return switch (call.name().replaceFirst("^(?:ios|ios_base|iostream|istream|ostream)::", "")) {
      case "setw", "setprecision", "setfill", "setiosflags" ->
          manipulator(call.name(), call.as(0, Type.INT));
      case "sync_with_stdio" -> sync(call);
      case "getline" -> {
        Value string = call.get(1);
        if (call.all().size() != 2 || !string.type().is("string")) {
          throw call.mismatch();
        }
        yield reading(
            call.get(0),
            m -> {
              boolean hasLine = m.console.peek() >= 0;
              Texts.assign(
                  m, string.code().run(m), m.console.readWhile(c -> c != '\n', Long.MAX_VALUE));
              m.console.read();
              return hasLine ? 1 : 0;
            });
      }
      default -> null;
    };
  }

  private static Value sync(Arguments call) {
    Code value = call.all().isEmpty() ? m -> 1 : call.as(0, Type.BOOL);
    return Value.of(
        Type.BOOL,
        m -> {
          m.console.isSynced &= value.run(m) != 0;
          return 1;
        });
  }

  @Nullable Value method(Value stream, Arguments call) {
    boolean isInput = stream.type() == Type.INPUT;
    return switch (call.signature()) {
      case ">>/1", "<</1" -> {
        if (isInput != call.name().equals(">>")) {
          throw Declined.error(context.line, "error.direction");
        }
        yield isInput ? read(stream, call.get(0)) : write(stream, call.get(0));
      }
      case "put/1" -> isInput ? null : write(stream, context.convert(call.get(0), Type.CHAR, null));
      case "precision/1" ->
          isInput ? null : write(stream, manipulator("setprecision", call.as(0, Type.INT)));
      case "setf/1" ->
          isInput ? null : write(stream, manipulator("setiosflags", call.as(0, Type.INT)));
      case "flush/0" -> isInput ? null : write(stream, manipulator("flush"));
      case "tie/0", "tie/1" -> stream.loaded();
      case "open/1", "open/2" -> open(stream, call);
      case "close/0" ->
          on(
              stream,
              Type.VOID,
              (m, handle) -> {
                m.console.close(handle);
                return 0;
              });
      case "sync_with_stdio/1" -> sync(call);
      case "is_open/0" ->
          on(stream, Type.BOOL, (m, handle) -> m.console.channel(handle).isOpen ? 1 : 0);
      case "eof/0" -> Value.of(Type.BOOL, m -> m.console.sawEnd ? 1 : 0);
      case "fail/0" ->
          on(stream, Type.BOOL, (m, handle) -> m.console.channel(handle).hasFailed ? 1 : 0);
      case "get/0", "ignore/0", "peek/0" ->
          on(
              stream,
              call.name().equals("ignore") ? Type.UNKEPT : Type.INT,
              (m, handle) -> {
                Console.Channel channel = m.console.channel(handle);
                m.console.startReading(handle, true);
                int next =
                    channel.hasFailed
                        ? -1
                        : call.name().equals("peek") ? m.console.peek() : m.console.read();
                channel.hasFailed |= next < 0 && call.name().equals("get");
                return next;
              });
      default -> null;
    };
  }

  private static Value on(Value stream, Type result, ToLongBiFunction<Machine, Long> method) {
    Code handle = stream.read();
    return Value.of(result, m -> method.applyAsLong(m, handle.run(m)));
  }

  /** The only modes that we have are those that the stream would have anyway. */
  private static Value open(Value stream, Arguments call) {
    Texts.Reader name = call.text(0);
    return on(
        stream,
        stream.type(),
        (m, handle) -> {
          m.console.channel(handle).hasFailed =
              !m.console.open(handle, name.read(m), stream.type() == Type.INPUT);
          return handle;
        });
  }

  /** {@code read} gives whether it succeeded. */
  private static Value reading(Value stream, Code read) {
    Code first = stream.read();
    return Value.of(
        Type.INPUT,
        m -> {
          long handle = first.run(m);
          Console.Channel channel = m.console.channel(handle);
          m.console.startReading(handle, true);
          m.spend(20);
          channel.hasFailed = channel.hasFailed || read.run(m) == 0;
          return handle;
        });
  }

  private Value read(Value stream, Value target) {
    Type type = target.type();
    boolean isKnown = type.isNumber() || Texts.isText(type);
    if (!target.isPlace() || !isKnown || type == Type.BOOL || type == Type.INT128) {
      boolean hasBytes = type.parts.size() == 1 && type.element().bytes <= 1;
      // Of the manipulators, only endl is surely not for input. An array that is no place is a
      // string in quotes.
      boolean isError =
          type == Type.MANIPULATOR
              ? Long.valueOf(0).equals(target.constant())
              : type.isPlain() && (isKnown ? type.isPlainArray() : !hasBytes);
      throw Declined.types(context.line, "cin >> " + type, isError);
    }
    Code address = type.kind == Type.Kind.POINTER ? target.read() : target.code();
    Code converted = type.isNumber() ? context.as(Value.of(Type.LONG, m -> m.left), type) : address;
    return reading(
        stream,
        m -> {
          long at = address.run(m);
          m.console.skipSpace();
          if (m.console.peek() < 0) {
            return 0;
          }
          if (type.isNumber()) {
            Long number =
                type.bytes == 1
                    ? Long.valueOf(m.console.read())
                    : m.console.readNumber(Long.MAX_VALUE);
            m.left = number == null ? 0 : number;
            m.store(at, converted.run(m));
            return number == null ? 0 : 1;
          }
          String word = m.console.readWhile(c -> !Character.isWhitespace(c), Long.MAX_VALUE);
          if (type.is("string")) {
            Texts.assign(m, at, word);
          } else {
            Texts.write(m, at, word + '\0');
          }
          return 1;
        });
  }

  private Value write(Value stream, Value value) {
    Code first = stream.read();
    Code read = value.read();
    Texts.Reader text = value.type() == Type.MANIPULATOR ? null : shown(value);
    return Value.of(
        Type.OUTPUT,
        m -> {
          long file = first.run(m);
          Console out = m.console;
          if (text == null) {
            manipulate(m, file, read.run(m));
          } else if (file == Console.ERROR) {
            out.write(file, true, text.read(m));
          } else {
            String shown = text.read(m);
            out.write(
                file,
                true,
                Format.pad(shown, Math.min(out.width, Limits.OUTPUT + 1), out.padding, out.isLeft));
            out.width = 0;
          }
          return file;
        });
  }

  private Texts.Reader shown(Value value) {
    Type type = value.type();
    Code read = value.read();
    if (Texts.isText(type) || type == Type.CHAR || type == Type.UNSIGNED_CHAR) {
      return Texts.reader(value, context.line);
    }
    if (type == Type.INT128 || type == Type.VOID || type.kind == Type.Kind.STREAM) {
      throw Declined.types(context.line, "cout << " + type, true);
    }
    if (type.isInteger()) {
      return m -> type.isUnsigned ? Long.toUnsignedString(read.run(m)) : Long.toString(read.run(m));
    }
    if (type.isNumber()) {
      return m ->
          Format.floating(
              m, Numbers.real(read.run(m)), m.console.isFixed ? 'f' : 'g', m.console.precision);
    }
    throw Declined.types(context.line, "cout << " + type);
  }

  private static void manipulate(Machine m, long file, long value) {
    Console out = m.console;
    int argument = (int) Math.floorDiv(value, MANIPULATORS.size());
    String name = MANIPULATORS.get(Math.floorMod(value, MANIPULATORS.size()));
    switch (file == Console.ERROR ? "dec" : name) {
      case "endl", "flush" -> {
        out.write(file, true, name.equals("endl") ? "\n" : "");
        out.isHeldBack = false;
      }
      case "setiosflags" -> {
        out.isFixed |= (argument & FLAGS.getOrDefault("fixed", 0)) != 0;
        out.isLeft |= (argument & FLAGS.getOrDefault("left", 0)) != 0;
      }
      case "fixed" -> out.isFixed = true;
      case "left", "right" -> out.isLeft = name.equals("left");
      case "setw" -> out.width = argument;
      case "setfill" -> out.padding = (char) (argument & 0xFF);
      case "setprecision" -> {
        if (argument < 0 || argument > MAX_PRECISION) {
          throw Declined.unknown(m.line, "setprecision(" + argument + ")");
        }
        out.precision = argument;
      }
      default -> {}
    }
  }
}
