package dev.pawnpaths.diagnosis;

import java.math.BigInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a program's output says.
 *
 * @param number its answer, or null if it has none that is whole
 * @param extra whether there is more than the answer, which a judge would not accept
 * @param floating whether the answer is printed as a floating-point number
 * @param start where the answer starts in the output, or 0
 * @param end where it ends, or 0 if there is none
 */
public record Printed(
    @Nullable BigInteger number, boolean extra, boolean floating, int start, int end) {
  /** Far longer than any count. A longer run of digits is read in pieces, and so is wrong. */
  private static final int MAX_DIGITS = 40;

  public static final Pattern NUMBER =
      Pattern.compile("(-?+\\d{1," + MAX_DIGITS + "}+)(\\.\\d++)?+(e[-+]\\d++|E[-+]?+\\d++)?+");

  /**
   * As the judge compares: it ignores spaces at the line's end and blank lines after it, and
   * nothing else.
   */
  public static boolean isJust(String answer, String output) {
    return output.startsWith(answer)
        && output.chars().skip(answer.length()).allMatch(c -> " \t\r\n".indexOf(c) >= 0);
  }

  public static Printed read(String output, BigInteger expected) {
    return read(output, 0, output.length(), expected);
  }

  /** For a caller who knows that the answer, if there is one, is in this part of the output. */
  public static Printed read(String output, int from, int to, BigInteger expected) {
    String part = output.substring(from, to);
    MatchResult found = answerIn(part.strip(), expected);
    if (found == null) {
      return new Printed(null, false, false, 0, 0);
    }
    BigInteger number = found.group(3) == null ? new BigInteger(found.group(1)) : null;
    boolean floating = found.group(2) != null || found.group(3) != null;
    boolean padded = !floating && !found.group().equals(String.valueOf(number));
    int offset = to - part.stripLeading().length();
    return new Printed(
        number,
        padded || !isJust(found.group(), output),
        floating,
        offset + found.start(),
        offset + found.end());
  }

  /**
   * Of the numbers that are the only one on their line, the right one, or else the last that has
   * its line to itself. Failing that, the number that ends the text, as a table's does, or the only
   * one. Otherwise we cannot tell which is the answer.
   */
  public static @Nullable MatchResult answerIn(String text, BigInteger expected) {
    Matcher number = NUMBER.matcher(text);
    String right = expected.toString();
    MatchResult alone = null;
    MatchResult only = null;
    boolean hasSeveral = false;
    // Two numbers settle a line, so a long line of them is not read to its end.
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      if (!number.region(start, end).find()) {
        continue;
      }
      MatchResult first = number.toMatchResult();
      boolean sharesLine = number.find();
      hasSeveral |= sharesLine || only != null;
      only = first;
      if (!sharesLine) {
        boolean endsLine = text.substring(first.end(), end).split("\r", -1)[0].isBlank();
        // A 0 or a 1 among words is as likely to be a time or a flag.
        if (first.group().equals(right) && (endsLine || right.length() > 1)) {
          return first;
        }
        alone = endsLine && text.substring(start, first.start()).isBlank() ? first : alone;
      }
    }
    MatchResult last = hasSeveral ? atEnd(text) : only;
    return last != null && (alone == null || last.group().equals(right)) ? last : alone;
  }

  /** The number that ends the text, if one does. */
  private static @Nullable MatchResult atEnd(String text) {
    int start = text.length();
    while (start > 0 && "0123456789.eE+-".indexOf(text.charAt(start - 1)) >= 0) {
      start--;
    }
    for (Matcher number = NUMBER.matcher(text).region(start, text.length()); number.find(); ) {
      if (number.end() == text.length()) {
        return number.toMatchResult();
      }
    }
    return null;
  }
}
