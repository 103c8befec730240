package dev.pawnpaths.cpp.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import dev.pawnpaths.text.TypedText;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers, characters and strings as they are written in a source. */
final class Literals {
  private static final Pattern INTEGER =
      Pattern.compile("(0x|0b|0(?=\\d)|)([\\da-f]+?)(u?l{0,2}|l{1,2}u)");
  private static final Pattern FLOATING =
      Pattern.compile("(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?[fl]?");

  /**
   * Forms that we lack: a floating one in hexadecimal, and the suffixes of the library and of g++.
   */
  private static final Pattern RARE =
      Pattern.compile("0x.*p.*|.*\\d\\.?(?:[uz]{1,2}|[ijqwd][fl]?|h|min|[mun]?s|y|f\\d+x?|_\\w+)");

  private static final int MAX_LENGTH = 200;

  private Literals() {}

  static Value number(Token token) {
    String text = token.text().replace("'", "").toLowerCase(Locale.ROOT);
    if (text.length() < 10
        && TypedText.isDigits(text)
        && (text.length() == 1 || text.charAt(0) != '0')) {
      return Value.constant(Type.INT, Long.parseLong(text));
    }
    if (text.length() <= MAX_LENGTH
        && !text.startsWith("0x")
        && (text.contains(".") || text.contains("e"))) {
      if (FLOATING.matcher(text).matches()) {
        boolean isFloat = text.endsWith("f");
        String digits = text.replace("l", "");
        if (text.endsWith("l") && !digits.matches("\\d{1,15}\\.?[05]?0*")) {
          throw Declined.unknown(token.line(), token.text());
        }
        return Value.constant(
            isFloat ? Type.FLOAT : text.endsWith("l") ? Type.LONG_DOUBLE : Type.DOUBLE,
            Double.doubleToRawLongBits(
                isFloat ? Float.parseFloat(text) : Double.parseDouble(digits)));
      }
    } else if (text.length() <= MAX_LENGTH) {
      Matcher parts = INTEGER.matcher(text);
      if (parts.matches()) {
        return integer(parts.group(1), parts.group(2), parts.group(3), token);
      }
    }
    throw text.length() > MAX_LENGTH || RARE.matcher(text).matches()
        ? Declined.unknown(token.line(), token.text())
        : notANumber(token);
  }

  private static Declined notANumber(Token token) {
    return Declined.error(token.line(), "error.number", Quote.of(token.text()));
  }

  /** Its type is the first that holds it. A decimal one is unsigned only if it says so. */
  private static Value integer(String prefix, String digits, String suffix, Token token) {
    long value;
    try {
      value =
          Long.parseUnsignedLong(
              digits,
              prefix.isEmpty() ? 10 : prefix.equals("0x") ? 16 : prefix.equals("0b") ? 2 : 8);
    } catch (NumberFormatException e) {
      throw digits.length() > 16 ? Declined.unknown(token.line(), token.text()) : notANumber(token);
    }
    for (Type type :
        List.of(
            Type.INT, Type.UNSIGNED, Type.PLAIN_LONG, Type.SIZE, Type.LONG, Type.UNSIGNED_LONG)) {
      boolean isAllowed =
          (type.isUnsigned ? suffix.contains("u") || !prefix.isEmpty() : !suffix.contains("u"))
              && (suffix.contains("ll")
                  ? type.name.endsWith("long long")
                  : type.bytes == 8 || !suffix.contains("l"));
      if (isAllowed && type.wrap(value) == value && (value >= 0 || type.isUnsignedLong())) {
        return Value.constant(type, value);
      }
    }
    throw Declined.unknown(token.line(), token.text());
  }

  static Value character(Token token) {
    String bytes = bytes(token);
    if (bytes.isEmpty()) {
      throw Declined.error(token.line(), "error.unexpected", Quote.of(token.text()));
    }
    // g++ makes an int of several, such as '/n'.
    return bytes.length() == 1
        ? Value.constant(Type.CHAR, (byte) bytes.charAt(0))
        : Value.constant(Type.INT, bytes.chars().reduce(0, (all, next) -> all << Byte.SIZE | next));
  }

  /** What stands between the quotes, as bytes of UTF-8. Each is a character up to 255. */
  static String bytes(Token token) {
    String text =
        new String(
            token.text().substring(1, token.text().length() - 1).getBytes(UTF_8), ISO_8859_1);
    StringBuilder bytes = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      char c = text.charAt(i++);
      if (c != '\\' || i == text.length()) {
        bytes.append(c);
        continue;
      }
      int radix = text.charAt(i) == 'x' ? 16 : 8;
      int start = radix == 16 ? i + 1 : i;
      int end = start;
      while (end < text.length()
          && end - start < 3
          && Character.digit(text.charAt(end), radix) >= 0) {
        end++;
      }
      if (end > start) {
        bytes.append((char) (Integer.parseInt(text, start, end, radix) & 0xFF));
        i = end;
      } else if ("xuU".indexOf(text.charAt(i)) >= 0) {
        throw Declined.unknown(token.line(), "\\" + text.charAt(i));
      } else {
        int known = "ntrabfve".indexOf(text.charAt(i));
        bytes.append(known < 0 ? text.charAt(i) : "\n\t\r\7\b\f\13\33".charAt(known));
        i++;
      }
    }
    return bytes.toString();
  }
}
