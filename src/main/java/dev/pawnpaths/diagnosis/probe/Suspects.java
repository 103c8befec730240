package dev.pawnpaths.diagnosis.probe;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Working;
import dev.pawnpaths.diagnosis.model.Program;
import dev.pawnpaths.diagnosis.model.Surprise;
import dev.pawnpaths.diagnosis.model.Trial;
import dev.pawnpaths.diagnosis.model.Zone;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The suspects that a program's runs so far have not cleared, weighed by Bayes's rule. The simplest
 * weighs most, unless another has predicted a number that was unlikely to come by chance. Some
 * suspects name no mistake, so "we cannot tell" can win.
 */
public final class Suspects {
  /** Looking ahead uses only this many of the heaviest suspects. */
  private static final int LEADERS = 60;

  /** Stands for any output that a suspect does not predict. No program prints it. */
  private static final BigInteger SURPRISE = BigInteger.ONE.shiftLeft(999);

  private final List<Suspect> all;
  private final double totalWeight;
  private @Nullable List<Suspect> leaders;

  private Suspects(List<Suspect> all) {
    double total = 0;
    for (Suspect suspect : all) {
      total += suspect.weight();
    }
    this.all = all;
    totalWeight = total;
  }

  /** Before the first of many runs. */
  static Suspects forRuns() {
    return new Suspects(FirstSuspects.of(FirstSuspects.Breadth.WIDE));
  }

  /** Before a single answer on this board. It is shorter, since one number tells little. */
  public static Suspects forOneAnswer(Board board) {
    boolean isSmall = board.n() + board.m() <= Program.MAX_SMALL_STEPS;
    return new Suspects(
        FirstSuspects.of(isSmall ? FirstSuspects.Breadth.LIKELY : FirstSuspects.Breadth.USUAL));
  }

  /** After one more run, which printed that number or none. */
  public Suspects after(Trial trial, @Nullable BigInteger printed) {
    List<Suspect> left = new ArrayList<>();
    for (Suspect suspect : all) {
      Suspect next = suspect.after(trial, printed);
      if (next != null) {
        // Without the scaling, a long row of runs would take every weight down to 0.
        left.add(next.scaled(1 / totalWeight));
      }
    }
    return new Suspects(left);
  }

  /** The chance that the program has each mistake, in their order. */
  public Map<Mistake, Double> chances() {
    // An EnumMap would slow a cold start by its reflection.
    Map<Mistake, Double> chances = new LinkedHashMap<>();
    for (Mistake mistake : Mistake.values()) {
      chances.put(mistake, 0.0);
    }
    for (Suspect suspect : all) {
      for (Mistake mistake : suspect.mistakes()) {
        chances.put(mistake, chances.getOrDefault(mistake, 0.0) + suspect.weight() / totalWeight);
      }
    }
    return chances;
  }

  /** The chance that every run went as the true suspect predicts. */
  public double chanceOfNoSurprise() {
    double chance = 0;
    for (Suspect suspect : all) {
      chance += suspect.surprises() == 0 ? suspect.weight() / totalWeight : 0;
    }
    return chance;
  }

  /** The heaviest suspects, with weights that add up to 1. */
  private List<Suspect> leaders() {
    if (leaders == null) {
      Suspects heaviest =
          new Suspects(
              all.stream()
                  .sorted(Comparator.comparingDouble(Suspect::weight).reversed())
                  .limit(LEADERS)
                  .toList());
      leaders =
          heaviest.all.stream().map(suspect -> suspect.scaled(1 / heaviest.totalWeight)).toList();
    }
    return leaders;
  }

  /** The chance that the program fails on the board. */
  double chanceOfFailing(Board board) {
    Trial trial = new Trial(board);
    double chance = 0;
    for (Suspect suspect : leaders()) {
      chance +=
          suspect.weight()
              * (trial.paths().equals(suspect.predict(trial))
                  ? suspect.chanceOfSurprise(trial)
                  : 1);
    }
    return chance;
  }

  /**
   * How many bits a run on the board would tell us about which mistakes the program has. That is
   * the entropy of its output, less the entropy that would remain if the mistakes were known.
   */
  double information(Board board) {
    Trial trial = new Trial(board);
    Map<BigInteger, Double> outputs = new HashMap<>();
    Map<List<Mistake>, Map<BigInteger, Double>> byMistakes = new LinkedHashMap<>();
    for (Suspect suspect : leaders()) {
      double surprise = suspect.weight() * suspect.chanceOfSurprise(trial);
      BigInteger predicted = Objects.requireNonNullElse(suspect.predict(trial), SURPRISE);
      for (Map<BigInteger, Double> into :
          List.of(
              outputs, byMistakes.computeIfAbsent(suspect.mistakes(), key -> new HashMap<>()))) {
        into.merge(predicted, suspect.weight() - surprise, Double::sum);
        into.merge(SURPRISE, (1 - Surprise.ZERO) * surprise, Double::sum);
        into.merge(BigInteger.ZERO, Surprise.ZERO * surprise, Double::sum);
      }
    }
    double bits = entropy(outputs.values());
    for (Map<BigInteger, Double> known : byMistakes.values()) {
      bits -= entropy(known.values());
    }
    return bits;
  }

  /** The entropy of the weights' shares, times their total. */
  private static double entropy(Collection<Double> weights) {
    double total = 0;
    double sum = 0;
    for (double weight : weights) {
      total += weight;
      sum += weight > 0 ? weight * Math.log(weight) : 0;
    }
    return total > 0 ? (total * Math.log(total) - sum) / Math.log(2) : 0;
  }

  /**
   * The key of a sentence on where the surprises are, if one is at least this likely. Every failure
   * must be there, and a pass elsewhere.
   */
  @Nullable String clue(double chance, List<Board> failed, List<Board> passed) {
    List<Zone.Traits> inside = failed.stream().map(Zone.Traits::of).toList();
    List<Zone.Traits> others = passed.stream().map(Zone.Traits::of).toList();
    Map<String, Double> clues = new HashMap<>();
    for (Suspect suspect : leaders()) {
      String clue = suspect.zone().clue();
      if (clue != null
          && suspect.surprises() > 0
          && inside.stream().allMatch(suspect.zone()::contains)
          && !others.stream().allMatch(suspect.zone()::contains)
          && clues.merge(clue, suspect.weight(), Double::sum) >= chance) {
        return clue;
      }
    }
    return null;
  }

  /** Whether the mistake is a cause of this wrong run, by the heaviest suspect that has it. */
  boolean shows(Mistake mistake, Board board, @Nullable BigInteger printed) {
    return all.stream()
        .filter(suspect -> suspect.mistakes().contains(mistake))
        .max(Comparator.comparingDouble(Suspect::weight))
        .filter(suspect -> suspect.shows(mistake, new Trial(board), printed))
        .isPresent();
  }

  /**
   * The working of the heaviest suspect with only these mistakes, if it prints that on the board.
   */
  @Nullable Working working(Board board, BigInteger printed, Set<Mistake> mistakes) {
    Trial trial = new Trial(board);
    for (Suspect suspect : leaders()) {
      if (mistakes.containsAll(suspect.mistakes())
          && suspect.program().fillsATable()
          && printed.equals(suspect.predict(trial))) {
        boolean[][] marks = suspect.program().marks(board, board.n(), board.m());
        List<List<BigInteger>> rows = new ArrayList<>();
        List<Point> marked = new ArrayList<>();
        for (BigInteger[] row : suspect.program().table(board, board.n(), board.m())) {
          int x = rows.size();
          IntStream.range(0, row.length)
              .filter(y -> marks[x][y])
              .forEach(y -> marked.add(new Point(x, y)));
          rows.add(Stream.of(row).map(suspect.store()::print).toList());
        }
        return new Working(rows, marked);
      }
    }
    return null;
  }
}
