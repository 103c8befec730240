package dev.pawnpaths.check;

import dev.pawnpaths.miscount.Working;
import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.quiz.Mistake;
import dev.pawnpaths.quiz.Suspects;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the runs so far show.
 *
 * @param next the input to run next, or null if the examination is over
 * @param failing the smallest run that failed, if any did
 * @param sentences the verdict in words, without the mistakes' own
 * @param yours the failing input's table as the program would fill it, if a suspect fits
 */
public record Verdict(
    int runs,
    @Nullable Input next,
    @Nullable Run failing,
    List<Mistake> mistakes,
    List<Message> sentences,
    @Nullable Working yours) {

  /**
   * A verdict with its parts in their released order.
   *
   * @deprecated Use the other constructor.
   */
  @Deprecated
  public Verdict(
      int runs,
      @Nullable Input next,
      @Nullable Run failing,
      List<Mistake> mistakes,
      Suspects.@Nullable Working working,
      List<Message> sentences) {
    this(
        runs,
        next,
        failing,
        mistakes,
        sentences,
        working == null ? null : new Working(working.table(), working.marked()));
  }

  /**
   * The program's table.
   *
   * @deprecated Use {@link #yours}.
   */
  @Deprecated
  public Suspects.@Nullable Working working() {
    return yours == null ? null : new Suspects.Working(yours.table(), yours.marked());
  }

  public static Verdict of(Evidence evidence, @Nullable Input next) {
    int runs = evidence.seen().size();
    Evidence.Seen failing = evidence.failing();
    List<Message> sentences = new ArrayList<>();
    Set<Mistake> mistakes = evidence.mistakes();
    Working yours = null;
    if (failing == null) {
      sentences.add(
          next == null ? Message.of("check.passing", runs) : Message.of("check.unfinished"));
    } else {
      sentences.add(failure(failing.run()));
      if (mistakes.isEmpty()
          || (failing.hasWrongAnswer() && mistakes.equals(Set.of(Mistake.EXTRA_OUTPUT)))) {
        sentences.add(Message.of(next == null ? "check.unknown" : "check.notYet"));
      }
      if (mistakes.contains(Mistake.START_OVERWRITTEN)) {
        // That mistake prints 0 for every board, so no run can tell the two causes apart.
        sentences.add(Message.of("check.unread"));
      }
      BigInteger number = failing.printed().number();
      if (number != null && !number.equals(failing.expected())) {
        yours =
            evidence
                .lineup()
                .working(failing.run().input().board(), number, Mistake.miscounts(mistakes));
      }
      String clue = evidence.lineup().clue(Evidence.SURE);
      if (clue != null && yours == null) {
        sentences.add(Message.of(clue));
      }
    }
    evidence.setAside().forEach(input -> sentences.add(Message.of("check.setAside", input)));
    return new Verdict(
        runs,
        next,
        failing == null ? null : failing.run(),
        List.copyOf(mistakes),
        sentences,
        yours);
  }

  private static Message failure(Run run) {
    String output = run.output().strip();
    String key =
        switch (run.ending()) {
          case CRASH -> "check.crash";
          case TIMEOUT -> "check.timeout";
          case FINISHED -> output.isEmpty() ? "check.silent" : "check.wrong";
        };
    return Message.of(key, run.input(), run.input().paths(), Quote.of(output));
  }

  /**
   * The verdict once a tool has seen the program go outside an array in this run. That is a bug
   * even if the output is right, as another compiler may lay the arrays out differently. A cause
   * that the runs have already shown is kept in place of {@code cause}.
   */
  public Verdict withStray(Run run, Mistake cause, int line) {
    Set<Mistake> all = EnumSet.of(cause);
    if (!Collections.disjoint(mistakes, Set.of(Mistake.OUT_OF_BOUNDS, Mistake.ARRAY_TOO_SMALL))
        || (mistakes.contains(Mistake.SIDES_SWAPPED)
            && failing != null
            && failing.input().equals(run.input()))) {
      all.clear();
    }
    all.addAll(mistakes);
    List<Message> said = new ArrayList<>(failing == null ? List.of() : sentences);
    said.remove(Message.of("check.unknown"));
    said.add(Message.of(failing == null ? "check.strayOnly" : "check.stray", run.input(), line));
    return new Verdict(runs, null, failing == null ? run : failing, List.copyOf(all), said, yours);
  }

  /** A finished examination passes only if the program was run. */
  public boolean isPassing() {
    return failing == null && (runs > 0 || next != null);
  }

  public String message(Language language) {
    return language.sentences(
        sentences.stream().map(sentence -> sentence.in(language.toString())).toList());
  }
}
