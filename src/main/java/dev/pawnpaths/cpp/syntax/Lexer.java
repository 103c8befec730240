package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.text.Quote;
import dev.pawnpaths.text.TypedText;
import java.util.ArrayList;
import java.util.List;

/** Cuts a source into tokens, and drops its comments. */
public final class Lexer {
  /** The longer ones first. {@link #token} lists their second characters. */
  private static final List<String> LONG_MARKS =
      List.of(
          "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
          "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "::", "##");

  private static final String MARKS = "{}[]()<>;:,.?~!+-*/%^&|=#";

  private final String source;
  private final List<Token> tokens = new ArrayList<>();
  private int at;
  private int line = 1;
  private boolean startsLine = true;

  private Lexer(String source) {
    this.source = source;
    at = source.startsWith("\uFEFF") ? 1 : 0;
  }

  /** The last token is the END. */
  public static List<Token> tokens(String source) {
    Lexer lexer = new Lexer(source);
    while (lexer.skipSpace()) {
      int start = lexer.at;
      int line = lexer.line;
      Token.Kind kind = lexer.token();
      lexer.tokens.add(
          new Token(kind, source.substring(start, lexer.at), line, start, lexer.startsLine));
      lexer.startsLine = false;
    }
    int last = lexer.tokens.isEmpty() ? 1 : lexer.tokens.get(lexer.tokens.size() - 1).line();
    lexer.tokens.add(new Token(Token.Kind.END, "", last, source.length(), true));
    return lexer.tokens;
  }

  private char peek(int ahead) {
    return at + ahead < source.length() ? source.charAt(at + ahead) : '\n';
  }

  private boolean atLineEnd() {
    return peek(0) == '\n' || peek(0) == '\r';
  }

  /** Passes one character, or one line end of any system. */
  private void advance() {
    line += atLineEnd() ? 1 : 0;
    at += source.startsWith("\r\n", at) ? 2 : 1;
  }

  /** Passes a backslash that joins two lines, if there is one. */
  private boolean splice() {
    int ahead = 1;
    while (peek(0) == '\\' && (peek(ahead) == ' ' || peek(ahead) == '\t')) {
      ahead++;
    }
    if (peek(0) != '\\' || (peek(ahead) != '\n' && peek(ahead) != '\r')) {
      return false;
    }
    at += ahead;
    advance();
    return true;
  }

  /** Returns whether a token follows. */
  private boolean skipSpace() {
    while (at < source.length()) {
      char next = peek(0);
      if (next > '/' && next != '\\') {
        return true;
      } else if (next == ' ') {
        at++;
      } else if (source.startsWith("//", at)) {
        while (!atLineEnd()) {
          if (!splice()) {
            at++;
          }
        }
      } else if (source.startsWith("/*", at)) {
        int end = source.indexOf("*/", at + 2);
        if (end < 0) {
          throw Declined.error(line, "error.unclosed", Quote.of("/*"));
        }
        while (at < end + 2) {
          advance();
        }
      } else if (next == 0 || (next >= '\t' && next <= '\r')) {
        startsLine |= atLineEnd();
        advance();
      } else if (!splice()) {
        return true;
      }
    }
    return false;
  }

  private Token.Kind token() {
    char first = peek(0);
    if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
      do {
        at += "eEpP".indexOf(peek(0)) >= 0 && (peek(1) == '+' || peek(1) == '-') ? 2 : 1;
      } while (isInName(peek(0)) || peek(0) == '.' || (peek(0) == '\'' && isInName(peek(1))));
      return Token.Kind.NUMBER;
    }
    if (isInName(first)) {
      int start = at;
      while (isInName(peek(0))) {
        at++;
      }
      if (peek(0) == '"' && source.substring(start, at).matches("(?:u8|[uUL])?R")) {
        throw new Declined(line, "cpp.unknown", Quote.of("R\""));
      }
      return Token.Kind.NAME;
    }
    if (first == '"' || first == '\'') {
      return quoted(first);
    }
    for (String mark : "<>=.+-&|:#".indexOf(peek(1)) < 0 ? List.<String>of() : LONG_MARKS) {
      if (mark.charAt(0) == first && source.startsWith(mark, at)) {
        at += mark.length();
        return Token.Kind.MARK;
      }
    }
    at += Character.charCount(source.codePointAt(at));
    return MARKS.indexOf(first) >= 0 ? Token.Kind.MARK : Token.Kind.INVALID;
  }

  /** A quote that is not closed takes the rest of its line, and is invalid. */
  private Token.Kind quoted(char quote) {
    for (at++; !atLineEnd(); at++) {
      if (peek(0) == quote) {
        at++;
        return quote == '"' ? Token.Kind.STRING : Token.Kind.CHARACTER;
      }
      if (peek(0) == '\\' && (peek(1) == '\n' || peek(1) == '\r')) {
        throw new Declined(line, "cpp.unknown", Quote.of("\\"));
      }
      at += peek(0) == '\\' ? 1 : 0;
    }
    return Token.Kind.INVALID;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /**
   * g++ takes Chinese names. A full-width letter is more likely an accident of the input method.
   */
  private static boolean isInName(char c) {
    return isDigit(c) || c == '_' || c == '$' || (Character.isLetter(c) && c < '！');
  }

  /** Why an invalid token cannot be read. */
  static Declined refusal(Token token) {
    String text = token.text();
    if (text.startsWith("\"") || text.startsWith("'")) {
      return Declined.error(token.line(), "error.unclosed", Quote.of(text.substring(0, 1)));
    }
    String plain = TypedText.ascii(text);
    if (plain.equals(text)
        && text.charAt(0) >= 0x80
        && Character.isUnicodeIdentifierPart(text.codePointAt(0))) {
      return new Declined(token.line(), "cpp.unknown", Quote.of(text));
    }
    if (plain.isBlank() || Character.isISOControl(text.charAt(0))) {
      return Declined.error(token.line(), "error.invisible").mendedBy(Remedy.Way.PLAIN_CHARACTERS);
    }
    return plain.equals(text)
        ? Declined.error(token.line(), "error.unexpected", Quote.of(text))
        : Declined.error(token.line(), "error.fullWidth", Quote.of(text), Quote.of(plain))
            .mendedBy(Remedy.Way.PLAIN_CHARACTERS);
  }
}
