package dev.pawnpaths.diagnosis.probe;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Printed;
import dev.pawnpaths.text.Quote;
import dev.pawnpaths.text.TypedText;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What somebody has copied from the screen after a run. It may hold a window's words as well as the
 * program's. We know a window by its shape: it echoes the input, or goes on after the answer.
 *
 * @param text what may be the program's own, with digits as a program would have printed them
 * @param answer the number that we take for the answer, as it is written
 * @param words those of which we cannot tell whether the program printed them, or ""
 * @param seconds the time that the window shows, if that is too long to have been typing; or 0
 */
public record Pasted(
    Input input, Shape shape, String text, @Nullable String answer, String words, int seconds) {
  public enum Shape {
    /** A number and no more, or nothing at all. */
    PLAIN,
    /** It has more, which we take for the program's. */
    WORDS,
    /** We take only the answer for the program's. */
    WINDOW,
    /** It has no answer, or says that the program ended badly. So it proves nothing. */
    UNCLEAR,
    /** It echoes some other input. */
    OTHER,
    SOURCE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final int KEPT_AT_EACH_END = 6000;

  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;?]{0,20}+[a-zA-Z]");

  /**
   * A pattern is tried at each character. So this one first looks ahead for a character with which
   * one of its choices begins.
   */
  private static final Pattern CODE =
      Pattern.compile(
          "(?=[#mirs])(?:#include *+[<\"]|\\bmain *+\\([^()\n]{0,40}+\\)[\\w\\s]{0,40}+\\{"
              + "|\\b(?:input|readline|readln|readFileSync|stdin\\.read) *+\\()");

  /** A compiler's error or a traceback quotes code too, but it also names a line of a file. */
  private static final Pattern PLACE_IN_CODE = Pattern.compile("\\.\\p{L}++:\\d++:|\", line \\d");

  private static final Pattern FOUR_NUMBERS =
      Pattern.compile("(?m)^ *+\\d{1,2}+(?:[ ,]++\\d{1,2}+){3} *+$");

  private static final Pattern LONE_NUMBER =
      Pattern.compile("[ \t]*+(" + Printed.NUMBER + ")[ \t]*+");

  private Pasted(Input input, Shape shape, String text, @Nullable String answer) {
    this(input, shape, text, answer, "", 0);
  }

  /** With {@code isExact}, the learner has said that their program printed the words in doubt. */
  public static Pasted read(Input input, String copied, boolean isExact) {
    String all = TypedText.plain(COLOUR.matcher(copied).replaceAll("")).replaceAll("\\R", "\n");
    // A window may hold earlier runs too.
    MatchResult echo = echoOf(input).matcher(all).results().reduce((a, b) -> b).orElse(null);
    String before = echo == null ? "" : ends(all.substring(0, echo.start()));
    String after = ungrouped(ends(echo == null ? all : all.substring(echo.end()).strip()));
    String text = (before + "\n" + after).strip();
    if (Printed.NUMBER.matcher(text).matches() || (text.isEmpty() && echo == null)) {
      return new Pasted(input, Shape.PLAIN, text, text.isEmpty() ? null : text);
    }
    Pasted read = ofMore(input, text, echo == null ? null : before, after);
    if (!isExact) {
      return read;
    }
    boolean hasOwnWords = read.shape == Shape.WORDS || !read.words.isEmpty();
    MatchResult number = Printed.answerIn(text, input.paths());
    return hasOwnWords
        ? new Pasted(input, Shape.WORDS, read.text, read.answer)
        : new Pasted(input, Shape.WORDS, text, number == null ? null : number.group());
  }

  /** {@code before} is what stands before the echo, or null if there is none. */
  private static Pasted ofMore(Input input, String text, @Nullable String before, String after) {
    if (CODE.matcher(after).find() && !PLACE_IN_CODE.matcher(after).find()) {
      return new Pasted(input, Shape.SOURCE, text, null);
    }
    if (before == null && FOUR_NUMBERS.matcher(text).results().count() == 1) {
      return new Pasted(input, Shape.OTHER, text, null);
    }
    List<String> lines = withAnswerParted(after).lines().toList();
    List<String> own = Window.programsPart(lines);
    boolean isConsole = lines.stream().anyMatch(Window::isOwnLine);
    int at = answerLine(own, input);
    if (Window.speaksOfTrouble(lines) || at < 0) {
      return new Pasted(input, Shape.UNCLEAR, text, null);
    }
    String answer = requireNonNull(Printed.answerIn(own.get(at), input.paths())).group();
    List<String> above = before == null ? List.of() : Window.beforeTyping(before);
    String prompt =
        above.isEmpty() || before == null || before.endsWith("\n")
            ? ""
            : above.get(above.size() - 1);
    String printed =
        String.join("\n", Stream.concat(above.stream(), own.stream()).toList()).strip();
    String words = Quote.cut(withoutLast(printed, answer, own.subList(at, own.size())).strip());
    boolean goesOn =
        own.stream().skip(at + 1L).anyMatch(line -> line.chars().anyMatch(Character::isLetter));
    // In a console, only the program can write between the typing and the answer, or on their
    // lines.
    boolean isSure =
        isConsole
            && (!prompt.isBlank()
                || !String.join("", own.subList(0, at + 1)).strip().equals(answer));
    Shape shape = isSure || (before == null && !isConsole && !goesOn) ? Shape.WORDS : Shape.WINDOW;
    return new Pasted(
        input,
        shape,
        printed,
        answer,
        isSure ? "" : words,
        Window.longSeconds(lines, before != null));
  }

  /** The text without the answer, which is in the first of its last lines. */
  private static String withoutLast(String text, String answer, List<String> lastLines) {
    int start =
        text.indexOf(
            answer, Math.max(0, text.length() - String.join("\n", lastLines).strip().length()));
    return start < 0 ? text : text.substring(0, start) + text.substring(start + answer.length());
  }

  /**
   * The line that has the right answer; or else the first that is only a number; or else the last
   * that has a number, such as one with a label. A time is never the answer. -1 if there is none.
   */
  private static int answerLine(List<String> lines, Input input) {
    String right = input.paths().toString();
    int lone = -1;
    int last = -1;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      MatchResult number = Window.hasTime(line) ? null : Printed.answerIn(line, input.paths());
      boolean isLone = number != null && LONE_NUMBER.matcher(line).matches();
      // A 0 or a 1 among words is as likely to be a flag.
      if (number != null
          && number.group().equals(right)
          && (isLone ? lone < 0 || right.length() > 1 : right.length() > 1)) {
        return i;
      }
      lone = lone < 0 && isLone ? i : lone;
      last = number == null ? last : i;
    }
    return lone >= 0 ? lone : last;
  }

  /**
   * A flood without its middle. The answer and a window's words stand at one end or the other, and
   * a dozen patterns are about to read this. The cut is within a line, so it leaves no number
   * alone.
   */
  private static String ends(String text) {
    return text.length() <= 2 * KEPT_AT_EACH_END
        ? text
        : text.substring(0, KEPT_AT_EACH_END)
            + "…"
            + text.substring(text.length() - KEPT_AT_EACH_END);
  }

  /** The four numbers, however they are spaced, and the rest of a command that pipes them in. */
  private static Pattern echoOf(Input input) {
    return Pattern.compile(
        "(?<![\\d-])"
            + input.toString().replace(" ", "[\\s,]{1,20}+")
            + "(?: ?+[\"'|].*+|(?!\\S))");
  }

  private static String ungrouped(String text) {
    return text.matches("-?+\\d{1,3}+(?:,\\d{3}){1,6}+") ? text.replace(",", "") : text;
  }

  /** If a program prints no line end, the window's next words follow its answer with no space. */
  private static String withAnswerParted(String text) {
    Matcher number = Printed.NUMBER.matcher(text);
    return number.lookingAt()
            && number.end() < text.length()
            && !Character.isWhitespace(text.charAt(number.end()))
            // Some of those digits are a user's name.
            && text.charAt(number.end()) != '@'
            && !Character.isDigit(text.charAt(number.end()))
            && Window.isOwnLine(text.substring(number.end()).lines().findFirst().orElse(""))
        ? number.group() + "\n" + text.substring(number.end())
        : text;
  }

  /** What the program itself printed, or null if this proves nothing. */
  @Nullable String output() {
    return switch (shape) {
      case PLAIN, WORDS -> text;
      case WINDOW -> answer;
      case UNCLEAR, OTHER, SOURCE -> null;
    };
  }
}
