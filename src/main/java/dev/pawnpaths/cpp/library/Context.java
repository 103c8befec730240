package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Machine.Setter;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.cpp.types.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the library needs from the compiler. The library is built in, so a call of {@code sort} has
 * to compile a call of the program's own {@code <}.
 */
public abstract class Context {
  public final Types types = new Types();

  /** The line of what is being compiled. */
  public int line;

  /** If not, the source is C, whose abs takes only an int. */
  public boolean isCpp;

  /** Applies a binary operator, whether it is the language's, the library's or the program's. */
  public abstract Value operator(String operator, Value left, Value right);

  /** Calls a method of the library's. "add" adds an element to any container. */
  public abstract Value method(Value object, String name, List<Value> arguments);

  /** Makes an object as {@code T name(arguments)} does. With none, it is as {@code T name{}}. */
  public abstract Setter construct(Type type, List<Value> arguments, @Nullable Origin origin);

  /** The value as this type, as when it is passed or assigned. */
  public abstract Value convert(Value value, Type to, @Nullable Origin target);

  /** Calls a lambda, a function that is a value, or a struct's {@code operator()}. */
  public abstract Value call(Value callee, List<Value> arguments);

  /** Gives the value as this type, which must not be an aggregate. */
  public final Code as(Value value, Type type) {
    return convert(value, type, null).read();
  }

  public final Code truth(Value value) {
    return as(value, Type.BOOL);
  }

  /** An array as a pointer to its first element. Any other value stays as it is. */
  public final Value decayed(Value value) {
    return value.type().isPlainArray()
        ? Value.of(types.pointer(value.type().element()), value.code()).from(value.origin())
        : value;
  }

  /** A new object, made by the setter. */
  public static Value temporary(Type type, Setter setter) {
    Code address =
        m -> {
          long at = m.temporary(type);
          setter.set(m, at);
          return at;
        };
    return type.isAggregate() ? Value.of(type, address) : Value.place(type, address, null);
  }

  /** Gives the value's address. A number that has none is first put in a temporary. */
  public static Code addressOf(Value value) {
    Code read = value.read();
    return value.isPlace() || value.type().isAggregate()
        ? value.code()
        : temporary(value.type(), (m, at) -> m.store(at, read.run(m))).code();
  }

  public final Declined mismatch(String what, List<Value> values) {
    return mismatch(what, values, false);
  }

  /** With {@code isWhole}, we know all the forms that g++ takes, for values of plain types. */
  public final Declined mismatch(String what, List<Value> values, boolean isWhole) {
    List<String> names = new ArrayList<>();
    for (Value value : values) {
      names.add(value.type().toString());
    }
    return Declined.types(
        line,
        what + "(" + String.join(", ", names) + ")",
        isWhole && isCpp && values.stream().allMatch(Value::isPlain));
  }
}
