package dev.pawnpaths.quiz;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Horse;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.explain.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The shapes that {@link Mistake}s take: a changed recurrence, a changed horse, a moved board, or a
 * number that is stored badly. Each gives the answers that it can lead to on a board.
 */
@FunctionalInterface
interface Miscount {
  List<BigInteger> answers(Board board);

  /** A point about to be filled. One path enters the start from above. */
  record Cell(Board board, int x, int y, boolean controlled, BigInteger above, BigInteger left) {
    boolean onEdge() {
      return x == 0 || y == 0;
    }

    /** What the true recurrence makes of these neighbours. */
    BigInteger byTheRule() {
      return controlled ? ZERO : above.add(left);
    }
  }

  static BigInteger paths(Board board) {
    return new Table(board).paths();
  }

  /** The table is filled by another rule. */
  static Miscount filling(Function<Cell, BigInteger> rule) {
    return board -> {
      Grid.Scan scan = new Grid(board).scan();
      BigInteger[] row = new BigInteger[board.m() + 1];
      Arrays.fill(row, ZERO);
      row[0] = ONE;
      for (int x = 0; x <= board.n(); x++) {
        for (int y = 0; y <= board.m(); y++) {
          row[y] =
              rule.apply(
                  new Cell(
                      board, x, y, scan.isControlled(x, y), row[y], y > 0 ? row[y - 1] : ZERO));
        }
      }
      return List.of(row[board.m()]);
    };
  }

  /** A point that a program marks, which may be off the board on any side. */
  record Mark(int x, int y) {
    Mark plus(int down, int right) {
      return new Mark(x + down, y + right);
    }

    Stream<Mark> reach() {
      return Horse.REACH.stream().map(offset -> plus(offset.down(), offset.right()));
    }

    Stream<Mark> ring() {
      return Stream.of(-1, 0, 1)
          .flatMap(down -> Stream.of(-1, 0, 1).map(right -> plus(down, right)));
    }
  }

  /** Each horse marks other points. Blocked points stay as they are. */
  static Miscount marking(Function<Mark, Stream<Mark>> horse) {
    return board ->
        count(
            board.n(),
            board.m(),
            Stream.concat(marks(board.horses()).flatMap(horse), marks(board.blocked())));
  }

  /** The goal is off by some rows and columns, and horses and blocked points are misplaced. */
  static Miscount moving(int goalDown, int goalRight, Function<Mark, Mark> place) {
    return board ->
        count(
            board.n() + goalDown,
            board.m() + goalRight,
            Stream.concat(
                marks(board.horses()).map(place).flatMap(Mark::reach),
                marks(board.blocked()).map(place)));
  }

  /** The count is right, and then stored or printed wrongly. */
  static Miscount storing(Function<BigInteger, List<BigInteger>> store) {
    return board -> store.apply(paths(board));
  }

  private static Stream<Mark> marks(List<Point> points) {
    return points.stream().map(point -> new Mark(point.x(), point.y()));
  }

  private static List<BigInteger> count(int n, int m, Stream<Mark> marks) {
    List<Point> blocked = new ArrayList<>();
    marks
        .filter(mark -> mark.x() >= 0 && mark.x() <= n && mark.y() >= 0 && mark.y() <= m)
        .forEach(mark -> blocked.add(new Point(mark.x(), mark.y())));
    return n < 0 || m < 0 ? List.of() : List.of(paths(new Board(n, m, List.of(), blocked)));
  }
}
