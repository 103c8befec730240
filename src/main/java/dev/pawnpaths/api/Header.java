package dev.pawnpaths.api;

import dev.pawnpaths.board.TypedText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A line of a sheet, taken as the names of its columns. A column with no name has an empty one. */
record Header(List<String> names, char separator) {
  private static final int MAX_LENGTH = 1000;

  /**
   * Columns that a teacher keeps beside the boards. Any other unknown one may be a mistyped horse.
   */
  private static final List<String> LABELS =
      List.of(
          "#",
          "no",
          "no.",
          "id",
          "name",
          "student",
          "label",
          "note",
          "notes",
          "comment",
          "comments",
          "remark",
          "remarks",
          "answer",
          "paths",
          "姓名",
          "学号",
          "學號",
          "序号",
          "序號",
          "备注",
          "備註",
          "答案");

  static Header of(String line) {
    String plain = TypedText.ascii(line);
    char separator = Cells.separator(plain);
    return new Header(
        Cells.split(plain, separator).stream().map(Fields::plainName).toList(), separator);
  }

  /**
   * The header, if the line names our fields and is not a sentence that happens to mention them.
   */
  static @Nullable Header named(String line) {
    if (line.length() > MAX_LENGTH) {
      return null;
    }
    Header header = of(line);
    long known = header.names.stream().filter(Boards.TASK_FIELDS::contains).count();
    boolean hasNumber =
        header.names.stream()
            .anyMatch(name -> !name.isEmpty() && Character.isDigit(name.charAt(0)));
    return known >= 2 && !hasNumber && (header.separator != ' ' || 2 * known >= header.words())
        ? header
        : null;
  }

  /** Whether it could name that row's cells, in words that we do not know and so in any order. */
  boolean mayName(String row) {
    List<String> cells = Cells.split(TypedText.ascii(row), separator);
    return words() >= 2
        && words() == cells.stream().filter(cell -> !cell.isEmpty()).count()
        && (separator != ' ' || names.stream().allMatch(name -> name.matches("[a-z]{1,4}")));
  }

  private long words() {
    return names.stream()
        .filter(name -> !name.isEmpty() && Character.isLetter(name.charAt(0)))
        .count();
  }

  /** Refuses a name that is unknown, or that stands twice. */
  Header checked() {
    for (String name : names) {
      if (isUnknown(name)) {
        throw unreadable();
      }
      if (Boards.TASK_FIELDS.contains(name) && names.indexOf(name) != names.lastIndexOf(name)) {
        throw Problem.conflict(name, "The header has " + name + " twice. Give it once.");
      }
    }
    return this;
  }

  private static boolean isUnknown(String name) {
    return !name.isEmpty() && !LABELS.contains(name) && !Boards.TASK_FIELDS.contains(name);
  }

  Problem unreadable() {
    return Problem.unknown(
        names.stream().filter(Header::isUnknown).findFirst().orElse(names.get(0)),
        String.join(", ", Boards.TASK_FIELDS)
            + ", name and note as column names. If the name looks garbled, save the file as UTF-8");
  }

  /** A line's cells by name. Those that are missing at its end are empty. */
  Map<String, Object> read(String line) {
    List<String> cells = cells(line);
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < cells.size(); i++) {
      String name = i < names.size() ? names.get(i) : "";
      String cell = cells.get(i);
      if (Boards.TASK_FIELDS.contains(name)) {
        if (separator == ',' && i > 0) {
          Numbers.refuseThousands(name, cell);
        }
        fields.put(name, cell);
      } else if (name.isEmpty() && i > 0 && !cell.isEmpty()) {
        // Only the first column may go unnamed, as row numbers do.
        throw Problem.unreadable(
            "The cell "
                + Problem.quote(cell)
                + " has no name in the header. Name or remove it, and put quotes round a cell that"
                + " holds the separator.");
      }
    }
    return fields;
  }

  private List<String> cells(String line) {
    String plain = TypedText.ascii(line);
    if (separator == ' '
        && names.size() == JudgeLine.FIELDS.size()
        && JudgeLine.FIELDS.containsAll(names)
        && JudgeLine.isFourNumbers(plain)) {
      return JudgeLine.read(plain).values().stream().map(Object::toString).toList();
    }
    // A label may hold ， or 、, which a spreadsheet does not quote.
    List<String> cells =
        Cells.split(names.stream().anyMatch(LABELS::contains) ? line : plain, separator);
    return cells.size() == 1 ? Cells.split(plain, Cells.separator(plain)) : cells;
  }
}
