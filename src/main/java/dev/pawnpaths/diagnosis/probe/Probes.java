package dev.pawnpaths.diagnosis.probe;

import dev.pawnpaths.diagnosis.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The inputs that an examination chooses from. A judge may set every one of them. */
public final class Probes {
  /**
   * Tried in this order while nothing has failed. First come small boards on which no jump leaves
   * the board, so that a failure there has few causes. Then come a large board, corners, edges, and
   * a horse off the board. The large ones also show a write outside an array, which lands at the
   * far end of an array.
   */
  static final List<Input> FIRST =
      List.of(
          new Input(6, 9, 3, 6), // Wide. Each of the nine marks changes the count.
          new Input(9, 6, 6, 2), // Tall, with marks on column 0.
          new Input(20, 20, 2, 17), // Over 32 bits, with marks on row 0.
          new Input(5, 7, 4, 5), // The goal is controlled.
          new Input(20, 20, 0, 1), // Jumps leave by the top and the left.
          new Input(4, 6, 6, 3), // The horse is below the board, and jumps onto it.
          new Input(19, 20, 0, 9), // The horse is on row 0.
          new Input(12, 9, 1, 5), // One jump reaches row 0, and another passes it.
          new Input(20, 19, 1, 0), // The horse is on column 0.
          new Input(20, 20, 12, 20), // Jumps pass column 20.
          new Input(1, 3, 20, 20), // The horse is far from a thin board.
          new Input(20, 20, 20, 1)); // Jumps pass row 20, and column 0.

  /** The start or the goal is walled in. A memo that takes 0 for "not known" is lost on these. */
  public static final List<Input> WALLED_IN =
      List.of(new Input(20, 20, 2, 2), new Input(20, 20, 18, 18));

  /**
   * What a learner is asked to run. One input does the work of the last three of {@link #FIRST},
   * which leaves room for {@link #WALLED_IN}. A failure on the last run leaves no run to find its
   * cause, so the last input is one that seldom fails alone.
   */
  static final List<Input> BY_HAND =
      Stream.of(
              FIRST.subList(0, 6),
              FIRST.subList(7, 9),
              // Far from a thin board. Jumps reach row 22 and column 22.
              List.of(new Input(20, 3, 20, 20)),
              WALLED_IN,
              FIRST.subList(6, 7))
          .flatMap(List::stream)
          .toList();

  /**
   * For a learner who runs them all at once: those that a pass rests on, and small ones that tell
   * causes apart. The quickest for a search come first.
   */
  public static final List<Input> BATCH =
      Stream.concat(
              BY_HAND.stream(),
              Stream.of(
                      new int[][] {
                        {1, 3, 20, 20},
                        {3, 6, 2, 20},
                        {6, 3, 20, 1},
                        {2, 3, 0, 1},
                        {3, 2, 1, 0},
                        {3, 4, 3, 4},
                        {4, 4, 1, 1},
                        {3, 5, 0, 4},
                        {6, 3, 5, 0},
                        {7, 5, 2, 3},
                        {3, 7, 2, 8},
                        {8, 8, 4, 4},
                        {9, 7, 8, 3},
                        {7, 9, 3, 9},
                        {20, 20, 20, 0}
                      })
                  .map(each -> new Input(each[0], each[1], each[2], each[3])))
          .sorted(Comparator.comparingDouble(Input::longerSearch))
          .toList();

  /** How many inputs a sweep starts with, before its shuffled ones. A pass rests on all of them. */
  public static final int STANDARD = FIRST.size() + WALLED_IN.size();

  private static final int[][] SIZES = {
    {7, 9}, {9, 7}, {20, 20}, {8, 8}, {4, 3}, {2, 5}, {13, 15}, {17, 18}, {19, 19}, {20, 6},
    {6, 20}, {1, 1}
  };

  /**
   * Each of several sizes, with the horse in each kind of place. A failure is explored with these.
   */
  static final List<Input> VARIED = varied();

  private Probes() {}

  /**
   * The inputs that a pass rests on. A pass that was saved at version 1 rests on {@link #FIRST}.
   */
  static List<Input> forPass(Set<Input> tried) {
    return tried.containsAll(FIRST) ? FIRST : BY_HAND;
  }

  private static List<Input> varied() {
    Set<Input> inputs = new LinkedHashSet<>(FIRST);
    for (int[] size : SIZES) {
      int n = size[0];
      int m = size[1];
      int[][] places = {
        {n / 2, m / 2},
        {2, m / 2},
        {n / 2, 2},
        {1, m / 2},
        {n / 2, 1},
        {0, m / 2},
        {n / 2, 0},
        {1, 1},
        {n, m},
        {n - 2, m - 1},
        {n - 1, m / 2},
        {n / 2, m},
        {n + 1, m / 2},
        {n / 2, m + 1},
        {0, m + 4},
        {n + 4, 0},
        {n + 3, m + 3}
      };
      for (int[] place : places) {
        inputs.add(new Input(n, m, place[0], place[1]));
      }
    }
    inputs.removeIf(input -> !input.isFair());
    return List.copyOf(inputs);
  }

  /**
   * All that an unaided check tries while nothing has failed: the standard inputs, and then in a
   * fixed shuffle the varied inputs, every horse near an edge of the largest board, and the
   * smallest boards.
   */
  public static List<Input> sweep() {
    List<Input> more = new ArrayList<>(VARIED);
    for (int x = 0; x <= Input.MAX; x++) {
      for (int y = 0; y <= Input.MAX; y++) {
        if (Math.min(x, y) < 2 || Math.max(x, y) > Input.MAX - 2) {
          more.add(new Input(Input.MAX, Input.MAX, x, y));
        }
      }
    }
    more.addAll(tiny(2));
    Collections.shuffle(more, new Random(1002));
    return Stream.of(FIRST, WALLED_IN, more)
        .flatMap(List::stream)
        .filter(Input::isFair)
        .distinct()
        .toList();
  }

  /** Inputs that between them take a program to each end of its arrays, smallest first. */
  public static List<Input> forSanitizers() {
    return Stream.concat(
            FIRST.stream(),
            Stream.of(
                new Input(1, 1, 0, 1),
                new Input(1, 1, 1, 0),
                new Input(2, 2, 2, 2),
                new Input(20, 20, 20, 20)))
        .sorted()
        .toList();
  }

  /** Every input with sides up to this and a horse that can reach the board, smallest first. */
  public static List<Input> tiny(int side) {
    List<Input> inputs = new ArrayList<>();
    for (int n = 1; n <= side; n++) {
      for (int m = 1; m <= side; m++) {
        for (int x = 0; x <= n + 2; x++) {
          for (int y = 0; y <= m + 2; y++) {
            inputs.add(new Input(n, m, x, y));
          }
        }
      }
    }
    return inputs.stream().filter(Input::isFair).sorted().toList();
  }

  /** Smaller inputs like this one, smallest first. The horse keeps its place from either corner. */
  static List<Input> smaller(Input from) {
    Set<Input> inputs = new TreeSet<>();
    for (int up : new int[] {0, 1, from.n() / 2, from.n() - 1}) {
      for (int left : new int[] {0, 1, from.m() / 2, from.m() - 1}) {
        int n = from.n() - up;
        int m = from.m() - left;
        inputs.add(new Input(n, m, from.x(), from.y()));
        inputs.add(new Input(n, m, from.x() - up, from.y() - left));
        inputs.add(new Input(n, m, from.x() - up, from.y()));
        inputs.add(new Input(n, m, from.x(), from.y() - left));
      }
    }
    for (int x : new int[] {from.x(), from.x() - 1, from.x() / 2}) {
      for (int y : new int[] {from.y(), from.y() - 1, from.y() / 2}) {
        inputs.add(new Input(from.n(), from.m(), x, y));
      }
    }
    return inputs.stream().filter(input -> input.isFair() && input.compareTo(from) < 0).toList();
  }
}
