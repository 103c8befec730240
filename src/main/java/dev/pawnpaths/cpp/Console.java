package dev.pawnpaths.cpp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The judge's input and output. Every file that a program opens is one of these two. */
final class Console {
  /** The values of a FILE* or a stream. */
  static final long IN = 1;

  static final long OUT = 2;
  static final long ERROR = 3;

  private final Memory memory;
  private final String input;
  private int at;

  /** Output is bytes, kept as characters up to 255. */
  private final StringBuilder output = new StringBuilder();

  /** For each run of output from one line: that line, and where the run starts. */
  private final List<int[]> starts = new ArrayList<>();

  /** The last line that has read, or tried to. */
  int readingLine;

  boolean hasFailed;
  boolean sawEnd;
  boolean isSynced = true;

  /** Which of cin (1), scanf (2), cout (4) and printf (8) have been used. */
  private int used;

  // What the manipulators have set for cout.
  int width;
  int precision = 6;
  boolean isFixed;
  boolean isLeft;
  char padding = ' ';

  Console(Memory memory, String input) {
    this.memory = memory;
    this.input = input;
  }

  /**
   * After sync_with_stdio(false), streams and stdio have a buffer each, and their order is lost.
   */
  void use(boolean isStream, boolean isOutput) {
    readingLine = isOutput ? readingLine : memory.line;
    used |= (isStream ? 1 : 2) << (isOutput ? 2 : 0);
    if (!isSynced && ((used & 3) == 3 || (used & 12) == 12)) {
      throw new Declined(memory.line, "cpp.mixed");
    }
  }

  String unread() {
    return input.substring(at);
  }

  /** -1 at the end. */
  int peek() {
    sawEnd |= at == input.length();
    return at < input.length() ? input.charAt(at) : -1;
  }

  int read() {
    int next = peek();
    at += next < 0 ? 0 : 1;
    return next;
  }

  /** Takes characters while they pass the test, but no more than {@code most}. */
  String readWhile(IntPredicate test, long most) {
    int start = at;
    while (at - start < most && peek() >= 0 && test.test(peek())) {
      at++;
    }
    return input.substring(start, at);
  }

  void skipSpace() {
    readWhile(Character::isWhitespace, Long.MAX_VALUE);
  }

  /** The next whole number, or null if something else stands there. */
  @Nullable Long readNumber(long most) {
    skipSpace();
    String sign = readWhile(c -> c == '-' || c == '+', 1);
    String digits = readWhile(Character::isDigit, Math.min(18, most));
    return digits.isEmpty() ? null : Long.valueOf(sign + digits);
  }

  void write(long file, String text) {
    memory.spend(20 + text.length());
    if (file != OUT || text.isEmpty()) {
      return;
    }
    if (starts.isEmpty() || starts.get(starts.size() - 1)[0] != memory.line) {
      starts.add(new int[] {memory.line, output.length()});
    }
    output.append(text, 0, Math.min(text.length(), Limits.OUTPUT + 1 - output.length()));
    if (output.length() > Limits.OUTPUT) {
      throw new Stop(Trace.Ending.TOO_MUCH_OUTPUT);
    }
  }

  List<Trace.Piece> pieces() {
    List<Trace.Piece> pieces = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      String bytes =
          output.substring(
              starts.get(i)[1], i + 1 < starts.size() ? starts.get(i + 1)[1] : output.length());
      pieces.add(new Trace.Piece(starts.get(i)[0], new String(bytes.getBytes(ISO_8859_1), UTF_8)));
    }
    return pieces;
  }
}
