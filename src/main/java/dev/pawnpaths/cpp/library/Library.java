package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Console;
import dev.pawnpaths.cpp.runtime.Numbers;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.TypeParser;
import dev.pawnpaths.cpp.types.Type;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The standard library, as far as we have it. Each part answers with null for a name that it lacks.
 */
public final class Library {
  private final Context context;
  private final Stdio stdio;
  private final Streams streams;
  private final Maths maths;
  private final RawMemory rawMemory;
  private final Algorithms algorithms;
  private final Sequences sequences;
  private final NodeContainers nodeContainers;

  public Library(Context context) {
    this.context = context;
    stdio = new Stdio(context);
    streams = new Streams(context);
    maths = new Maths(context);
    rawMemory = new RawMemory(context);
    algorithms = new Algorithms(context);
    sequences = new Sequences(context);
    nodeContainers = new NodeContainers(context);
  }

  /**
   * Whether the library has an exact fit for these, which would beat a program's own inexact one.
   */
  public static boolean isTemplate(String name, List<Value> arguments) {
    return name.equals("abs")
        ? arguments.size() == 1 && arguments.get(0).type().isNumber()
        : Set.of("min", "max", "swap").contains(name)
            && arguments.size() == 2
            && arguments.get(0).type() == arguments.get(1).type();
  }

  public boolean isConstant(String name) {
    return known(name) != null;
  }

  public Value constant(String qualified) {
    Value value = known(TypeParser.withoutStd(qualified).replace("ios_base::", "ios::"));
    if (value == null) {
      throw Declined.unknown(context.line, qualified);
    }
    return value;
  }

  /** The max or the min of {@code numeric_limits}. */
  public Value limit(Type type, String name) {
    if (!type.isInteger()
        || type == Type.BOOL
        || type == Type.INT128
        || !name.matches("max|min|lowest")) {
      throw Declined.unknown(context.line, "numeric_limits<" + type + ">::" + name);
    }
    long least = type.isUnsigned ? 0 : type.wrap(1L << (Byte.SIZE * type.bytes - 1));
    return Value.constant(type, name.equals("max") ? type.wrap(least - 1) : least);
  }

  private @Nullable Value known(String name) {
    Type file = context.types.pointer(Type.FILE);
    return switch (name) {
      case "true", "false" -> Value.constant(Type.BOOL, name.equals("true") ? 1 : 0);
      case "NULL", "nullptr" -> Value.constant(Type.NULL, 0);
      case "EOF" -> Value.constant(Type.INT, -1);
      case "EXIT_SUCCESS", "ios::in", "ios::out" -> Value.constant(Type.INT, 0);
      case "INT_MAX", "INT32_MAX" -> Value.constant(Type.INT, Integer.MAX_VALUE);
      case "INT_MIN", "INT32_MIN" -> Value.constant(Type.INT, Integer.MIN_VALUE);
      case "EXIT_FAILURE" -> Value.constant(Type.INT, 1);
      case "ios::dec", "ios::fixed", "ios::left", "ios::right" ->
          Value.constant(Type.INT, Streams.FLAGS.getOrDefault(name.substring("ios::".length()), 0));
      case "LONG_MAX", "INT64_MAX" -> Value.constant(Type.PLAIN_LONG, Long.MAX_VALUE);
      case "LONG_MIN", "INT64_MIN" -> Value.constant(Type.PLAIN_LONG, Long.MIN_VALUE);
      case "LLONG_MAX", "LONG_LONG_MAX" -> Value.constant(Type.LONG, Long.MAX_VALUE);
      case "LLONG_MIN", "LONG_LONG_MIN" -> Value.constant(Type.LONG, Long.MIN_VALUE);
      case "UINT_MAX" -> Value.constant(Type.UNSIGNED, 0xFFFFFFFFL);
      case "ULLONG_MAX" -> Value.constant(Type.UNSIGNED_LONG, -1);
      case "ULONG_MAX", "UINT64_MAX", "string::npos" -> Value.constant(Type.SIZE, -1);
      case "M_PI" -> Value.constant(Type.DOUBLE, Numbers.bits(Math.PI));
      case "stdin" -> Value.constant(file, Console.IN);
      case "stdout" -> Value.constant(file, Console.OUT);
      case "stderr" -> Value.constant(file, Console.ERROR);
      case "cin" -> Value.constant(Type.INPUT, Console.IN);
      case "cout" -> Value.constant(Type.OUTPUT, Console.OUT);
      case "cerr", "clog" -> Value.constant(Type.OUTPUT, Console.ERROR);
      case "endl", "flush", "fixed", "left", "right", "dec" -> Streams.manipulator(name);
      default -> null;
    };
  }

  public Value call(String qualified, List<Value> given) {
    String name = TypeParser.withoutStd(qualified);
    Arguments arguments = new Arguments(context, name, given);
    Signatures.requireCount(arguments);
    Value value = stdio.call(arguments);
    value = value != null ? value : streams.call(arguments);
    value = value != null ? value : maths.call(arguments);
    value = value != null ? value : rawMemory.call(arguments);
    value = value != null ? value : algorithms.call(arguments);
    if (value == null) {
      throw Declined.unknown(context.line, name);
    }
    return value;
  }

  /** A container's methods have more forms than ours, so what does not fit ours is no error. */
  private @Nullable Value ofContainer(Value object, Arguments call) {
    try {
      return object.type().kind == Type.Kind.NODES
          ? nodeContainers.method(object, call)
          : sequences.method(object, call);
    } catch (Declined declined) {
      throw declined.isError() ? call.mismatch() : declined;
    }
  }

  /** A method that the source itself names. */
  public Value member(Value object, String name, List<Value> given) {
    Signatures.requireMember(object.type(), name, context.line);
    return method(object, name, given);
  }

  public Value method(Value object, String name, List<Value> given) {
    Arguments arguments = new Arguments(context, name, given);
    Value value =
        switch (object.type().kind) {
          case STREAM -> streams.method(object, arguments);
          case ARRAY, SEQUENCE, NODES -> ofContainer(object, arguments);
          default -> null;
        };
    if (value == null) {
      throw Declined.unknown(context.line, object.type() + "." + name);
    }
    return value;
  }
}
