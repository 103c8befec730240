package dev.pawnpaths.api;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a line into cells. A CSV library would not do: pasted lines may each have their own
 * separator, and that may be a run of spaces.
 */
final class Cells {
  /** Far more than a sheet has; the rest of a longer line is left as one cell. */
  private static final int MAX_CELLS = 100;

  private Cells() {}

  /** The firmest separator outside quotes: a tab, a semicolon, a bar, a comma, or else a space. */
  static char separator(String line) {
    String firmestFirst = "\t;|, ";
    int best = firmestFirst.length() - 1;
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      quoted ^= line.charAt(i) == '"';
      int rank = quoted ? -1 : firmestFirst.indexOf(line.charAt(i));
      best = rank >= 0 ? Math.min(best, rank) : best;
    }
    return firmestFirst.charAt(best);
  }

  /** The cells, without their quotes or the space around them. */
  static List<String> split(String line, char separator) {
    List<String> cells = new ArrayList<>();
    boolean quoted = false;
    int start = 0;
    for (int i = 0; i <= line.length(); i++) {
      if (i == line.length()
          || (line.charAt(i) == separator && !quoted && cells.size() < MAX_CELLS)) {
        if (separator != ' ' || i > start) {
          cells.add(line.substring(start, i).replace("\"", "").strip());
        }
        start = i + 1;
      } else {
        quoted ^= line.charAt(i) == '"';
      }
    }
    return cells;
  }
}
