package dev.pawnpaths.api;

import dev.pawnpaths.board.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards from lines, as they are typed, or pasted or saved from a spreadsheet. A title and a
 * header may come first. From then on every line that is not empty is a board, good or bad, so the
 * answers stay in step with the lines.
 */
final class Sheet {
  private static final int MAX_TITLE_LINES = 20;

  /** {@code line} counts from 1. */
  record Row(int line, String text, @Nullable Header header) {
    Map<String, Object> fields() {
      return header == null ? JudgeLine.read(text) : header.read(text);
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
   * @throws Problem if there is no board, or the header is wrong
   */
  static List<Row> rows(String text, int max) {
    List<Row> lines = new ArrayList<>();
    int limit = MAX_TITLE_LINES + max + JudgeLine.FIELDS.size();
    int number = 1;
    for (var all = text.lines().iterator(); all.hasNext() && lines.size() < limit; number++) {
      String line = TypedText.ascii(all.next());
      // A fence comes along when a table is copied from Markdown.
      if (!isEmpty(line) && !line.startsWith("```")) {
        lines.add(new Row(number, line, null));
      }
    }
    List<Row> rows = boardsAmong(lines);
    if (rows.isEmpty()) {
      throw Problem.unreadable(
          "No board was found. Send JSON, or a line n m x y, such as 6 6 3 3.");
    }
    return rows;
  }

  private static boolean isEmpty(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (" \t,;\"\u001a".indexOf(line.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  private static List<Row> boardsAmong(List<Row> lines) {
    int wordy = 0;
    for (;
        wordy < Math.min(lines.size(), MAX_TITLE_LINES) && hasWord(lines.get(wordy).text());
        wordy++) {
      Header header = Header.of(lines.get(wordy).text());
      if (header.namesFields()) {
        header.check();
        return lines.stream()
            .skip(wordy + 1L)
            .map(row -> new Row(row.line(), row.text(), header))
            .toList();
      }
    }
    int titles = 0;
    for (; titles < wordy && !mayBeBoard(lines.get(titles).text()); titles++) {
      Header header = Header.of(lines.get(titles).text());
      if (header.isRowOfWords()) {
        header.check();
      }
    }
    return joinedIfOneBoard(lines.subList(titles, lines.size()));
  }

  private static boolean hasWord(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (Character.isLetter(line.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** A mistyped board must get its problem, and not be passed over as a title. */
  private static boolean mayBeBoard(String line) {
    List<Boolean> numeric =
        JudgeLine.values(line).stream().map(value -> Character.isDigit(value.charAt(0))).toList();
    return numeric.stream().filter(is -> is).count() >= (numeric.get(0) ? 2 : 3);
  }

  /** A judge's input may be spread over as many as four lines. */
  private static List<Row> joinedIfOneBoard(List<Row> rows) {
    if (rows.size() < 2 || rows.size() > JudgeLine.FIELDS.size()) {
      return rows;
    }
    List<String> values = new ArrayList<>();
    for (Row row : rows) {
      // Empty cells at the end, as in "6,6,,", make a whole board with no horse.
      if (Cells.split(row.text(), Cells.separator(row.text())).size() >= JudgeLine.FIELDS.size()) {
        return rows;
      }
      values.addAll(JudgeLine.values(row.text()));
    }
    return values.size() == JudgeLine.FIELDS.size()
        ? List.of(new Row(rows.get(0).line(), String.join(" ", values), null))
        : rows;
  }
}
