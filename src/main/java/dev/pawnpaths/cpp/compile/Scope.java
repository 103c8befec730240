package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the names mean at one place in a source. */
final class Scope {
  /**
   * A variable. The block of a reference holds the address of what it stands for.
   *
   * @param owner the routine whose local it is, or null
   */
  record Variable(
      Origin origin,
      Type type,
      Value.Slot slot,
      boolean isReference,
      @Nullable Long constant,
      @Nullable Routine owner) {
    Value value() {
      if (isReference) {
        return Value.place(type, m -> slot.block(m).flat[0], origin);
      }
      return new Value(
          type, m -> m.address(slot.block(m)), true, origin, constant, slot, List.of());
    }
  }

  /**
   * A function as it is written, the scope that it is written in, and what it has been compiled to.
   */
  static final class Overload {
    FunctionText text;
    final Scope scope;

    /** By the types that stand for its template's names. */
    final Map<List<Type>, Functions.Head> heads = new HashMap<>();

    Overload(FunctionText text, Scope scope) {
      this.text = text;
      this.scope = scope;
    }
  }

  /** A variable that a lambda takes from the routine round it. */
  record Capture(Variable outer, boolean isCopy) {}

  final @Nullable Scope parent;
  final Map<String, Variable> variables = new HashMap<>();
  final Map<String, Type> types = new HashMap<>();
  final Map<String, List<Overload>> functions = new HashMap<>();

  /** The line of each typedef. */
  final Map<String, Integer> aliasLines = new HashMap<>();

  /** The type of each variable as it was written, also of one that we lack. */
  final Map<String, TypeName> written = new HashMap<>();

  /** The names whose declarations we could not follow, and why. */
  final Map<String, Declined> lacking = new HashMap<>();

  /** The line from which each namespace or name has been used. */
  final Map<String, Integer> usings = new HashMap<>();

  /** A function's body may not declare its parameters again, nor a loop's body its counter. */
  boolean sharesNames;

  /** The line that defines the struct. */
  int line;

  /** The struct's private members. */
  Set<String> hidden = Set.of();

  /** The routine that this is in, or null at the top level and in a struct. */
  @Nullable Routine routine;

  /** The struct whose members these are. */
  @Nullable Type struct;

  /** The struct's fields, for their first values. */
  final List<Declaration> fields = new ArrayList<>();

  /** At the top of a lambda, the lambda, and what it has been seen to take. */
  @Nullable Expr lambda;

  final List<Capture> captures = new ArrayList<>();

  Scope(@Nullable Scope parent) {
    this.parent = parent;
    routine = parent == null ? null : parent.routine;
  }

  @Nullable Type type(String name) {
    Type type = types.get(name);
    return type != null || parent == null ? type : parent.type(name);
  }

  /** The nearest scope in which the name is a variable, a function or a field. */
  @Nullable Scope declaring(String name) {
    for (Scope scope = this; scope != null; scope = scope.parent) {
      if (scope.variables.containsKey(name)
          || scope.functions.containsKey(name)
          || scope.lacking.containsKey(name)
          || (scope.struct != null && scope.struct.field(name) != null)) {
        return scope;
      }
    }
    return null;
  }

  /** The variable that {@link #declaring} finds. Each lambda on the way to it captures it. */
  Variable variable(String name, int line) {
    Variable own = variables.get(name);
    if (own != null) {
      return own;
    }
    if (parent == null) {
      throw Declined.unknown(line, name);
    }
    Variable outer = parent.variable(name, line);
    if (lambda == null || routine == null || outer.owner() == null) {
      return outer;
    }
    if (outer.constant() == null
        && !name.equals("this")
        && lambda.parts().stream().noneMatch(capture -> takes(capture, name))) {
      throw Declined.error(line, "error.capture", Quote.of(name));
    }
    boolean isCopy = isCopied(lambda, name) || name.equals("this");
    Value.Slot slot = new Value.Slot(false, routine.locals++);
    routine.captureSlots.add(slot.index());
    routine.isCaptured.set(slot.index());
    captures.add(new Capture(outer, isCopy));
    Variable inner =
        new Variable(
            outer.origin(),
            outer.type(),
            slot,
            outer.isReference() && !isCopy,
            outer.constant(),
            routine);
    variables.put(name, inner);
    return inner;
  }

  private static boolean takes(Expr capture, String name) {
    Token token = (capture.parts().isEmpty() ? capture : capture.part(0)).token();
    return token.is(name) || token.kind() == Token.Kind.MARK;
  }

  private static boolean isCopied(Expr lambda, String name) {
    boolean isCopied = true;
    for (Expr capture : lambda.parts()) {
      boolean hasAmpersand = capture.token().is("&");
      if (capture.token().is(name)
          || (!capture.parts().isEmpty() && capture.part(0).token().is(name))) {
        return !hasAmpersand;
      }
      isCopied &= !hasAmpersand || !capture.parts().isEmpty();
    }
    return isCopied;
  }
}
