package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads types and declarators. The parser is three layers, and this is the lowest. */
public abstract class TypeParser {
  private static final Set<String> BUILT_IN =
      words("void bool _Bool char short int long signed unsigned float double auto __int128");
  private static final Set<String> QUALIFIERS =
      words("const constexpr static inline register volatile friend explicit mutable typename");

  /** Said to be unknown wherever they stand. */
  private static final Set<String> UNKNOWN =
      words(
          "wchar_t char16_t char32_t union extern virtual try throw asm static_assert typeof"
              + " alignas thread_local");

  /** A name with its whole type. */
  record Declarator(Token name, TypeName type) {}

  final Cursor in;

  /** The qualifiers of the last type that was read. */
  Set<String> qualifiers = Set.of();

  TypeParser(Cursor in) {
    this.in = in;
  }

  static Set<String> words(String spaced) {
    return Set.of(spaced.split(" ", -1));
  }

  public static String withoutStd(String name) {
    return name.startsWith("std::") ? name.substring("std::".length()) : name;
  }

  abstract Expr assignment();

  abstract boolean isMadeValue(int ahead);

  /** An expression that stops at {@code >}. */
  abstract Expr templateNumber();

  /** Reads a struct or an enum whose body may follow, and returns its name. */
  abstract Token definedType();

  boolean startsType(int ahead) {
    Token token = in.peek(ahead);
    String name = withoutStd(token.text());
    if (token.kind() != Token.Kind.NAME) {
      return false;
    }
    Boolean declared = in.isType(token.text());
    if (declared != null) {
      return declared;
    }
    if (UNKNOWN.contains(name)) {
      throw Declined.unknown(token.line(), name);
    }
    return BUILT_IN.contains(name)
        || QUALIFIERS.contains(name)
        || token.is("struct")
        || (token.is("class") && in.isCpp)
        || token.is("enum")
        || token.is("decltype")
        || isLibraryType(ahead);
  }

  /** A struct may use a member before it declares it, so what follows the name has a say too. */
  private boolean isLibraryType(int ahead) {
    String name = in.peek(ahead).text();
    Token next = in.peek(ahead + 1);
    Headers.Entry entry = Headers.find(name);
    if (entry == null) {
      boolean isOfAnother = name.indexOf("::", 1) > 0 || Headers.isReserved(name);
      return name.equals("__int128_t")
          || (isOfAnother
              && (next.kind() == Token.Kind.NAME || (next.is("<") && startsType(ahead + 2))));
    }
    return entry.kind() == Headers.Kind.TEMPLATE
        ? next.is("<") || next.is("(") || next.is("{") || next.kind() == Token.Kind.NAME
        : (entry.isType() || name.equals("__int64"))
            && (next.kind() == Token.Kind.NAME || next.text().matches("[*&({),>]|>>|&&"));
  }

  /** base = (qualifier | built-in word)+ | qualifier* name ["<" arguments ">"] ["::" "iterator"] */
  TypeName baseType() {
    Token first = in.peek();
    List<String> builtIn = new ArrayList<>();
    TypeName named = null;
    Set<String> said = new HashSet<>();
    while (true) {
      if (QUALIFIERS.contains(in.peek().text())) {
        if (!said.add(in.peek().text())) {
          throw in.unexpected();
        }
        in.next();
      } else if (named == null
          && BUILT_IN.contains(in.peek().text())
          && (builtIn.isEmpty() || !in.sees("bool"))) {
        builtIn.add(in.next().text());
      } else if (named == null
          && builtIn.isEmpty()
          && (startsType(0) || mayBeType(in.peek().text()))) {
        named = in.nested(this::namedType);
      } else {
        break;
      }
    }
    qualifiers = said;
    boolean isConst = said.contains("const") || said.contains("constexpr");
    if (named == null && builtIn.isEmpty() && in.isCpp && !in.sees("main")) {
      throw noType();
    }
    return named != null
        ? new TypeName(named.form(), named.token(), named.parts(), named.size(), isConst)
        : named(first.as(Token.Kind.NAME, builtInName(builtIn, first)), isConst);
  }

  /** For where nothing but a type can stand. */
  private boolean mayBeType(String name) {
    Headers.Entry entry = Headers.find(name);
    return in.isType(name) == null
        && (entry == null ? name.contains("::") && !in.peek(1).is("(") : entry.isType());
  }

  /** For a declaration whose type is missing or mistyped. */
  Declined noType() {
    Token token = in.peek();
    return token.kind() != Token.Kind.NAME || Keywords.isKeyword(token.text())
        ? in.unexpected()
        : Declined.error(
                token.line(),
                in.peek(1).kind() == Token.Kind.NAME || in.peek(1).is("<")
                    ? "error.notType"
                    : "error.noType",
                Quote.of(token.text()))
            .mendedBy(Remedy.Way.RESPELL, token.text());
  }

  static TypeName named(Token name, boolean isConst) {
    return new TypeName(TypeName.Form.NAMED, name, List.of(), null, isConst);
  }

  /** One name for each type, whatever the order of its words. With no word, old C means int. */
  private static String builtInName(List<String> words, Token first) {
    List<String> others = new ArrayList<>(words);
    others.removeAll(List.of("signed", "unsigned", "int"));

    boolean isLongDouble = others.size() == 2 && others.containsAll(List.of("long", "double"));
    String last =
        others.isEmpty() ? "int" : isLongDouble ? "long double" : String.join(" ", others);
    int signs = Collections.frequency(words, "signed") + Collections.frequency(words, "unsigned");
    int ints = Collections.frequency(words, "int");
    boolean takesInt = last.matches("int|short|long|long long");
    if ((last.contains(" ") && !isLongDouble && !takesInt)
        || ints > (takesInt ? 1 : 0)
        || signs > (takesInt || last.matches("char|__int128") ? 1 : 0)) {
      throw Declined.error(first.line(), "error.notType", Quote.of(String.join(" ", words)));
    }
    return (words.contains("unsigned")
            ? "unsigned "
            : signs > 0 && last.equals("char") ? "signed " : "")
        + last;
  }

  private TypeName namedType() {
    if (in.sees("struct") || in.sees("class") || in.sees("enum")) {
      return named(definedType(), false);
    }
    Token name = in.next();
    if (name.is("decltype")) {
      in.expect("(");
      Expr asked = assignment();
      in.expect(")");
      return new TypeName(TypeName.Form.DECLTYPE, name, List.of(), asked, false);
    }
    if (in.isType(name.text()) != null || !in.sees("<")) {
      return named(name, false);
    }
    List<TypeName> arguments = new ArrayList<>();
    Expr size = null;
    in.expect("<");
    for (boolean more = !in.sees(">") && !in.sees(">>"); more; more = in.take(",")) {
      if (startsType(0) && !(isMadeValue(0) && name.text().matches(".*(?:bitset|array)"))) {
        arguments.add(typeName(true));
      } else {
        size = templateNumber();
      }
    }
    in.expectClosingAngle();
    TypeName type = new TypeName(TypeName.Form.NAMED, name, arguments, size, false);
    if (!in.take("::")) {
      return type;
    }
    if (in.take("size_type")) {
      return named(name.as(Token.Kind.NAME, "unsigned long"), false);
    }
    if (withoutStd(name.text()).equals("numeric_limits")) {
      in.moveTo(in.position() - 1);
      return type;
    }
    if (!in.take("iterator") && !in.take("const_iterator")) {
      throw Declined.unknown(name.line(), "::" + in.peek().text());
    }
    return type.inside(TypeName.Form.ITERATOR, null);
  }

  /** A type with no name, as in a cast. Only a template's argument may be a function's type. */
  TypeName typeName(boolean mayBeFunction) {
    Declarator declarator = declarator(baseType());
    if (!declarator.name().is("")) {
      throw Declined.error(
          declarator.name().line(), "error.unexpected", Quote.of(declarator.name().text()));
    }
    return mayBeFunction && in.sees("(") ? functionType(declarator.type()) : declarator.type();
  }

  /** declarator = pointers (name? | "(" pointers name? ")" [parameters]) dimensions */
  Declarator declarator(TypeName base) {
    TypeName type = pointers(base);
    boolean hasNameInside =
        in.sees("(")
            && in.peek(1).kind() == Token.Kind.NAME
            && !startsType(1)
            && in.peek(2).text().matches("[)\\[]");
    if (!in.sees("(") || !(in.peek(1).is("*") || in.peek(1).is("&") || hasNameInside)) {
      Token name = optionalName();
      return new Declarator(name, dimensions(type));
    }
    // In int (*p)[25], what follows the brackets binds first.
    int inside = in.position() + 1;
    in.skip("(", ")");
    TypeName outer = in.sees("(") ? functionType(type) : dimensions(type);
    int end = in.position();
    in.moveTo(inside);
    Declarator declarator = in.nested(() -> declarator(outer));
    in.expect(")");
    in.moveTo(end);
    return declarator;
  }

  private Token optionalName() {
    if (in.peek().kind() != Token.Kind.NAME) {
      return in.peek().as(Token.Kind.NAME, "");
    }
    if (BUILT_IN.contains(in.peek().text()) && in.peek(-1).is("}")) {
      in.expect(";");
    }
    Token name = in.sees("operator") && in.isCpp ? in.next() : in.name();
    if (UNKNOWN.contains(name.text())) {
      throw Declined.unknown(name.line(), name.text());
    }
    if (!in.isCpp || (!name.is("operator") && !name.text().endsWith("::operator"))) {
      return name;
    }
    Token mark = in.next();
    if (mark.kind() != Token.Kind.MARK) {
      throw Declined.unknown(name.line(), "operator " + mark.text());
    }
    return name.as(
        Token.Kind.NAME,
        name.text() + mark.text() + (mark.is("(") || mark.is("[") ? in.next().text() : ""));
  }

  TypeName pointers(TypeName base) {
    TypeName type = base;
    for (int count = 0; in.sees("*") || in.sees("&") || in.sees("&&"); count++) {
      if (count >= Limits.NESTING) {
        throw new Declined(in.peek().line(), "cpp.nesting", Limits.NESTING);
      }
      Token mark = in.next();
      type = type.inside(mark.is("*") ? TypeName.Form.POINTER : TypeName.Form.REFERENCE, null);
      if (mark.is("&&")) {
        // Like a const reference, it may stand for a temporary.
        type = new TypeName(type.form(), type.token(), type.parts(), null, true);
      }
      in.take("const");
    }
    return type;
  }

  TypeName dimensions(TypeName element) {
    if (!in.take("[")) {
      return element;
    }
    Expr length = in.sees("]") ? null : assignment();
    in.expect("]");
    return in.nested(() -> dimensions(element)).inside(TypeName.Form.ARRAY, length);
  }

  private TypeName functionType(TypeName result) {
    List<TypeName> parts = new ArrayList<>(List.of(result));
    for (Declaration parameter : in.scoped(this::parameters)) {
      parts.add(parameter.type());
    }
    return new TypeName(TypeName.Form.FUNCTION, result.token(), parts, null, false);
  }

  /** parameters = "(" [base declarator ["=" assignment] {"," …}] ")" */
  List<Declaration> parameters() {
    List<Declaration> parameters = new ArrayList<>();
    in.expect("(");
    if (in.sees("void") && in.peek(1).is(")")) {
      in.next();
    }
    while (!in.sees(")") && (parameters.isEmpty() || in.take(","))) {
      if (!startsType(0)) {
        throw in.isCpp ? noType() : Declined.unknown(in.peek().line(), in.peek().text());
      }
      Declarator declarator = declarator(baseType());
      if (in.sees("...")) {
        throw Declined.unknown(in.peek().line(), "...");
      }
      in.declare(declarator.name().text(), false);
      parameters.add(
          new Declaration(
              declarator.name(),
              declarator.type(),
              in.take("=") ? assignment() : null,
              false,
              List.of()));
    }
    in.expect(")");
    return parameters;
  }
}
