package dev.pawnpaths.local;

import dev.pawnpaths.board.Point;
import dev.pawnpaths.inspect.Inspection;
import dev.pawnpaths.miscount.Working;
import dev.pawnpaths.quiz.Language;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The right table above the program's own, for a terminal. */
final class Tables {
  /** That of an old Windows console. */
  private static final int WIDTH = 80;

  private Tables() {}

  /** No lines if we have not found the program's table, or if a row would not fit. */
  static List<String> of(Inspection inspection, Language language) {
    Working yours = inspection.verdict().yours();
    List<List<BigInteger>> right = inspection.right();
    if (yours == null || right == null) {
      return List.of();
    }
    int digits =
        Stream.concat(right.stream(), yours.table().stream())
            .flatMap(List::stream)
            .mapToInt(count -> count.toString().length())
            .max()
            .orElse(1);
    if ((digits + 2) * right.get(0).size() >= WIDTH) {
      return List.of();
    }
    List<String> lines =
        new ArrayList<>(
            List.of(
                "", language.text(inspection.isFromGoal() ? "cli.rightFromGoal" : "cli.right")));
    addRows(right, digits, inspection, lines);
    lines.add(language.text("cli.yours"));
    addRows(yours.table(), digits, inspection, lines);
    return lines;
  }

  /** The first wrong point stands in brackets. */
  private static void addRows(
      List<List<BigInteger>> table, int digits, Inspection inspection, List<String> lines) {
    for (int x = 0; x < table.size(); x++) {
      StringBuilder row = new StringBuilder();
      for (int y = 0; y < table.get(x).size(); y++) {
        String count = table.get(x).get(y).toString();
        String cell =
            new Point(x, y).equals(inspection.wrongPoint()) ? "[" + count + "]" : " " + count + " ";
        row.append(" ".repeat(digits + 2 - cell.length())).append(cell);
      }
      lines.add(row.toString().stripTrailing());
    }
  }
}
