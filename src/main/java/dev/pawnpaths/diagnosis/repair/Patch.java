package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Edits that have been made one after another, each as splices of the original source. So any of
 * them can be left out again.
 */
final class Patch {
  /** A splice, with the numbers of its edit and of its part. */
  record Piece(Splice splice, int edit, int part) {}

  final List<Edit.Kind> kinds;

  /** In the order of the source. */
  final List<Piece> pieces;

  private final String original;

  Patch(String original) {
    this(original, List.of(), List.of());
  }

  private Patch(String original, List<Edit.Kind> kinds, List<Piece> pieces) {
    this.original = original;
    this.kinds = kinds;
    this.pieces = pieces;
  }

  /**
   * The edit is one of {@link #onSameLines}. Null if it changes nothing, or what another has
   * written.
   */
  @Nullable Patch with(Edit edit) {
    List<Piece> added = new ArrayList<>();
    int part = pieces.stream().mapToInt(Piece::part).max().orElse(-1);
    for (List<Splice> splices : edit.parts()) {
      part++;
      for (Splice splice : splices) {
        added.add(new Piece(splice, kinds.size(), part));
      }
    }
    added.sort(
        Comparator.comparing((Piece each) -> each.splice.start())
            .thenComparing(each -> each.splice.end()));
    List<Piece> all = new ArrayList<>();
    int next = 0;
    int shift = 0;
    int reached = 0;
    for (Piece piece : added) {
      Splice splice = piece.splice;
      for (; next < pieces.size(); next++) {
        Splice old = pieces.get(next).splice;
        int end = old.start() + shift + flat(old).length();
        if (end > splice.start()) {
          break;
        }
        all.add(pieces.get(next));
        shift = end - old.end();
      }
      int free = next < pieces.size() ? pieces.get(next).splice.start() : original.length();
      if (splice.start() < reached
          || splice.end() < splice.start()
          || splice.end() - shift > free) {
        return null;
      }
      reached = splice.end();
      all.add(
          new Piece(
              new Splice(splice.start() - shift, splice.end() - shift, splice.text()),
              piece.edit,
              piece.part));
    }
    all.addAll(pieces.subList(next, pieces.size()));
    return added.isEmpty()
        ? null
        : new Patch(original, Stream.concat(kinds.stream(), Stream.of(edit.kind())).toList(), all);
  }

  /** With the last edit of another patch that has the same other edits. Null if the two touch. */
  @Nullable Patch withLastOf(Patch other) {
    int part = pieces.stream().mapToInt(Piece::part).max().orElse(0);
    List<Piece> all = new ArrayList<>(pieces);
    for (Piece piece : other.pieces) {
      if (piece.edit == other.kinds.size() - 1) {
        if (pieces.stream()
            .anyMatch(
                own ->
                    own.splice.start() <= piece.splice.end()
                        && piece.splice.start() <= own.splice.end())) {
          return null;
        }
        all.add(new Piece(piece.splice, kinds.size(), part + 1 + piece.part));
      }
    }
    all.sort(Comparator.comparing(piece -> piece.splice.start()));
    return new Patch(
        original,
        Stream.concat(kinds.stream(), Stream.of(other.kinds.get(other.kinds.size() - 1))).toList(),
        all);
  }

  Patch only(Predicate<Piece> isKept) {
    return new Patch(original, kinds, pieces.stream().filter(isKept).toList());
  }

  /**
   * The source with no line added or removed, so that its runs speak of the learner's own lines.
   */
  String onSameLines() {
    return applied(this::flat);
  }

  private String flat(Splice splice) {
    String text = splice.text();
    int lost = lineEnds(original.substring(splice.start(), splice.end())) - lineEnds(text);
    return lost == 0
        ? text
        : text.replace('\n', ' ').replace('\r', ' ') + "\n".repeat(lost + lineEnds(text));
  }

  /** The source as the learner is to see it. */
  String laidOut() {
    String lineEnd = original.contains("\r\n") ? "\r\n" : original.contains("\r") ? "\r" : "\n";
    return applied(splice -> splice.text().replaceAll("\r\n?|\n", lineEnd));
  }

  private String applied(Function<Splice, String> text) {
    StringBuilder changed = new StringBuilder(original.length() + 100);
    int at = 0;
    for (Piece piece : pieces) {
      changed.append(original, at, piece.splice.start()).append(text.apply(piece.splice));
      at = piece.splice.end();
    }
    return changed.append(original, at, original.length()).toString();
  }

  private static int lineEnds(String text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count +=
          text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))
              ? 1
              : 0;
    }
    return count;
  }

  /** The line of the original on which the piece starts. */
  int lineOf(Piece piece) {
    return 1 + lineEnds(original.substring(0, piece.splice.start()));
  }

  /** Whether the piece only puts whole lines above that line. */
  boolean addsLines(Piece piece) {
    Splice splice = piece.splice;
    return splice.start() == splice.end()
        && splice.text().endsWith("\n")
        && (splice.start() == 0
            || lineEnds(original.substring(splice.start() - 1, splice.start())) > 0);
  }

  /** How many lines are changed, added or removed. */
  int size() {
    Set<Integer> changed = new HashSet<>();
    int added = 0;
    for (Piece piece : pieces) {
      String old = original.substring(piece.splice.start(), piece.splice.end());
      added += Math.max(0, lineEnds(piece.splice.text()) - lineEnds(old));
      if (!addsLines(piece)) {
        int first = lineOf(piece);
        IntStream.rangeClosed(first, first + lineEnds(old.stripTrailing())).forEach(changed::add);
      }
    }
    return changed.size() + added;
  }
}
