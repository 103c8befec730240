package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.library.Context;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.StructText;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles statements. The code of each gives how it ended, as {@link Routine} lists. */
final class Statements {
  private static final Code NOTHING = m -> Routine.NEXT;

  private final Compiler compiler;
  private final Map<String, Long> labels = new HashMap<>();

  Statements(Compiler compiler) {
    this.compiler = compiler;
  }

  Code compile(Stmt statement) {
    if (statement instanceof Stmt.Evaluate evaluate) {
      return evaluate(evaluate.expression());
    } else if (statement instanceof Declaration variable) {
      return compiler.declarations.variable(variable);
    } else if (statement instanceof Stmt.Block block) {
      return block.isScope() ? scoped(block, false) : block(block.parts(), null);
    } else if (statement instanceof Stmt.Namespace namespace) {
      return block(namespace.parts(), null);
    } else if (statement instanceof Stmt.Unread unread) {
      return compiler.gaps.unread(unread);
    } else if (statement instanceof Stmt.Using using) {
      compiler.names.using(using);
    } else if (statement instanceof Stmt.If choice) {
      return choice(choice);
    } else if (statement instanceof Stmt.Loop loop) {
      return loop(loop);
    } else if (statement instanceof Stmt.ForEach each) {
      return compiler.within(
          new Scope(compiler.scope), () -> lackingOr(each.range(), () -> forEach(each)));
    } else if (statement instanceof Stmt.Switch cases) {
      return compiler.within(
          new Scope(compiler.scope),
          () -> compiler.jumps.inSwitch(() -> block(cases.body().parts(), cases.value())));
    } else if (statement instanceof Stmt.Jump jump) {
      return jump.value() != null && jump.token().is("return")
          ? lackingOr(jump.value(), () -> jump(jump))
          : jump(jump);
    } else if (statement instanceof StructText struct) {
      return compiler.declarations.struct(struct);
    } else if (statement instanceof FunctionText function) {
      compiler.functions.declare(function);
    } else if (statement instanceof Stmt.Alias alias) {
      compiler.declarations.alias(alias);
    }
    return NOTHING;
  }

  Code scoped(Stmt.Block block, boolean sharesNames) {
    Scope scope = new Scope(compiler.scope);
    scope.sharesNames = sharesNames;
    return compiler.within(scope, () -> block(block.parts(), null));
  }

  private Code lackingOr(Expr expr, Supplier<Code> compile) {
    try {
      return compile.get();
    } catch (Declined why) {
      Routine routine = compiler.scope.routine;
      if (routine != null && routine.result == null) {
        // What it returns may be in the part that we lack.
        routine.result = Type.UNKEPT;
      }
      return compiler.gaps.expression(expr, why);
    }
  }

  private Code body(Token loop, Stmt body) {
    return compiler.jumps.inLoop(
        () ->
            loop.is("for")
                    && compiler.isCpp
                    && body instanceof Stmt.Block block
                    && block.token().is("{")
                ? scoped(block, true)
                : compiler.statement(body));
  }

  /** An expression that is part of no other, as this type. It pays for its steps. */
  private Code whole(Expr expr, @Nullable Type type) {
    Code code = unpaid(expr, type);
    Expr first = expr;
    while (!first.parts().isEmpty() && first.part(0).line() < first.line()) {
      first = first.part(0);
    }
    int line = first.line();
    int steps = expr.size();
    return m -> {
      m.tick(line, steps);
      return code.run(m);
    };
  }

  private Code unpaid(Expr expr, @Nullable Type type) {
    try {
      Value value = compiler.expression(expr);
      Sequencing.check(expr);
      if (type == null
          && expr.token().text().endsWith("endl")
          && value.type() == Type.MANIPULATOR) {
        throw Declined.error(expr.line(), "error.unexpected", Quote.of(expr.token().text()));
      }
      return type == null
          ? value.code()
          : compiler.step(expr.line(), () -> compiler.as(value, type));
    } catch (Declined why) {
      return type == null ? compiler.gaps.effect(expr, why) : compiler.gaps.expression(expr, why);
    }
  }

  private Code evaluate(Expr expr) {
    Code code = whole(expr, null);
    return m -> {
      code.run(m);
      return Routine.NEXT;
    };
  }

  private long label(String name) {
    return labels.computeIfAbsent(name, key -> Routine.RETURN + 1 + labels.size());
  }

  /** With a {@code selector}, it is the body of a switch. */
  private Code block(List<Stmt> parts, @Nullable Expr selector) {
    Code select = selector == null ? null : whole(selector, Type.LONG);
    List<Code> codes = new ArrayList<>();
    Map<Long, Integer> targets = new HashMap<>();
    Map<Long, Integer> cases = new HashMap<>();
    int otherwise = Integer.MAX_VALUE;
    // The last declaration with a first value, and the gotos before it. No jump may pass it.
    Token passed = null;
    Set<String> gotos = Set.of();
    for (Stmt part : parts) {
      if (!(part instanceof Stmt.Label label)) {
        codes.add(compiler.statement(part));
        Token declared = compiler.isCpp ? withFirstValue(part) : null;
        passed = declared == null ? passed : declared;
        gotos = declared == null ? gotos : Set.copyOf(compiler.jumps.gotos.keySet());
        continue;
      }
      Token word = label.token();
      boolean isCase = label.value() != null || word.is("default");
      if (passed != null && (isCase ? select != null : gotos.contains(word.text()))) {
        throw Declined.error(word.line(), "error.crosses", Quote.of(passed.text()), passed.line());
      }
      if (!isCase) {
        compiler.jumps.label(word);
        targets.put(label(word.text()), codes.size());
        continue;
      }
      compiler.jumps.requirePlace(word);
      Long value = label.value() == null ? null : compiler.expression(label.value()).constant();
      if (select == null || (label.value() != null && value == null)) {
        throw new Declined(word.line(), "cpp.unknown", Quote.of(word.text()));
      }
      if (value == null) {
        otherwise = codes.size();
      } else if (cases.put(value, codes.size()) != null) {
        throw Declined.error(word.line(), "error.sameCase", value);
      }
    }
    if (codes.size() == 1 && select == null && targets.isEmpty()) {
      return codes.get(0);
    }
    Code[] all = codes.toArray(new Code[0]);
    int fallback = otherwise;
    return m -> {
      m.spend(all.length);
      for (int at = select == null ? 0 : cases.getOrDefault(select.run(m), fallback);
          at < all.length; ) {
        long ending = all[at++].run(m);
        if (ending != Routine.NEXT) {
          Integer target = ending > Routine.RETURN ? targets.get(ending) : null;
          if (target == null) {
            return select != null && ending == Routine.BREAK ? Routine.NEXT : ending;
          }
          m.spend(all.length);
          at = target;
        }
      }
      return Routine.NEXT;
    };
  }

  private static @Nullable Token withFirstValue(Stmt statement) {
    return statement instanceof Stmt.Block block && !block.isScope()
        ? block.parts().stream()
            .filter(
                part ->
                    part instanceof Declaration each && each.value() != null && !each.isStatic())
            .map(Stmt::token)
            .findFirst()
            .orElse(null)
        : null;
  }

  private Code choice(Stmt.If choice) {
    Code test = whole(choice.test(), Type.BOOL);
    Code then = compiler.statement(choice.then());
    Code otherwise = choice.otherwise() == null ? NOTHING : compiler.statement(choice.otherwise());
    return m -> test.run(m) != 0 ? then.run(m) : otherwise.run(m);
  }

  private Code loop(Stmt.Loop loop) {
    Expr always = Expr.of(Expr.Kind.LITERAL, loop.token().as(Token.Kind.NUMBER, "1"));
    Code test = whole(Objects.requireNonNullElse(loop.test(), always), Type.BOOL);
    Code next = loop.next() == null ? NOTHING : whole(loop.next(), null);
    Code body = body(loop.token(), loop.body());
    boolean runsOnce = loop.token().is("do");
    Code shortCut = shortCut(loop, body);
    return m -> {
      shortCut.run(m);
      for (boolean isFirst = runsOnce; isFirst || test.run(m) != 0; isFirst = false) {
        long ending = body.run(m);
        if (ending == Routine.BREAK || ending >= Routine.RETURN) {
          return ending == Routine.BREAK ? Routine.NEXT : ending;
        }
        next.run(m);
      }
      return Routine.NEXT;
    };
  }

  private Code shortCut(Stmt.Loop loop, Code body) {
    try {
      return Objects.requireNonNullElse(FillingLoop.of(loop, body, compiler), NOTHING);
    } catch (Declined declined) {
      declined.unlessLacking();
      return NOTHING;
    }
  }

  private Code forEach(Stmt.ForEach each) {
    Value range = compiler.expression(each.range());
    if (range.type() == Type.BRACES && !range.items().isEmpty()) {
      Type listed =
          compiler.types.array(
              "[]",
              compiler.decayed(range.items().get(0)).type(),
              range.items().size(),
              compiler.line);
      range = Context.temporary(listed, compiler.construct(listed, List.of(range), null));
    }
    Value held = Value.place(range.type(), m -> m.right, range.origin());
    Value begin = compiler.library.method(held, "begin", List.of());
    Code end = compiler.library.method(held, "end", List.of()).read();
    Code next =
        compiler
            .operator("+", Value.of(begin.type(), m -> m.left), Value.constant(Type.INT, 1))
            .read();
    Value element =
        new Places(compiler).pointedTo(Value.of(begin.type(), m -> m.left).from(range.origin()));
    Code declare = compiler.declarations.variable(each.item(), () -> List.of(element), 4);
    Code body = body(each.token(), each.body());
    Code address = range.code();
    int steps = each.range().size();
    return m -> {
      m.tick(each.token().line(), steps);
      m.right = address.run(m);
      long last = end.run(m);
      for (long at = begin.code().run(m); at != last; m.left = at, at = next.run(m)) {
        m.left = at;
        declare.run(m);
        long ending = body.run(m);
        if (ending == Routine.BREAK || ending >= Routine.RETURN) {
          return ending == Routine.BREAK ? Routine.NEXT : ending;
        }
      }
      return Routine.NEXT;
    };
  }

  private Code jump(Stmt.Jump jump) {
    Expr expr = jump.value();
    if (jump.token().is("return")) {
      return leave(requireNonNull(compiler.scope.routine), expr);
    }
    if (expr == null) {
      compiler.jumps.requirePlace(jump.token());
    } else {
      compiler.jumps.gotos.putIfAbsent(expr.token().text(), expr.token());
    }
    long ending =
        expr != null
            ? label(expr.token().text())
            : jump.token().is("break") ? Routine.BREAK : Routine.CONTINUE;
    return m -> ending;
  }

  private Code leave(Routine routine, @Nullable Expr expr) {
    int line = compiler.line;
    if (expr != null) {
      Sequencing.check(expr);
    }
    Value value = expr == null ? Value.of(Type.VOID, m -> 0) : compiler.expression(expr);
    Type type = routine.result != null ? routine.result : compiler.decayed(value).type();
    if (routine.isDeduced && type.isNumber() && value.type().isNumber() && value.type() != type) {
      throw Declined.error(line, "error.twoResults", type.toString(), value.type().toString());
    }
    if ((type == Type.VOID) != (value.type() == Type.VOID) && value.type() != Type.UNKEPT) {
      throw compiler.errorInCpp(
          type == Type.VOID ? "error.voidResult" : "error.noResult",
          Quote.of(routine.origin.name()));
    }
    routine.result = type;
    Code result;
    if (type == Type.VOID && value.type() == Type.VOID) {
      result = value.code();
    } else if (routine.returnsReference) {
      result = compiler.calls.bind(value, type);
    } else if (type.isAggregate()) {
      result =
          Context.temporary(type, compiler.construct(type, List.of(value), routine.origin)).code();
    } else {
      result = compiler.convert(value, type, routine.origin).read();
    }
    int steps = expr == null ? 1 : expr.size();
    return m -> {
      m.tick(line, steps);
      m.result = result.run(m);
      return Routine.RETURN;
    };
  }
}
