package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a loop such as {@code for (…; j < 1005; j++) f[i][j] = -1;} without taking each turn.
 * Learners clear large tables so, and a million turns on each of 600 inputs would be past any
 * limit.
 *
 * <p>The bound, the row and the value are made of plain variables other than the counter, and the
 * body writes only to elements. So none of them changes, and every turn does the same to the next
 * element. The first turn and the last are really run, and any index that is outside its row is met
 * by one of them.
 */
final class FillingLoop {
  private static final int MIN_TURNS = 64;

  private FillingLoop() {}

  /**
   * Code that takes all but the last turn, if it can, and leaves the rest to the loop. Null for any
   * other loop.
   */
  static @Nullable Code of(Stmt.Loop loop, Code body, Compiler compiler) {
    Expr test = loop.test();
    Expr next = loop.next();
    if (test == null
        || next == null
        || test.kind() != Expr.Kind.BINARY
        || !test.token().text().matches("<=?")
        || test.part(0).kind() != Expr.Kind.NAME) {
      return null;
    }
    String name = test.part(0).token().text();
    List<Expr> targets = new ArrayList<>();
    if (!next.token().is("++")
        || !isCounter(next.part(0), name)
        || !isSteady(test.part(1), name, compiler)
        || !addTargets(loop.body(), name, compiler, targets)) {
      return null;
    }
    Value counter = compiler.expression(test.part(0));
    Value bound = compiler.expression(test.part(1));
    List<Value> places = targets.stream().map(compiler::expression).toList();
    Value.Slot slot = counter.variable();
    if (slot == null
        || !isSigned(counter)
        || !isSigned(bound)
        || !places.stream().allMatch(place -> place.type().isNumber())) {
      return null;
    }
    Code first = counter.read();
    Code limit = bound.read();
    int spare = test.token().is("<") ? 1 : 0;
    int steps = 40 * targets.size() + test.size() + targets.stream().mapToInt(Expr::size).sum();
    return m -> {
      long from = first.run(m);
      long last = limit.run(m) - spare;
      if (from >= 0 && last < Limits.ARRAY && last >= from + MIN_TURNS) {
        m.spend(steps);
        body.run(m);
        for (Value place : places) {
          long start = place.code().run(m);
          m.fill(start, last - from, m.load(start));
        }
        slot.block(m).flat[0] = last;
      }
      return Routine.NEXT;
    };
  }

  private static boolean isSigned(Value value) {
    return value.type() == Type.INT || value.type() == Type.LONG || value.type() == Type.PLAIN_LONG;
  }

  private static boolean isCounter(Expr expr, String counter) {
    return expr.kind() == Expr.Kind.NAME && expr.token().is(counter);
  }

  private static boolean isSteady(Expr expr, String counter, Compiler compiler) {
    return switch (expr.kind()) {
      case LITERAL -> true;
      case NAME -> {
        Value value = compiler.expression(expr);
        yield !expr.token().is(counter)
            && value.type().isNumber()
            && (value.variable() != null || value.constant() != null);
      }
      case PREFIX, BINARY ->
          expr.token().text().matches("[-+*]")
              && (expr.parts().size() == 2 || !expr.token().is("*"))
              && expr.parts().stream().allMatch(part -> isSteady(part, counter, compiler));
      default -> false;
    };
  }

  /** Whether the statement only gives steady values to the elements that the counter picks. */
  private static boolean addTargets(
      Stmt statement, String counter, Compiler compiler, List<Expr> targets) {
    if (statement instanceof Stmt.Block block) {
      return !block.parts().isEmpty()
          && block.parts().stream().allMatch(part -> addTargets(part, counter, compiler, targets));
    }
    if (!(statement instanceof Stmt.Evaluate evaluate)) {
      return false;
    }
    Expr rest = evaluate.expression();
    for (; rest.kind() == Expr.Kind.ASSIGNMENT && rest.token().is("="); rest = rest.part(1)) {
      Expr target = rest.part(0);
      if (target.kind() != Expr.Kind.INDEX
          || !isCounter(target.part(1), counter)
          || !isRow(target.part(0), counter, compiler)) {
        return false;
      }
      targets.add(target);
    }
    return isSteady(rest, counter, compiler);
  }

  /**
   * Only an array of the language's own, since a pointer might lead to the counter or to another
   * row.
   */
  private static boolean isRow(Expr expr, String counter, Compiler compiler) {
    return expr.kind() == Expr.Kind.NAME
        ? compiler.expression(expr).type().isPlainArray()
        : expr.kind() == Expr.Kind.INDEX
            && isSteady(expr.part(1), counter, compiler)
            && isRow(expr.part(0), counter, compiler)
            && compiler.expression(expr).type().isPlainArray();
  }
}
