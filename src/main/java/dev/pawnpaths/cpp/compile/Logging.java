package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Numbers;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Lets a run log each assignment to an element, with its last two indexes. An assignment works out
 * its right side first, so the indexes that the machine holds after it are those of its target.
 */
final class Logging {
  private final Compiler compiler;

  /** The target that is being compiled. */
  private @Nullable Expr target;

  Logging(Compiler compiler) {
    this.compiler = compiler;
  }

  Value target(Expr expr) {
    Expr outer = target;
    target = expr;
    try {
      return compiler.expression(expr);
    } finally {
      target = outer;
    }
  }

  /** The index of this element, which is also left in the machine if it is the target's. */
  @SuppressWarnings("ReferenceEquality") // Two equal expressions may stand in one target.
  Value index(Expr element, Value index) {
    if (target == null || target.kind() != Expr.Kind.INDEX || !index.type().isInteger()) {
      return index;
    }
    Code read = index.read();
    return element == target
        ? Value.of(index.type(), m -> m.innerIndex = read.run(m))
        : element == target.part(0)
            ? Value.of(index.type(), m -> m.outerIndex = read.run(m))
            : index;
  }

  /** {@code result} is what the assignment, or the ++ or --, gives. */
  static Value logged(Expr assignment, Value target, Value result) {
    Expr element = assignment.part(0);
    Origin array = target.origin();
    if (element.kind() != Expr.Kind.INDEX || array == null || !target.type().isNumber()) {
      return result;
    }
    boolean hasTwo = element.part(0).kind() == Expr.Kind.INDEX;
    boolean isReal = target.type().kind == Type.Kind.FLOATING;
    int more = assignment.kind() != Expr.Kind.POSTFIX ? 0 : assignment.token().is("++") ? 1 : -1;
    int line = element.line();
    int place = element.token().place();
    Code code = result.read();
    return Value.of(
            result.type(),
            m -> {
              long value = code.run(m);
              if (m.writes != null) {
                m.log(
                    line,
                    place,
                    array,
                    hasTwo,
                    (isReal ? (long) Numbers.real(value) : value) + more);
              }
              return value;
            })
        .from(array);
  }
}
