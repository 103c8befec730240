package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * Declines an expression whose result depends on an order that C++14 leaves open, such as {@code
 * a[i] = i++}. It looks only at plain names, which is where learners meet this.
 */
final class Sequencing {
  private final Set<String> used = new HashSet<>();
  private final Set<String> changed = new HashSet<>();

  private Sequencing() {}

  static void check(Expr expr) {
    if (changesInside(expr, true)) {
      of(expr);
    }
  }

  private static boolean changes(Expr expr) {
    return (expr.kind() == Expr.Kind.ASSIGNMENT || expr.token().is("++") || expr.token().is("--"))
        && !expr.parts().isEmpty()
        && expr.part(0).kind() == Expr.Kind.NAME;
  }

  private static boolean changesInside(Expr expr, boolean isTop) {
    boolean changes = !isTop && changes(expr);
    for (Expr part : expr.parts()) {
      changes = changes || changesInside(part, false);
    }
    return changes;
  }

  private static Sequencing of(Expr expr) {
    boolean isOrdered =
        expr.kind() == Expr.Kind.CONDITIONAL
            || expr.kind() == Expr.Kind.BRACES
            || (expr.kind() == Expr.Kind.BINARY
                && Set.of("&&", "||", ",").contains(expr.token().text()));
    Sequencing all = new Sequencing();
    for (Expr part : expr.parts()) {
      Sequencing next = of(part);
      if (!isOrdered
          && !(Collections.disjoint(all.changed, next.used)
              && Collections.disjoint(next.changed, all.used))) {
        throw Declined.lacking(expr.line(), "cpp.order");
      }
      all.used.addAll(next.used);
      all.changed.addAll(next.changed);
    }
    if (expr.kind() == Expr.Kind.NAME) {
      all.used.add(expr.token().text());
    } else if (changes(expr)) {
      all.changed.add(expr.part(0).token().text());
    }
    return all;
  }

  static boolean hasCall(Expr expr) {
    boolean has = expr.kind() == Expr.Kind.CALL;
    for (Expr part : expr.parts()) {
      has = has || hasCall(part);
    }
    return has;
  }

  /**
   * In {@code sum + f()}, g++ may read the variable before the call or after it. So the call's code
   * is given a test that the variable is the same after it.
   */
  static Value guarded(Value call, Value variable, int line) {
    Value.Slot slot = variable.variable();
    if (slot == null || !variable.type().isNumber() || !call.type().isNumber()) {
      return call;
    }
    Machine.Code read = call.read();
    return Value.of(
            call.type(),
            m -> {
              long before = slot.block(m).flat[0];
              long value = read.run(m);
              if (slot.block(m).flat[0] != before) {
                throw new Declined(line, "cpp.order");
              }
              return value;
            })
        .from(call.origin());
  }

  /**
   * In {@code a[read()] = read()}, C++14 lets either call come first. So the left one may assign
   * and read nothing.
   */
  static Value withoutChange(Value place, int line) {
    return !place.isPlace()
        ? place
        : Value.place(
            place.type(),
            m -> {
              long before = m.assignments - m.console.unread().length();
              long address = place.code().run(m);
              if (m.assignments - m.console.unread().length() != before) {
                throw new Declined(line, "cpp.order");
              }
              return address;
            },
            place.origin());
  }
}
