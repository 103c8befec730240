package dev.pawnpaths.diagnosis;

import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a check has found, whether its runs came from a learner's hand, our interpreter or the
 * machine.
 *
 * @param next the input to run next, or null if the check is over
 * @param failure null unless a run has failed
 * @param sentences the verdict in words, without the mistakes' own
 * @param notes what else the reader should know, even of a pass
 */
public record Verdict(
    Kind kind,
    int runs,
    @Nullable Input next,
    @Nullable Failure failure,
    InSource inSource,
    Grade grade,
    List<Message> sentences,
    List<Message> notes) {
  public enum Kind {
    PASSING,
    /** A run has failed, or else the program could not be run through its own fault. */
    FAILING,
    /** We or the machine could not check it, which says nothing of the program. */
    DECLINED,
    /** A kind of failing. */
    DOES_NOT_COMPILE
  }

  /**
   * How far the program gets.
   *
   * @param score five points for each test of our judges' pack that it passes; null if they were
   *     not run
   * @param rightUpTo it was right on all inputs whose numbers are at most this; 0 if we do not say
   *     so
   * @param atSide25 whether it is also right on larger boards; null if we cannot tell, or have not
   *     tried
   * @param onControlledStart the same, for a horse that controls the start
   */
  public record Grade(
      @Nullable Integer score,
      int rightUpTo,
      @Nullable Boolean atSide25,
      @Nullable Boolean onControlledStart) {
    public static final Grade NONE = new Grade(null, 0, null, null);

    public static Grade of(int score) {
      return new Grade(score, 0, null, null);
    }
  }

  /**
   * How the program fails.
   *
   * @param run the smallest run that failed
   * @param findings each mistake, in their order, with the input that shows it
   */
  public record Failure(Run run, Map<Mistake, Input> findings, Tables tables) {}

  /**
   * What the verdict points at in a source.
   *
   * @param lines at most four of the cards' lines, or the line that keeps it from being run
   * @param fault where it crashes or goes outside an array, if it does
   * @param fixed the source with a small change, which passes this same check
   */
  public record InSource(
      List<Line> lines, List<Card> cards, @Nullable Line fault, @Nullable String fixed) {
    public InSource(List<Line> lines, @Nullable Line fault, @Nullable String fixed) {
      this(lines, List.of(), fault, fixed);
    }

    public static final InSource NOTHING = new InSource(List.of(), null, null);
  }

  /**
   * One bug.
   *
   * @param input a small one that shows it
   * @param mistake its name, if we are sure of one
   * @param lines the first is the one to change, as far as we know
   * @param fixed the source with only this bug mended, if there is a fix
   */
  public record Card(
      Input input, @Nullable Mistake mistake, List<Line> lines, @Nullable String fixed) {
    /** What the learner should take from it. */
    public String idea(Language language) {
      return mistake == null ? language.text("rule.general") : mistake.advice(language);
    }
  }

  /** A line to look at. Its number counts from 1, and its input is null if no run shows it. */
  public record Line(int number, String text, @Nullable Input input, Message message) {
    /** Its text, cut to fit a report. */
    public String excerpt() {
      return Quote.cut(text.strip(), 160);
    }
  }

  /** With no run that failed. */
  public static Verdict of(Kind kind, int runs, List<Message> sentences) {
    Grade grade = kind == Kind.FAILING || kind == Kind.DOES_NOT_COMPILE ? Grade.of(0) : Grade.NONE;
    return new Verdict(kind, runs, null, null, InSource.NOTHING, grade, sentences, List.of());
  }

  public Verdict saying(List<Message> others) {
    return new Verdict(kind, runs, next, failure, inSource, grade, others, notes);
  }

  public Verdict adding(Message sentence) {
    return saying(Stream.concat(sentences.stream(), Stream.of(sentence)).toList());
  }

  public Verdict noting(Message note) {
    return new Verdict(
        kind,
        runs,
        next,
        failure,
        inSource,
        grade,
        sentences,
        Stream.concat(notes.stream(), Stream.of(note)).toList());
  }

  public Verdict pointingAt(InSource other) {
    return new Verdict(kind, runs, next, failure, other, grade, sentences, notes);
  }

  public Verdict graded(Grade other) {
    return new Verdict(kind, runs, next, failure, inSource, other, sentences, notes);
  }

  public boolean isPassing() {
    return kind == Kind.PASSING;
  }

  public boolean isDeclined() {
    return kind == Kind.DECLINED;
  }

  public @Nullable Run failing() {
    return failure == null ? null : failure.run();
  }

  public Map<Mistake, Input> findings() {
    return failure == null ? Map.of() : failure.findings();
  }

  /** Those of the findings, or the one that needs no input to show it. */
  public List<Mistake> mistakes() {
    return kind == Kind.DOES_NOT_COMPILE
        ? List.of(Mistake.DOES_NOT_COMPILE)
        : List.copyOf(findings().keySet());
  }

  public String message(Language language) {
    return language.sentences(
        Stream.concat(sentences.stream(), notes.stream())
            .map(sentence -> sentence.in(language.toString()))
            .toList());
  }
}
