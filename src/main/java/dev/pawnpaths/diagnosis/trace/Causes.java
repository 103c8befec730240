package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.model.Choice;
import dev.pawnpaths.diagnosis.model.Program;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Names the mistake behind wrong counts. It must be the only one whose model prints just what the
 * program printed on every run, and the trace must not speak against it.
 */
final class Causes {
  /** Of the wrong ones, and of the right ones. */
  private static final int MAX_RUNS = 50;

  private static final Set<Mistake> OF_PYTHON = Set.of(Mistake.NEGATIVE_WRAP, Mistake.SHARED_ROWS);

  private Causes() {}

  static List<Mistake> of(List<Observation> runs, OwnTable table, Filled filled) {
    List<Observation> usable =
        runs.stream()
            .filter(
                each ->
                    each.answer() != null
                        && each.ending() == Trace.Ending.FINISHED
                        && !each.has(Symptom.NARROW)
                        && !each.has(Symptom.UNSET))
            .collect(Collectors.partitioningBy(each -> each.has(Symptom.WRONG)))
            .values()
            .stream()
            .flatMap(alike -> alike.stream().limit(MAX_RUNS))
            .sorted(Comparator.comparing(Observation::input))
            .toList();
    // Many bugs print 0 for every board.
    if (usable.stream().noneMatch(each -> each.has(Symptom.WRONG))
        || usable.stream().allMatch(each -> BigInteger.ZERO.equals(each.answer()))) {
      return List.of();
    }
    List<Mistake> fitting =
        Stream.of(Mistake.values())
            .filter(mistake -> !OF_PYTHON.contains(mistake))
            .filter(
                mistake ->
                    table.marks == null
                        || mistake.isInMarks() != filled.missed().isEmpty()
                        || isInPlace(mistake))
            .filter(
                mistake -> mistake.choices().stream().anyMatch(choice -> predicts(choice, usable)))
            .toList();
    return fitting.size() == 1 ? fitting : List.of();
  }

  /** Marks that are all moved alike look right, since we find them by their shape. */
  private static boolean isInPlace(Mistake mistake) {
    return mistake.choices().stream().anyMatch(choice -> choice.part() == Choice.Part.PLACE);
  }

  private static boolean predicts(Choice choice, List<Observation> runs) {
    Program model = Program.RIGHT.with(choice);
    return runs.stream()
        .allMatch(each -> Objects.equals(model.count(each.input().board()), each.answer()));
  }
}
