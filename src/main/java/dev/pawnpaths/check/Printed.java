package dev.pawnpaths.check;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a program's output says.
 *
 * @param number its answer, or null if it has none that is whole
 * @param extra whether there is more than the answer, which a judge would not accept
 * @param floating whether the answer is printed as a floating-point number
 */
record Printed(@Nullable BigInteger number, boolean extra, boolean floating) {
  /** Far longer than any count. A longer run of digits is read in pieces, and so is wrong. */
  private static final int MAX_DIGITS = 40;

  static final Pattern NUMBER =
      Pattern.compile("(-?+\\d{1," + MAX_DIGITS + "}+)(\\.\\d++)?+(e[-+]\\d++|E[-+]?+\\d++)?+");

  static Printed read(String output, BigInteger expected) {
    String text = output.strip();
    MatchResult found = answerIn(text, expected);
    if (found == null) {
      return new Printed(null, false, false);
    }
    BigInteger number = found.group(3) == null ? new BigInteger(found.group(1)) : null;
    boolean floating = found.group(2) != null || found.group(3) != null;
    boolean padded = !floating && !found.group().equals(String.valueOf(number));
    return new Printed(number, padded || !found.group().equals(text), floating);
  }

  /**
   * Of the numbers that are the only one on their line, the right one, or else the last that has
   * its line to itself. Failing that, the number that ends the text, as a table's does, or the only
   * one. Otherwise we cannot tell which is the answer.
   */
  static @Nullable MatchResult answerIn(String text, BigInteger expected) {
    List<MatchResult> all = NUMBER.matcher(text).results().toList();
    String right = expected.toString();
    MatchResult alone = null;
    for (int i = 0; i < all.size(); i++) {
      MatchResult number = all.get(i);
      String before = text.substring(i == 0 ? 0 : all.get(i - 1).end(), number.start());
      String after =
          text.substring(
              number.end(), i + 1 == all.size() ? text.length() : all.get(i + 1).start());
      if ((i == 0 || before.contains("\n")) && (i + 1 == all.size() || after.contains("\n"))) {
        boolean endsLine = after.lines().findFirst().orElse("").isBlank();
        // A 0 or a 1 among words is as likely to be a time or a flag.
        if (number.group().equals(right) && (endsLine || right.length() > 1)) {
          return number;
        }
        alone =
            endsLine && before.substring(before.lastIndexOf('\n') + 1).isBlank() ? number : alone;
      }
    }
    MatchResult last = all.isEmpty() ? null : all.get(all.size() - 1);
    return last != null
            && (all.size() == 1
                || (last.end() == text.length() && (alone == null || last.group().equals(right))))
        ? last
        : alone;
  }
}
