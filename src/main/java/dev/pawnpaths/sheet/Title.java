package dev.pawnpaths.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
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
              + "|(#[a-z/0]++[!?]|(?:#?n/?a|nan|null|none|[lo]?\\d[\\dlo.]*+(?:x\\d++)?+)(?![a-z]))"
              + "|[a-z\\d]++|[\\p{L}&&[^a-z]]++");

  private static final Pattern SPELLED_NUMBER =
      Pattern.compile("zero|one|two|three|four|five|six|seven|eight|nine|ten|[零一二三四五六七八九十]++");

  /** A label that is a word, and not a mere letter or a code such as {@code 7b}. */
  private static final Pattern WORD = Pattern.compile("[a-z]{2}|[\\p{L}&&[^a-z]]");

  private static final Pattern CAPITAL_OR_CHINESE = Pattern.compile("\\p{Lu}\\p{Ll}|\\p{IsHan}");

  private static final Pattern LONE_VALUE =
      Pattern.compile("[#(]?\\d++(?:[:./-]\\d++)?+[.)]?|[#.]++");

  private Title() {}

  static boolean isOne(String line) {
    return !Words.isSetting(line) && !mayBeBoard(line);
  }

  /** Above a header no board is spread over lines, so a lone value such as 2026 is a title too. */
  static boolean isOneAboveHeader(String line) {
    return isOne(line) || LONE_VALUE.matcher(Words.plain(line)).matches();
  }

  static boolean hasOnlyWords(String typed) {
    String line = Words.plain(typed);
    return Words.hasLetter(line)
        && TOKEN.matcher(line).results().allMatch(token -> token.group(1) == null);
  }

  private static boolean mayBeBoard(String typed) {
    String line = Words.plain(typed);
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
    char separator = Cells.separator(Words.plain(line));
    List<String> cells = Cells.loosely(Words.plain(line), separator);
    boolean isInCells =
        separator != ' '
            && cells.size() - Collections.frequency(cells, "") == JudgeLine.FIELDS.size();
    return isInCells
        ? bare > 0 || (numbers > 0 && !readsAsTitle)
        : bare > 0 && numbers >= 2 && !readsAsTitle;
  }
}
