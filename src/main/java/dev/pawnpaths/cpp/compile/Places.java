package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Elements;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Memory;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.cpp.types.Types;
import dev.pawnpaths.text.Quote;
import org.jspecify.annotations.Nullable;

/** What can be assigned to: elements, fields and what pointers point to; and assigning to them. */
final class Places {
  private final Compiler compiler;

  Places(Compiler compiler) {
    this.compiler = compiler;
  }

  /**
   * With {@code isAddress}, only its address is wanted. That does no harm until it is used, and
   * then its block checks it.
   */
  Value index(Value array, Value position, int place, boolean isAddress) {
    Type type = array.type();
    if (!position.type().isInteger()
        || !(type.kind == Type.Kind.ARRAY
            || type.kind == Type.Kind.POINTER
            || type.kind == Type.Kind.SEQUENCE)) {
      boolean isError =
          (type.isPlain() || type.kind == Type.Kind.FUNCTION) && position.type().isNumber();
      throw isError && array.origin() != null && position.type().isInteger()
          ? Declined.error(compiler.line, "error.notArray", Quote.of(array.origin().name()))
          : Declined.types(
              compiler.line,
              type + "[" + position.type() + "]",
              isError || (!type.isNumber() && type.isPlain() && position.isPlain()));
    }
    Type element = type.element();
    Types.refuseIncomplete(element, compiler.line);
    Code start = array.read();
    Code index = position.read();
    Origin origin = array.origin();
    int line = compiler.line;
    int spare = isAddress ? 1 : 0;
    Code address;
    if (type.kind == Type.Kind.SEQUENCE) {
      address = m -> inSequence(m, start.run(m), type, index.run(m), spare, origin, line, place);
    } else if (type.kind == Type.Kind.POINTER
        || (type.length == Type.VARIABLE && type.lengthSlot < 0)) {
      address =
          m -> {
            long at = Memory.plus(start.run(m), index.run(m), m.cells(element));
            m.lastBracket = place;
            return at;
          };
    } else {
      boolean isFixed = !type.hasVariableSize;
      address =
          m -> {
            long first = start.run(m);
            long at = index.run(m);
            if (isFixed && at >= 0 && at < type.length) {
              return first + at * element.cells;
            }
            if (!isAddress && (at < 0 || at >= m.length(type))) {
              m.noteIndex(line, place, origin, at, m.length(type));
            }
            return Memory.plus(first, at, m.cells(element));
          };
    }
    return Value.place(element, address, origin);
  }

  private static long inSequence(
      Machine m,
      long sequence,
      Type type,
      long at,
      int spare,
      @Nullable Origin origin,
      int line,
      int place) {
    Type element = type.element();
    long start = Elements.start(m, sequence);
    long count = m.block(start).size / element.cells;
    if (at >= 0 && at < count + spare) {
      return start + at * element.cells;
    }
    // A string has a 0 after its end. For any other index, we go on with an element of nobody's.
    if (at != count || !type.is("string")) {
      m.noteIndex(line, place, origin, at, count);
    }
    long nobodys = m.temporary(element);
    m.fill(nobodys, element.cells, 0);
    return nobodys;
  }

  Value field(Value struct, String name) {
    Type.Field field = struct.type().field(name);
    compiler.requireAccess(struct.type(), name);
    if (field == null) {
      Scope members = compiler.members.get(struct.type());
      boolean isError =
          members == null
              ? (struct.type().isPlain() && struct.type().kind != Type.Kind.STREAM)
                  || (struct.type().is("pair") && !name.equals("swap"))
              : !members.equals(members.declaring(name));
      throw isError
          ? Declined.error(compiler.line, "error.member", struct.type().toString(), Quote.of(name))
          : Declined.unknown(compiler.line, "." + name);
    }
    Code start = struct.code();
    int offset = field.offset();
    return Value.place(
        field.type(),
        offset == 0 ? start : m -> start.run(m) + offset,
        field.origin().line() == 0 ? struct.origin() : field.origin());
  }

  Value pointedTo(Value given) {
    Value pointer = compiler.decayed(given);
    Type type = pointer.type();
    if (type.kind != Type.Kind.POINTER && type.kind != Type.Kind.ITERATOR) {
      throw Declined.types(compiler.line, "*" + type, type.isNumber());
    }
    Type element = type.kind == Type.Kind.POINTER ? type.element() : type.element().element();
    Types.refuseIncomplete(element, compiler.line);
    return Value.place(element, pointer.read(), pointer.origin());
  }

  private void refuseUnassignable(Value target) {
    if (!target.isPlace() || target.constant() != null) {
      throw Declined.types(
          compiler.line,
          target.type() + " =",
          target.type().kind == Type.Kind.STREAM && !target.isPlace());
    }
  }

  /** The right side is worked out first. */
  Value assign(Value target, Value source) {
    refuseUnassignable(target);
    Type type = target.type();
    Code value = compiler.convert(source, type, target.origin()).read();
    Code address = target.code();
    if (type.isAggregate()) {
      return Value.place(
          type,
          m -> {
            long from = value.run(m);
            long to = address.run(m);
            Elements.copy(m, type, from, to);
            return to;
          },
          target.origin());
    }
    Value.Slot slot = target.variable();
    Code assign =
        slot != null
            ? m -> set(m, value.run(m), slot)
            : m -> {
              long result = value.run(m);
              m.store(address.run(m), result);
              return result;
            };
    return Value.of(type, assign).from(target.origin());
  }

  private static long set(Machine m, long value, Value.Slot slot) {
    m.assignments++;
    Block block = slot.block(m);
    block.flat[0] = value;
    block.flat[1] = m.line;
    return value;
  }

  /**
   * Such as {@code a += b} or {@code a++}, on a number, a pointer or an iterator. The two operands
   * wait in the machine, so that the plain operator can be used on them and each is worked out
   * once.
   */
  Value update(String operator, Value target, Value operand, boolean givesOld) {
    refuseUnassignable(target);
    Type type = target.type();
    Value old = Value.of(type, m -> m.left).from(target.origin());
    Value other =
        operand.constant() != null
            ? operand
            : Value.of(compiler.decayed(operand).type(), m -> m.right);
    Code changed =
        compiler.convert(compiler.operator(operator, old, other), type, target.origin()).read();
    Code value = operand.read();
    Code address = target.code();
    Code read = target.read();
    Value.Slot slot = target.variable();
    Code update =
        m -> {
          long right = value.run(m);
          long at = slot == null ? address.run(m) : 0;
          long before = slot == null ? m.load(at) : read.run(m);
          m.left = before;
          m.right = right;
          long after = changed.run(m);
          if (slot == null) {
            m.store(at, after);
          } else {
            set(m, after, slot);
          }
          return givesOld ? before : after;
        };
    return Value.of(type, update).from(target.origin());
  }
}
