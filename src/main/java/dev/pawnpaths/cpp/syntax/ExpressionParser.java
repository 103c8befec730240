package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads expressions. It is the parser's middle layer. */
abstract class ExpressionParser extends TypeParser {
  /** How tightly each binary operator binds. */
  private static final Map<String, Integer> LEVELS =
      levels("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %");

  private static final int SUM = LEVELS.getOrDefault("+", 0);
  private static final Set<String> ASSIGNMENTS = words("= += -= *= /= %= &= |= ^= <<= >>=");
  private static final Set<String> PREFIXES = words("++ -- + - ! ~ * &");
  private static final Set<String> VALUES = words("true false nullptr this");

  /** The names of the program's own function templates. */
  final Set<String> templates = new HashSet<>();

  ExpressionParser(Cursor in) {
    super(in);
  }

  private static Map<String, Integer> levels(String... loosestFirst) {
    Map<String, Integer> levels = new HashMap<>();
    for (int level = 0; level < loosestFirst.length; level++) {
      for (String operator : words(loosestFirst[level])) {
        levels.put(operator, level);
      }
    }
    return levels;
  }

  abstract Stmt.Block block();

  /** expression = assignment {"," assignment} */
  Expr expression() {
    Expr left = assignment();
    while (in.sees(",")) {
      left = Expr.of(Expr.Kind.BINARY, in.next(), left, assignment());
    }
    return left;
  }

  /** assignment = braces | binary ["?" expression ":" assignment | operator assignment] */
  @Override
  Expr assignment() {
    return in.nested(
        () -> {
          if (in.sees("{")) {
            return list(Expr.Kind.BRACES, "}");
          }
          Expr left = binary(0);
          if (in.sees("?")) {
            Token mark = in.next();
            Expr then = expression();
            in.expect(":");
            return Expr.of(Expr.Kind.CONDITIONAL, mark, left, then, assignment());
          }
          return ASSIGNMENTS.contains(in.peek().text())
              ? Expr.of(Expr.Kind.ASSIGNMENT, in.next(), left, assignment())
              : left;
        });
  }

  @Override
  Expr templateNumber() {
    return binary(SUM);
  }

  /** Reads operators that bind at least as tightly as those of this level. */
  private Expr binary(int loosest) {
    Expr left = unary();
    for (int level = level(); level >= loosest; level = level()) {
      left = Expr.of(Expr.Kind.BINARY, in.next(), left, binary(level + 1));
    }
    return left;
  }

  private int level() {
    return LEVELS.getOrDefault(in.peek().text(), -1);
  }

  /** From its opening bracket. A list in braces may end in a comma. */
  Expr list(Expr.Kind kind, String close) {
    Token open = in.next();
    List<Expr> items = new ArrayList<>();
    while (!in.sees(close)
        && (items.isEmpty() || in.take(","))
        && !(close.equals("}") && in.sees(close))) {
      if (in.sees(".") || (in.sees("[") && in.peek(3).is("="))) {
        throw Declined.unknown(open.line(), "{" + in.peek().text());
      }
      items.add(assignment());
    }
    in.expect(close);
    return Expr.of(kind, open, items, null);
  }

  /** unary = prefix unary | "(" type ")" unary | "sizeof" … | "new" … | "delete" … | postfix */
  private Expr unary() {
    Token token = in.peek();
    if (PREFIXES.contains(token.text())) {
      return Expr.of(Expr.Kind.PREFIX, in.next(), in.nested(this::unary));
    }
    if (in.take("sizeof")) {
      return seesTypeInBrackets()
          ? Expr.of(Expr.Kind.SIZEOF, token, List.of(), typeInBrackets())
          : Expr.of(Expr.Kind.SIZEOF, token, in.nested(this::unary));
    }
    if (seesTypeInBrackets()) {
      TypeName type = typeInBrackets();
      return in.sees("{")
          ? postfix(Expr.of(Expr.Kind.CAST, token, List.of(assignment()), type))
          : Expr.of(Expr.Kind.CAST, token, List.of(in.nested(this::unary)), type);
    }
    if (in.isCpp && in.take("new")) {
      if (in.sees("(")) {
        throw Declined.unknown(token.line(), "new (");
      }
      TypeName type = dimensions(pointers(baseType()));
      return Expr.of(
          Expr.Kind.NEW,
          token,
          in.sees("(") || in.sees("{") ? List.of(firstValue()) : List.of(),
          type);
    }
    if (in.isCpp && in.take("delete")) {
      if (in.take("[")) {
        in.expect("]");
      }
      return Expr.of(Expr.Kind.DELETE, token, in.nested(this::unary));
    }
    return postfix(primary());
  }

  /** The {@code (a, b)} or {@code {a, b}} that gives something its first value. */
  Expr firstValue() {
    return in.sees("(") ? list(Expr.Kind.ARGUMENTS, ")") : assignment();
  }

  private boolean seesTypeInBrackets() {
    return in.sees("(") && startsType(1) && !isMadeValue(1);
  }

  /**
   * Whether the type that starts here is that of a value, as in {@code int(a)} or {@code P{1, 2}}.
   */
  @Override
  boolean isMadeValue(int ahead) {
    int at = ahead + 1;
    for (int open = 0; in.peek(at).is("<") || open > 0; at++) {
      Token token = in.peek(at);
      open += token.is("<") ? 1 : token.is(">") ? -1 : token.is(">>") ? -2 : 0;
      if (token.is(";") || token.kind() == Token.Kind.END || at > Limits.NESTING) {
        return false;
      }
    }
    boolean isDeclarator =
        in.peek(at + 1).is("*")
            || in.peek(at + 1).is("&")
            || in.peek(ahead).is("decltype")
            || (in.peek(at + 2).is(")")
                && in.peek(at + 3).text().matches("[=;\\[]")
                && in.peek(at + 1).kind() == Token.Kind.NAME);
    return in.peek(at).is("{")
        || (in.peek(at).is("::") && in.peek(at + 2).is("("))
        || (in.peek(at).is("(") && !isDeclarator);
  }

  private TypeName typeInBrackets() {
    in.expect("(");
    TypeName type = typeName(false);
    in.expect(")");
    return type;
  }

  /** postfix = primary {"[" expression "]" | arguments | "." name | "->" name | "++" | "--"} */
  private Expr postfix(Expr first) {
    for (Expr left = first; ; ) {
      Token token = in.peek();
      if (in.take("[")) {
        left = Expr.of(Expr.Kind.INDEX, token, left, expression());
        in.expect("]");
      } else if (in.sees("(")) {
        List<Expr> parts = new ArrayList<>(List.of(left));
        parts.addAll(list(Expr.Kind.ARGUMENTS, ")").parts());
        left = Expr.of(Expr.Kind.CALL, left.token(), parts, null);
      } else if (in.take(".")) {
        left = Expr.of(Expr.Kind.MEMBER, in.name(), left);
      } else if (in.take("->")) {
        left =
            Expr.of(
                Expr.Kind.MEMBER,
                in.name(),
                Expr.of(Expr.Kind.PREFIX, token.as(Token.Kind.MARK, "*"), left));
      } else if (in.sees("++") || in.sees("--")) {
        left = Expr.of(Expr.Kind.POSTFIX, in.next(), left);
      } else {
        return left;
      }
    }
  }

  /** primary = literal | "(" expression ")" | lambda | type (arguments | braces) | name */
  private Expr primary() {
    Token token = in.peek();
    if (token.kind() == Token.Kind.STRING) {
      List<Expr> pieces = new ArrayList<>();
      while (in.peek().kind() == Token.Kind.STRING) {
        pieces.add(Expr.of(Expr.Kind.LITERAL, in.next()));
      }
      // These macros of <cinttypes> stand for strings, so nothing is missing before one.
      if (in.peek().text().startsWith("PRI") || in.peek().text().startsWith("SCN")) {
        throw Declined.unknown(in.peek().line(), in.peek().text());
      }
      return Expr.of(Expr.Kind.LITERAL, token, pieces, null);
    }
    if (token.kind() == Token.Kind.NUMBER || token.kind() == Token.Kind.CHARACTER) {
      return Expr.of(Expr.Kind.LITERAL, in.next());
    }
    if (in.sees("::") || (in.sees("(") && in.peek(1).is("{"))) {
      throw Declined.unknown(token.line(), token.text() + in.peek(1).text());
    }
    if (in.take("(")) {
      Expr inner = expression();
      in.expect(")");
      return inner;
    }
    if (in.sees("[")) {
      return in.scoped(this::lambda);
    }
    if (in.take("static_cast")) {
      in.expect("<");
      TypeName type = typeName(false);
      in.expectClosingAngle();
      return made(type, token);
    }
    if (startsType(0)) {
      if (in.peek(1).kind() == Token.Kind.NAME
          && in.peek(1).text().matches("long|int|short|char|double")
          && !token.is("typename")) {
        throw Declined.error(
            token.line(),
            in.peek(2).is("(") || in.peek(3).is("(") ? "error.cast" : "error.unexpected",
            Quote.of(token.text()));
      }
      return made(baseType(), token);
    }
    Token name = VALUES.contains(token.text()) ? in.next() : in.name();
    if (in.sees("<")
        && (in.peek(1).is(">") || (startsType(1) && !isMadeValue(1)))
        && isTemplate(name)) {
      in.next();
      TypeName given = in.sees(">") ? null : typeName(false);
      if (given == null || !in.take(">") || !in.sees("(")) {
        throw Declined.unknown(name.line(), name.text() + "<…>");
      }
      return Expr.of(Expr.Kind.NAME, name, List.of(), given);
    }
    return Expr.of(Expr.Kind.NAME, name);
  }

  private boolean isTemplate(Token name) {
    return templates.contains(name.text()) || in.isType(name.text()) == null;
  }

  private Expr made(TypeName type, Token token) {
    if (in.take("::")) {
      return Expr.of(Expr.Kind.LIMIT, in.name(), List.of(), type);
    }
    if (!in.sees("(") && !in.sees("{")) {
      throw Declined.error(token.line(), "error.unexpected", Quote.of(token.text()));
    }
    return Expr.of(Expr.Kind.CAST, token, List.of(firstValue()), type);
  }

  /** lambda = "[" {"=" | "&" [name] | name} "]" [parameters] ["->" type] block */
  private Expr lambda() {
    Token open = in.expect("[");
    List<Expr> captures = new ArrayList<>();
    while (!in.sees("]") && (captures.isEmpty() || in.take(","))) {
      Token first =
          in.sees("&") || in.sees("=") || in.sees("this") || in.sees("*") ? in.next() : in.name();
      boolean hasName = first.is("&") && in.peek().kind() == Token.Kind.NAME;
      captures.add(
          hasName
              ? Expr.of(Expr.Kind.PREFIX, first, Expr.of(Expr.Kind.NAME, in.next()))
              : Expr.of(Expr.Kind.NAME, first));
    }
    if (in.sees("=") || in.sees("(") || in.sees("{") || (in.sees("]") && in.peek(1).is("<"))) {
      throw Declined.unknown(open.line(), "[" + in.peek().text());
    }
    in.expect("]");
    List<Declaration> parameters = in.sees("(") ? parameters() : List.of();
    in.take("mutable");
    TypeName result =
        in.take("->") ? typeName(false) : named(open.as(Token.Kind.NAME, "auto"), false);
    FunctionText text =
        new FunctionText(
            open.as(Token.Kind.NAME, "lambda"),
            result,
            parameters,
            List.of(),
            List.of(),
            block(),
            FunctionText.Role.FREE);
    return new Expr(Expr.Kind.LAMBDA, open, captures, null, text, 1, 1);
  }
}
