package dev.pawnpaths.sheet;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A generated sheet, with what it should give: a count for each sound row, and ! for each damaged
 * row or note. A sheet under a header in strange words should give no results at all.
 */
record KnownSheet(String text, List<String> results) {
  private static final List<String> SEPARATORS = List.of(" ", ",", ",", ", ", ";", "\t");
  private static final List<String> LABELS =
      split(
          "Year|Set|Chapter|Section|Lab|Round|Day|Unit|Term|Period|Form|Sheet|Part|Level|Task|CS|Grade|Lesson|Room|Week|Page");
  private static final List<String> WORDS =
      split(
          "lattice|path|counting|problems|math|club|fall|method|comparison|knight|puzzles|revision|grid|walks|extra|"
              + "practice|olympiad|training|warm-up|spring|review|chess|dynamic|programming|my|examples|to|try");
  private static final List<String> PHRASES =
      split(
          "七年级#班|#年级#班|# 年级 # 班|第#章 第#节|第 # 周 第 # 次|动态规划 入门 例题 汇总|信息学 奥赛 #|初一(#)班|障碍 练习 #|Mr Li,"
              + " period #|Dec #, 2026|# December 2026|Exercises #-#|Class # #|Unit #.#|#B"
              + " Computing|20x20 boards|n and m give the goal, x and y the horse|n = rows, m ="
              + " columns|x and y are the horse|Each line has the goal and then the horse|Luogu"
              + " P1002|Name: Ada|# boards to count by hand");
  private static final List<String> NOTES =
      split(
          "Note: x and y give the horse|Total|Checked by Ms Wu|n and m count from 0|注：马的位置是 x y|End"
              + " of sheet");
  private static final List<String> JUNK =
      split("#N/A|#VALUE!|NA|l0|1O|six|?|-|-3|2.5|3x|六|null|TBD|abc|x");
  private static final List<String> STRANGE_HEADERS =
      split(
          "hx hy bx by|x1 y1 x2 y2|KnightRow KnightCol Rows Cols|马行 马列 终点行 终点列|a b c d|horse_x"
              + " horse_y goal_x goal_y|row col height width|PferdX PferdY ZielX ZielY");

  private static List<String> split(String choices) {
    return List.of(choices.split("\\|", -1));
  }

  private static String pick(List<String> options, Random random) {
    return options.get(random.nextInt(options.size()));
  }

  static KnownSheet draw(Random random) {
    String separator = pick(SEPARATORS, random);
    List<String> lines = new ArrayList<>();
    List<String> results = new ArrayList<>();
    for (int titles = random.nextInt(3); titles > 0; titles--) {
      // A spreadsheet pads a title with empty cells.
      lines.add(title(random) + separator.strip().repeat(3 * random.nextInt(2)));
    }
    List<String> columns = new ArrayList<>(JudgeLine.FIELDS);
    int style = random.nextInt(10);
    if (style == 0) {
      lines.add(pick(STRANGE_HEADERS, random).replace(" ", separator));
    } else if (style < 5) {
      Collections.shuffle(columns, random);
      lines.add(String.join(separator, columns));
      if (style == 1) {
        lines.add(
            String.join(separator, columns)
                .replace("n", "终点行")
                .replace("m", "终点列")
                .replace("x", "马行")
                .replace("y", "马列"));
        results.add("!");
      }
    }
    for (int rows = 1 + random.nextInt(3); rows > 0; rows--) {
      int[] board = random.ints(4, 0, 13).toArray();
      List<String> cells = new ArrayList<>();
      columns.forEach(column -> cells.add("" + board[JudgeLine.FIELDS.indexOf(column)]));
      boolean damaged = random.nextInt(4) == 0;
      if (damaged) {
        damage(cells, random);
      }
      lines.add(String.join(separator, cells));
      results.add(
          damaged ? "!" : "" + Oracle.paths(Board.classic(board[0], board[1], board[2], board[3])));
    }
    if (random.nextInt(5) == 0) {
      lines.add(pick(NOTES, random));
      results.add("!");
    }
    return new KnownSheet(String.join("\n", lines), style == 0 ? List.of() : results);
  }

  private static String title(Random random) {
    List<String> parts = new ArrayList<>();
    switch (random.nextInt(3)) {
      case 0 -> parts.add(pick(PHRASES, random));
      case 1 ->
          distinct(LABELS, 1 + random.nextInt(3), random).forEach(label -> parts.add(label + " #"));
      default -> parts.addAll(distinct(WORDS, 1 + random.nextInt(5), random));
    }
    String title = String.join(parts.size() == 2 ? pick(split(" |, | - |: "), random) : " ", parts);
    while (title.contains("#")) {
      title = title.replaceFirst("#", "" + (1 + random.nextInt(12)));
    }
    return title.matches("[nx] .*")
        ? title
        : Character.toUpperCase(title.charAt(0)) + title.substring(1);
  }

  private static List<String> distinct(List<String> options, int count, Random random) {
    return random.ints(0, options.size()).distinct().limit(count).mapToObj(options::get).toList();
  }

  private static void damage(List<String> cells, Random random) {
    String junk = pick(JUNK, random);
    int at = random.nextInt(cells.size());
    if (random.nextInt(4) == 0) {
      cells.remove(at);
    } else {
      cells.set(at, junk);
      cells.set(random.nextInt(cells.size()), random.nextBoolean() ? junk : pick(JUNK, random));
    }
  }
}
