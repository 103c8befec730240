package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Elements;
import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Machine.Setter;
import dev.pawnpaths.cpp.runtime.Memory;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Headers;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the program's own functions. As in g++, each is compiled where it is defined, so it sees
 * only the names above it. A method waits for the end of its struct, and a template for its calls.
 */
final class Functions {
  private final Compiler compiler;

  /** The functions of the structs that are being defined, and how many such structs there are. */
  private final List<Scope.Overload> members = new ArrayList<>();

  private int openStructs;

  /** What has been called. These bodies wait, so that a long chain of templates takes no stack. */
  private final Deque<Runnable> waiting = new ArrayDeque<>();

  private final Set<Routine> called = new HashSet<>();
  private final Set<Routine> compiled = new HashSet<>();

  Functions(Compiler compiler) {
    this.compiler = compiler;
  }

  /** Adds a function to its scope. A definition takes the place of its earlier declaration. */
  void declare(FunctionText text) {
    Token name = text.token();
    String[] names = name.text().split("::", 2);
    Scope scope = compiler.scope;
    if (scope.routine != null && text.body() != null) {
      throw compiler.errorInCpp("error.nested", Quote.of(name.text()));
    }
    if (names.length == 2) {
      scope = compiler.members.get(compiler.scope.type(names[0]));
      if (scope == null) {
        // Its struct is one that we lack, so nothing that calls it can run.
        return;
      }
    }
    // A friend, and a function that is only declared inside another, belong to the top level.
    Scope owner =
        text.role() == FunctionText.Role.FREE && names.length == 1 ? compiler.globals : scope;
    String key = text.result() == null ? "" : names[names.length - 1];
    try {
      if (owner.equals(compiler.scope)) {
        compiler.refuseTaken(name, true);
      }
      if (name.is("main") && owner.equals(compiler.globals)) {
        requireIntResult(text);
      }
      Scope.Overload overload =
          add(text, owner, key, scope.routine == null ? scope : compiler.globals);
      if (openStructs > 0) {
        members.add(overload);
      } else {
        define(overload);
      }
    } catch (Declined why) {
      owner.lacking.put(key, why.unlessLacking());
    }
  }

  private void requireIntResult(FunctionText main) {
    Type result = compiler.type(requireNonNull(main.result()));
    if (result != Type.INT && compiler.isCpp) {
      Declined error =
          Declined.error(main.token().line(), result == Type.LONG ? "error.longMain" : "error.main")
              .mendedBy(Remedy.Way.RESULT_OF_MAIN, result == Type.LONG ? "signed" : "int");
      // In C too, a void main leaves its exit code to chance.
      throw result.isInteger() ? error.as(Declined.Kind.LAX_C) : error;
    }
  }

  private Scope.Overload add(FunctionText text, Scope owner, String key, Scope writtenIn) {
    List<Object> spelling = spelling(text);
    List<Scope.Overload> overloads =
        owner.functions.computeIfAbsent(key, none -> new ArrayList<>());
    compiler.burn(overloads.size());
    for (Scope.Overload other : overloads) {
      if (!spelling(other.text).equals(spelling)) {
        continue;
      }
      int first = other.text.token().line();
      boolean isPlain =
          owner.struct == null
              && text.templateNames().isEmpty()
              && other.text.templateNames().isEmpty();
      if (other.text.body() != null && text.body() != null) {
        if (isPlain) {
          throw compiler.names.twice(text.token(), first);
        }
        continue;
      }
      if (isPlain && result(other.text) != result(text)) {
        throw Declined.error(
            text.token().line(), "error.otherResult", Quote.of(text.token().text()), first);
      }
      if (text.body() != null) {
        other.text = merged(other.text, text);
        other.heads.replaceAll((types, old) -> head(other, types, old.routine()));
      }
      return other;
    }
    overloads.add(new Scope.Overload(text, writtenIn));
    return overloads.get(overloads.size() - 1);
  }

  private @Nullable Type result(FunctionText text) {
    TypeName result = text.result();
    return result == null || TypeResolver.isAuto(result) ? null : compiler.type(result);
  }

  /** Old C may call a function above its definition, so there every body waits for the end. */
  private void define(Scope.Overload overload) {
    if (overload.text.body() != null && overload.text.templateNames().isEmpty() && compiler.isCpp) {
      compile(overload.text, head(overload, List.of()));
    }
  }

  Code inStruct(Supplier<Code> definition) {
    int before = members.size();
    openStructs++;
    Code code;
    try {
      code = definition.get();
    } catch (Declined declined) {
      members.subList(before, members.size()).clear();
      throw declined;
    } finally {
      openStructs--;
    }
    while (openStructs == 0 && !members.isEmpty()) {
      try {
        define(members.remove(0));
      } catch (Declined declined) {
        // A call of it will meet this again.
        declined.unlessLacking();
      }
    }
    return code;
  }

  /** It points at the last function that nothing calls, whose name may be mistyped. */
  Declined noMain() {
    Token uncalled =
        compiler.globals.functions.values().stream()
            .flatMap(List::stream)
            .filter(
                each ->
                    each.heads.values().stream().noneMatch(head -> called.contains(head.routine())))
            .map(each -> each.text.token())
            .max(Comparator.comparingInt(Token::line))
            .orElse(null);
    return uncalled == null
        ? Declined.error(compiler.line, "error.noMain")
        : Declined.error(uncalled.line(), "error.notMain", Quote.of(uncalled.text()))
            .mendedBy(Remedy.Way.CALL_IT_MAIN, uncalled.text());
  }

  /** The parameters' types, but for lengths, which may name other parameters. */
  private List<Object> spelling(FunctionText text) {
    List<Object> spelling = new ArrayList<>();
    for (Declaration parameter : text.parameters()) {
      TypeName name = parameter.type();
      for (;
          name.form() == TypeName.Form.POINTER
              || name.form() == TypeName.Form.ARRAY
              || name.isReference();
          name = name.part()) {
        spelling.add(name.isReference() ? "&" + name.isConst() : "*");
        spelling.add(name.part().isConst());
      }
      spelling.add(
          text.templateNames().isEmpty() && !TypeResolver.isAuto(name) ? compiler.type(name) : "T");
      spelling.add(name.token().is("signed char"));
    }
    return spelling;
  }

  /** The definition, with the default values that its declaration gave. */
  private static FunctionText merged(FunctionText declared, FunctionText defined) {
    List<Declaration> parameters = new ArrayList<>();
    for (Declaration own : defined.parameters()) {
      Expr value =
          own.value() != null ? own.value() : declared.parameters().get(parameters.size()).value();
      parameters.add(new Declaration(own.token(), own.type(), value, false, List.of()));
    }
    return new FunctionText(
        defined.token(),
        declared.result() == null ? null : defined.result(),
        parameters,
        defined.templateNames(),
        defined.firstValues(),
        defined.body(),
        declared.role());
  }

  static boolean isMethod(Scope.Overload overload) {
    return overload.text.role() == FunctionText.Role.METHOD;
  }

  /**
   * A routine whose types are known and whose body is not yet compiled, and the scope of its
   * parameters.
   */
  record Head(Routine routine, Scope scope, List<Code> lengths) {}

  Head head(Scope.Overload overload, List<Type> templateTypes) {
    Head head = overload.heads.get(templateTypes);
    if (head == null) {
      head = head(overload, templateTypes, newRoutine(overload.text));
      overload.heads.put(templateTypes, head);
    }
    return head;
  }

  private Routine newRoutine(FunctionText text) {
    Routine routine =
        new Routine(
            new Origin(text.token().text(), text.token().line()), compiler.layout.routines++);
    compiler.routines.add(routine);
    return routine;
  }

  private Head head(Scope.Overload overload, List<Type> templateTypes, Routine routine) {
    routine.redefine(new Origin(overload.text.token().text(), overload.text.token().line()));
    Scope scope = new Scope(overload.scope);
    for (int i = 0; i < templateTypes.size(); i++) {
      scope.types.put(overload.text.templateNames().get(i), templateTypes.get(i));
    }
    return head(overload.text, routine, scope, isMethod(overload) ? overload.scope.struct : null);
  }

  private Head head(FunctionText text, Routine routine, Scope scope, @Nullable Type self) {
    scope.routine = routine;
    List<Code> lengths = new ArrayList<>();
    return compiler.within(
        scope,
        () -> {
          if (self != null) {
            addParameter(
                routine,
                text.token().as(Token.Kind.NAME, "this"),
                compiler.types.pointer(self),
                false);
          }
          for (Declaration parameter : text.parameters()) {
            Type type = compiler.resolver.parameter(parameter.type(), lengths);
            addParameter(
                routine, parameter.token(), type, TypeResolver.isReference(parameter.type(), type));
            scope.written.put(parameter.token().text(), parameter.type());
          }
          if (!lengths.isEmpty() && compiler.isCpp) {
            throw Declined.error(text.token().line(), "error.notConstant").as(Declined.Kind.ONLY_C);
          }
          TypeName result = text.result();
          routine.result =
              result == null
                  ? Type.VOID
                  : TypeResolver.isAuto(result) ? null : compiler.type(result);
          routine.isDeduced = routine.result == null;
          routine.returnsReference =
              result != null
                  && result.isReference()
                  && (routine.result == null || routine.result.kind != Type.Kind.STREAM);
          return new Head(routine, scope, lengths);
        });
  }

  private void addParameter(Routine routine, Token name, Type type, boolean isReference) {
    routine.references.set(routine.parameters.size(), isReference);
    routine.parameters.add(type);
    routine.parameterOrigins.add(compiler.declare(name, type, isReference, false, null).origin());
  }

  /** The routine to call. Its body is compiled at once only if that must tell its result. */
  Routine routine(Scope.Overload overload, List<Type> templateTypes) {
    Head head = head(overload, templateTypes);
    Routine routine = head.routine();
    if (routine.result == null && overload.text.body() != null) {
      compile(overload.text, head);
    }
    if (called.add(routine)) {
      int line = compiler.line;
      waiting.add(() -> link(overload, templateTypes, routine, line));
    }
    return routine;
  }

  private void link(Scope.Overload overload, List<Type> templateTypes, Routine routine, int line) {
    Token name = overload.text.token();
    if (overload.text.body() != null) {
      compile(overload.text, requireNonNull(overload.heads.get(templateTypes)));
    } else if (overload.scope.struct != null
        || Headers.entry("::" + name.text()) != null
        || compiler.globals.lacking.containsKey(name.text())) {
      routine.body = Gaps.declining(Declined.unknown(name.line(), name.text()));
    } else {
      compiler.line = line;
      throw compiler.errorInCpp("error.noBody", Quote.of(name.text()), name.line());
    }
  }

  void finish() {
    while (!waiting.isEmpty()) {
      waiting.pop().run();
    }
  }

  private Routine compile(FunctionText text, Head head) {
    Routine routine = head.routine();
    if (!compiled.add(routine)) {
      return routine;
    }
    List<Code> before = new ArrayList<>(head.lengths());
    Jumps outer = compiler.jumps;
    compiler.jumps = new Jumps();
    Code body;
    try {
      body = compiler.within(head.scope(), () -> body(text, routine, before));
      compiler.jumps.finish();
    } catch (Declined why) {
      body = Gaps.declining(why.unlessLacking());
    } finally {
      compiler.jumps = outer;
    }

    return withBody(text, routine, before, body);
  }

  private Code body(FunctionText text, Routine routine, List<Code> before) {
    if (text.result() == null) {
      before.add(
          compiler.step(
              text.token().line(), () -> firstValues(text, routine.parameters.get(0).element())));
    }
    return compiler.step(
        text.token().line(), () -> compiler.statements.scoped(requireNonNull(text.body()), true));
  }

  private Routine withBody(FunctionText text, Routine routine, List<Code> before, Code body) {
    routine.result = Objects.requireNonNullElse(routine.result, Type.VOID);
    boolean mustReturn =
        routine.result != Type.VOID && routine.result != Type.UNKEPT && !text.token().is("main");
    boolean isCpp = compiler.isCpp;
    Code[] first = before.toArray(new Code[0]);
    routine.body =
        m -> {
          for (Code code : first) {
            code.run(m);
          }
          long ending = body.run(m);
          if (ending > Routine.RETURN) {
            throw Declined.unknown(m.line, "goto");
          }
          if (ending != Routine.RETURN) {
            // With -O2, g++ runs on into whatever code comes next. C only leaves the result unset.
            if (mustReturn && isCpp) {
              throw new Declined(
                  text.token().line(), "cpp.noReturn", Quote.of(text.token().text()));
            }
            if (mustReturn) {
              m.note(Finding.Kind.UNSET, text.token().line(), routine.origin, 0, 0);
            }
            m.result = mustReturn ? m.garbage : 0;
          }
          return Routine.RETURN;
        };
    return routine;
  }

  /** What a constructor does before its body. */
  private Code firstValues(FunctionText text, Type struct) {
    Map<String, Setter> given = new HashMap<>();
    int size = 0;
    for (Expr first : text.firstValues()) {
      Type.Field field = struct.field(first.token().text());
      if (field == null) {
        throw Declined.unknown(first.line(), ": " + first.token().text());
      }
      size += first.size();
      given.put(
          field.origin().name(),
          compiler.initializers.from(field.type(), first.part(0), field.origin()));
    }
    Setter fields = compiler.initializers.fields(struct, given, false);
    int steps = size;
    return m -> {
      m.tick(text.token().line(), steps);
      fields.set(m, m.locals[0].flat[0]);
      return Routine.NEXT;
    };
  }

  /** A function as a value: a block that holds its closure. */
  Value closure(Routine routine, List<Scope.Capture> captures) {
    List<Type> parts =
        new ArrayList<>(List.of(Objects.requireNonNullElse(routine.result, Type.VOID)));
    parts.addAll(routine.parameters);
    BitSet references = new BitSet();
    references.set(0, routine.returnsReference);
    routine.references.stream().forEach(index -> references.set(index + 1));
    return Value.of(
        compiler.types.function(parts, references, compiler.line),
        m -> {
          Block[] captured = new Block[captures.size()];
          for (int i = 0; i < captured.length; i++) {
            captured[i] = capture(m, captures.get(i));
            // The closure keeps that block after its call has ended.
            m.use(Memory.OVERHEAD + captured[i].flat.length / 2);
            m.spend(2);
          }
          Block block = m.allocate(captured.length, null);
          block.attachment = new Routine.Closure(routine, captured);
          return m.address(block);
        });
  }

  private static Block capture(Machine m, Scope.Capture capture) {
    Scope.Variable outer = capture.outer();
    if (!capture.isCopy()) {
      return outer.slot().block(m);
    }
    Block copy = m.allocate(outer.type().cells, outer.origin());
    Elements.copy(m, outer.type(), outer.value().code().run(m), m.address(copy));
    return copy;
  }

  Value lambda(Expr lambda) {
    FunctionText text = requireNonNull(lambda.lambda());
    Scope scope = new Scope(compiler.scope);
    scope.lambda = lambda;
    Routine routine = compile(text, head(text, newRoutine(text), scope, null));
    for (Scope.Capture capture : scope.captures) {
      if (capture.isCopy() && capture.outer().type().hasVariableSize) {
        throw Declined.unknown(lambda.line(), "[=]");
      }
    }
    return closure(routine, scope.captures);
  }
}
