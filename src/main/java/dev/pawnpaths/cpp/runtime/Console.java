package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Judge;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The judge's input and output. A FILE* or a stream is a handle, which names a {@link Channel}. No
 * real file is ever opened: if the judge gives files, any that is read holds the input.
 */
public final class Console {
  public static final long IN = 1;
  public static final long OUT = 2;
  public static final long ERROR = 3;

  /** What a handle leads to. A closed one does nothing. */
  public static final class Channel {
    private boolean reads;
    private @Nullable Output output;
    public boolean isOpen;

    /** A stream that has failed reads no more. */
    public boolean hasFailed;
  }

  private final Memory memory;
  private final Judge judge;
  private final List<Channel> channels = new ArrayList<>();
  private final Output standard = new Output();
  private final Output files = new Output();
  private final String input;
  private int at;
  private boolean canRead;
  private boolean hasOpenedInput;
  private String inputName = "";

  /** The lines that have opened a file, or tried to. */
  public final List<Integer> openingLines = new ArrayList<>();

  /** The last line that has read, or tried to. */
  public int readingLine;

  public boolean sawEnd;
  public boolean isSynced = true;

  /** Whether cout, with a buffer of its own, holds what it has not passed on. */
  public boolean isHeldBack;

  /** Which of cin (1), scanf (2), cout (4) and printf (8) have been used. */
  private int used;

  // What the manipulators have set for cout.
  public int width;
  public int precision = 6;
  public boolean isFixed;
  public boolean isLeft;
  public char padding = ' ';

  Console(Memory memory, Judge judge, String input) {
    this.memory = memory;
    this.judge = judge;
    this.input = input;
    for (int handle = 0; handle <= ERROR; handle++) {
      channels.add(new Channel());
      channels.get(handle).isOpen = true;
    }
    channel(IN).reads = judge != Judge.FILES;
    channel(OUT).output = standard;
  }

  /** To use a null or unset handle is a crash. */
  public Channel channel(long handle) {
    if (handle < IN || handle >= channels.size()) {
      throw new Stop(Trace.Ending.CRASH);
    }
    return channels.get((int) handle);
  }

  /** A handle that is not open yet. */
  public long newHandle() {
    memory.use(Memory.OVERHEAD);
    channels.add(new Channel());
    return channels.size() - 1L;
  }

  /** Opens a file in place of what the handle had, and returns whether that worked. */
  public boolean open(long handle, String name, boolean toRead) {
    memory.spend(50);
    Channel channel = channel(handle);
    boolean isStandard = name.equals(toRead ? "/dev/stdin" : "/dev/stdout");
    if (name.startsWith("/") && !isStandard && !toRead) {
      throw Declined.unknown(memory.line, name);
    }
    if (!isStandard && handle != ERROR && !openingLines.contains(memory.line)) {
      openingLines.add(memory.line);
    }
    // We do not know the task's names, but its input is not called .out, nor its output .in.
    boolean isMisnamed =
        judge == Judge.FILES
            && (toRead ? name.endsWith(".out") : name.endsWith(".in") || name.equals(inputName));
    inputName = toRead ? name : inputName;
    channel.reads = toRead && !isMisnamed && judge != (isStandard ? Judge.FILES : Judge.LUOGU);
    channel.output = toRead || isMisnamed || handle == ERROR ? null : isStandard ? standard : files;
    channel.isOpen = channel.reads || !toRead;
    hasOpenedInput |= channel.reads;
    return channel.isOpen;
  }

  public void close(long handle) {
    if (handle == OUT && isHeldBack) {
      throw new Declined(memory.line, "cpp.heldBack");
    }
    Channel channel = channel(handle);
    channel.isOpen = false;
    channel.reads = false;
    channel.output = null;
  }

  /** What is read next is read through this handle. */
  public void startReading(long handle, boolean isStream) {
    readingLine = memory.line;
    canRead = channel(handle).reads;
    use(handle != IN ? 0 : isStream ? 1 : 2);
  }

  /**
   * After sync_with_stdio(false), streams and stdio have a buffer each, and their order is lost.
   */
  private void use(int way) {
    used |= way;
    if (!isSynced && ((used & 3) == 3 || (used & 12) == 12)) {
      throw new Declined(memory.line, "cpp.mixed");
    }
  }

  public String unread() {
    return input.substring(at);
  }

  /** -1 at the end. */
  public int peek() {
    boolean isAtEnd = !canRead || at == input.length();
    sawEnd |= isAtEnd;
    return isAtEnd ? -1 : input.charAt(at);
  }

  public int read() {
    int next = peek();
    at += next < 0 ? 0 : 1;
    return next;
  }

  /** Takes characters while they pass the test, but no more than {@code most}. */
  public String readWhile(IntPredicate test, long most) {
    int start = at;
    while (at - start < most && peek() >= 0 && test.test(peek())) {
      at++;
    }
    return input.substring(start, at);
  }

  public void skipSpace() {
    readWhile(Character::isWhitespace, Long.MAX_VALUE);
  }

  /** The next whole number, or null if something else stands there. */
  public @Nullable Long readNumber(long most) {
    skipSpace();
    String sign = readWhile(c -> c == '-' || c == '+', 1);
    String digits = readWhile(Character::isDigit, Math.min(18, most));
    return digits.isEmpty() ? null : Long.valueOf(sign + digits);
  }

  public void write(long handle, boolean isStream, String text) {
    memory.spend(20 + text.length());
    use(handle != OUT ? 0 : isStream ? 4 : 8);
    isHeldBack |= handle == OUT && isStream && !isSynced;
    Output output = channel(handle).output;
    if (output != null) {
      output.append(memory.line, text);
    }
  }

  /** What the judge reads. One that takes either looks first where the program took its input. */
  public List<Trace.Piece> pieces() {
    boolean isInFiles =
        judge == Judge.FILES
            || (judge == Judge.EITHER
                && files.hasDigit()
                && (hasOpenedInput || !standard.hasDigit()));
    return (isInFiles ? files : standard).pieces();
  }
}
