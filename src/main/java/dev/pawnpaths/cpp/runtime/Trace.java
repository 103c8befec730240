package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run did.
 *
 * @param line where it ended
 * @param why what we could not follow, if the run was declined
 * @param pieces the output, cut by the lines that printed it
 * @param unread what is left of the input
 * @param readingLine the last that read from the input, or 0
 * @param findings the first of each kind on each line, in the order in which they came
 * @param openingLines those that have opened a file, or tried to
 * @param arrays the last of each declaration of an array of numbers
 * @param writes null unless they were asked for, and were not too many
 * @param busiest the function that called itself most often, if any did
 * @param repeatingLines where a function called itself
 */
public record Trace(
    Ending ending,
    int line,
    @Nullable Message why,
    List<Piece> pieces,
    String unread,
    int readingLine,
    List<Integer> openingLines,
    List<Finding> findings,
    List<ArrayView> arrays,
    @Nullable List<Write> writes,
    long steps,
    @Nullable Origin busiest,
    List<Integer> repeatingLines) {
  public enum Ending {
    FINISHED,
    /** With an exit code that is not 0, which a judge counts as a crash. */
    EXIT_CODE,
    DIVISION_BY_ZERO,
    /** By a null pointer, an empty container, a failed assert or an exception. */
    CRASH,
    /** Our limit on steps or on memory, which says nothing of the judge's. */
    TOO_LONG,
    TOO_DEEP,
    TOO_MUCH_OUTPUT,
    DECLINED
  }

  public record Piece(int line, String text) {}

  public boolean has(Finding.Kind kind) {
    for (Finding finding : findings) {
      if (finding.kind() == kind) {
        return true;
      }
    }
    return false;
  }

  public String output() {
    StringBuilder output = new StringBuilder();
    for (Piece piece : pieces) {
      output.append(piece.text());
    }
    return output.toString();
  }
}
