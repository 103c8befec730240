package dev.pawnpaths.api;

import dev.pawnpaths.api.Lines.Line;
import dev.pawnpaths.board.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards from lines, as they are typed, or pasted or saved from a spreadsheet. After any
 * title, every line is a header or a board, good or bad, so the answers stay in step with the
 * lines.
 */
final class Sheet {
  private static final int MAX_TITLE_LINES = 20;

  record Row(Line line, @Nullable Header header) {
    Map<String, Object> fields() {
      return header == null ? JudgeLine.read(line.text()) : header.read(line.text());
    }
  }

  private Sheet() {}

  static Map<String, Object> onlyBoard(String text) {
    List<Row> rows = rows(text, 1);
    if (rows.size() > 1) {
      throw Problem.unreadable(
          "There is more than one line. Send one board here, or several to /v1/batch.");
    }
    return rows.get(0).fields();
  }

  /**
   * At least one row. It stops soon after {@code max}, for the caller to refuse.
   *
   * @throws Problem if there is no board, a header is wrong, or most lines are not boards
   */
  static List<Row> rows(String text, int max) {
    int limit = MAX_TITLE_LINES + 2 * (max + JudgeLine.FIELDS.size());
    List<Line> lines = Lines.of(text, limit);
    List<Row> rows = new ArrayList<>();
    Header header = null;
    for (Line line : lines.subList(titleLines(lines), lines.size())) {
      Header next = Header.named(line.text());
      if (next == null) {
        rows.add(new Row(line, header));
      } else {
        header = next.checked();
      }
    }
    if (rows.isEmpty() || (lines.size() == limit && rows.size() <= max)) {
      throw Problem.unreadable(
          "Too few lines are boards. Send JSON with its names in double quotes, or a line n m x y,"
              + " such as 6 6 3 3.");
    }
    return rows.size() == lines.size() && isOneBoard(lines) ? List.of(joined(lines)) : rows;
  }

  /**
   * All that is above the first header; or without one, the lines at the top that cannot be boards.
   */
  private static int titleLines(List<Line> lines) {
    int top = Math.min(lines.size(), MAX_TITLE_LINES);
    for (int i = 0; i < top && !JudgeLine.isFourNumbers(lines.get(i).text()); i++) {
      if (Header.named(lines.get(i).text()) != null) {
        return i;
      }
    }
    int titles = 0;
    while (titles < top && isTitle(lines.get(titles).text())) {
      titles++;
    }
    if (titles > 0 && titles < lines.size()) {
      Header above = Header.of(lines.get(titles - 1).text());
      if (above.mayName(lines.get(titles).text())) {
        throw above.unreadable();
      }
    }
    return titles;
  }

  /**
   * A mistyped board, or a line such as "modulus 7", must get its problem and not be passed over.
   */
  private static boolean isTitle(String line) {
    List<String> values = JudgeLine.values(line.replace('=', ' '));
    long numbers = values.stream().filter(value -> Character.isDigit(value.charAt(0))).count();
    boolean hasWord =
        values.stream()
            .anyMatch(
                value -> value.chars().limit(Numbers.MAX_LENGTH).anyMatch(Character::isLetter));
    boolean setsField =
        values.size() > 1
            && Boards.TASK_FIELDS.contains(Fields.plainName(values.get(0)))
            && Character.isDigit(values.get(1).charAt(0));
    if (!hasWord || setsField) {
      return false;
    }
    return numbers < (values.get(0).matches("\\d{1,3}") ? 2 : 3);
  }

  /**
   * A judge's input may be spread over lines. Cells from a spreadsheet may not: each row is a
   * board.
   */
  private static boolean isOneBoard(List<Line> lines) {
    return lines.size() > 1
        && lines.size() <= JudgeLine.FIELDS.size()
        && lines.stream()
            .map(line -> TypedText.plain(line.text()))
            .allMatch(text -> text.startsWith("(") || Cells.separator(text) == ' ')
        && JudgeLine.isFourNumbers(joined(lines).line().text());
  }

  private static Row joined(List<Line> lines) {
    return new Row(
        new Line(lines.get(0).number(), String.join(" ", lines.stream().map(Line::text).toList())),
        null);
  }
}
