package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Numbers;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What printf and cout make of a value. */
final class Format {
  /** Group 1 is the flags, 2 the width, 3 the precision, 4 the size and 5 the conversion. */
  static final Pattern CONVERSION =
      Pattern.compile(
          "%([-+ #0I*]*+)(\\d{0,4}+)(?:\\.(\\d{0,2}+))?+(hh|h|ll|l|L|q|z|j|t)?+(.?+)",
          Pattern.DOTALL);

  /** Formatting a double takes as long as this many steps. */
  private static final int STEPS_FOR_DOUBLE = 3000;

  private static final int STEPS_FOR_CONVERSION = 60;

  private Format() {}

  static String printf(Machine m, String format, List<Value> values, long[] given) {
    StringBuilder text = new StringBuilder();
    int next = 0;
    Matcher found = CONVERSION.matcher(format);
    int copied = 0;
    for (; found.find(); copied = found.end()) {
      text.append(format, copied, found.start());
      if (found.group().equals("%%")) {
        m.spend(STEPS_FOR_CONVERSION);
        text.append('%');
      } else if (next < given.length) {
        String one = one(m, found, values.get(next), given[next++]);
        m.spend(STEPS_FOR_CONVERSION + one.length());
        text.append(one);
      } else {
        throw new Declined(m.line, "cpp.undefined", found.group());
      }
    }
    return text.append(format, copied, format.length()).toString();
  }

  /** The integer type that a conversion reads or writes. glibc takes the I of %I64d for a flag. */
  static Type integerType(Matcher conversion) {
    boolean isUnsigned = !"di".contains(conversion.group(5));
    return switch (Objects.requireNonNullElse(conversion.group(4), "")) {
      case "" -> isUnsigned ? Type.UNSIGNED : Type.INT;
      case "h" -> isUnsigned ? Type.UNSIGNED_SHORT : Type.SHORT;
      case "hh" -> isUnsigned ? Type.UNSIGNED_CHAR : Type.CHAR;
      default -> isUnsigned ? Type.UNSIGNED_LONG : Type.LONG;
    };
  }

  private static String one(Machine m, Matcher conversion, Value value, long bits) {
    String flags = conversion.group(1);
    String letter = conversion.group(5);
    Type type = Numbers.promoted(value.type());
    int precision = conversion.group(3) == null ? -1 : Integer.parseInt("0" + conversion.group(3));
    boolean isPlain = !flags.contains("#") && !flags.contains("*") && !letter.isEmpty();
    String text;
    if (flags.equals("I") && conversion.group(2).equals("64")) {
      m.note(Finding.Kind.WINDOWS_FORMAT, m.line, null, 0, 0);
    }
    if (isPlain
        && "diuxXo".contains(letter)
        && type.isInteger()
        && type != Type.INT128
        && precision < 0) {
      text = integer(m, integerType(conversion), type, bits, letter, value.origin());
    } else if (isPlain
        && "fgeFGE".contains(letter)
        && type.kind == Type.Kind.FLOATING
        && "L".equals(conversion.group(4)) == (type == Type.LONG_DOUBLE)) {
      text =
          floating(
              m,
              Numbers.real(bits),
              Character.toLowerCase(letter.charAt(0)),
              precision < 0 ? 6 : precision);
      text = Character.isUpperCase(letter.charAt(0)) ? text.toUpperCase(Locale.ROOT) : text;
    } else if (isPlain && letter.equals("c") && type.isInteger()) {
      text = String.valueOf((char) (bits & 0xFF));
    } else if (isPlain && letter.equals("s") && Texts.isText(type) && !type.is("string")) {
      text = Texts.ofPointer(m, bits);
      text = precision < 0 ? text : text.substring(0, Math.min(precision, text.length()));
    } else {
      throw new Declined(m.line, "cpp.format", conversion.group(), type.toString());
    }
    if ("difgeFGE".contains(letter) && !text.startsWith("-")) {
      text = (flags.contains("+") ? "+" : flags.contains(" ") ? " " : "") + text;
    }
    int width = Integer.parseInt("0" + conversion.group(2));
    if (flags.contains("0") && !flags.contains("-") && !"cs".contains(letter)) {
      int sign = "+- ".indexOf(text.charAt(0)) >= 0 ? 1 : 0;
      return text.substring(0, sign) + pad(text.substring(sign), width - sign, '0', false);
    }
    return pad(text, width, ' ', flags.contains("-"));
  }

  /** An int is passed in the low half of a register, and g++ leaves the high half 0. */
  private static String integer(
      Machine m, Type asked, Type given, long value, String letter, @Nullable Origin origin) {
    long shown = asked.wrap(given.bytes == 4 ? value & 0xFFFFFFFFL : value);
    if (shown != value) {
      m.note(Finding.Kind.NARROWED, m.line, asked.bytes < given.bytes ? null : origin, value, 0);
    }
    String digits =
        asked.isUnsigned
            ? Long.toUnsignedString(shown, letter.equals("u") ? 10 : letter.equals("o") ? 8 : 16)
            : Long.toString(shown);
    return letter.equals("X") ? digits.toUpperCase(Locale.ROOT) : digits;
  }

  static String pad(String text, int width, char padding, boolean isLeft) {
    String more = String.valueOf(padding).repeat(Math.max(0, width - text.length()));
    return isLeft ? text + more : more + text;
  }

  /** As %f, %e or %g. glibc rounds the exact value, with a tie going to the even digit. */
  static String floating(Machine m, double value, char style, int precision) {
    m.spend(STEPS_FOR_DOUBLE);
    if (Double.isNaN(value)) {
      throw new Declined(m.line, "cpp.undefined", "nan");
    }
    String sign = Numbers.bits(value) < 0 ? "-" : "";
    if (Double.isInfinite(value)) {
      return sign + "inf";
    }
    BigDecimal exact = new BigDecimal(Math.abs(value));
    if (style == 'f') {
      return sign + exact.setScale(precision, RoundingMode.HALF_EVEN).toPlainString();
    }
    int digits = style == 'e' ? precision + 1 : Math.max(1, precision);
    BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
    int exponent = value == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
    if (style == 'g' && exponent >= -4 && exponent < digits) {
      return sign + rounded.stripTrailingZeros().toPlainString();
    }
    BigDecimal first = rounded.movePointLeft(exponent);
    return sign
        + (style == 'g'
                ? first.stripTrailingZeros()
                : first.setScale(precision, RoundingMode.HALF_EVEN))
            .toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + pad(Integer.toString(Math.abs(exponent)), 2, '0', false);
  }
}
