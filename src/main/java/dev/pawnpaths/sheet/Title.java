package dev.pawnpaths.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a title from a damaged board, by the line's shape.
 *
 * <p>In a title, each number follows a label of its own: {@code Year 8 Set 2}. In a board, numbers
 * stand side by side. Call a number <em>bare</em> if no label stands just before it. A title may
 * have one, as {@code 7年级3班} and {@code Class 7 3} do. A line with two is a board, whatever else it
 * says: {@code Test 6 6 3}. What stands in for a number, such as {@code #N/A} or {@code l0}, counts
 * as a number.
 */
final class Title {
  private static final Pattern DATE =
      Pattern.compile("(?:\\d{4}[-/.]\\d\\d?[-/.]|\\d\\d?[-/.]\\d\\d?[-/.]\\d\\d)\\d\\d?\\b");

  /** A number, which is group 1, or a label. Dates, times, ranges and years are labels. */
  private static final Pattern TOKEN =
      Pattern.compile(
          DATE
              + "|20[1-9]\\d \\d\\d? \\d\\d?$|\\d++(?:[:/-]\\d++)++|(?:19|20)\\d\\d\\b(?![ ,;|"
              + "\t]++\\d)"
              + "|(#[a-z/0]++[!?]|(?:#?n/?a|\\d\\d?-[a-z]{3}(?!-)|nan|null|none|[lo]?\\d[\\dlo.]*+(?:x\\d++)?+)(?![a-z]))"
              + "|[a-z\\d]++|[\\p{L}&&[^a-z]]++");

  private static final Pattern SPELLED_NUMBER =
      Pattern.compile("zero|one|two|three|four|five|six|seven|eight|nine|ten|[零一二三四五六七八九十]++");

  /** A label that is a word, and not a mere letter or a code such as {@code 7b}. */
  private static final Pattern WORD = Pattern.compile("[a-z]{2}|[\\p{L}&&[^a-z]]");

  private static final Pattern CAPITAL_OR_CHINESE = Pattern.compile("\\p{Lu}\\p{Ll}|\\p{IsHan}");

  private static final Pattern LONE_VALUE =
      Pattern.compile("[#(]?\\d++(?:[:./-]\\d++)?+[.)]?|[#.]++");

  private static final Pattern LONG_WORD = Pattern.compile("[a-z]{4}|\\p{IsHan}{2}|班");
  private static final Pattern DIGITS = Pattern.compile("\\d++");

  /** With one of these, numbers that each have a label still spell out a board. */
  private static final Pattern DESCRIBES_BOARD =
      Pattern.compile(
          Words.word(Words.HORSE + "|rows?|col(?:umn)?s?|width|height")
              + "|\\dx\\d++\\D++\\d++x\\d");

  private Title() {}

  static boolean isOne(String line) {
    return !Words.isSetting(line) && !mayBeBoard(line);
  }

  /** No board stands above a header, so a lone value or a few words with two numbers is a title. */
  static boolean isOneAboveHeader(String typed) {
    String line = Words.plain(typed);
    List<MatchResult> tokens = TOKEN.matcher(line).results().toList();
    return isOne(typed)
        || LONE_VALUE.matcher(line).matches()
        || (!Words.isSetting(line)
            && DIGITS.matcher(line).results().count() <= 2
            && !isInFourCells(line)
            && tokens.stream()
                .anyMatch(
                    token -> token.group(1) == null && LONG_WORD.matcher(token.group()).find()));
  }

  static boolean hasOnlyWords(String typed) {
    String line = Words.plain(typed);
    return Words.hasLetter(line)
        && TOKEN.matcher(line).results().allMatch(token -> token.group(1) == null);
  }

  private static boolean mayBeBoard(String typed) {
    String line = Words.plain(typed);
    if (Words.hasLetter(line) && (line.contains("≤") || line.contains("<="))) {
      return false; // The limits from a problem's statement.
    }
    if (DIGITS.matcher(line).results().count() >= 3
        && DESCRIBES_BOARD.matcher(line).find()
        && !DATE.matcher(line).find()
        && !Words.hasOwnTitleWord(line)) {
      return true;
    }
    boolean hasFourValues = JudgeLine.values(line).size() == JudgeLine.FIELDS.size();
    List<String> labels = new ArrayList<>();
    int numbers = 0;
    int bare = 0;
    boolean afterLabel = false;
    for (Matcher token = TOKEN.matcher(line); token.find(); ) {
      boolean isNumber =
          token.group(1) != null
              || (hasFourValues && SPELLED_NUMBER.matcher(token.group()).matches());
      if (isNumber) {
        numbers++;
        bare += afterLabel ? 0 : 1;
      } else {
        labels.add(token.group());
      }
      afterLabel = !isNumber;
    }
    if (bare >= 2 || labels.isEmpty()) {
      return true;
    }
    if (!Words.hasLetter(line)) {
      return !DATE.matcher(line).lookingAt();
    }
    if (labels.stream().noneMatch(WORD.asPredicate())) {
      return numbers >= (hasFourValues ? 1 : 2);
    }
    return hasFourValues && mayBeBoardWithWords(typed, labels, numbers, bare);
  }

  /** A line with just four values has a board's width, so less is needed to take it for one. */
  private static boolean mayBeBoardWithWords(
      String line, List<String> labels, int numbers, int bare) {
    // A placeholder, such as TBD, is the same wherever it stands.
    if (labels.size() >= 2 && Set.copyOf(labels).size() == 1) {
      return true;
    }
    boolean readsAsTitle = CAPITAL_OR_CHINESE.matcher(line).find() || Words.hasTitleWord(line);
    return isInFourCells(Words.plain(line))
        ? bare > 0 || (numbers > 0 && !readsAsTitle)
        : bare > 0 && numbers >= 2 && !readsAsTitle;
  }

  private static boolean isInFourCells(String line) {
    char separator = Cells.separator(line);
    List<String> cells = Cells.loosely(line, separator);
    return separator != ' '
        && cells.size() - Collections.frequency(cells, "") == JudgeLine.FIELDS.size();
  }
}
