package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what it means that the parser cannot read a statement. Our grammar is whole only for the
 * common words. So a statement that has just those is an error, and any other is passed over.
 */
final class Recovery {
  /** A few marks that are written together, and that we read as two. */
  private static final Set<String> RARE_PAIRS =
      TypeParser.words("?: <: <% %> %: :> .* ->* <=> {. ,. ifconstexpr");

  private static final Set<String> ONLY_DECLARE =
      TypeParser.words("template typedef using static_assert extern");

  private static final Set<String> TYPE_KEYS = TypeParser.words("struct class union enum");

  private final Cursor in;

  /** What the statements that were passed over may have declared. */
  private final Set<String> unread = new HashSet<>();

  /** The error of which we are sure, once there is one. Nothing after it is read. */
  @Nullable Declined error;

  /** While this is over 0, we may not know which names are types, as in a template. */
  int doubts;

  Recovery(Cursor in) {
    this.in = in;
  }

  /**
   * In a function, what ends in braces is a statement that does something. Outside, it is a
   * function.
   */
  Stmt read(Supplier<Stmt> rule, boolean isInFunction) {
    int start = in.position();
    try {
      if (unread.contains(in.peek().text())
          && in.peek(1).text().matches("[*&<]")
          && in.isType(in.peek().text()) == null) {
        // It may well declare a variable of a type that was passed over.
        throw Declined.unknown(in.peek().line(), in.peek().text());
      }
      return rule.get();
    } catch (Declined declined) {
      int reached = in.position() - start;
      in.moveTo(start);
      Token rare = declined.isError() ? rareToken(reached) : null;
      if (error != null || (declined.isError() && rare == null && doubts == 0)) {
        return stopAt(declined);
      }
      Declined why =
          declined.isError()
              ? Declined.unknown(declined.line(), (rare == null ? in.peek(reached) : rare).text())
              : declined.unlessLacking();
      if (in.sees("case") || in.sees("default")) {
        // Without its label, a switch would go wrong in silence.
        throw why.as(Declined.Kind.UNSURE);
      }
      return passOver(why, isInFunction);
    }
  }

  /** The statements before an error are kept, since one of them may have an earlier error. */
  Stmt stopAt(Declined found) {
    Declined first = error == null ? found : error;
    error = first;
    in.moveToEnd();
    return new Stmt.Unread(in.peek(), first, List.of(), List.of(), false);
  }

  private @Nullable Token rareToken(int reached) {
    for (int i = 0; i <= reached + 1; i++) {
      Token token = in.peek(i);
      Token next = in.peek(i + 1);
      boolean isLiteralWithWord =
          token.end() == next.start()
              && (token.kind() == Token.Kind.NAME
                  ? token.text().matches("u8|[uUL]") && next.text().matches("[\"'].*")
                  : token.kind() == Token.Kind.STRING && next.text().matches("sv?|_\\w+"));
      if (Keywords.isRare(token.text())
          || unread.contains(token.text())
          || isMember(token)
          || (Headers.entry("#" + token.text() + "()") != null && !token.is("assert"))
          || isLiteralWithWord
          || (token.is("(") && next.is("{") && in.peek(i - 1).kind() != Token.Kind.NAME)
          || RARE_PAIRS.contains(token.text() + next.text())) {
        return token;
      }
    }
    return null;
  }

  /** Such as {@code Point::size}, of which we know less than the struct does. */
  boolean isMember(Token name) {
    int colons = name.text().indexOf("::");
    String owner = colons < 0 ? "" : name.text().substring(0, colons);
    return Boolean.TRUE.equals(in.isType(owner)) || unread.contains(owner);
  }

  private Stmt passOver(Declined why, boolean isInFunction) {
    Token first = in.peek();
    int start = in.position();
    List<String> names = new ArrayList<>();
    List<String> used = new ArrayList<>();
    boolean goesOnAfterBraces = false;
    boolean isType = false;
    boolean hasBody = false;
    if (in.take("template") && in.sees("<")) {
      skipAngles();
    }
    while (!in.take(";") || in.sees("else") || (first.is("do") && in.sees("while"))) {
      Token token = in.peek();
      if (token.nesting() < 0 || in.atEnd()) {
        throw why.as(Declined.Kind.UNSURE);
      }
      if (token.nesting() == 0) {
        isType |= TYPE_KEYS.contains(token.text());
        goesOnAfterBraces |=
            isType || (token.is("=") && !first.is("template") && !in.peek(-1).is("operator"));
        boolean isNew = in.isType(token.text()) == null && Headers.find(token.text()) == null;
        if (token.kind() == Token.Kind.NAME && !Keywords.isKeyword(token.text())) {
          (isNew || in.peek(1).is("(") || TYPE_KEYS.contains(in.peek(-1).text()) ? names : used)
              .add(token.text());
        }
        in.next();
        continue;
      }
      int close = in.closing(0, token.text(), token.is("(") ? ")" : token.is("[") ? "]" : "}");
      for (int i = 1; i < close && first.is("enum"); i++) {
        names.add(in.peek(i).text());
      }
      in.moveTo(in.position() + close + 1);
      if (token.is("{")
          && !goesOnAfterBraces
          && !in.peek().text().matches("[;,{(.]|else|catch")
          && !first.is("do")) {
        hasBody = true;
        break;
      }
    }

    unread.addAll(names);
    boolean isInert =
        (ONLY_DECLARE.contains(first.text()) && !(first.is("extern") && hasBody))
            || (isType && in.peek(-2).is("}"))
            || (hasBody && !isInFunction && !first.is("extern"));
    if (!isInert) {
      names.addAll(used);
    }
    List<String> words =
        IntStream.range(start - in.position(), 0).mapToObj(i -> in.peek(i).text()).toList();
    return new Stmt.Unread(first, why, names, isInert ? List.of() : words, isInert);
  }

  private void skipAngles() {
    for (int open = 0; open > 0 || in.sees("<"); ) {
      Token token = in.next();
      open += token.is("<") ? 1 : token.is(">") ? -1 : token.is(">>") ? -2 : 0;
    }
  }
}
