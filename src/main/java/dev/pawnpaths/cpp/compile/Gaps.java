package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.syntax.TypeParser;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the code that we lack. A run is declined only if it reaches that code, and not even
 * then if the code cannot change what the judge sees. So a learner's template does no harm.
 */
final class Gaps {
  /** These give a number, and touch nothing that a later line could read without being declined. */
  private static final Pattern WITHOUT_EFFECT =
      Pattern.compile(
          "time|clock|s?rand|srand48|(?:a?(?:sin|cos|tan)|atan2|sqrt|exp|log|log2|log10|pow|floor|ceil)l?"
              + "|(?:chrono::)?\\w+_clock::now|setprecision|fixed|endl|cerr|clog|stderr|CLOCKS_PER_SEC"
              + "|NULL|nullptr|[A-Z0-9]+_(?:MAX|MIN|PI)");

  private final Compiler compiler;

  Gaps(Compiler compiler) {
    this.compiler = compiler;
  }

  static Code declining(Declined why) {
    return m -> {
      throw why;
    };
  }

  Code unread(Stmt.Unread unread) {
    unread.why().unlessLacking();
    compiler.names.passedOver.addAll(unread.words());
    unread.names().forEach(name -> compiler.scope.lacking.putIfAbsent(name, unread.why()));
    return unread.isInert() ? m -> Routine.NEXT : declining(unread.why());
  }

  /** For an expression whose value is needed. Its names must still be declared. */
  Code expression(Expr expr, Declined why) {
    why.unlessLacking();
    requireNames(expr, Names.Use.VALUE);
    return declining(why);
  }

  /** For an expression whose value is dropped, or goes into a variable that we lack. */
  Code effect(@Nullable Expr expr, Declined why) {
    Code declining = expr == null ? declining(why.unlessLacking()) : expression(expr, why);
    return expr == null || hasNoEffect(expr, isToErrorStream(expr)) ? m -> Routine.NEXT : declining;
  }

  private void requireNames(Expr expr, Names.Use use) {
    compiler.burn(1);
    try {
      if (expr.kind() == Expr.Kind.NAME) {
        compiler.expressions.declaring(expr.token(), use);
      } else if (expr.type() != null && expr.kind() != Expr.Kind.NEW) {
        compiler.type(expr.type());
      }
    } catch (Declined declined) {
      declined.unlessLacking();
    }
    for (int i = 0; i < expr.parts().size() && expr.kind() != Expr.Kind.LAMBDA; i++) {
      requireNames(
          expr.part(i),
          expr.kind() == Expr.Kind.CALL && i == 0 ? Names.Use.CALL_IN_STD : Names.Use.VALUE);
    }
  }

  private static boolean isToErrorStream(Expr expr) {
    return expr.token().is("<<")
        ? isToErrorStream(expr.part(0))
        : expr.token().text().matches("(?:std::)?(?:cerr|clog)")
            || (expr.token().is("fprintf")
                && expr.parts().size() > 1
                && expr.part(1).token().is("stderr"));
  }

  /**
   * With {@code mayRead}, the variables are only shown. Otherwise the library might change them.
   */
  private boolean hasNoEffect(Expr expr, boolean mayRead) {
    Token token = expr.token();
    boolean isPlain =
        switch (expr.kind()) {
          case ASSIGNMENT ->
              expr.part(0).kind() == Expr.Kind.NAME
                  && isHarmless(expr.part(0).token().text(), false);
          case POSTFIX, NEW, DELETE, LAMBDA -> false;
          case PREFIX -> !token.is("++") && !token.is("--");
          case CAST ->
              compiler.scope.type(requireNonNull(expr.type()).token().text()) == null
                  || !compiler.members.containsKey(compiler.scope.type(expr.type().token().text()));
          case NAME -> isHarmless(token.text(), mayRead);
          default -> true;
        };
    return isPlain && expr.parts().stream().allMatch(part -> hasNoEffect(part, mayRead));
  }

  private boolean isHarmless(String name, boolean mayRead) {
    Scope scope = compiler.scope.declaring(name);
    if (scope == null) {
      return WITHOUT_EFFECT.matcher(TypeParser.withoutStd(name)).matches()
          || (mayRead && name.equals("fprintf"));
    }
    Scope.Variable variable = scope.variables.get(name);
    return variable == null
        ? scope.written.containsKey(name)
        : variable.constant() != null || (mayRead && variable.type().innermost().isNumber());
  }
}
