package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.text.Quote;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A place in the tokens, and which names are types there. C cannot be parsed without that. */
final class Cursor {
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Map<String, Boolean>> isTypeByName =
      new ArrayDeque<>(List.of(new HashMap<>()));
  private int at;
  private int depth;
  final boolean isCpp;

  /**
   * A name such as {@code std::cin} becomes one token. The program's own namespaces are merged, and
   * attributes are dropped.
   */
  Cursor(List<Token> separate, boolean isCpp) {
    this.isCpp = isCpp;
    Set<String> namespaces = new HashSet<>();
    for (int i = 0; i < separate.size(); i++) {
      Token token = separate.get(i);
      if (token.is("__attribute__") || (token.is("[") && separate.get(i + 1).is("["))) {
        i = attributeEnd(separate, i);
        continue;
      }
      if (token.is("namespace") && (i == 0 || !separate.get(i - 1).is("using"))) {
        namespaces.add(separate.get(i + 1).text());
      }
      // What follows a template's arguments, as in vector<int>::iterator, is not a global name.
      if (token.is("::")
          && isName(separate.get(i + 1))
          && !(i > 0 && separate.get(i - 1).is(">"))
          && !separate.get(i + 1).text().matches(".*(?:iterator|type|reference)")) {
        token = separate.get(++i);
        boolean isNamespace =
            separate.get(i + 1).is("::") || token.is("std") || namespaces.contains(token.text());
        token = isNamespace ? token : token.as(token.kind(), "::" + token.text());
      }
      for (int parts = 0;
          isName(token)
              && separate.get(i + 1).is("::")
              && separate.get(i + 2).kind() == Token.Kind.NAME
              && parts < 3;
          parts++) {
        i += 2;
        boolean isOwn = namespaces.contains(token.text()) && !token.is("std");
        token = token.as(token.kind(), (isOwn ? "" : token.text() + "::") + separate.get(i).text());
      }
      tokens.add(token);
    }
  }

  private static boolean isName(Token token) {
    return token.kind() == Token.Kind.NAME && !Keywords.isKeyword(token.text());
  }

  private static int attributeEnd(List<Token> separate, int start) {
    int end = separate.get(start).is("[") ? start : start + 1;
    for (int open = 0; end < separate.size() - 1; end++) {
      open += separate.get(end).nesting();
      if (separate
          .get(end)
          .text()
          .matches(".*(?:con|de)structor.*|.*(?:packed|aligned|cleanup|vector_size|mode).*")) {
        break;
      }
      if (open <= 0) {
        return end;
      }
    }
    throw new Declined(
        separate.get(start).line(), "cpp.unknown", Quote.of(separate.get(start).text()));
  }

  Token peek() {
    return tokens.get(at);
  }

  Token peek(int ahead) {
    return tokens.get(Math.max(0, Math.min(at + ahead, tokens.size() - 1)));
  }

  boolean sees(String text) {
    return peek().is(text);
  }

  boolean atEnd() {
    return peek().kind() == Token.Kind.END;
  }

  Token next() {
    if (atEnd()) {
      throw unexpected();
    }
    return tokens.get(at++);
  }

  boolean take(String text) {
    boolean isThere = sees(text);
    at += isThere ? 1 : 0;
    return isThere;
  }

  /** What is missing belongs after the token before, which may be on an earlier line. */
  Token expect(String text) {
    if (!sees(text)
        && text.equals(";")
        && peek().line() == peek(-1).line()
        && !atEnd()
        && !sees("}")) {
      // Within a line, an operator is as likely to be missing.
      throw Declined.error(
          peek().line(), "error.between", Quote.of(peek(-1).text()), Quote.of(peek().text()));
    }
    if (!sees(text)) {
      throw Declined.error(
              peek(-1).line(), "error.expected", Quote.of(text), Quote.of(peek(-1).text()))
          .mendedBy(Remedy.Way.INSERT, text);
    }
    return next();
  }

  /** The first half of a {@code >>} may close a template's arguments. */
  void expectClosingAngle() {
    if (sees(">>")) {
      tokens.set(at, peek().as(Token.Kind.MARK, ">"));
    } else {
      expect(">");
    }
  }

  Token name() {
    if (peek().kind() != Token.Kind.NAME) {
      throw unexpected();
    }
    if (isCpp ? Keywords.isKeyword(peek().text()) : Keywords.isOfC(peek().text())) {
      Declined error = Declined.error(peek().line(), "error.keyword", Quote.of(peek().text()));
      throw Keywords.isOfC(peek().text()) ? unexpected() : error.as(Declined.Kind.ONLY_C);
    }
    return next();
  }

  Declined unexpected() {
    return atEnd()
        ? Declined.error(peek().line(), "error.ended")
        : Declined.error(peek().line(), "error.unexpected", Quote.of(peek().text()));
  }

  /** How far ahead the bracket closes that opens {@code ahead} tokens from here. */
  int closing(int ahead, String open, String close) {
    for (int i = ahead, unclosed = 0; peek(i).kind() != Token.Kind.END; i++) {
      unclosed += peek(i).is(open) ? 1 : peek(i).is(close) ? -1 : 0;
      if (unclosed == 0) {
        return i;
      }
    }
    throw Declined.error(peek(ahead).line(), "error.unclosed", Quote.of(open));
  }

  /** Passes a bracket and all that it holds. */
  void skip(String open, String close) {
    at += closing(0, open, close) + 1;
  }

  /** Runs a rule that may hold itself. */
  <T> T nested(Supplier<T> rule) {
    if (++depth > Limits.NESTING) {
      throw new Declined(peek().line(), "cpp.nesting", Limits.NESTING);
    }
    try {
      return rule.get();
    } finally {
      depth--;
    }
  }

  /** Runs a rule whose names are forgotten at its end. */
  <T> T scoped(Supplier<T> rule) {
    isTypeByName.push(new HashMap<>());
    try {
      return nested(rule);
    } finally {
      isTypeByName.pop();
    }
  }

  int position() {
    return at;
  }

  void moveToEnd() {
    at = tokens.size() - 1;
  }

  void moveTo(int position) {
    at = position;
  }

  void declare(String name, boolean isType) {
    isTypeByName.getFirst().put(name, isType);
  }

  boolean hasVariableHere(String name) {
    return Boolean.FALSE.equals(isTypeByName.getFirst().get(name));
  }

  /** Null if the program has not declared the name. */
  @Nullable Boolean isType(String name) {
    for (Map<String, Boolean> scope : isTypeByName) {
      Boolean isType = scope.get(name);
      if (isType != null) {
        return isType;
      }
    }
    return null;
  }
}
