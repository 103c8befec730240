package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.probe.Grading;
import dev.pawnpaths.diagnosis.probe.Probes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * The inputs that every source is run on. The most telling come first, since a slow program does
 * not get to the end.
 */
public final class Inputs {
  /** How many of the first ones show most bugs. */
  public static final int FIRST = 12;

  public static final List<Input> ALL = all();

  private Inputs() {}

  private static List<Input> all() {
    Set<Input> inputs = new LinkedHashSet<>(List.of(Input.SAMPLE));
    List<Input> standard = Probes.sweep().subList(0, Probes.STANDARD);
    inputs.addAll(standard.subList(0, FIRST - 3));
    inputs.addAll(Probes.WALLED_IN);
    inputs.addAll(standard);
    inputs.addAll(Probes.forSanitizers());
    inputs.addAll(Grading.TESTS);
    // Every place of the horse on and round a small board, each way up.
    for (int x = 0; x <= 7; x++) {
      for (int y = 0; y <= 8; y++) {
        inputs.add((x + y) % 2 == 0 ? new Input(5, 6, x, y) : new Input(6, 5, y, x));
      }
    }
    List<Input> rest = new ArrayList<>(Probes.tiny(2));
    for (int side = 1; side <= Input.MAX; side++) {
      for (int other = 1; other <= Input.MAX; other++) {
        rest.add(ofSize(side, other));
      }
      rest.addAll(atCorners(side));
    }
    Collections.shuffle(rest, new Random(1002));
    inputs.addAll(rest);
    inputs.removeIf(input -> !input.isFair());
    return List.copyOf(inputs);
  }

  /** Where the horse can stand along a side, from the first edge to as far out as it reaches in. */
  private static List<Integer> places(int side) {
    return List.of(0, 1, 2, 3, side / 2, side - 3, side - 2, side - 1, side, side + 1, side + 2)
        .stream()
        .filter(place -> place >= 0 && place <= Input.MAX)
        .distinct()
        .toList();
  }

  /**
   * As m runs through its 20 values, x runs through all the places along n, and so does y along m.
   */
  private static Input ofSize(int n, int m) {
    List<Integer> xs = places(n);
    List<Integer> ys = places(m);
    for (int turn = 0; ; turn++) {
      Input input =
          new Input(n, m, xs.get((m + 2 * n) % xs.size()), ys.get((n + 3 * m + turn) % ys.size()));
      if (input.isFair()) {
        return input;
      }
    }
  }

  /**
   * On thin boards, which cost little: beside the start, in a corner, walling in each end, on the
   * goal, and out of reach.
   */
  private static List<Input> atCorners(int side) {
    int thin = 3 + side % 2;
    List<Input> inputs = new ArrayList<>();
    int[][] horses = {
      {side % 2, 1 - side % 2},
      {2, 2},
      {0, thin},
      {side - 2, thin - 2},
      {side, thin},
      {side - 1 - side % 2, thin - 2 + side % 2},
      {Math.min(Input.MAX, side + 3), Input.MAX + 1 - side}
    };
    for (int[] horse : horses) {
      inputs.add(new Input(side, thin, horse[0], horse[1]));
      inputs.add(new Input(thin, side, horse[1], horse[0]));
    }
    return inputs;
  }
}
