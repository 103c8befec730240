package dev.pawnpaths.api;

import dev.pawnpaths.board.TypedText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** Reads {@code n m x y} from a line that has no header to name its cells. */
final class JudgeLine {
  static final List<String> FIELDS = List.of("n", "m", "x", "y");

  /** "1,500 2,500" is two points, or two sides. */
  private static final Pattern THOUSANDS =
      Pattern.compile(
          "(?=.*\\d,\\d)(?=.*\\d[\\s;\"]+,?\"?\\d)(?:\\b(?:\\d{1,3}(?:,\\d{3})+|\\d+(?!,\\d))\\b|[\\s;\"]|,(?!\\d))+");

  private JudgeLine() {}

  /** Fewer than four numbers are refused: a horse may have been lost. */
  static Map<String, Object> read(String typed) {
    String line = TypedText.ascii(typed);
    List<String> cells = Cells.split(line, Cells.separator(line));
    List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
    int first = filled.isEmpty() ? 0 : cells.indexOf(filled.get(0));
    if (!cells.subList(first, first + filled.size()).equals(filled)) {
      throw unreadable(line, "has an empty cell");
    }
    List<String> values = values(line);
    boolean noHorse =
        first == 0 && filled.size() == 2 && values.size() == 2 && cells.size() >= FIELDS.size();
    // Between tabs, semicolons or quotes, a cell may hold a comma of its own: 1,000 or 6,0.
    boolean firm = line.indexOf('"') >= 0 || line.indexOf('\t') >= 0 || line.indexOf(';') >= 0;
    if (noHorse || (firm && filled.size() == FIELDS.size() && values.size() > FIELDS.size())) {
      return named(filled);
    }
    if (values.size() < FIELDS.size()) {
      throw Problem.missing(
          FIELDS.get(values.size()),
          "A line is four numbers, n m x y, such as 6 6 3 3. For no horse, name the fields n and"
              + " m.");
    }
    if (values.size() > FIELDS.size()) {
      throw unreadable(
          line, "has more than four values (curl -d joins a file's lines: use --data-binary)");
    }
    if (line.length() < Numbers.MAX_LENGTH && THOUSANDS.matcher(line).matches()) {
      throw unreadable(line, "may have separators between thousands");
    }
    for (int i = 1; i < values.size(); i++) {
      Numbers.refuseThousands(FIELDS.get(i), values.get(i));
    }
    return named(values);
  }

  /** What stands between separators and brackets of any kind. It stops one past a full line. */
  static List<String> values(String line) {
    List<String> values = new ArrayList<>();
    StringTokenizer tokens = new StringTokenizer(TypedText.ascii(line), " \t,;|()[]\"");
    while (tokens.hasMoreTokens() && values.size() <= FIELDS.size()) {
      values.add(tokens.nextToken());
    }
    return values;
  }

  static boolean isFourNumbers(String line) {
    List<String> values = values(line);
    return values.size() == FIELDS.size()
        && values.stream().allMatch(value -> Character.isDigit(value.charAt(0)));
  }

  static Map<String, Object> named(List<?> values) {
    Map<String, Object> named = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      named.put(FIELDS.get(i), values.get(i));
    }
    return named;
  }

  private static Problem unreadable(String line, String why) {
    return Problem.unreadable(
        Problem.quote(line.strip())
            + " "
            + why
            + ". Write four plain numbers, n m x y, such as 6 6 3 3.");
  }
}
