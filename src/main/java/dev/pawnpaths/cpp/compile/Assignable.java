package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a change to a constant, or to what is no variable. Our types do not know const, so this
 * goes by how they were written.
 */
final class Assignable {
  private Assignable() {}

  /** {@code value} is what the target has been compiled to. */
  static void require(Expr target, Value value, Scope scope) {
    Type type = value.type();
    if (type.isPlainArray()) {
      throw Declined.error(target.line(), "error.wholeRow");
    }
    TypeName written = written(target, scope);
    if (written != null && written.isConst() && type.isNumber()) {
      Expr root = target;
      while (!root.parts().isEmpty()) {
        root = root.part(0);
      }
      throw Declined.error(target.line(), "error.constant", Quote.of(root.token().text()));
    }
    requireAddress(target, value);
  }

  static void requireAddress(Expr target, Value value) {
    boolean isResult =
        switch (target.kind()) {
          case LITERAL, POSTFIX, SIZEOF, CAST -> true;
          case BINARY -> !target.token().is(",");
          case PREFIX -> !target.token().text().matches("\\*|\\+\\+|--");
          case NAME -> value.constant() != null;
          default -> false;
        };
    if (isResult && !value.isPlace() && value.type().isNumber()) {
      throw Declined.error(target.line(), "error.notAssignable");
    }
  }

  /** The type of the expression as its variable's declaration has it, if that can be told. */
  private static @Nullable TypeName written(Expr expr, Scope scope) {
    if (expr.kind() == Expr.Kind.NAME) {
      Scope declaring = scope.declaring(expr.token().text());
      TypeName type = declaring == null ? null : declaring.written.get(expr.token().text());
      return type != null && type.isReference() ? type.part() : type;
    }
    boolean isPointedTo =
        expr.kind() == Expr.Kind.INDEX || (expr.kind() == Expr.Kind.PREFIX && expr.token().is("*"));
    TypeName whole = isPointedTo ? written(expr.part(0), scope) : null;
    return whole != null
            && (whole.form() == TypeName.Form.ARRAY || whole.form() == TypeName.Form.POINTER)
        ? whole.part()
        : whole != null
                && whole.token().text().matches("(?:std::)?(?:vector|array|string)")
                && whole.form() == TypeName.Form.NAMED
                && expr.part(0).kind() == Expr.Kind.NAME
            ? whole
            : null;
  }
}
