package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the parser makes of a source. The kinds hold each other, so they share a file. */
public final class Syntax {
  private Syntax() {}

  /**
   * An expression. Its token is its operator, its name or its literal.
   *
   * @param size how many expressions it is made of, itself included
   */
  public record Expr(
      Kind kind,
      Token token,
      List<Expr> parts,
      @Nullable TypeName type,
      @Nullable FunctionText lambda,
      int size,
      int depth) {
    public enum Kind {
      LITERAL,
      /** Its type is the T of {@code read<T>()}. */
      NAME,
      PREFIX,
      POSTFIX,
      BINARY,
      ASSIGNMENT,
      CONDITIONAL,
      /** What is called, and then the arguments. */
      CALL,
      INDEX,
      /** The token is the member's name. {@code p->a} is {@code (*p).a}. */
      MEMBER,
      /** {@code (T) a}, {@code T(a, b)} or {@code T{a, b}}. */
      CAST,
      SIZEOF,
      BRACES,
      /** The {@code (a, b)} of {@code T name(a, b)}. */
      ARGUMENTS,
      /** {@code numeric_limits<T>::max}. The token is the last name. */
      LIMIT,
      NEW,
      DELETE,
      /** Its parts are what it captures: names, and prefixes & and =. */
      LAMBDA
    }

    public static Expr of(Kind kind, Token token, Expr... parts) {
      return of(kind, token, List.of(parts), null);
    }

    static Expr of(Kind kind, Token token, List<Expr> parts, @Nullable TypeName type) {
      int size = 1;
      int depth = 0;
      for (Expr part : parts) {
        size += part.size;
        depth = Math.max(depth, part.depth);
      }
      if (depth >= Limits.NESTING) {
        throw new Declined(token.line(), "cpp.nesting", Limits.NESTING);
      }
      return new Expr(kind, token, parts, type, null, size, depth + 1);
    }

    /** Whether it is this operator, between two operands. */
    public boolean isBinary(String operator) {
      return (kind == Kind.BINARY || kind == Kind.ASSIGNMENT) && token.is(operator);
    }

    public Expr part(int index) {
      return parts.get(index);
    }

    public int line() {
      return token.line();
    }
  }

  /**
   * A type as it is written.
   *
   * @param parts a template's arguments; or what it points to or holds; or a result and parameters
   * @param size an array's length, or a number among a template's arguments, or what decltype asks
   */
  public record TypeName(
      Form form, Token token, List<TypeName> parts, @Nullable Expr size, boolean isConst) {
    public enum Form {
      NAMED,
      POINTER,
      REFERENCE,
      ARRAY,
      FUNCTION,
      ITERATOR,
      DECLTYPE
    }

    TypeName inside(Form outer, @Nullable Expr length) {
      return new TypeName(outer, token, List.of(this), length, isConst && outer != Form.POINTER);
    }

    public TypeName part() {
      return parts.get(0);
    }

    public boolean isReference() {
      return form == Form.REFERENCE;
    }
  }

  public sealed interface Stmt {
    Token token();

    /** Without {@code isScope}, what it declares belongs to the block round it. */
    record Block(Token token, List<Stmt> parts, boolean isScope) implements Stmt {}

    record Evaluate(Token token, Expr expression) implements Stmt {}

    record If(Token token, Expr test, Stmt then, @Nullable Stmt otherwise) implements Stmt {}

    /** A while, a do, or a for without its first part. */
    record Loop(Token token, @Nullable Expr test, @Nullable Expr next, Stmt body) implements Stmt {}

    record ForEach(Token token, Declaration item, Expr range, Stmt body) implements Stmt {}

    record Switch(Token token, Expr value, Block body) implements Stmt {}

    /** The token is case, default or the label's name. */
    record Label(Token token, @Nullable Expr value) implements Stmt {}

    /** The token is break, continue, return or goto. */
    record Jump(Token token, @Nullable Expr value) implements Stmt {}

    record Alias(Token token, TypeName type, boolean isEnum) implements Stmt {}

    /** The token is the name after {@code using}, or after {@code using namespace}. */
    record Using(Token token, boolean isNamespace) implements Stmt {}

    /** Its names are not kept apart from those round it. */
    record Namespace(Token token, List<Stmt> parts) implements Stmt {}

    /**
     * What we could not read, and have passed over.
     *
     * @param names those that it may declare
     * @param words all that it holds, if it is not inert. None of them is known to be undeclared.
     * @param isInert whether it only declares them, and does nothing when it is reached
     */
    record Unread(
        Token token, Declined why, List<String> names, List<String> words, boolean isInert)
        implements Stmt {}
  }

  /**
   * A variable, a field or a parameter. The token is its name, which a parameter may lack.
   *
   * @param bindings the names in {@code auto [a, b]}
   */
  public record Declaration(
      Token token, TypeName type, @Nullable Expr value, boolean isStatic, List<Token> bindings)
      implements Stmt {}

  /**
   * A function. The token is its name, such as {@code dfs}, {@code operator+} or {@code
   * Big::print}.
   *
   * @param result null for a constructor
   * @param firstValues a constructor's {@code : a(1), b(2)}, each with its field as the token
   * @param body null if it is only declared
   */
  public record FunctionText(
      Token token,
      @Nullable TypeName result,
      List<Declaration> parameters,
      List<String> templateNames,
      List<Expr> firstValues,
      Stmt.@Nullable Block body,
      Role role)
      implements Stmt {
    public enum Role {
      /** A friend too. */
      FREE,
      METHOD,
      STATIC_METHOD
    }
  }

  /** {@code hidden} names the private members. That of a constructor is empty. */
  public record StructText(Token token, List<Stmt> members, Set<String> hidden) implements Stmt {}
}
