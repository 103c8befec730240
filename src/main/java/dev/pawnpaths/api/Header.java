package dev.pawnpaths.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A line of a sheet, taken as the names of its columns. A column with no name has an empty one. */
record Header(List<String> names, char separator) {
  /**
   * Columns that a teacher keeps beside the boards. Any other unknown one may be a mistyped horse.
   */
  private static final List<String> LABELS =
      List.of("id", "name", "label", "note", "notes", "comment", "姓名", "序号", "序號", "备注", "備註");

  static Header of(String line) {
    char separator = Cells.separator(line);
    return new Header(
        Cells.split(line, separator).stream().map(Fields::plainName).toList(), separator);
  }

  /** Whether it names our fields, and is not a sentence that happens to mention them. */
  boolean namesFields() {
    long known = names.stream().filter(Boards.TASK_FIELDS::contains).count();
    return known >= 2 && (separator != ' ' || 2 * known >= words());
  }

  /** Whether it could name the four columns of a judge's line, in other words and another order. */
  boolean isRowOfWords() {
    return separator != ' ' && words() >= JudgeLine.FIELDS.size();
  }

  private long words() {
    return names.stream()
        .filter(name -> !name.isEmpty() && Character.isLetter(name.charAt(0)))
        .count();
  }

  /** Refuses a name that is not a field, or that stands twice. */
  void check() {
    for (String name : names) {
      if (name.isEmpty() || LABELS.contains(name)) {
        continue;
      }
      if (!Boards.TASK_FIELDS.contains(name)) {
        throw Problem.unknown(
            name, String.join(", ", Boards.TASK_FIELDS) + ", name and note as column names");
      }
      if (names.indexOf(name) != names.lastIndexOf(name)) {
        throw Problem.conflict(name, "The header has " + name + " twice. Give it once.");
      }
    }
  }

  /** A line's cells by name. Those that are missing at its end are empty. */
  Map<String, Object> read(String line) {
    List<String> cells = Cells.split(line, separator);
    if (cells.size() == 1) {
      cells = Cells.split(line, Cells.separator(line));
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < cells.size(); i++) {
      String name = i < names.size() ? names.get(i) : "";
      if (Boards.TASK_FIELDS.contains(name)) {
        fields.put(name, cells.get(i));
      } else if (name.isEmpty() && !cells.get(i).isEmpty()) {
        throw Problem.unreadable(
            "The cell "
                + Problem.quote(cells.get(i))
                + " has no name in the header. Name or remove it, and put quotes round a cell that"
                + " holds the separator.");
      }
    }
    return fields;
  }
}
