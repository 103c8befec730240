package dev.pawnpaths.api;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a sheet into the lines that hold something. */
final class Lines {
  /** Separators alone, a rule, or the fence round a table copied from Markdown. */
  private static final Pattern EMPTY = Pattern.compile("[\\s\\p{Z}\\p{Cf},;|\"=:，；\\x1a-]*+|```.*");

  private static final Pattern OPENS_CELL = Pattern.compile("(?:^|[,;\\t])\"[^\"]*+$");
  private static final int MAX_LINES_IN_CELL = 20;

  /** {@code number} counts from 1. */
  record Line(int number, String text) {}

  private Lines() {}

  /** The first {@code max} of them. A quoted cell that spans lines keeps them together. */
  static List<Line> of(String text, int max) {
    List<Line> lines = new ArrayList<>();
    int number = 0;
    for (Iterator<String> all = text.lines().iterator(); all.hasNext() && lines.size() < max; ) {
      String line = all.next();
      int first = ++number;
      boolean inCell = hasOddQuotes(line) && OPENS_CELL.matcher(line.replace("\"\"", "")).find();
      while (inCell && all.hasNext() && number - first < MAX_LINES_IN_CELL) {
        String more = all.next();
        number++;
        line += " " + more;
        inCell = !hasOddQuotes(more);
      }
      if (!line.isEmpty() && !EMPTY.matcher(line).matches()) {
        lines.add(new Line(first, line));
      }
    }
    return lines;
  }

  private static boolean hasOddQuotes(String line) {
    return line.indexOf('"') >= 0 && line.chars().filter(c -> c == '"').count() % 2 == 1;
  }
}
