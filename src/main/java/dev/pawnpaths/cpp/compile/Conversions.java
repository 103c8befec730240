package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.library.Context;
import dev.pawnpaths.cpp.library.Texts;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Numbers;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which types become which, and how. */
final class Conversions {
  /** How well a value fits a type. Among overloads, the lowest wins. */
  static final int EXACT = 0;

  static final int PROMOTED = 1;
  static final int CONVERTED = 2;
  static final int CONSTRUCTED = 3;
  static final int NO_FIT = 4;

  private final Compiler compiler;

  Conversions(Compiler compiler) {
    this.compiler = compiler;
  }

  /** A length that is known only at run time may be any other. */
  static boolean isAlike(Type a, Type b) {
    return a == b
        || (a.isPlainArray()
            && b.isPlainArray()
            && (a.length == b.length || a.length == Type.VARIABLE || b.length == Type.VARIABLE)
            && isAlike(a.element(), b.element()));
  }

  private static boolean isNull(Value value) {
    return value.type() == Type.NULL
        || (value.type().isInteger()
            && !value.isPlace()
            && Long.valueOf(0).equals(value.constant()));
  }

  int fit(Value given, Type to) {
    Value value = compiler.decayed(given);
    Type from = value.type();
    if (isAlike(given.type(), to) || from == to) {
      return EXACT;
    }
    if (from.isNumber() && to.isNumber()) {
      return Numbers.promoted(from) == to || (from == Type.FLOAT && to == Type.DOUBLE)
          ? PROMOTED
          : CONVERTED;
    }
    if (to.kind == Type.Kind.POINTER && from.kind == Type.Kind.POINTER) {
      return isAlike(from.element(), to.element())
          ? EXACT
          : from.element() == Type.VOID || to.element() == Type.VOID ? CONVERTED : NO_FIT;
    }
    if ((to.kind == Type.Kind.POINTER && isNull(value))
        || (to == Type.BOOL && from.kind == Type.Kind.POINTER)) {
      return CONVERTED;
    }
    Scope members = compiler.members.get(to);
    boolean isMade =
        (from == Type.BRACES && to.isAggregate())
            || (to.is("string") && Texts.isText(from))
            || (to.is("pair") && from.is("pair"))
            || (members != null && takesOne(members, value));
    return isMade ? CONSTRUCTED : NO_FIT;
  }

  /** Whether a constructor takes just this value, with no other constructor's help. */
  private boolean takesOne(Scope members, Value value) {
    for (Scope.Overload constructor : members.functions.getOrDefault("", List.of())) {
      List<Declaration> parameters = constructor.text.parameters();
      if (!parameters.isEmpty()
          && (parameters.size() == 1 || parameters.get(1).value() != null)
          && constructor.text.templateNames().isEmpty()) {
        Type type = compiler.within(members, () -> compiler.type(parameters.get(0).type()));
        if (!compiler.members.containsKey(type)
            ? fit(value, type) < CONSTRUCTED || value.type() == type
            : value.type() == type) {
          return true;
        }
      }
    }
    return false;
  }

  /** A cast may do more than a conversion does, and we lack most of that. */
  Value cast(Value given, Type to) {
    Type from = compiler.decayed(given).type();
    if (from != Type.BRACES
        && from.kind != Type.Kind.STREAM
        && from != Type.VOID
        && to != Type.BOOL
        && fit(given, to) == NO_FIT) {
      throw Declined.types(compiler.line, from + " → " + to);
    }
    return converted(given, to, null);
  }

  Value convert(Value given, Type to, @Nullable Origin target) {
    Type from = given.type();
    if (compiler.isCpp
        && from.kind == Type.Kind.POINTER
        && from.element() == Type.VOID
        && to.kind == Type.Kind.POINTER
        && from != to) {
      throw Declined.types(compiler.line, from + " → " + to, true).as(Declined.Kind.ONLY_C);
    }
    return converted(given, to, target);
  }

  /** A constant in braces must fit its type. */
  void refuseNarrowing(Value item, Type to) {
    Type from = item.type();
    Long known = item.constant();
    if (compiler.isCpp
        && known != null
        && from.isNumber()
        && to.isInteger()
        && (!from.isInteger()
            || (to == Type.BOOL
                ? known >>> 1 != 0
                : to.wrap(known) != known || (known < 0 && to.isUnsigned != from.isUnsigned)))) {
      throw Declined.error(compiler.line, "error.narrowing", to.toString());
    }
  }

  private Value converted(Value given, Type to, @Nullable Origin target) {
    Value value = compiler.decayed(given);
    Type from = value.type();
    if (from.isNumber() && to.isNumber()) {
      return Numbers.convert(value, to, compiler.line, target);
    }
    if (from == to && from != Type.BRACES) {
      return value.loaded();
    }
    if (from == Type.BRACES && !to.isAggregate() && value.items().size() < 2) {
      value.items().forEach(item -> refuseNarrowing(item, to));
      return value.items().isEmpty()
          ? Value.constant(to, 0)
          : convert(value.items().get(0), to, target);
    }
    Code read = value.read();
    if (to == Type.BOOL && from.kind == Type.Kind.STREAM) {
      return Value.of(to, m -> m.console.channel(read.run(m)).hasFailed ? 0 : 1);
    }
    if (to == Type.BOOL && (from.kind == Type.Kind.POINTER || from.kind == Type.Kind.FUNCTION)) {
      return Value.of(to, m -> read.run(m) != 0 ? 1 : 0);
    }
    if (fit(value, to) == NO_FIT || to.isPlainArray()) {
      throw Declined.types(
          compiler.line,
          from + " → " + to,
          compiler.isCpp && value.isPlain() && to.isPlain() && to.kind != Type.Kind.STREAM);
    }
    if (to.isAggregate()) {
      return Context.temporary(to, compiler.construct(to, List.of(value), target));
    }
    if (from.kind != Type.Kind.POINTER || to.element() == Type.VOID) {
      return Value.of(
          to,
          from.kind == Type.Kind.POINTER ? m -> typed(m, read.run(m), from.element(), null) : read);
    }
    Type element = to.element();
    if (from.element() == Type.VOID) {
      return Value.of(to, m -> typed(m, read.run(m), element, target));
    }
    // Rows of another length are laid over the same cells, as they are over the same bytes.
    return Value.of(to, read).from(value.origin());
  }

  /**
   * Cells have no bytes, so memory can be seen as one type only. A pointer that passes through
   * void* leaves its type on its block, and must come back as that. A block from malloc is made
   * here.
   */
  private static long typed(Machine m, long address, Type element, @Nullable Origin target) {
    Block block = m.block(address);
    if (block.attachment instanceof Block.Bytes bytes && m.bytes(element) > 0) {
      Block made = m.allocate(bytes.count() / m.bytes(element) * m.cells(element), target);
      made.type = element;
      made.reset(0, bytes.areZero() ? m.line : 0);
      block.attachment = m.address(made);
    }
    if (block.attachment instanceof Long made) {
      return typed(m, made, element, target);
    }
    if (block.id != 0 && block.type == null) {
      block.type = element.innermost();
    } else if (block.type != null && block.type.innermost() != element.innermost()) {
      throw Declined.types(m.line, "void* → " + element + "*");
    }
    return address;
  }
}
