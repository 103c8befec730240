package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.StructText;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads declarations and statements. It is the parser's top layer. */
public final class Parser extends ExpressionParser {
  private static final Set<String> NEW_TYPES = words("struct class enum using typedef");

  /** The structs and enums that the declaration now being read has defined on its way. */
  private List<Stmt> defined = new ArrayList<>();

  private final Recovery recovery;

  private Parser(List<Token> tokens, boolean isCpp) {
    super(new Cursor(tokens, isCpp));
    recovery = new Recovery(in);
  }

  /** An error of syntax is the last statement, as one that is unread. */
  public static List<Stmt> program(List<Token> tokens, Includes includes, boolean isCpp) {
    Parser parser = new Parser(tokens, isCpp);
    parser.recovery.doubts = includes.hasStrange ? 1 : 0;
    List<Stmt> all = new ArrayList<>();
    while (!parser.in.atEnd()) {
      all.add(parser.recovery.read(parser::topLevel, false));
    }
    if (parser.recovery.error != null) {
      all.add(parser.recovery.stopAt(parser.recovery.error));
    }
    return all;
  }

  /** The expression of an {@code #if}. */
  public static Expr condition(List<Token> tokens) {
    return new Parser(tokens, true).expression();
  }

  private Stmt topLevel() {
    Token token = in.peek();
    if (in.sees("inline") && in.peek(1).is("namespace")) {
      in.next();
    }
    if (in.take("namespace")) {
      Token name = in.sees("{") ? token : in.name();
      if (in.sees("=")) {
        throw Declined.unknown(token.line(), "namespace =");
      }
      return new Stmt.Namespace(
          name, parts(() -> in.nested(() -> recovery.read(this::topLevel, false))));
    }
    // Old C may leave out a function's int, and g++ allows that for main.
    boolean hasNoType =
        in.peek(1).is("(")
            && token.kind() == Token.Kind.NAME
            && !Keywords.isKeyword(token.text())
            && (token.is("main") || !in.isCpp || token.text().indexOf("::", 1) > 0);
    if (!hasNoType && !startsDeclaration()) {
      boolean isStatement =
          in.isType(token.text()) != null
              || Keywords.isOfC(token.text())
              || Headers.find(token.text()) != null;
      throw token.is("}")
          ? Declined.error(token.line(), "error.extraBrace").mendedBy(Remedy.Way.REMOVE_BRACE)
          : isStatement ? Declined.error(token.line(), "error.outside") : noType();
    }
    return declaration(null);
  }

  private boolean startsDeclaration() {
    return startsType(0)
        || in.sees("typedef")
        || in.sees("using")
        || in.sees("template")
        || in.sees(";");
  }

  private List<Stmt> parts(Supplier<Stmt> part) {
    Token open = in.expect("{");
    List<Stmt> parts = new ArrayList<>();
    while (!in.take("}")) {
      if (in.atEnd()) {
        parts.add(
            recovery.stopAt(
                Declined.error(in.peek().line(), "error.openBrace", open.line())
                    .mendedBy(Remedy.Way.CLOSE_BRACE)));
        break;
      }
      parts.add(part.get());
    }
    return parts;
  }

  @Override
  Stmt.Block block() {
    return in.scoped(() -> new Stmt.Block(in.peek(), parts(this::statement), true));
  }

  /** {@code owner} is the name of the struct that it stands in. */
  private Stmt.Block declaration(@Nullable String owner) {
    Token token = in.peek();
    List<Stmt> outer = defined;
    List<Stmt> own = new ArrayList<>();
    defined = own;
    try {
      if (in.take("using")) {
        using();
      } else if (in.take("template")) {
        template(owner);
      } else if (!in.take(";")) {
        declarators(owner, List.of());
      }
    } finally {
      defined = outer;
    }
    return new Stmt.Block(token, own, false);
  }

  private void using() {
    if (in.take("namespace")) {
      defined.add(new Stmt.Using(in.name(), true));
    } else if (in.peek(1).is("=")) {
      Token name = in.name();
      in.next();
      defined.add(new Stmt.Alias(name, typeName(true), false));
      in.declare(name.text(), true);
    } else if (in.peek().text().contains("::") || in.peek(1).is(";")) {
      do {
        defined.add(new Stmt.Using(in.name(), false));
      } while (in.take(","));
    } else {
      throw in.unexpected();
    }
    in.expect(";");
  }

  private void template(@Nullable String owner) {
    recovery.doubts++;
    try {
      in.scoped(() -> templateFunction(owner));
    } finally {
      recovery.doubts--;
    }
  }

  private List<String> templateFunction(@Nullable String owner) {
    List<String> names = new ArrayList<>();
    in.expect("<");
    do {
      if (!(in.take("typename") || in.take("class")) || in.peek().kind() != Token.Kind.NAME) {
        throw Declined.unknown(in.peek().line(), "template");
      }
      names.add(in.peek().text());
      in.declare(in.next().text(), true);
    } while (in.take(","));
    if (!in.take(">") || in.sees("struct") || in.sees("class") || in.sees("using")) {
      throw Declined.unknown(in.peek().line(), "template");
    }
    declarators(owner, names);
    if (!(defined.get(defined.size() - 1) instanceof FunctionText function)) {
      throw Declined.unknown(in.peek().line(), "template");
    }
    templates.add(function.token().text());
    return names;
  }

  /** declarators = ["typedef"] base (function | [variable {"," variable}] ";") */
  private void declarators(@Nullable String owner, List<String> templateNames) {
    while (owner != null
        && (in.sees("explicit") || in.sees("inline") || in.sees("constexpr"))
        && in.peek(1).is(owner)
        && in.peek(2).is("(")) {
      in.next();
    }
    if (owner != null && in.sees(owner) && in.peek(1).is("(")) {
      defined.add(function(in.next(), null, templateNames, FunctionText.Role.METHOD));
      return;
    }
    String[] names = in.peek().text().split("::", -1);
    if (names.length == 2 && names[0].equals(names[1]) && in.peek(1).is("(")) {
      defined.add(function(in.next(), null, templateNames, FunctionText.Role.METHOD));
      return;
    }
    boolean isAlias = in.take("typedef");
    TypeName base = baseType();
    boolean isStatic = qualifiers.contains("static");
    FunctionText.Role role =
        owner == null || qualifiers.contains("friend")
            ? FunctionText.Role.FREE
            : isStatic ? FunctionText.Role.STATIC_METHOD : FunctionText.Role.METHOD;
    if (in.sees("typedef")) {
      throw Declined.unknown(in.peek().line(), "typedef");
    }
    if (in.sees(";")
        && !in.peek(-1).is("}")
        && !in.peek(-2).text().matches("struct|class|enum")
        && !isAlias
        && in.isCpp) {
      throw Declined.error(in.peek().line(), "error.noName", Quote.of(in.peek(-1).text()));
    }
    for (boolean more = !in.sees(";"); more; more = in.take(",")) {
      if (seesBindings(base)) {
        defined.add(variable(bindings(base)));
        continue;
      }
      Declarator declarator = declarator(base);
      Token name = declarator.name();
      if (name.is("")) {
        throw in.unexpected();
      }
      in.declare(name.text(), isAlias);
      if ((isAlias && in.sees("(")) || (owner != null && in.sees(":"))) {
        throw Declined.unknown(name.line(), name.text() + " " + in.peek().text());
      } else if (isAlias) {
        defined.add(new Stmt.Alias(name, declarator.type(), false));
      } else if (in.sees("(")
          && (in.peek(1).is(")")
              || (startsType(1) && !isMadeValue(1))
              || in.peek(in.closing(0, "(", ")") + 1).is("{"))) {
        FunctionText function = function(name, declarator.type(), templateNames, role);
        defined.add(function);
        if (function.body() != null) {
          return;
        }
      } else {
        defined.add(variable(new Declaration(name, declarator.type(), null, isStatic, List.of())));
      }
    }
    in.expect(";");
  }

  private Declaration variable(Declaration bare) {
    Expr value = in.take("=") ? assignment() : in.sees("(") || in.sees("{") ? firstValue() : null;
    return new Declaration(bare.token(), bare.type(), value, bare.isStatic(), bare.bindings());
  }

  private boolean seesBindings(TypeName base) {
    return base.token().is("auto") && (in.sees("[") || (in.sees("&") && in.peek(1).is("[")));
  }

  private Declaration bindings(TypeName base) {
    TypeName type = pointers(base);
    Token open = in.expect("[");
    List<Token> names = new ArrayList<>();
    do {
      in.declare(in.peek().text(), false);
      names.add(in.name());
    } while (in.take(","));
    in.expect("]");
    return new Declaration(open.as(Token.Kind.NAME, ""), type, null, false, names);
  }

  /** function = parameters ["const"] ["->" type] [":" name first-value {"," …}] [block] */
  private FunctionText function(
      Token name, @Nullable TypeName written, List<String> templateNames, FunctionText.Role role) {
    return in.scoped(
        () -> {
          List<Declaration> parameters = parameters();
          in.take("const");
          in.take("noexcept");
          TypeName result = in.take("->") ? typeName(false) : written;
          List<Expr> firstValues = new ArrayList<>();
          for (boolean more = in.take(":"); more; more = in.take(",")) {
            firstValues.add(Expr.of(Expr.Kind.MEMBER, in.name(), firstValue()));
          }
          if ((in.sees("=") && in.peek(1).text().matches("default|delete|0"))
              || in.sees("&")
              || in.sees("&&")) {
            throw Declined.unknown(name.line(), in.peek().text() + " " + in.peek(1).text());
          }
          if (!in.sees("{") && !in.sees(";") && !in.sees(",")) {
            in.expect("{");
          }
          int doubt = recovery.isMember(name) ? 1 : 0;
          recovery.doubts += doubt;
          try {
            return new FunctionText(
                name,
                result,
                parameters,
                templateNames,
                firstValues,
                in.sees("{") ? block() : null,
                role);
          } finally {
            recovery.doubts -= doubt;
          }
        });
  }

  @Override
  Token definedType() {
    Token keyword = in.next();
    Token name =
        in.sees("{") || in.sees(":")
            ? keyword.as(Token.Kind.NAME, keyword.text() + " " + in.position())
            : in.sees("class") || in.sees("struct") ? in.next() : in.name();
    if (name.is("class")
        || name.is("struct")
        || (in.sees(":") && in.peek(1).kind() == Token.Kind.NAME)) {
      throw Declined.unknown(keyword.line(), keyword.text() + " " + name.text() + " :");
    }
    // A variable hides a struct of its name.
    if (in.isType(name.text()) == null || (in.sees("{") && !in.hasVariableHere(name.text()))) {
      in.declare(name.text(), true);
    }
    if (keyword.is("enum")) {
      return enumerators(name);
    }
    if (in.sees("{")) {
      Access access = new Access(keyword.is("class"));
      // A method may use a type that the struct defines below it.
      int doubt = definesTypes() ? 1 : 0;
      recovery.doubts += doubt;
      try {
        List<Stmt> members = in.scoped(() -> parts(() -> member(name.text(), access)));
        defined.add(new StructText(name, members, access.hidden()));
      } finally {
        recovery.doubts -= doubt;
      }
    }
    return name;
  }

  private boolean definesTypes() {
    for (int i = 1, depth = 1; depth > 0 && in.peek(i).kind() != Token.Kind.END; i++) {
      depth += in.peek(i).nesting();
      if (depth == 1 && NEW_TYPES.contains(in.peek(i).text())) {
        return true;
      }
    }
    return false;
  }

  private Stmt member(String owner, Access access) {
    while (in.peek().text().matches("public|private|protected") && in.peek(1).is(":")) {
      access.isPrivate = !in.sees("public");
      in.moveTo(in.position() + 2);
    }
    if (in.sees("}")) {
      return new Stmt.Block(in.peek(), List.of(), false);
    }
    if (!startsDeclaration() && !in.sees(owner)) {
      throw in.sees("~") ? Declined.unknown(in.peek().line(), "~" + owner) : noType();
    }
    access.hasFriend |= in.sees("friend") || in.peek(1).is("friend");
    Stmt.Block declared = declaration(owner);
    access.note(declared);
    return declared;
  }

  /** Each becomes a constant int, one more than the last unless it has a value. */
  private Token enumerators(Token name) {
    Token type = name.as(Token.Kind.NAME, "int");
    if (in.take("{")) {
      defined.add(new Stmt.Alias(name, named(type, false), true));
      Expr next = Expr.of(Expr.Kind.LITERAL, name.as(Token.Kind.NUMBER, "0"));
      for (boolean more = true; more && !in.sees("}"); more = in.take(",")) {
        Token constant = in.name();
        in.declare(constant.text(), false);
        defined.add(
            new Declaration(
                constant, named(type, true), in.take("=") ? assignment() : next, false, List.of()));
        next =
            Expr.of(
                Expr.Kind.BINARY,
                name.as(Token.Kind.MARK, "+"),
                Expr.of(Expr.Kind.NAME, constant),
                Expr.of(Expr.Kind.LITERAL, name.as(Token.Kind.NUMBER, "1")));
      }
      in.expect("}");
    }
    return type;
  }

  private Stmt statement() {
    return recovery.read(this::knownStatement, true);
  }

  private Stmt knownStatement() {
    Token token = in.peek();
    return switch (token.text()) {
      case "{" -> block();
      case "if" -> {
        Expr test = inBrackets();
        yield new Stmt.If(token, test, body(), in.take("else") ? body() : null);
      }
      case "while" -> new Stmt.Loop(token, inBrackets(), null, body());
      case "do" -> {
        in.next();
        Stmt body = body();
        if (!in.sees("while")) {
          in.expect("while");
        }
        yield ended(new Stmt.Loop(token, inBrackets(), null, body));
      }
      case "for" -> in.scoped(this::forLoop);
      case "switch" -> {
        Expr value = inBrackets();
        if (!in.sees("{")) {
          throw Declined.unknown(token.line(), "switch");
        }
        yield new Stmt.Switch(token, value, block());
      }
      case "else" -> throw Declined.error(token.line(), "error.else");
      case "case", "default" -> {
        Stmt label = new Stmt.Label(in.next(), token.is("case") ? assignment() : null);
        if (in.sees("...")) {
          throw Declined.unknown(token.line(), "...");
        }
        in.expect(":");
        yield label;
      }
      case "break", "continue" -> ended(new Stmt.Jump(in.next(), null));
      case "goto" -> ended(new Stmt.Jump(in.next(), Expr.of(Expr.Kind.NAME, in.name())));
      case "return" -> ended(new Stmt.Jump(in.next(), in.sees(";") ? null : expression()));
      default -> simpleStatement();
    };
  }

  private Stmt simpleStatement() {
    Token token = in.peek();
    if (startsDeclaration()
        && !(startsType(0) && !in.sees("struct") && !in.sees("enum") && isMadeValue(0))) {
      return declaration(null);
    }
    if (token.kind() == Token.Kind.NAME && in.peek(1).is(":")) {
      in.name();
      in.next();
      return new Stmt.Label(token, null);
    }
    if (token.kind() == Token.Kind.NAME
        && !Keywords.isKeyword(token.text())
        && in.isType(token.text()) == null
        && Headers.find(token.text()) == null
        && (in.peek(1).kind() == Token.Kind.NAME || in.peek(1).kind() == Token.Kind.NUMBER)
        && in.peek(1).line() == token.line()) {
      // Two words in a row, of which the first is mistyped.
      throw Declined.error(token.line(), "error.undeclared", Quote.of(token.text()))
          .mendedBy(Remedy.Way.RESPELL, token.text());
    }
    return ended(new Stmt.Evaluate(token, expression()));
  }

  private Stmt ended(Stmt statement) {
    in.expect(";");
    return statement;
  }

  /** A label is a statement of its own here, so a body that starts with one takes the next too. */
  private Stmt body() {
    return in.scoped(
        () -> {
          Stmt first = statement();
          if (first instanceof Stmt.Label) {
            throw Declined.unknown(first.token().line(), first.token().text() + ":");
          }
          return first instanceof Stmt.Block block && !block.isScope()
              ? new Stmt.Block(block.token(), block.parts(), true)
              : first;
        });
  }

  /** Only such a declaration may stand in a test. */
  private boolean declaresWithValue() {
    int at = 0;
    while (at < Limits.NESTING && !in.peek(at).text().matches("[={;:)]")) {
      at++;
    }
    return in.peek(at).text().matches("[={:]");
  }

  /** A keyword, and the expression after it. */
  private Expr inBrackets() {
    Token keyword = in.next();
    in.expect("(");
    if (startsType(0) && !isMadeValue(0) && declaresWithValue()) {
      throw Declined.unknown(keyword.line(), keyword.text() + " (" + in.peek().text());
    }
    Expr inner = expression();
    if (in.sees(";")
        && !in.peek(1).is(")")
        && in.peek(1).line() == in.peek().line()
        && !keyword.is("while")) {
      // C++17 lets a statement stand before the test.
      throw Declined.unknown(keyword.line(), keyword.text() + " (;");
    }
    in.expect(")");
    return inner;
  }

  /**
   * for = "for" "(" (base declarator ":" assignment | statement [test] ";" [next]) ")" statement
   */
  private Stmt forLoop() {
    Token token = in.next();
    in.expect("(");
    int colon = 0;
    while (colon < Limits.NESTING
        && !in.peek(colon).is(":")
        && !in.peek(colon).is(";")
        && !in.peek(colon).is("=")) {
      colon++;
    }
    if (in.peek(colon).is(":") && startsType(0)) {
      TypeName base = baseType();
      Declaration item = seesBindings(base) ? bindings(base) : bare(declarator(base));
      in.expect(":");
      Expr range = assignment();
      in.expect(")");
      return new Stmt.ForEach(token, item, range, body());
    }
    Stmt first = simpleStatement();
    if (first instanceof Stmt.Label) {
      throw Declined.error(token.line(), "error.noType", Quote.of(first.token().text()));
    }
    if (startsType(0) && !isMadeValue(0) && declaresWithValue()) {
      throw Declined.unknown(token.line(), "for (; " + in.peek().text());
    }
    Expr test = in.sees(";") ? null : expression();
    in.expect(";");
    Expr next = in.sees(")") ? null : expression();
    in.expect(")");
    return new Stmt.Block(token, List.of(first, new Stmt.Loop(token, test, next, body())), true);
  }

  private Declaration bare(Declarator declarator) {
    in.declare(declarator.name().text(), false);
    return new Declaration(declarator.name(), declarator.type(), null, false, List.of());
  }
}
