package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses which of the program's functions of one name is called. */
final class Overloads {
  private record Candidate(
      Scope.Overload overload,
      List<Type> templateTypes,
      List<Value> arguments,
      List<Integer> fits) {
    /** No argument fits it worse; and one fits better, or only the other is a template. */
    boolean beats(Candidate other) {
      boolean isBetter = templateTypes.isEmpty() && !other.templateTypes.isEmpty();
      for (int i = 0; i < fits.size(); i++) {
        if (fits.get(i) > other.fits.get(i)) {
          return false;
        }
        isBetter |= fits.get(i) < other.fits.get(i);
      }
      return isBetter;
    }

    boolean isExact() {
      return fits.stream().allMatch(fit -> fit == Conversions.EXACT);
    }
  }

  private final Compiler compiler;

  Overloads(Compiler compiler) {
    this.compiler = compiler;
  }

  /**
   * The call, or null if no function fits.
   *
   * @param self points to the object, for those that are methods
   * @param mustBeExact whether the library has a template that would fit better than a conversion
   */
  @Nullable Value call(
      List<Scope.Overload> overloads,
      @Nullable Value self,
      List<Value> arguments,
      boolean mustBeExact) {
    return call(overloads, self, arguments, mustBeExact, null);
  }

  /** {@code first} is the type that the call itself gives to a template's first name. */
  @Nullable Value call(
      List<Scope.Overload> overloads,
      @Nullable Value self,
      List<Value> arguments,
      boolean mustBeExact,
      @Nullable Type first) {
    List<Candidate> candidates = new ArrayList<>();
    for (Scope.Overload overload : overloads) {
      Candidate candidate = candidate(overload, self, arguments, first);
      if (candidate != null && (candidate.isExact() || !mustBeExact)) {
        candidates.add(candidate);
      }
    }
    compiler.burn((long) candidates.size() * candidates.size());
    for (Candidate candidate : candidates) {
      if (candidates.stream()
          .allMatch(
              other -> other.overload().equals(candidate.overload()) || candidate.beats(other))) {
        return call(candidate);
      }
    }
    if (!candidates.isEmpty()) {
      throw compiler.mismatch(candidates.get(0).overload().text.token().text(), arguments);
    }
    return null;
  }

  private Value call(Candidate candidate) {
    Scope.Overload overload = candidate.overload();
    Routine routine = compiler.functions.routine(overload, candidate.templateTypes());
    List<Value> arguments = new ArrayList<>(candidate.arguments());
    List<Declaration> parameters = overload.text.parameters();
    for (Declaration parameter : parameters.subList(candidate.fits().size(), parameters.size())) {
      Expr expr = requireNonNull(parameter.value());
      Value value = compiler.within(overload.scope, () -> compiler.expression(expr));
      Machine.Code read = value.read();
      arguments.add(
          value.type() == Type.BRACES || value.constant() != null
              ? value
              : Value.of(
                  value.type(),
                  m -> {
                    m.spend(expr.size());
                    return read.run(m);
                  }));
    }
    return compiler.calls.call(routine, arguments);
  }

  private @Nullable Candidate candidate(
      Scope.Overload overload, @Nullable Value self, List<Value> given, @Nullable Type first) {
    FunctionText text = overload.text;
    List<Declaration> parameters = text.parameters();
    compiler.burn(1 + given.size());

    boolean isMethod = Functions.isMethod(overload);
    if (!takes(parameters, given.size())
        || (isMethod && self == null)
        || (first != null && text.templateNames().isEmpty())) {
      return null;
    }
    List<Type> templateTypes = deduce(text, given, first);
    if (templateTypes == null) {
      return null;
    }
    Functions.Head head = compiler.functions.head(overload, templateTypes);
    List<Value> arguments = new ArrayList<>(isMethod ? List.of(requireNonNull(self)) : List.of());
    List<Integer> fits = new ArrayList<>();
    for (Value value : given) {
      TypeName written = parameters.get(fits.size()).type();
      Type type = head.routine().parameters.get(arguments.size());
      int fit = compiler.conversions.fit(value, type);
      boolean mustBePlace = TypeResolver.isReference(written, type) && !written.isConst();
      if (fit == Conversions.NO_FIT
          || (mustBePlace && !(value.isPlace() && Conversions.isAlike(value.type(), type)))) {
        return null;
      }
      fits.add(fit);
      arguments.add(value);
    }
    return new Candidate(overload, templateTypes, arguments, fits);
  }

  /**
   * Why no function fits. It is an error if each has the wrong count, or a plain type that cannot
   * be had.
   */
  Declined refusal(String name, List<Scope.Overload> overloads, List<Value> given) {
    List<Scope.Overload> counted =
        overloads.stream().filter(each -> takes(each.text.parameters(), given.size())).toList();
    return counted.isEmpty()
        ? compiler.errorInCpp("error.arguments", Quote.of(name))
        : compiler.mismatch(name, given, counted.stream().allMatch(each -> hasMisfit(each, given)));
  }

  private static boolean takes(List<Declaration> parameters, int count) {
    return count <= parameters.size()
        && parameters.stream().skip(count).allMatch(each -> each.value() != null);
  }

  private boolean hasMisfit(Scope.Overload overload, List<Value> given) {
    if (!overload.text.templateNames().isEmpty()) {
      return false;
    }
    List<Type> types = compiler.functions.head(overload, List.of()).routine().parameters;
    int first = Functions.isMethod(overload) ? 1 : 0;
    return IntStream.range(0, given.size())
        .anyMatch(
            i ->
                types.get(first + i).isPlain()
                    && given.get(i).type() != Type.BRACES
                    && (compiler.conversions.fit(given.get(i), types.get(first + i))
                            == Conversions.NO_FIT
                        || cannotBind(
                            overload.text.parameters().get(i).type(),
                            types.get(first + i),
                            given.get(i))));
  }

  /** Such as a literal, or a long long, for an {@code int &}. */
  private static boolean cannotBind(TypeName written, Type type, Value given) {
    return written.isReference()
        && !written.isConst()
        && type.isNumber()
        && given.type().isNumber()
        && (given.type() != type || given.constant() != null);
  }

  /** The type for each of a template's names, or null if the arguments do not tell one. */
  private @Nullable List<Type> deduce(FunctionText text, List<Value> given, @Nullable Type first) {
    Map<String, Type> found = new HashMap<>();
    for (int i = 0; i < given.size(); i++) {
      TypeName written = text.parameters().get(i).type();
      Type type = (written.isReference() ? given.get(i) : compiler.decayed(given.get(i))).type();
      for (written = written.isReference() ? written.part() : written;
          written.parts().size() == 1 && type.parts.size() == 1;
          written = written.part()) {
        type = type.element();
      }
      String name = written.token().text();
      if (written.form() == TypeName.Form.NAMED
          && text.templateNames().indexOf(name) >= (first == null ? 0 : 1)
          && found.getOrDefault(name, type) != found.merge(name, type, (a, b) -> b)) {
        return null;
      }
    }
    List<Type> types = new ArrayList<>();
    for (String name : text.templateNames()) {
      Type type = first != null && types.isEmpty() ? first : found.get(name);
      if (type == null) {
        return null;
      }
      types.add(type);
    }
    return types;
  }

  /** The one function of a name, as a value. */
  Value asValue(String name, List<Scope.Overload> overloads) {
    Scope.Overload overload = overloads.get(0);
    if (overloads.size() > 1
        || !overload.text.templateNames().isEmpty()
        || Functions.isMethod(overload)) {
      throw Declined.unknown(compiler.line, "&" + name);
    }
    return compiler.functions.closure(compiler.functions.routine(overload, List.of()), List.of());
  }
}
