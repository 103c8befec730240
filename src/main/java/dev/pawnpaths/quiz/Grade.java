package dev.pawnpaths.quiz;

import dev.pawnpaths.explain.Table;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The mark for one answer. {@code read} is null only if it was unreadable. */
public record Grade(
    Verdict verdict, @Nullable BigInteger read, String message, List<Mistake> mistakes) {
  /** An unreadable answer is not a wrong one, and should cost the learner nothing. */
  public enum Verdict {
    CORRECT,
    WRONG,
    UNREADABLE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The mark, with every mistake that matches, whether weakly or not.
   *
   * @deprecated Use {@link #withoutMistakes}, and ask {@link Diagnosis} for the matches.
   */
  @Deprecated
  public static Grade of(Table table, String typed, Language language) {
    Grade grade = withoutMistakes(table, typed, language);
    if (grade.verdict() != Verdict.WRONG || grade.read() == null) {
      return grade;
    }
    List<Diagnosis.Match> matches = new Diagnosis(table).matches(grade.read());
    return new Grade(
        grade.verdict(),
        grade.read(),
        grade.message(),
        matches.stream().map(Diagnosis.Match::mistake).toList());
  }

  /** The mark alone. {@link Diagnosis} has the mistakes that a wrong answer matches. */
  public static Grade withoutMistakes(Table table, String typed, Language language) {
    Answer answer = Answer.read(typed);
    BigInteger read = answer.number();
    if (read == null) {
      return new Grade(Verdict.UNREADABLE, null, language.text(answer.messageKey()), List.of());
    }
    return read.equals(table.paths())
        ? new Grade(Verdict.CORRECT, read, language.text("grade.correct", read), List.of())
        : new Grade(Verdict.WRONG, read, language.text("grade.wrong", read), List.of());
  }
}
