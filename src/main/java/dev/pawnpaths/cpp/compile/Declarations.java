package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.ArrayView;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Machine.Setter;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.StructText;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.cpp.types.Types;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles the declarations of variables and structs. */
final class Declarations {
  private static final Code NOTHING = m -> Routine.NEXT;

  /** More of the stack than the C library has used when main starts. */
  private static final int USED_STACK_BYTES = 16 << 10;

  private final Compiler compiler;
  private long globalBytes;

  Declarations(Compiler compiler) {
    this.compiler = compiler;
  }

  /** A variable that we cannot make does no harm until it is used. */
  Code variable(Declaration declaration) {
    Token name = declaration.token();
    if (name.text().contains("::")) {
      throw new Declined(name.line(), "cpp.unknown", Quote.of(name.text()));
    }
    try {
      return known(declaration);
    } catch (Declined why) {
      why.unlessLacking();
      if (compiler.scope.written.put(name.text(), declaration.type()) == null) {
        compiler.refuseTaken(name, false);
        compiler.names.declare(name, true);
      }
      compiler.scope.variables.remove(name.text());
      compiler.scope.lacking.put(name.text(), why);
      declaration.bindings().forEach(each -> compiler.scope.lacking.put(each.text(), why));
      Code effect = compiler.gaps.effect(declaration.value(), why);
      // An empty container makes no element.
      boolean isEmpty =
          declaration.value() == null
              && declaration
                  .type()
                  .token()
                  .text()
                  .matches("(?:std::)?(?:priority_queue|list|\\w*multi(?:set|map))");
      return !isEmpty && mayRunOwnCode(declaration.type()) ? Gaps.declining(why) : effect;
    }
  }

  /** A struct of the program's own may have a constructor or a destructor. */
  private boolean mayRunOwnCode(TypeName type) {
    String name = type.token().text();
    Type known = compiler.scope.type(name);
    Scope declaring = compiler.scope.declaring(name);
    return known != null
        ? !known.innermost().isNumber()
        : (declaring != null && !declaring.aliasLines.containsKey(name))
            || type.parts().stream().anyMatch(this::mayRunOwnCode);
  }

  void alias(Stmt.Alias alias) {
    Token name = alias.token();
    Scope scope = compiler.scope;
    try {
      if (alias.type().isReference()) {
        throw Declined.unknown(compiler.line, "typedef &");
      }
      Type type = compiler.type(alias.type());
      if (scope.types.get(name.text()) != type && !alias.isEnum()) {
        compiler.refuseTaken(name, false);
        compiler.names.declare(name, false);
      }
      Type library = scope.equals(compiler.globals) ? compiler.resolver.ofLibrary(name) : null;
      if (library != null && library != type) {
        throw new Declined(name.line(), "cpp.mayClash", Quote.of(name.text()));
      }
      scope.types.put(name.text(), type);
    } catch (Declined why) {
      scope.lacking.put(name.text(), why.unlessLacking());
      if (mayRunOwnCode(alias.type())) {
        return;
      }
    }
    if (!alias.isEnum()) {
      scope.aliasLines.putIfAbsent(name.text(), name.line());
    }
  }

  private Code known(Declaration declaration) {
    Expr expr = declaration.value();
    if (expr == null) {
      return variable(declaration, null, 1);
    }
    Sequencing.check(expr);
    // To name an element does not read it.
    boolean isNaming =
        declaration.type().isReference()
            && !declaration.type().isConst()
            && expr.kind() == Expr.Kind.INDEX;
    Expr first = isNaming ? prefixed("*", prefixed("&", expr)) : expr;
    return variable(declaration, () -> compiler.initializers.arguments(first), expr.size());
  }

  private static Expr prefixed(String operator, Expr operand) {
    return Expr.of(Expr.Kind.PREFIX, operand.token().as(Token.Kind.MARK, operator), operand);
  }

  /** {@code given} compiles what the variable is made from, if it is made from anything. */
  Code variable(Declaration declaration, @Nullable Supplier<List<Value>> given, int steps) {
    TypeName written = declaration.type();
    List<Code> lengths = new ArrayList<>();
    Type type =
        TypeResolver.isAuto(written)
            ? null
            : compiler.resolver.resolve(written, declaration.isStatic() ? null : lengths);
    boolean isOpen =
        type == null
            || (type.kind == Type.Kind.ARRAY
                && type.length == Type.VARIABLE
                && type.lengthSlot < 0);
    // A variable is in scope in its own first value, which lets a lambda call itself.
    List<Value> arguments = given != null && (isOpen || written.isConst()) ? given.get() : null;
    if (type == null || isOpen) {
      if (arguments == null) {
        throw compiler.errorInCpp("error.needsValue", Quote.of(declaration.token().text()));
      }
      if (arguments.size() != 1) {
        throw Declined.types(compiler.line, declaration.token().text());
      }
      Value first = arguments.get(0);
      if (first.type() == Type.BOOL
          && first.isPlace()
          && first.variable() == null
          && !written.isReference()) {
        // From a vector<bool>, this is no copy.
        throw Declined.unknown(compiler.line, "auto = bool[]");
      }
      type =
          type != null
              ? compiler.types.array(
                  "[]",
                  type.element(),
                  compiler.initializers.lengthFrom(type.element(), first),
                  compiler.line)
              : (written.isReference() ? first : compiler.decayed(first)).type();
    }
    if (type.innermost() == Type.VOID) {
      throw Declined.types(compiler.line, "void " + declaration.token().text(), true);
    }
    Types.refuseIncomplete(type, compiler.line);
    boolean isReference = TypeResolver.isReference(written, type);
    if (given == null
        && compiler.isCpp
        && compiler.scope.struct == null
        && (isReference || (written.isConst() && type.innermost().isNumber()))) {
      throw Declined.error(compiler.line, "error.needsValue", Quote.of(declaration.token().text()));
    }
    boolean isKnown =
        written.isConst()
            && !isReference
            && type.isNumber()
            && arguments != null
            && arguments.size() == 1;
    Long constant =
        isKnown ? compiler.convert(requireNonNull(arguments).get(0), type, null).constant() : null;
    Scope.Variable variable =
        compiler.declare(declaration.token(), type, isReference, declaration.isStatic(), constant);
    compiler.scope.written.put(declaration.token().text(), written);
    globalBytes += variable.slot().isGlobal() && !type.hasVariableSize ? type.bytes : 0;
    if (globalBytes > Integer.MAX_VALUE) {
      // The linker then fails, unless the optimiser has dropped enough of them.
      throw new Declined(compiler.line, "cpp.memory", Limits.JUDGES_MEGABYTES);
    }
    Code make = make(variable, arguments != null || given == null ? arguments : given.get());
    Code[] before = lengths.toArray(new Code[0]);
    Code[] after = bindings(variable, declaration.bindings());
    Value.Slot slot = variable.slot();
    int line = declaration.token().line();
    return m -> {
      m.tick(line, steps);
      if (!slot.isGlobal() || m.globals[slot.index()] == null) {
        for (Code length : before) {
          length.run(m);
        }
        make.run(m);
        for (Code binding : after) {
          binding.run(m);
        }
      }
      return Routine.NEXT;
    };
  }

  private Code make(Scope.Variable variable, @Nullable List<Value> arguments) {
    Type type = variable.type();
    Value.Slot slot = variable.slot();
    Origin origin = variable.origin();
    boolean hasOne = arguments != null && arguments.size() == 1;
    if (variable.isReference() && !hasOne) {
      throw Declined.types(compiler.line, type + "& " + origin.name());
    }
    int watch = compiler.layout.watched;
    boolean isWatched = !variable.isReference() && ArrayView.rank(type) > 0;
    compiler.layout.watched += isWatched ? 1 : 0;
    if (hasOne && (variable.isReference() || type.isNumber())) {
      Value first = requireNonNull(arguments).get(0);
      Code value =
          variable.isReference()
              ? compiler.calls.bind(first, type)
              : compiler.convert(first, type, origin).read();
      return m -> {
        Block block = Calls.holding(m, 0, origin);
        block.flat[1] = 0;
        slot.in(m)[slot.index()] = block;
        block.flat[0] = value.run(m);
        block.flat[1] = m.line;
        return Routine.NEXT;
      };
    }
    Setter setter =
        arguments != null || type.kind == Type.Kind.STREAM
            ? compiler.construct(type, Objects.requireNonNullElse(arguments, List.of()), origin)
            : compiler.initializers.plain(type, false);
    boolean isInMain = variable.owner() != null && variable.owner().origin.name().equals("main");
    return m -> {
      Block block = m.allocate(m.cells(type), origin);
      if (!slot.isGlobal() && m.bytes(type) > Limits.JUDGES_MEGABYTES * (1L << 20)) {
        // The stack cannot grow so far, whether it is written or not.
        m.touch(block, 0, block.size);
      }
      block.fillLine = slot.isGlobal() ? m.line : 0;
      if (isInMain && slot.in(m)[slot.index()] == null) {
        clearFreshStack(m, block, m.bytes(type));
      }
      slot.in(m)[slot.index()] = block;
      if (isWatched) {
        m.watched[watch] = new ArrayView(origin, type, block, m.lengths, List.of());
      }
      if (setter != Initializers.NOTHING) {
        setter.set(m, m.address(block));
        if (slot.isGlobal() && type.innermost().isNumber()) {
          m.untouch(block);
        }
      }
      return Routine.NEXT;
    };
  }

  /**
   * The stack grows down into pages of zeros. So on the judge, a large array that main has just
   * declared is 0 in all but its last part, and a program that relies on this is accepted.
   */
  private static void clearFreshStack(Machine m, Block block, long bytes) {
    if (bytes > USED_STACK_BYTES) {
      m.preset(m.address(block), block.size * (bytes - USED_STACK_BYTES) / bytes, 0);
    }
  }

  /** Each name of {@code auto [a, b]} is a reference to a field of the nameless variable. */
  private Code[] bindings(Scope.Variable whole, List<Token> names) {
    if (!names.isEmpty() && names.size() != whole.type().fields.size()) {
      throw Declined.types(compiler.line, "auto [] = " + whole.type());
    }
    Code[] codes = new Code[names.size()];
    for (int i = 0; i < codes.length; i++) {
      Type.Field field = whole.type().fields.get(i);
      Value place = new Places(compiler).field(whole.value(), field.origin().name());
      codes[i] =
          make(compiler.declare(names.get(i), field.type(), true, false, null), List.of(place));
    }
    return codes;
  }

  /** Returns the code that makes its static members. */
  Code struct(StructText text) {
    Token name = text.token();
    Scope scope = compiler.scope;
    if (compiler.members.containsKey(scope.types.get(name.text()))) {
      throw compiler.names.twice(name, compiler.members.get(scope.types.get(name.text())).line);
    }
    compiler.names.defineStruct(name);
    try {
      return compiler.functions.inStruct(() -> knownStruct(text));
    } catch (Declined why) {
      scope.types.remove(name.text());
      scope.lacking.put(name.text(), why.unlessLacking());
      return NOTHING;
    }
  }

  private Code knownStruct(StructText text) {
    Type type = new Type(Type.Kind.STRUCT, "struct " + text.token().text(), 1);
    type.cells = 0;
    compiler.scope.types.put(text.token().text(), type);
    Scope members = new Scope(compiler.scope);
    members.routine = null;
    members.struct = type;
    members.line = text.token().line();
    members.hidden = text.hidden();
    compiler.members.put(type, members);
    List<Origin> names = new ArrayList<>();
    List<Type> types = new ArrayList<>();
    List<Code> statics = new ArrayList<>();
    for (Stmt group : text.members()) {
      for (Stmt member : ((Stmt.Block) group).parts()) {
        if (member instanceof Declaration field && !field.isStatic()) {
          if (field.type().isReference()) {
            throw Declined.unknown(field.token().line(), "&" + field.token().text());
          }
          for (Origin other : names) {
            if (other.name().equals(field.token().text())) {
              throw Declined.error(
                  field.token().line(), "error.twice", Quote.of(other.name()), other.line());
            }
          }
          compiler.burn(names.size() / 16);
          members.fields.add(field);
          names.add(new Origin(field.token().text(), field.token().line()));
          types.add(compiler.within(members, () -> compiler.type(field.type())));
        } else {
          refuseCopyConstructor(member, text);
          statics.add(compiler.within(members, () -> compiler.statement(member)));
        }
      }
    }
    compiler.types.layOut(type, names, types, text.token().line());
    return statics.isEmpty()
        ? NOTHING
        : m -> {
          m.spend(statics.size());
          statics.forEach(code -> code.run(m));
          return Routine.NEXT;
        };
  }

  /** The library copies cells, and would not call it. */
  private static void refuseCopyConstructor(Stmt member, StructText struct) {
    if (member instanceof FunctionText function
        && function.result() == null
        && function.parameters().size() == 1) {
      TypeName taken = function.parameters().get(0).type();
      if (taken.isReference() && taken.token().is(struct.token().text())) {
        throw Declined.unknown(
            function.token().line(),
            struct.token().text() + "(const " + struct.token().text() + "&)");
      }
    }
  }
}
