package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.library.Context;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Stop;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes arguments to a routine, and gives its result. */
final class Calls {
  /** Makes the block of one parameter. */
  private interface Argument {
    Block make(Machine m);
  }

  private final Compiler compiler;

  Calls(Compiler compiler) {
    this.compiler = compiler;
  }

  Value call(Routine routine, List<Value> values) {
    Type result = routine.result;
    if (result == null) {
      throw Declined.unknown(compiler.line, "auto " + routine.origin.name());
    }
    Argument[] arguments =
        arguments(routine.parameters, routine.references, routine.parameterOrigins, values);
    Code call = m -> routine.call(m, locals(m, routine, arguments));
    return result(result, routine.returnsReference, call, routine.origin);
  }

  /** Calls a function that is a value. */
  Value call(Value function, List<Value> values) {
    Type type = function.type();
    List<Type> parameters = type.parts.subList(1, type.parts.size());
    if (parameters.size() != values.size()) {
      throw Declined.error(
          compiler.line,
          "error.arguments",
          Quote.of(function.origin() == null ? "lambda" : function.origin().name()));
    }
    Argument[] arguments =
        arguments(parameters, type.references.get(1, parameters.size() + 1), List.of(), values);
    Code read = function.read();
    Code call =
        m -> {
          if (!(m.block(read.run(m)).attachment instanceof Routine.Closure closure)) {
            throw new Stop(Trace.Ending.CRASH);
          }
          Routine routine = closure.routine();
          Block[] locals = locals(m, routine, arguments);
          for (int i = 0; i < closure.captured().length; i++) {
            locals[routine.captureSlots.get(i)] = closure.captured()[i];
          }
          return routine.call(m, locals);
        };
    return result(type.element(), type.references.get(0), call, function.origin());
  }

  private static Value result(Type type, boolean isReference, Code call, @Nullable Origin origin) {
    if (isReference) {
      return Value.place(type, call, origin);
    }
    return Value.of(type, call).from(origin);
  }

  /** g++ works the arguments out from the last to the first. */
  private static Block[] locals(Machine m, Routine routine, Argument[] arguments) {
    Block[] locals = routine.newLocals(m);
    for (int i = arguments.length - 1; i >= 0; i--) {
      locals[i] = arguments[i].make(m);
    }
    return locals;
  }

  private Argument[] arguments(
      List<Type> types, BitSet references, List<Origin> origins, List<Value> values) {
    Argument[] arguments = new Argument[types.size()];
    for (int i = 0; i < arguments.length; i++) {
      Type type = types.get(i);
      Origin origin = i < origins.size() ? origins.get(i) : null;
      if (references.get(i) || !type.isAggregate()) {
        Code value =
            references.get(i)
                ? bind(values.get(i), type)
                : compiler.convert(values.get(i), type, origin).read();
        arguments[i] = m -> holding(m, value.run(m), origin);
      } else {
        Machine.Setter setter =
            compiler.construct(
                type, List.of(compiler.convert(values.get(i), type, origin)), origin);
        arguments[i] =
            m -> {
              Block block = m.allocate(type.cells, origin);
              setter.set(m, m.address(block));
              return block;
            };
      }
    }
    return arguments;
  }

  /** The block of a number, a pointer or a reference. */
  static Block holding(Machine m, long value, @Nullable Origin origin) {
    m.spend(4);
    Block block = new Block(1, origin);
    block.flat[0] = value;
    block.flat[1] = m.line;
    return block;
  }

  /** Gives the address that a reference stands for. A value of another type is converted first. */
  Code bind(Value value, Type type) {
    return Context.addressOf(
        Conversions.isAlike(value.type(), type) ? value : compiler.convert(value, type, null));
  }
}
