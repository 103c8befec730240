package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.library.Context;
import dev.pawnpaths.cpp.library.Library;
import dev.pawnpaths.cpp.library.Texts;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Arithmetic;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Numbers;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.cpp.types.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compiles an expression, by its kind. */
final class Expressions {
  private final Compiler compiler;
  private final Places places;

  Expressions(Compiler compiler) {
    this.compiler = compiler;
    this.places = new Places(compiler);
  }

  Value compile(Expr expr) {
    return switch (expr.kind()) {
      case LITERAL -> literal(expr);
      case NAME -> name(expr.token());
      case PREFIX -> prefix(expr);
      case POSTFIX -> step(expr, true);
      case BINARY -> binary(expr);
      case ASSIGNMENT -> assignment(expr);
      case CONDITIONAL -> conditional(expr);
      case CALL -> call(expr.part(0), expr.parts().subList(1, expr.parts().size()));
      case INDEX -> index(expr, false);
      case MEMBER -> places.field(part(expr, 0), expr.token().text());
      case LIMIT -> throw Declined.unknown(compiler.line, "::" + expr.token().text());
      case CAST -> cast(compiler.type(requireNonNull(expr.type())), expr);
      case SIZEOF ->
          sizeOf(expr.type() != null ? compiler.type(expr.type()) : part(expr, 0).type());
      case BRACES, ARGUMENTS -> Value.braces(values(expr.parts()));
      case NEW -> made(requireNonNull(expr.type()), expr);
      case DELETE -> compiler.library.call("free", List.of(part(expr, 0)));
      case LAMBDA -> compiler.functions.lambda(expr);
    };
  }

  private Value part(Expr expr, int index) {
    return compiler.expression(expr.part(index));
  }

  private List<Value> values(List<Expr> exprs) {
    List<Value> values = new ArrayList<>();
    for (Expr expr : exprs) {
      values.add(compiler.expression(expr));
    }
    return values;
  }

  private Value literal(Expr expr) {
    if (expr.token().kind() != Token.Kind.STRING) {
      return expr.token().kind() == Token.Kind.NUMBER
          ? Literals.number(expr.token())
          : Literals.character(expr.token());
    }
    StringBuilder joined = new StringBuilder();
    for (Expr piece : expr.parts()) {
      compiler.burn(piece.token().text().length() / 16);
      joined.append(Literals.bytes(piece.token()));
    }
    String text = joined.toString();
    int slot = compiler.newSlot(true).index();
    return Value.of(
        compiler.types.array("[]", Type.CHAR, text.length() + 1L, compiler.line),
        m -> {
          if (m.globals[slot] == null) {
            m.globals[slot] = m.block(Texts.pointerTo(m, text));
          }
          return m.address(m.globals[slot]);
        });
  }

  /** The scope that declares the name, or null if the library does. Throws if neither does. */
  @Nullable Scope declaring(Token token, Names.Use use) {
    String name = unqualified(token);
    boolean isGlobal = token.text().startsWith("::");
    Scope scope = (isGlobal ? compiler.globals : compiler.scope).declaring(name);
    if (scope == null) {
      if (!name.matches("true|false|nullptr")) {
        compiler.names.requireOfLibrary(token, use);
      }
    } else if (scope.lacking.containsKey(name) && !scope.functions.containsKey(name)) {
      throw scope.lacking.get(name);
    } else if (scope.equals(compiler.globals) && !isGlobal) {
      compiler.names.use(token, scope.functions.containsKey(name));
    }
    return scope;
  }

  private static String unqualified(Token name) {
    return name.text().startsWith("::") ? name.text().substring(2) : name.text();
  }

  private Value name(Token token) {
    String name = unqualified(token);
    Scope scope = declaring(token, Names.Use.VALUE);
    if (scope == null) {
      return compiler.library.constant(name);
    }
    if (scope.variables.containsKey(name)) {
      Scope.Variable variable =
          (scope.equals(compiler.globals) ? scope : compiler.scope).variable(name, token.line());
      if (variable.owner() != null && variable.owner() != compiler.scope.routine) {
        throw Declined.unknown(token.line(), name);
      }
      return variable.value();
    }
    List<Scope.Overload> named = scope.functions.get(name);
    return named != null
        ? compiler.overloads.asValue(name, named)
        : places.field(places.pointedTo(self()), name);
  }

  private Value self() {
    if (compiler.scope.declaring("this") == null) {
      throw Declined.unknown(compiler.line, "this");
    }
    return name(new Token(Token.Kind.NAME, "this", compiler.line, 0, false));
  }

  private Value prefix(Expr expr) {
    String operator = expr.token().text();
    if (operator.equals("++") || operator.equals("--")) {
      return step(expr, false);
    }
    boolean wantsAddress = operator.equals("&");
    Value operand =
        wantsAddress && expr.part(0).kind() == Expr.Kind.INDEX
            ? compiler.step(compiler.line, () -> index(expr.part(0), true))
            : part(expr, 0);
    Value own = own(operator, List.of(operand));
    if (own != null) {
      return own;
    }
    if (wantsAddress) {
      Assignable.requireAddress(expr.part(0), operand);
    }
    if (wantsAddress && operand.isPlace()) {
      return Value.of(compiler.types.pointer(operand.type()), operand.code())
          .from(operand.origin());
    }
    if (operand.type().kind == Type.Kind.FUNCTION
        || (operand.type().kind == Type.Kind.STREAM && operator.equals("*"))) {
      if (wantsAddress || operator.equals("*")) {
        return operand;
      }
    }
    return switch (operator) {
      case "&" -> throw Declined.types(compiler.line, "&" + operand.type());
      case "*" -> places.pointedTo(operand);
      case "!" ->
          compiler.operator(
              "==",
              operand.type().isInteger() ? operand : compiler.convert(operand, Type.BOOL, null),
              Value.constant(Type.INT, 0));
      default -> Arithmetic.prefix(operator, operand, compiler.line);
    };
  }

  private Value step(Expr expr, boolean isPostfix) {
    Value target = compiler.logging.target(expr.part(0));
    Assignable.require(expr.part(0), target, compiler.scope);
    if (target.type() == Type.BOOL && expr.token().is("--") && compiler.isCpp) {
      throw Declined.types(compiler.line, "bool--", true);
    }
    Value own =
        own(
            expr.token().text(),
            isPostfix ? List.of(target, Value.constant(Type.INT, 0)) : List.of(target));
    return own != null
        ? own
        : Logging.logged(
            expr,
            target,
            places.update(
                expr.token().text().substring(1), target, Value.constant(Type.INT, 1), isPostfix));
  }

  /** The program's own operator, as a method of the first operand or as a function; or null. */
  @Nullable Value own(String operator, List<Value> operands) {
    if (operands.stream()
        .noneMatch(each -> each.type().isAggregate() && !each.type().isPlainArray())) {
      return null;
    }
    Value method =
        method(operands.get(0), "operator" + operator, operands.subList(1, operands.size()));
    boolean hasOwnStruct =
        operands.stream().anyMatch(each -> compiler.members.containsKey(each.type()));
    return method != null
        ? method
        : compiler.overloads.call(
            compiler.globals.functions.getOrDefault("operator" + operator, List.of()),
            null,
            operands,
            !hasOwnStruct);
  }

  @Nullable Value method(Value object, String name, List<Value> arguments) {
    Scope members = compiler.members.get(object.type());
    if (members != null && members.lacking.containsKey(name)) {
      throw members.lacking.get(name);
    }
    Value self = Value.of(compiler.types.pointer(object.type()), object.code());
    return members == null
        ? null
        : compiler.overloads.call(
            members.functions.getOrDefault(name, List.of()), self, arguments, false);
  }

  private Value binary(Expr expr) {
    String operator = expr.token().text();
    for (Expr operand : expr.parts()) {
      if (operand.kind() == Expr.Kind.NAME
          && compiler.scope.declaring(operand.token().text()) == null) {
        compiler.names.refuseFunction(operand.token());
      }
    }
    Value left = part(expr, 0);
    Value right = part(expr, 1);
    if (operator.equals(",")) {
      Code first = left.code();
      Code second = right.code();
      Code both =
          m -> {
            first.run(m);
            return second.run(m);
          };
      return new Value(right.type(), both, right.isPlace(), right.origin(), null, null, List.of());
    }
    if (operator.equals("&&") || operator.equals("||")) {
      Code a = compiler.truth(left);
      Code b = compiler.truth(right);
      return Numbers.folded(
          Type.BOOL,
          operator.equals("&&")
              ? m -> a.run(m) != 0 ? b.run(m) : 0
              : m -> a.run(m) != 0 ? 1 : b.run(m),
          left,
          right);
    }
    if (left.type() == Type.INPUT && operator.equals(">>") && right.type().isNumber()) {
      Assignable.require(expr.part(1), right, compiler.scope);
    }
    Value checkedLeft =
        right.variable() != null && Sequencing.hasCall(expr.part(0))
            ? Sequencing.guarded(left, right, compiler.line)
            : left;
    Value checkedRight =
        left.variable() != null && Sequencing.hasCall(expr.part(1))
            ? Sequencing.guarded(right, left, compiler.line)
            : right;
    return compiler.operator(operator, checkedLeft, checkedRight);
  }

  private Value assignment(Expr expr) {
    String operator = expr.token().text();
    Value target = compiler.logging.target(expr.part(0));
    Value source = part(expr, 1);
    Assignable.require(expr.part(0), target, compiler.scope);
    Value own =
        source.type() == target.type() && operator.equals("=")
            ? copyAssignment(target, source)
            : own(operator, List.of(target, source));
    if (own != null) {
      return own;
    }
    if (target.type().is("string") && (operator.equals("+=") || source.type().isInteger())) {
      return compiler.library.method(
          target, operator.equals("+=") ? "append" : "assign", List.of(source));
    }
    if (Sequencing.hasCall(expr.part(0)) && Sequencing.hasCall(expr.part(1))) {
      target = Sequencing.withoutChange(target, compiler.line);
    }
    return Logging.logged(
        expr,
        target,
        operator.equals("=")
            ? places.assign(target, source)
            : places.update(operator.substring(0, operator.length() - 1), target, source, false));
  }

  /** Only an operator that takes the struct itself beats the copy that every struct has. */
  private @Nullable Value copyAssignment(Value target, Value source) {
    Scope members = compiler.members.get(target.type());
    Value self = Value.of(compiler.types.pointer(target.type()), target.code());
    return members == null
        ? null
        : compiler.overloads.call(
            members.functions.getOrDefault("operator=", List.of()), self, List.of(source), true);
  }

  private Value conditional(Expr expr) {
    Value condition = part(expr, 0);
    Code test = compiler.truth(condition);
    Value a = compiler.decayed(part(expr, 1));
    Value b = compiler.decayed(part(expr, 2));
    if (a.type() == b.type()
        && (a.type() == Type.VOID || (a.isPlace() && b.isPlace() && a.constant() == null))) {
      Code first = a.code();
      Code second = b.code();
      return new Value(
          a.type(),
          m -> test.run(m) != 0 ? first.run(m) : second.run(m),
          a.isPlace(),
          a.origin(),
          null,
          null,
          List.of());
    }
    Type type =
        a.type() != b.type() && a.type().isNumber() && b.type().isNumber()
            ? Numbers.common(a.type(), b.type())
            : b.type().isAggregate() || a.type().isNumber() || a.type() == Type.NULL
                ? b.type()
                : a.type();
    Code first = compiler.as(a, type);
    Code second = compiler.as(b, type);
    return Numbers.folded(
            type, m -> test.run(m) != 0 ? first.run(m) : second.run(m), condition, a, b)
        .from(b.origin() != null ? b.origin() : a.origin());
  }

  private Value index(Expr expr, boolean wantsAddress) {
    // The row that is indexed must be there. A last row is only an address.
    Value array =
        expr.part(0).kind() == Expr.Kind.INDEX && !wantsAddress
            ? compiler.step(compiler.line, () -> row(expr.part(0)))
            : part(expr, 0);
    return element(
        array,
        expr,
        wantsAddress || (!array.type().parts.isEmpty() && array.type().element().isPlainArray()));
  }

  private Value row(Expr expr) {
    Value array =
        expr.part(0).kind() == Expr.Kind.INDEX
            ? compiler.step(compiler.line, () -> row(expr.part(0)))
            : part(expr, 0);
    return element(array, expr, false);
  }

  private Value element(Value array, Expr expr, boolean isAddress) {
    Value index = compiler.logging.index(expr, part(expr, 1));
    Value own = method(array, "operator[]", List.of(index));
    return own != null
        ? own
        : array.type().kind == Type.Kind.NODES
            ? compiler.library.method(array, "[]", List.of(index))
            : places.index(array, index, expr.token().place(), isAddress);
  }

  private Value call(Expr callee, List<Expr> given) {
    String name = unqualified(callee.token());
    if (callee.kind() == Expr.Kind.LIMIT) {
      TypeName limits = requireNonNull(callee.type());
      compiler.names.requireOfLibrary(limits.token(), Names.Use.TYPE);
      if (limits.parts().size() != 1) {
        throw Declined.unknown(compiler.line, limits.token().text());
      }
      return compiler.library.limit(compiler.type(limits.part()), name);
    }
    if (callee.kind() == Expr.Kind.MEMBER) {
      return call(part(callee, 0), name, values(given));
    }
    if (callee.kind() != Expr.Kind.NAME) {
      return compiler.call(compiler.expression(callee), values(given));
    }
    // The name comes before its arguments, so that its error is the first.
    Scope scope = declaring(callee.token(), Names.Use.CALL_IN_STD);
    List<Value> arguments = values(given);
    if (callee.type() != null) {
      return withType(callee, scope, arguments);
    }
    if (scope == null) {
      if (IntStream.range(0, given.size())
          .noneMatch(i -> mayBeOfStd(given.get(i), arguments.get(i).type()))) {
        compiler.names.requireOfLibrary(callee.token(), Names.Use.CALL);
      }
      return compiler.library.call(name, arguments);
    }
    List<Scope.Overload> named = scope.functions.get(name);
    if (named == null) {
      return compiler.call(compiler.expression(callee), arguments);
    }
    boolean hasSelf = scope.struct != null && compiler.scope.declaring("this") != null;
    boolean hasRival = scope.struct == null && compiler.names.isAlsoOfLibrary(callee.token());
    Declined lacking = scope.lacking.get(name);
    boolean mustBeExact = lacking != null || (hasRival && Library.isTemplate(name, arguments));
    Value own = compiler.overloads.call(named, hasSelf ? self() : null, arguments, mustBeExact);
    if (own != null && hasRival && Library.isTemplate(name, arguments)) {
      compiler.names.refuseTie(callee.token(), named, arguments.get(0).type());
    }
    if (own != null || (hasRival && lacking == null)) {
      return own != null ? own : compiler.library.call(name, arguments);
    }
    throw lacking != null ? lacking : compiler.overloads.refusal(name, named, arguments);
  }

  /** Such as {@code read<int>()} or {@code max<long long>(a, 0)}. */
  private Value withType(Expr callee, @Nullable Scope scope, List<Value> arguments) {
    String name = unqualified(callee.token());
    Type type = compiler.type(requireNonNull(callee.type()));
    if (scope == null && name.matches("(?:std::)?m(?:in|ax)") && arguments.size() == 2) {
      compiler.names.requireOfLibrary(callee.token(), Names.Use.CALL);
      return compiler.library.call(
          name, arguments.stream().map(each -> compiler.convert(each, type, null)).toList());
    }
    Value own =
        scope == null
            ? null
            : compiler.overloads.call(
                scope.functions.getOrDefault(name, List.of()), null, arguments, false, type);
    if (own == null) {
      throw Declined.unknown(compiler.line, name + "<" + type + ">");
    }
    return own;
  }

  /** The iterator of a vector is a pointer here, so only one into an array is surely not of std. */
  private boolean mayBeOfStd(Expr expr, Type type) {
    if (type.kind != Type.Kind.POINTER) {
      return !type.isPlain()
          || type.kind == Type.Kind.STREAM
          || (type == Type.BOOL && expr.kind() == Expr.Kind.INDEX);
    }
    return (expr.token().is("+") || expr.token().is("-"))
        ? mayBeOfStd(expr.part(0), compiler.expression(expr.part(0)).type())
        : !expr.token().is("&") || !type.element().isNumber();
  }

  private Value call(Value object, String name, List<Value> arguments) {
    Scope members = compiler.members.get(object.type());
    if (members == null) {
      return compiler.library.member(object, name, arguments);
    }
    compiler.requireAccess(object.type(), name);
    Value method = method(object, name, arguments);
    if (method == null && members.functions.containsKey(name)) {
      throw compiler.overloads.refusal(name, members.functions.get(name), arguments);
    }
    return method != null ? method : compiler.call(places.field(object, name), arguments);
  }

  private Value cast(Type type, Expr expr) {
    List<Value> arguments = compiler.initializers.arguments(expr.part(0));
    if (requireNonNull(expr.type()).isReference()) {
      throw Declined.unknown(compiler.line, "(" + type + "&)");
    }
    if (type == Type.VOID && arguments.size() == 1) {
      return Value.of(Type.VOID, arguments.get(0).code());
    }
    if (type.isAggregate() || arguments.size() > 1) {
      return Context.temporary(type, compiler.construct(type, arguments, null));
    }
    return arguments.isEmpty()
        ? Value.constant(type, 0)
        : compiler.conversions.cast(arguments.get(0), type);
  }

  private Value sizeOf(Type type) {
    Types.refuseIncomplete(type, compiler.line);
    if (type.kind == Type.Kind.FUNCTION || type.kind == Type.Kind.STREAM) {
      throw Declined.unknown(compiler.line, "sizeof(" + type + ")");
    }
    return type.hasVariableSize
        ? Value.of(Type.SIZE, m -> m.bytes(type))
        : Value.constant(Type.SIZE, type.bytes);
  }

  /** {@code new}. */
  private Value made(TypeName name, Expr expr) {
    boolean isArray = name.form() == TypeName.Form.ARRAY && name.size() != null;
    Type element = compiler.type(isArray ? name.part() : name);
    Types.refuseIncomplete(element, compiler.line);
    Code count =
        isArray ? compiler.as(compiler.expression(requireNonNull(name.size())), Type.LONG) : m -> 1;
    boolean isListed = !expr.parts().isEmpty() && !expr.part(0).parts().isEmpty();
    if (isArray
        && isListed
        && !(expr.part(0).size() == 2 && expr.part(0).part(0).token().is("0"))) {
      throw Declined.unknown(compiler.line, "new " + element + "[]{…}");
    }
    Machine.Setter setter =
        isListed && !isArray
            ? compiler.initializers.from(element, expr.part(0), null)
            : compiler.initializers.plain(element, !expr.parts().isEmpty());
    Origin origin = new Origin("new " + element, compiler.line);
    int steps = isArray ? requireNonNull(name.size()).size() : 0;
    return Value.of(
        compiler.types.pointer(element),
        m -> {
          long length = Math.min(count.run(m), Limits.ARRAY + 1L);
          Block block = m.allocate(length * element.cells, origin);
          block.type = element;
          long start = m.address(block);
          m.spend(steps + (setter == Initializers.NOTHING ? 0 : length));
          for (long i = 0; setter != Initializers.NOTHING && i < length; i++) {
            setter.set(m, start + i * element.cells);
          }
          return start;
        });
  }
}
