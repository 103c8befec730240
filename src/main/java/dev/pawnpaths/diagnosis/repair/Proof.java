package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.trace.Sweep;
import dev.pawnpaths.diagnosis.trace.Symptom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns an attempt that is clean on the short list into a fix: takes out what it does not need, and
 * sweeps.
 */
final class Proof {
  /** What a fix may have beyond the limit, if it turns a search into a memo. */
  private static final int MEMO_LINES = 10;

  private final Attempt original;
  private final Set<Input> inputs;
  private final int maxLines;

  Proof(Attempt original, Set<Input> inputs, int maxLines) {
    this.original = original;
    this.inputs = inputs;
    this.maxLines = maxLines;
  }

  int limit(Patch patch) {
    return maxLines
        + (patch.pieces.stream().anyMatch(piece -> patch.kinds.get(piece.edit()) == Edit.Kind.MEMO)
            ? MEMO_LINES
            : 0);
  }

  /**
   * Null if it is too long, or fails. An input on which it fails joins the list, and may show that
   * a part was needed.
   */
  @Nullable Fix of(Attempt attempt) {
    while (attempt.grade(inputs) == 0) {
      Patch patch = smallest(attempt);
      String source = patch.laidOut();
      Attempt fixed =
          patch.size() > limit(patch) || patch.pieces.isEmpty()
              ? null
              : attempt.with(patch, source, null);
      if (fixed == null
          || (fixed.subject.errorAsCpp() != null && original.subject.errorAsCpp() == null)) {
        return null;
      }
      Sweep sweep = Sweep.of(fixed.subject, true);
      if (sweep.passes()) {
        return new Fix(source, changes(attempt, patch));
      }
      if (!sweep.observations.stream()
          .filter(each -> !each.isClean())
          .findFirst()
          .map(each -> inputs.add(each.input()))
          .orElse(false)) {
        return null;
      }
    }
    return null;
  }

  private Patch smallest(Attempt attempt) {
    Patch patch = attempt.patch;
    for (int size = -1; size != patch.pieces.size(); ) {
      size = patch.pieces.size();
      for (int edit : patch.pieces.stream().map(Patch.Piece::edit).distinct().toList()) {
        patch = without(attempt, patch, piece -> piece.edit() == edit);
      }
      for (int part : patch.pieces.stream().map(Patch.Piece::part).distinct().toList()) {
        patch = without(attempt, patch, piece -> piece.part() == part);
      }
    }
    return patch;
  }

  /** The patch without these pieces, if it is still right on the list. */
  private Patch without(Attempt attempt, Patch patch, Predicate<Patch.Piece> isLeftOut) {
    Patch rest = patch.only(isLeftOut.negate());
    Attempt other =
        rest.pieces.size() == patch.pieces.size() || rest.pieces.isEmpty()
            ? null
            : attempt.with(rest, rest.onSameLines(), null);
    return other != null && inputs.stream().allMatch(input -> other.run(input).isClean())
        ? rest
        : patch;
  }

  private List<Fix.Change> changes(Attempt attempt, Patch patch) {
    Map<Integer, Set<Integer>> editsByBug = new LinkedHashMap<>();
    patch.pieces.stream()
        .map(Patch.Piece::edit)
        .distinct()
        .sorted()
        .forEach(
            edit ->
                editsByBug
                    .computeIfAbsent(
                        bugOf(edit, attempt, editsByBug.keySet()), key -> new HashSet<>())
                    .add(edit));
    List<Fix.Change> changes = new ArrayList<>();
    editsByBug.forEach(
        (first, edits) -> {
          Patch own = patch.only(piece -> edits.contains(piece.edit()));
          Patch rest = patch.only(piece -> !edits.contains(piece.edit()));
          Attempt alone =
              Objects.requireNonNullElse(
                  rest.pieces.isEmpty() ? null : attempt.with(rest, rest.onSameLines(), null),
                  original);
          List<Integer> lines =
              own.pieces.stream()
                  .sorted(Comparator.comparing(own::addsLines))
                  .map(own::lineOf)
                  .distinct()
                  .toList();
          Symptom symptom = attempt.reasons.get(first);
          changes.add(
              new Fix.Change(
                  patch.kinds.get(first),
                  symptom,
                  lines,
                  own.laidOut(),
                  alone.subject,
                  inputs.stream()
                      .filter(input -> symptom != Symptom.SLOW)
                      .map(alone::run)
                      .toList()));
        });
    return changes;
  }

  /**
   * The first edit of the same bug. Edits of one shape belong together, and a guard or a size that
   * the program as it was did not need belongs to the edit that made it needed.
   */
  private int bugOf(int edit, Attempt attempt, Set<Integer> firsts) {
    List<Edit.Kind> kinds = attempt.patch.kinds;
    boolean isNew =
        attempt.reasons.get(edit) == Symptom.BAD_INDEX
            && inputs.stream().noneMatch(input -> original.run(input).has(Symptom.BAD_INDEX));
    return firsts.stream()
        .filter(
            first ->
                isNew
                    ? attempt.reasons.get(first) == Symptom.WRONG
                    : !kinds.get(edit).isGuess() && kinds.get(first) == kinds.get(edit))
        .reduce((a, b) -> b)
        .orElse(edit);
  }
}
