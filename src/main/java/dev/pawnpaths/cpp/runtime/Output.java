package dev.pawnpaths.cpp.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.cpp.limits.Limits;
import java.util.ArrayList;
import java.util.List;

/** What has been written to one place, and by which lines. Its bytes are characters up to 255. */
final class Output {
  private final StringBuilder bytes = new StringBuilder();

  /** For each run of output from one line: that line, and where the run starts. */
  private final List<int[]> starts = new ArrayList<>();

  void append(int line, String text) {
    if (!text.isEmpty() && (starts.isEmpty() || starts.get(starts.size() - 1)[0] != line)) {
      starts.add(new int[] {line, bytes.length()});
    }
    bytes.append(text, 0, Math.min(text.length(), Limits.OUTPUT + 1 - bytes.length()));
    if (bytes.length() > Limits.OUTPUT) {
      throw new Stop(Trace.Ending.TOO_MUCH_OUTPUT);
    }
  }

  boolean hasDigit() {
    return bytes.chars().anyMatch(c -> c >= '0' && c <= '9');
  }

  List<Trace.Piece> pieces() {
    List<Trace.Piece> pieces = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      String piece =
          bytes.substring(
              starts.get(i)[1], i + 1 < starts.size() ? starts.get(i + 1)[1] : bytes.length());
      pieces.add(new Trace.Piece(starts.get(i)[0], new String(piece.getBytes(ISO_8859_1), UTF_8)));
    }
    return pieces;
  }
}
