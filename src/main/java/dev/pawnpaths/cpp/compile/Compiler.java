package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.library.Context;
import dev.pawnpaths.cpp.library.Library;
import dev.pawnpaths.cpp.library.Operators;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Arithmetic;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Branch;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Machine.Setter;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Includes;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns syntax into code. It holds the names in scope, and its parts reach each other through it.
 */
public final class Compiler extends Context {
  /** Compiling a node takes as long as running this many. */
  private static final int STEPS_TO_COMPILE = 60;

  public final Machine.Layout layout = new Machine.Layout();
  final Scope globals = new Scope(null);
  public final List<Routine> routines = new ArrayList<>();

  /** The members of each of the program's own structs. */
  final Map<Type, Scope> members = new HashMap<>();

  Scope scope = globals;

  /** Those of the function that is being compiled. */
  Jumps jumps = new Jumps();

  private final Fuel fuel;
  private int depth;

  final TypeResolver resolver = new TypeResolver(this);
  final Conversions conversions = new Conversions(this);
  final Calls calls = new Calls(this);
  final Initializers initializers = new Initializers(this);
  final Library library = new Library(this);
  final Functions functions = new Functions(this);
  final Overloads overloads = new Overloads(this);
  final Declarations declarations = new Declarations(this);
  private final Operators operators = new Operators(this);
  final Expressions expressions = new Expressions(this);
  final Statements statements = new Statements(this);

  final Gaps gaps = new Gaps(this);
  final Logging logging = new Logging(this);
  final Names names;

  public Compiler(Includes includes, boolean isCpp, Fuel fuel) {
    names = new Names(this, includes);
    this.isCpp = isCpp;
    this.fuel = fuel;
  }

  /** The code that makes the globals, calls main, and gives its exit code. */
  public Code program(List<Stmt> parts) {
    names.survey(parts);
    Code setUp = statement(new Stmt.Block(new Token(Token.Kind.END, "", 1, 0, true), parts, false));
    List<Scope.Overload> mains = globals.functions.get("main");
    if (mains == null) {
      throw globals.lacking.getOrDefault("main", functions.noMain());
    }
    line = mains.get(0).text.token().line();
    boolean takesArguments = !mains.get(0).text.parameters().isEmpty();
    Value call =
        overloads.call(
            mains,
            null,
            takesArguments
                ? List.of(Value.constant(Type.INT, 1), Value.constant(Type.NULL, 0))
                : List.of(),
            false);
    if (call == null) {
      throw Declined.unknown(line, "main(…)");
    }
    functions.finish();
    int start = line;
    return m -> {
      setUp.run(m);
      m.line = start;
      long code = call.code().run(m);
      return call.type() == Type.VOID ? 0 : code;
    };
  }

  public Value expression(Expr expr) {
    return step(expr.line(), () -> expressions.compile(expr));
  }

  Type type(TypeName name) {
    return resolver.resolve(name, null);
  }

  Code statement(Stmt statement) {
    return step(statement.token().line(), () -> statements.compile(statement));
  }

  @Override
  public Value operator(String operator, Value left, Value right) {
    if (left.type().isNumber() && right.type().isNumber()) {
      Branch branch = new Branch();
      if (Arithmetic.COMPARISONS.contains(operator)) {
        layout.branches.add(branch);
      }
      return Arithmetic.binary(operator, left, right, line, branch);
    }
    return step(
        line,
        () -> {
          Value own = expressions.own(operator, List.of(left, right));
          if (own != null) {
            return own;
          }
          return left.type().kind == Type.Kind.STREAM
                  && (operator.equals("<<") || operator.equals(">>"))
              ? library.method(left, operator, List.of(right))
              : operators.apply(operator, left, right);
        });
  }

  @Override
  public Value method(Value object, String name, List<Value> arguments) {
    return step(line, () -> library.method(object, name, arguments));
  }

  @Override
  public Setter construct(Type type, List<Value> arguments, @Nullable Origin origin) {
    return step(line, () -> initializers.construct(type, arguments, origin));
  }

  @Override
  public Value convert(Value value, Type to, @Nullable Origin target) {
    return conversions.convert(value, to, target);
  }

  @Override
  public Value call(Value callee, List<Value> arguments) {
    Value own = expressions.method(callee, "operator()", arguments);
    if (own == null && callee.type().kind != Type.Kind.FUNCTION) {
      throw callee.type().isPlain() && callee.origin() != null
          ? Declined.error(line, "error.notFunction", Quote.of(callee.origin().name()))
          : Declined.types(line, callee.type() + "()", callee.type().isPlain());
    }
    return own != null ? own : calls.call(callee, arguments);
  }

  /** The first argument points to the object. */
  Value callConstructor(Type struct, List<Value> arguments) {
    List<Value> given = arguments.subList(1, arguments.size());
    requireAccess(struct, "");
    Value call =
        overloads.call(
            requireNonNull(members.get(struct)).functions.getOrDefault("", List.of()),
            arguments.get(0),
            given,
            false);
    if (call == null) {
      throw mismatch(struct.toString(), given);
    }
    return call;
  }

  /** Throws for a private member, outside every struct. */
  void requireAccess(Type struct, String member) {
    Scope own = members.get(struct);
    Scope holder = scope;
    while (holder != null && holder.struct == null) {
      holder = holder.parent;
    }
    if (own != null && own.hidden.contains(member) && holder == null) {
      throw Declined.error(
          line, "error.private", Quote.of(member.isEmpty() ? struct.name : member));
    }
  }

  /** What g++ refuses, and gcc may only warn of. */
  Declined errorInCpp(String key, Object... arguments) {
    Declined error = Declined.error(line, key, arguments);
    return isCpp ? error : error.as(Declined.Kind.UNSURE);
  }

  /** Compiles one thing, within the limits on work and on depth. */
  <T> T step(int where, Supplier<T> work) {
    int outer = line;
    line = where;
    burn(1);
    if (++depth > 4 * Limits.NESTING) {
      throw new Declined(where, "cpp.nesting", Limits.NESTING);
    }
    try {
      return work.get();
    } finally {
      depth--;
      line = outer;
    }
  }

  void burn(long nodes) {
    fuel.burnReading(STEPS_TO_COMPILE * nodes, line);
  }

  <T> T within(Scope inner, Supplier<T> work) {
    Scope outer = scope;
    scope = inner;
    try {
      return work.get();
    } finally {
      scope = outer;
    }
  }

  Value.Slot newSlot(boolean isStatic) {
    Routine routine = scope.routine;
    return routine == null || isStatic
        ? new Value.Slot(true, layout.globals++)
        : new Value.Slot(false, routine.locals++);
  }

  Scope.Variable declare(
      Token name, Type type, boolean isReference, boolean isStatic, @Nullable Long constant) {
    refuseTaken(name, false);
    names.declare(name, true);
    Value.Slot slot = newSlot(isStatic);
    var variable =
        new Scope.Variable(
            new Origin(name.text(), name.line()),
            type,
            slot,
            isReference,
            constant,
            slot.isGlobal() ? null : scope.routine);
    if (!slot.isGlobal() && !isReference) {
      // A larger block counts its own memory as it is made.
      requireNonNull(scope.routine).localCells +=
          type.hasVariableSize ? Block.MAX_FLAT : Math.min(type.cells, Block.MAX_FLAT);
    }
    scope.variables.put(name.text(), variable);
    scope.lacking.remove(name.text());
    return variable;
  }

  /** Throws if the scope already has the name, unless both are functions. */
  void refuseTaken(Token name, boolean isFunction) {
    for (Scope each = scope;
        each != null && !name.is("");
        each = each.sharesNames ? each.parent : null) {
      Scope.Variable variable = each.variables.get(name.text());
      List<Scope.Overload> overloads = each.functions.get(name.text());
      Integer first =
          variable != null
              ? Integer.valueOf(variable.origin().line())
              : overloads != null && !isFunction
                  ? Integer.valueOf(overloads.get(0).text.token().line())
                  : each.aliasLines.get(name.text());
      if (first != null) {
        throw names.twice(name, first);
      }
    }
  }
}
