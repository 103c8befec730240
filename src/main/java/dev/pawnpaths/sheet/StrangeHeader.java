package dev.pawnpaths.sheet;

import dev.pawnpaths.board.TypedText;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Tells whether a line may be a header in words that we do not know. The order of the cells below
 * it is then unknown, so the sheet is refused: to pass over it could answer other boards.
 */
final class StrangeHeader {
  private static final Pattern LETTER = Words.word("[nmxy]");
  private static final Pattern HORSE = Words.word(Words.HORSE + "|[xy]");
  private static final Pattern GOAL =
      Words.word("goal|target|end|destination|finish|(?:[终終]|b ?)[点點]|目[标標]|[nm]");
  private static final Pattern SETTING = Words.word(Words.SETTING);
  private static final Pattern PART =
      Pattern.compile(HORSE + "|" + GOAL + "|" + SETTING + "|" + Words.word("[a-z]x"));

  /**
   * Two names for the halves of one point: they differ in one character, as hx and hy do; or they
   * have one stem, as GoalRow and GoalCol have; or each names an axis.
   */
  private static final Pattern PAIR =
      Pattern.compile(
          "(\\S*)\\S \\1\\S|\\S(\\S) \\S\\2|x(\\S++) y\\3|(\\S{5})\\S++ \\4\\S++"
              + "|(?:\\S*(?:rows?|col(?:umn)?s?|width|height|[行列][数數]?) ?\\b){2}",
          Pattern.UNICODE_CHARACTER_CLASS);

  private StrangeHeader() {}

  /** For a title. {@code rowBelow} is empty unless the first row follows at once. */
  static boolean mayBeTitle(String title, String rowBelow) {
    return contradicts(title, JudgeLine.FIELDS) || linesUp(title, rowBelow);
  }

  /**
   * For a line of words among rows that have these columns. It must name two of a board's parts.
   */
  static boolean mayBeRow(String row, List<String> columns, String rowBelow) {
    return PART.matcher(Words.plain(row)).results().count() >= 2
        && (contradicts(row, columns) || linesUp(row, rowBelow));
  }

  /**
   * Whether the line gives a board's parts in another order than the columns have. If it has all
   * four letters, they tell the order, and the words round them are only a legend.
   */
  private static boolean contradicts(String typed, List<String> columns) {
    String line = Words.plain(typed);
    List<String> letters =
        LETTER.matcher(line).results().map(MatchResult::group).distinct().toList();
    List<String> shared = letters.stream().filter(columns::contains).toList();
    if (!shared.equals(columns.stream().filter(letters::contains).toList())) {
      return true;
    }
    if (letters.size() == JudgeLine.FIELDS.size()) {
      return shared.size() < letters.size();
    }
    return GOAL.matcher(line).find()
        && (SETTING.matcher(line).find()
            || (HORSE.matcher(line).find()
                && isHorseFirst(line) != isHorseFirst(String.join(" ", columns))));
  }

  private static boolean isHorseFirst(String line) {
    return start(HORSE, line) < start(GOAL, line);
  }

  private static int start(Pattern part, String line) {
    return part.matcher(line).results().findFirst().map(MatchResult::start).orElse(line.length());
  }

  /** Whether the line has a name over each of the row's cells, or over each of its points. */
  private static boolean linesUp(String typed, String typedRow) {
    String line = Words.plain(typed);
    String row = Words.plain(typedRow);
    char separator = Cells.separator(line);
    List<String> cells = Cells.loosely(line, separator);
    List<String> names = cells.stream().filter(Words::hasLetter).toList();
    if (names.size() < 2
        || cells.stream().anyMatch(JudgeLine::isNumber)
        || Words.isSampleLabel(line)) {
      return false;
    }
    if (separator == ' ') {
      int below = Cells.loosely(row.replace(", ", ","), ' ').size();
      return (names.size() == JudgeLine.FIELDS.size() || names.size() == below)
          && !Words.hasTitleWord(line)
          && areNames(TypedText.plain(typed), names);
    }
    if (row.indexOf(separator) < 0) {
      return false;
    }
    if (names.size() >= JudgeLine.FIELDS.size()) {
      return names.size() == filledCells(row, separator)
          || names.stream().noneMatch(name -> name.contains(" "))
          || hasPair(names);
    }
    boolean overMergedCells =
        names.size() == 2 && cells.lastIndexOf(names.get(1)) == cells.indexOf(names.get(0)) + 2;
    boolean overPoints = names.size() == filledCells(row, separator) || row.startsWith("(");
    return (overMergedCells || overPoints || hasPair(names)) && !Words.hasTitleWord(line);
  }

  private static long filledCells(String row, char separator) {
    return Cells.isUnclosed(row, separator)
        ? 0
        : Cells.split(row, separator).stream().filter(cell -> !cell.isEmpty()).count();
  }

  /**
   * Spaces part the words of a title too, so words alone are not enough. Names come in pairs, or
   * are all short and in one case. Two of them, over two points, only must not read as a sentence.
   */
  private static boolean areNames(String typed, List<String> names) {
    if (names.size() < JudgeLine.FIELDS.size()) {
      return hasPair(names) || !typed.matches("\\p{Lu}[\\p{Ll} ]++");
    }
    return hasPair(names) || typed.matches("(?:[a-z\\d]{1,4}+\\b *+)++|(?:[A-Z\\d]{1,4}+\\b *+)++");
  }

  private static boolean hasPair(List<String> names) {
    return IntStream.range(1, names.size())
        .anyMatch(i -> PAIR.matcher(names.get(i - 1) + " " + names.get(i)).matches());
  }
}
