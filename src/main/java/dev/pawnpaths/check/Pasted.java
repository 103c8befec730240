package dev.pawnpaths.check;

import dev.pawnpaths.board.TypedText;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What somebody has copied from the screen after a run. It may hold a window's words as well as the
 * program's. We know a window by its shape: it echoes the input, or goes on after the answer.
 *
 * @param text without the echo, and with digits as a program would have printed them
 * @param answer the number that we take for the answer, as it is written
 */
public record Pasted(Input input, Shape shape, String text, @Nullable String answer) {
  public enum Shape {
    /** A number and no more, or nothing at all. */
    PLAIN,
    /** It has more, and no sign of a window. So all of it is the program's. */
    WORDS,
    /** Only the answer is the program's. */
    WINDOW,
    /** It has no answer, or says that the program ended badly. So it proves nothing. */
    UNCLEAR,
    SOURCE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;?]{0,20}+[a-zA-Z]");

  private static final Pattern CODE =
      Pattern.compile("#include *+[<\"]|\\bmain *+\\([^()\n]{0,40}+\\)\\s{0,9}+\\{|\\binput\\(\\)");

  /** A compiler's error or a traceback quotes code too, but it also names a line. */
  private static final Pattern PLACE_IN_CODE = Pattern.compile(":\\d++:|\", line \\d");

  /** How a window says that a program has ended. Group 1 is its exit code. */
  private static final Pattern EXIT =
      Pattern.compile("(?i)(?:code|value|status|returned|代[码碼]|返回值)[ :=为為]{1,3}+(-?+\\d++)");

  /** What a shell or a runtime says of a program that was stopped. */
  private static final Pattern STOPPED =
      Pattern.compile("\\^C|(?i:segmentation fault|core dumped)|段[错錯][误誤]|Traceback|Exception in");

  /** With {@code isExact}, the learner has said that their program printed all but the echo. */
  public static Pasted read(Input input, String copied, boolean isExact) {
    String all = TypedText.plain(COLOUR.matcher(copied).replaceAll("")).replaceAll("\\R", "\n");
    Matcher echo = echoOf(input).matcher(all);
    boolean hasEcho = echo.find();
    String after = ungrouped(hasEcho ? all.substring(echo.end()).strip() : all);
    String text = hasEcho ? (all.substring(0, echo.start()) + "\n" + after).strip() : after;
    if (Printed.NUMBER.matcher(text).matches() || (text.isEmpty() && !hasEcho)) {
      return new Pasted(input, Shape.PLAIN, text, text.isEmpty() ? null : text);
    }
    if (isExact) {
      return withWords(input, text);
    }
    if (CODE.matcher(all).find() && !PLACE_IN_CODE.matcher(all).find()) {
      return new Pasted(input, Shape.SOURCE, text, null);
    }
    boolean endedBadly =
        STOPPED.matcher(after).find()
            || EXIT.matcher(after).results().anyMatch(exit -> !exit.group(1).equals("0"));
    return endedBadly
        ? new Pasted(input, Shape.UNCLEAR, text, null)
        : byShape(input, text, EXIT.matcher(after).replaceAll("exit"), hasEcho);
  }

  /** The four numbers, however they are spaced. A prompt may stand before them. */
  private static Pattern echoOf(Input input) {
    return Pattern.compile(
        "(?<![\\d-])" + input.toString().replace(" ", "[\\s,]{1,20}+") + "(?!\\S)");
  }

  private static String ungrouped(String text) {
    return text.matches("-?+\\d{1,3}+(?:,\\d{3}){1,6}+") ? text.replace(",", "") : text;
  }

  private static Pasted withWords(Input input, String text) {
    MatchResult number = Printed.answerIn(text, input.paths());
    return new Pasted(input, Shape.WORDS, text, number == null ? null : number.group());
  }

  /** {@code after} is what follows the echo, or all of the text if it has none. */
  private static Pasted byShape(Input input, String text, String after, boolean hasEcho) {
    String parted = withAnswerParted(after);
    MatchResult number = Printed.answerIn(parted, input.paths());
    if (number == null) {
      boolean isOneLine = !hasEcho && !text.contains("\n") && after.equals(text);
      return isOneLine ? withWords(input, text) : new Pasted(input, Shape.UNCLEAR, text, null);
    }
    int lineEnd = (parted + "\n").indexOf('\n', number.end());
    boolean isAlone =
        parted
            .substring(parted.lastIndexOf('\n', number.start()) + 1, lineEnd)
            .strip()
            .equals(number.group());
    boolean goesOn = parted.substring(lineEnd).chars().anyMatch(Character::isLetter);
    if (!hasEcho && !goesOn) {
      return withWords(input, text);
    }
    // A number among a window's words may be anything, such as a time. If it is right, it is no
    // chance.
    boolean isRight =
        number.group().equals(input.paths().toString()) && number.group().length() > 1;
    return isAlone || isRight
        ? new Pasted(input, Shape.WINDOW, text, number.group())
        : new Pasted(input, Shape.UNCLEAR, text, null);
  }

  /** If a program prints no line end, the window's next words follow its answer with no space. */
  private static String withAnswerParted(String text) {
    Matcher number = Printed.NUMBER.matcher(text);
    return number.lookingAt()
            && number.end() < text.length()
            && !Character.isWhitespace(text.charAt(number.end()))
            && !Character.isDigit(text.charAt(number.end()))
        ? number.group() + "\n" + text.substring(number.end())
        : text;
  }

  /** What the program itself printed, or null if this proves nothing. */
  public @Nullable String output() {
    return switch (shape) {
      case PLAIN, WORDS -> text;
      case WINDOW -> answer;
      case UNCLEAR, SOURCE -> null;
    };
  }
}
