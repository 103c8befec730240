package dev.pawnpaths.quiz;

import dev.pawnpaths.board.TypedText;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a learner typed, as a number; or else no number, and the key of a message that says why.
 * Whatever could mean two numbers is left unread.
 */
public record Answer(@Nullable BigInteger number, String messageKey) {
  /** In characters. The longest count of a question has 59 digits. */
  static final int MAX_LENGTH = 200;

  /** The number, between the words and marks that people put round it. 1.000 may be a thousand. */
  private static final Pattern WORDING =
      Pattern.compile(
          "(?i)(?:(?:the )?answer|ans|答案|答|一共|共)? *(?:is|是|为|為|有)? *[:=]?"
              + " *(?<sign>[-+]?)(?<digits>.*?)(?:\\.(?:0|00|0{4,}))?"
              + " *(?:paths?|ways?|[条條](?:路[径徑线線]?)?|[种種](?:走法)?|[个個])? *[.!]?");

  /** Plain, or one kind of separator between threes, fours, or Indian twos and a three. */
  private static final Pattern DIGITS =
      Pattern.compile(
          "\\d+|[1-9]\\d{0,2}([,' _])\\d{3}(?:\\1\\d{3})*|[1-9]\\d{0,3}([,' _])\\d{4}(?:\\2\\d{4})*"
              + "|[1-9]\\d?(?:,\\d\\d)+,\\d{3}");

  private static final Pattern EXPONENT =
      Pattern.compile("(?i)\\d[\\d.]*(?:e[-+]?| *[x×*] *10\\^)\\d+");

  public static Answer read(String typed) {
    if (typed.length() > MAX_LENGTH) {
      return new Answer(null, "unreadable.long");
    }
    String text = TypedText.plain(typed);
    if (text.isEmpty()) {
      return new Answer(null, "unreadable.blank");
    }
    Matcher wording = WORDING.matcher(text);
    String digits = wording.matches() ? wording.group("digits") : "";
    if (DIGITS.matcher(digits).matches()) {
      return new Answer(new BigInteger(wording.group("sign") + digits.replaceAll("\\D", "")), "");
    }
    return new Answer(
        null, EXPONENT.matcher(digits).matches() ? "unreadable.exponent" : "unreadable.other");
  }
}
