package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.library.Context;
import dev.pawnpaths.cpp.library.Texts;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Elements;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Machine.Setter;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.cpp.types.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives a new object its first value. Its cells are unset until then. */
final class Initializers {
  static final Setter NOTHING = (m, at) -> {};

  private final Compiler compiler;

  Initializers(Compiler compiler) {
    this.compiler = compiler;
  }

  private boolean hasConstructor(Type type) {
    Scope members = compiler.members.get(type);
    if (members != null && members.lacking.containsKey("")) {
      throw members.lacking.get("");
    }
    return members != null && members.functions.containsKey("");
  }

  /** Whether making one runs any of the program's own code. */
  private boolean runsCode(Type type) {
    compiler.burn(1);
    Scope members = compiler.members.get(type.innermost());
    boolean runs = hasConstructor(type.innermost());
    for (Declaration field : members == null ? List.<Declaration>of() : members.fields) {
      runs |= field.value() != null;
    }
    for (Type.Field field : type.innermost().fields) {
      runs = runs || runsCode(field.type());
    }
    return runs;
  }

  /** With no initial value: {@code T a;} leaves numbers unset, and {@code T a{};} makes them 0. */
  Setter plain(Type type, boolean isZeroed) {
    boolean zeroes = (isZeroed && !hasConstructor(type.innermost())) || type.is("pair");
    if (!runsCode(type)) {
      // An unset container is read as an empty one.
      return zeroes || type.innermost().is("pair") || type.holdsBits()
          ? (m, at) -> m.fill(at, m.cells(type), 0)
          : NOTHING;
    }
    if (hasConstructor(type)) {
      return constructed(type, List.of());
    }
    if (type.kind != Type.Kind.ARRAY) {
      return fields(type, Map.of(), zeroes);
    }
    Setter each = plain(type.element(), isZeroed);
    return (m, at) -> {
      long cells = m.cells(type.element());
      for (long i = 0; i < m.length(type); i++) {
        m.spend(2);
        each.set(m, at + i * cells);
      }
    };
  }

  /** Each field in turn: from {@code given}, or else from its own first value, or else plainly. */
  Setter fields(Type struct, Map<String, Setter> given, boolean isZeroed) {
    Scope members = compiler.members.get(struct);
    Setter[] setters = new Setter[struct.fields.size()];
    for (int i = 0; i < setters.length; i++) {
      Type.Field field = struct.fields.get(i);
      Expr own = members == null ? null : members.fields.get(i).value();
      Setter setter = given.get(field.origin().name());
      if (setter == null && own != null) {
        Setter first =
            compiler.within(requireNonNull(members), () -> from(field.type(), own, field.origin()));
        setter =
            (m, at) -> {
              m.spend(own.size());
              first.set(m, at);
            };
      }
      setters[i] = setter != null ? setter : plain(field.type(), isZeroed);
    }
    return (m, at) -> {
      m.spend(setters.length);
      for (int i = 0; i < setters.length; i++) {
        setters[i].set(m, at + struct.fields.get(i).offset());
      }
    };
  }

  /** From what follows a name: {@code = a}, {@code {a, b}} or {@code (a, b)}. */
  Setter from(Type type, Expr expr, @Nullable Origin origin) {
    return compiler.construct(type, arguments(expr), origin);
  }

  List<Value> arguments(Expr expr) {
    List<Value> arguments = new ArrayList<>();
    for (Expr part : expr.kind() == Expr.Kind.ARGUMENTS ? expr.parts() : List.of(expr)) {
      arguments.add(compiler.expression(part));
    }
    return arguments;
  }

  Setter construct(Type type, List<Value> arguments, @Nullable Origin origin) {
    Types.refuseIncomplete(type, compiler.line);
    if (arguments.isEmpty()) {
      return type.kind == Type.Kind.STREAM ? stream(type, arguments) : plain(type, true);
    }
    Value first = arguments.get(0);
    if (type.kind == Type.Kind.STREAM && first.type() != type) {
      return stream(type, first.type() == Type.BRACES ? first.items() : arguments);
    }
    if (arguments.size() == 1 && !type.isAggregate()) {
      Code value = compiler.convert(first, type, origin).read();
      return (m, at) -> m.store(at, value.run(m));
    }
    if (arguments.size() == 1 && first.type() == type && !type.isPlainArray()) {
      Code source = first.code();
      return (m, at) -> Elements.copy(m, type, source.run(m), at);
    }
    if (arguments.size() == 1 && first.type() == Type.BRACES) {
      return listed(type, first.items(), origin);
    }
    if (hasConstructor(type)) {
      return constructed(type, arguments);
    }
    if (type.is("pair") && arguments.size() == 2) {
      return inOrder(arguments, true, held -> halves(type, held, origin));
    }
    if (type.is("pair") && arguments.size() == 1 && first.type().is("pair")) {
      return converted(type, first, origin);
    }
    if (arguments.size() == 1
        && Texts.isText(type)
        && Texts.isText(first.type())
        && type.isAggregate()) {
      return text(type, Texts.reader(first, compiler.line));
    }
    if (type.kind == Type.Kind.SEQUENCE && first.type().isNumber() && arguments.size() <= 2) {
      return repeated(type, arguments, origin);
    }
    throw compiler.mismatch(
        type.toString(),
        arguments,
        type.isPlain() && !(type.isPlainArray() && arguments.size() > 1));
  }

  private Setter stream(Type type, List<Value> arguments) {
    Value stream = Value.of(type, m -> m.console.newHandle());
    Code handle =
        (arguments.isEmpty() ? stream : compiler.method(stream, "open", arguments)).code();
    return (m, at) -> m.store(at, handle.run(m));
  }

  /** Works the arguments out in their order or its reverse, before the setter that uses them. */
  private Setter inOrder(
      List<Value> arguments, boolean isReversed, Function<List<Value>, Setter> user) {
    List<Value> held = new ArrayList<>();
    List<Code> steps = new ArrayList<>();
    for (Value argument : arguments) {
      if (argument.isPlace() || argument.constant() != null || !argument.type().isNumber()) {
        held.add(argument);
        continue;
      }
      Value.Slot slot = compiler.newSlot(false);
      steps.add(
          isReversed ? 0 : steps.size(),
          m -> {
            Block block = Calls.holding(m, argument.code().run(m), null);
            slot.in(m)[slot.index()] = block;
            return 0;
          });
      held.add(Value.of(argument.type(), m -> slot.block(m).flat[0]).from(argument.origin()));
    }
    Setter setter = user.apply(held);
    return (m, at) -> {
      for (Code step : steps) {
        step.run(m);
      }
      setter.set(m, at);
    };
  }

  private Setter constructed(Type type, List<Value> arguments) {
    // The object's address waits in the machine while the arguments are worked out.
    Value.Slot slot = compiler.newSlot(true);
    List<Value> all =
        new ArrayList<>(List.of(Value.of(compiler.types.pointer(type), m -> slot.block(m).fill)));
    all.addAll(arguments);
    Code call = compiler.callConstructor(type, all).code();
    return (m, at) -> {
      Block[] slots = slot.in(m);
      Block outer = slots[slot.index()];
      slots[slot.index()] = m.allocate(0, null);
      slots[slot.index()].fill = at;
      call.run(m);
      slots[slot.index()] = outer;
    };
  }

  /** A pair has a constructor, so its numbers need not fit as those in an array's braces must. */
  private Setter halves(Type pair, List<Value> values, @Nullable Origin origin) {
    Map<String, Setter> given = new HashMap<>();
    for (Type.Field field : pair.fields) {
      given.put(
          field.origin().name(),
          compiler.construct(field.type(), List.of(values.get(given.size())), origin));
    }
    return fields(pair, given, true);
  }

  /** A pair from a pair of other types. */
  private Setter converted(Type type, Value other, @Nullable Origin origin) {
    List<Value> halves = new ArrayList<>();
    for (Type.Field field : other.type().fields) {
      halves.add(Value.place(field.type(), m -> m.left + field.offset(), null));
    }
    Setter setter = halves(type, halves, origin);
    Code source = other.code();
    return (m, at) -> {
      long from = source.run(m);
      long outer = m.left;
      m.left = from;
      setter.set(m, at);
      m.left = outer;
    };
  }

  private static Setter text(Type type, Texts.Reader reader) {
    if (type.is("string")) {
      return (m, at) -> Texts.assign(m, at, reader.read(m));
    }
    return (m, at) -> {
      m.fill(at, m.cells(type), 0);
      Texts.write(m, at, reader.read(m));
    };
  }

  /** {@code vector(count, value)} or {@code vector(count)}. */
  private Setter repeated(Type type, List<Value> arguments, @Nullable Origin origin) {
    Type element = type.element();
    Code count = compiler.as(arguments.get(0), Type.LONG);
    Code source =
        Context.temporary(
                element,
                compiler.construct(element, arguments.subList(1, arguments.size()), origin))
            .code();
    return (m, at) -> {
      long copied = source.run(m);
      long length = count.run(m);
      Elements.repeat(m, element, copied, Elements.splice(m, at, element, 0, 0, length), length);
    };
  }

  private Setter listed(Type type, List<Value> items, @Nullable Origin origin) {
    if (items.isEmpty()
        || (items.size() == 1 && items.get(0).type() == type)
        || hasConstructor(type)) {
      return items.isEmpty() || items.get(0).type() == type
          ? construct(type, items, origin)
          : inOrder(items, false, held -> constructed(type, held));
    }
    if (type.is("pair") && items.size() == 2) {
      return halves(type, items, origin);
    }
    if (type.is("bitset")
        && !(items.size() == 1 && Long.valueOf(0).equals(items.get(0).constant()))) {
      throw compiler.mismatch("bitset", items);
    }
    if (type.kind == Type.Kind.ARRAY || type.kind == Type.Kind.STRUCT) {
      // A std::array is a struct round an array, so it may have two pairs of braces.
      boolean isDoubled =
          type.is("array") && items.size() == 1 && items.get(0).type() == Type.BRACES;
      Deque<Value> left = new ArrayDeque<>(isDoubled ? items.get(0).items() : items);
      Setter setter = taken(type, left, origin);
      if (!left.isEmpty()) {
        throw compiler.errorInCpp("error.tooMany");
      }
      return setter;
    }
    if (type.is("string") && Texts.isText(items.get(0).type())) {
      return construct(type, items, origin);
    }
    List<Code> adds = new ArrayList<>();
    Value container = Value.place(type, m -> m.right, origin);
    for (Value item : items) {
      adds.add(compiler.method(container, "add", List.of(item)).code());
    }
    return (m, at) -> {
      for (Code add : adds) {
        m.right = at;
        add.run(m);
      }
    };
  }

  /**
   * An array or a struct from the next items. What is left over of it is made as {@code {}} makes
   * it.
   */
  private Setter taken(Type type, Deque<Value> items, @Nullable Origin origin) {
    if (type.kind == Type.Kind.STRUCT) {
      Map<String, Setter> given = new HashMap<>();
      for (int i = 0; i < type.fields.size() && !items.isEmpty(); i++) {
        Type.Field field = type.fields.get(i);
        given.put(
            field.origin().name(),
            next(field.type(), items, field.origin().line() == 0 ? origin : field.origin()));
      }
      return fields(type, given, true);
    }
    Type element = type.element();
    if (items.size() == 1 && element == Type.CHAR && Texts.isText(items.getFirst().type())) {
      return text(type, Texts.reader(items.pop(), compiler.line));
    }
    // g++ clears the other rows of an array of variable length, but not the rest of a row that it
    // is given.
    boolean isPartial = element.hasVariableSize;
    if (isPartial
        && (items.size() > 1
            || items.getFirst().items().size() > 1
            || element.element().isAggregate())) {
      throw Declined.lacking(compiler.line, "cpp.partlyCleared");
    }
    List<Setter> setters = new ArrayList<>();
    while (!items.isEmpty() && (type.length == Type.VARIABLE || setters.size() < type.length)) {
      setters.add(next(element, items, origin));
    }
    Setter rest = runsCode(element) ? plain(element, true) : null;
    return (m, at) -> {
      if (rest == null) {
        m.fill(at, m.cells(type), 0);
      }
      for (long i = 0; i < (rest == null ? setters.size() : m.length(type)); i++) {
        m.spend(2);
        (i < setters.size() ? setters.get((int) i) : requireNonNull(rest))
            .set(m, at + i * m.cells(element));
      }
      if (isPartial) {
        m.doubt(at + 1, m.cells(element) - 1);
      }
    };
  }

  /**
   * An inner array or struct need not have braces of its own. It then takes as many items as it
   * holds.
   */
  private Setter next(Type type, Deque<Value> items, @Nullable Origin origin) {
    Type given = items.getFirst().type();
    compiler.conversions.refuseNarrowing(items.getFirst(), type);
    boolean isOpen =
        type.kind == Type.Kind.ARRAY
            || (type.kind == Type.Kind.STRUCT && !hasConstructor(type) && !type.is("pair"));
    int before = items.size();
    Setter setter =
        isOpen
                && given != Type.BRACES
                && given != type
                && !(Texts.isText(type) && Texts.isText(given))
            ? compiler.step(compiler.line, () -> taken(type, items, origin))
            : compiler.construct(type, List.of(items.pop()), origin);
    if (items.size() == before) {
      throw compiler.errorInCpp("error.tooMany");
    }
    return setter;
  }

  /** How many elements an array with no length gets from this value. */
  long lengthFrom(Type element, Value value) {
    Value only =
        value.items().size() == 1
                && element == Type.CHAR
                && Texts.isText(value.items().get(0).type())
            ? value.items().get(0)
            : value;
    if (only.type() != Type.BRACES) {
      return only.type().length;
    }
    long length = 0;
    for (Deque<Value> items = new ArrayDeque<>(only.items()); !items.isEmpty(); length++) {
      next(element, items, null);
    }
    return length;
  }
}
