package dev.pawnpaths.render;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.count.Method;
import dev.pawnpaths.count.TooMuchWork;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Resources;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/**
 * Fits a model program to a board that the judge could not set. One horse is still read from the
 * input. Any other board is written into the program. Each step rewrites lines that all the files
 * in {@code resources/programs} have alike.
 */
public final class BoardProgram {
  /** A longer list would not compile in Java. */
  static final int MAX_PIECES = 1000;

  /** From this side on, the paths of an empty board pass 2⁶³. */
  private static final int BIG_SIDE = 34;

  /** A horse that is read may stand so far out, and the program's product still fits an int. */
  private static final int MAX_READ = 1000;

  private final ModelProgram.Code code;
  private final Board board;
  private String text;

  private BoardProgram(ModelProgram.Code code, Method method, Board board) {
    this.code = code;
    this.board = board;
    text = ModelProgram.template(code, method);
  }

  /** Throws {@link TooMuchWork} for a board that is too large to show. */
  public static ModelProgram of(
      ModelProgram.Code code, Method method, Language language, Board board) {
    Table.refuseIfTooLarge(board);
    if (board.pieces() > MAX_PIECES) {
      throw TooMuchWork.of("board", "table.pieces", MAX_PIECES);
    }
    BoardProgram program = new BoardProgram(code, method, board);
    int side = Math.max(Input.MAX, Math.max(board.n(), board.m()));
    int farthest =
        board.horses().stream().mapToInt(horse -> Math.max(horse.x(), horse.y())).max().orElse(0);
    if (board.horses().size() != 1 || !board.blocked().isEmpty() || farthest > MAX_READ) {
      program.writeBoardIn();
    } else if (Math.max(side, farthest) > Input.MAX) {
      program.replace("\\{program.title}", "{program.larger}");
    }
    if (side > Input.MAX) {
      program.replace("\\[21]", "[" + (side + 1) + "]");
      program.replace("\\{program.long}", side < BIG_SIDE ? "{program.longer}" : "{program.big}");
    }
    if (side >= BIG_SIDE) {
      program.useBigNumbers();
    }
    return ModelProgram.filled(program.text, code, language, side);
  }

  private void replace(String pattern, String replacement) {
    text = text.replaceAll("(?m)" + pattern, replacement);
  }

  private void writeBoardIn() {
    List<Point> horses =
        board.horses().stream()
            .filter(horse -> horse.x() <= board.n() + 2 && horse.y() <= board.m() + 2)
            .toList();
    List<Point> blocked =
        board.blocked().stream()
            .filter(point -> point.x() <= board.n() && point.y() <= board.m())
            .toList();
    boolean isPython = code == ModelProgram.Code.PYTHON;
    String jump =
        isPython
            ? "(i == x and j == y) or abs((i - x) * (j - y)) == 2"
            : "(i == x && j == y) || "
                + (code == ModelProgram.Code.JAVA ? "Math." : "")
                + "abs((i - x) * (j - y)) == 2";
    String sides =
        switch (code) {
          case CPP -> "int n = %s, m = %s;";
          case JAVA -> "static int n = %s, m = %s;";
          case PYTHON -> "n, m = %s, %s";
        };
    replace("\\{program.title}", "{program.ownBoard}");
    replace("^.*(?:cin >>|Scanner|nextInt|\\{program.input}).*\\n", "");
    replace(
        "(?:static )?int n, m, x, y;|n, m, x, y = .*",
        sides.formatted(board.n(), board.m()) + list("horses", horses) + list("blocked", blocked));
    replace(
        "^ *return \\(i == x.*",
        loop("horses", horses, jump)
            + loop("blocked", blocked, isPython ? "i == x and j == y" : "i == x && j == y")
            + switch (code) {
              case CPP -> "  return false;";
              case JAVA -> "    return false;";
              case PYTHON -> "    return False";
            });
    if (horses.isEmpty()) {
      replace("^.*\\{program.controlled}\\n", "");
    }
  }

  private String list(String name, List<Point> points) {
    String pair = code == ModelProgram.Code.PYTHON ? "(%s, %s)" : "{%s, %s}";
    String form =
        switch (code) {
          case CPP -> "\nint %s[][2] = {%s};";
          case JAVA -> "\n  static int[][] %s = {%s};";
          case PYTHON -> "\n%s = [%s]";
        };
    return points.isEmpty()
        ? ""
        : form.formatted(
            name,
            points.stream()
                .map(each -> pair.formatted(each.x(), each.y()))
                .collect(Collectors.joining(", ")));
  }

  /** Dev-C++ starts with C++98, which has no range-for. */
  private String loop(String name, List<Point> points, String test) {
    String form =
        switch (code) {
          case CPP ->
              """
              for (int k = 0; k < %3$s; k++) {
                int x = %1$s[k][0], y = %1$s[k][1];
                if (%2$s) return true;
              }
              """
                  .indent(2);
          case JAVA ->
              """
              for (int[] point : %1$s) {
                int x = point[0], y = point[1];
                if (%2$s) return true;
              }
              """
                  .indent(4);
          case PYTHON ->
              """
              for x, y in %1$s:
                  if %2$s:
                      return True
              """
                  .indent(4);
        };
    return points.isEmpty() ? "" : form.formatted(name, test, points.size());
  }

  /** Python's numbers are big already. */
  private void useBigNumbers() {
    if (code == ModelProgram.Code.CPP) {
      replace("^long long ", "Big ");
      replace("^#include <iostream>$", "$0\n#include <string>");
      replace(
          "^using namespace std;\\n\\n",
          "$0" + Matcher.quoteReplacement(Resources.read("programs/big-number.cpp")));
    } else if (code == ModelProgram.Code.JAVA) {
      replace("\\A.*\\n", "$0import java.math.BigInteger;\n");
      replace("(?<!\\.)\\blong\\b", "BigInteger");
      replace("^( *)f\\[0] = 1;", "$1java.util.Arrays.fill(f, BigInteger.ZERO);\n$0");
      replace(" 0; //@", " BigInteger.ZERO; //@");
      replace(" 1; //@", " BigInteger.ONE; //@");
      replace("f\\[j] \\+= (.*);", "f[j] = f[j] + $1;");
      replace("(?<=[])]) \\+ (.*); //@sum", ".add($1); //@sum");
    }
  }
}
