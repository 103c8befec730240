package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Printed;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.text.Message;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run, without its memory.
 *
 * @param output its end, if it is long
 * @param answer the last number that it printed, unless an earlier one is right
 * @param answerLine the line that printed that, or words in its place; or 0
 * @param extraLines those that printed anything else
 */
public record Observation(
    Input input,
    BigInteger expected,
    Trace.Ending ending,
    int line,
    @Nullable Message why,
    String output,
    @Nullable BigInteger answer,
    int answerLine,
    List<Integer> extraLines,
    List<Finding> findings,
    Set<Symptom> symptoms,
    long steps) {
  private static final int MAX_OUTPUT = 2000;

  static Observation of(Input input, Trace trace, boolean dependsOnGarbage) {
    BigInteger expected = input.paths();
    String output = trace.output();
    Printed printed = printed(output, expected, trace);
    boolean hasNumber = printed.end() > 0;
    BigInteger answer = printed.floating() ? null : printed.number();
    int answerLine = 0;
    Set<Integer> extraLines = new LinkedHashSet<>();
    int start = 0;
    for (Trace.Piece piece : trace.pieces()) {
      int end = start + piece.text().length();
      boolean holdsAnswer = start < printed.end() && end > printed.start();
      String rest =
          holdsAnswer
              ? output.substring(start, Math.max(start, printed.start()))
                  + output.substring(Math.min(end, printed.end()), end)
              : piece.text();
      answerLine = holdsAnswer ? piece.line() : answerLine;
      if (!Printed.isJust("", rest) || start < printed.start()) {
        extraLines.add(piece.line());
      }
      start = end;
    }
    if (!hasNumber && !trace.pieces().isEmpty()) {
      answerLine = trace.pieces().get(0).line();
    }
    Set<Symptom> symptoms = EnumSet.noneOf(Symptom.class);
    boolean isFinished = trace.ending() == Trace.Ending.FINISHED;
    boolean isLarge = expected.bitLength() >= Integer.SIZE;
    // %I64d also cuts a large count to an int, which is no bug of its own.
    boolean isWrong =
        isFinished
            && !output.isBlank()
            && !output.substring(printed.start(), printed.end()).equals(expected.toString())
            && !(isLarge && trace.has(Finding.Kind.WINDOWS_FORMAT));
    boolean isNarrow =
        isWrong
            && (printed.floating()
                || (isLarge && trace.findings().stream().anyMatch(Observation::isNarrowing)));
    add(symptoms, Symptom.EXTRA_OUTPUT, !extraLines.isEmpty() && (hasNumber || !isFinished));
    add(symptoms, Symptom.UNSET, dependsOnGarbage);
    add(symptoms, Symptom.BAD_INDEX, trace.has(Finding.Kind.BAD_INDEX));
    add(symptoms, Symptom.MEMORY, trace.has(Finding.Kind.MEMORY));
    add(symptoms, Symptom.NARROW, isNarrow);
    add(symptoms, Symptom.CRASH, isCrash(trace.ending()));
    add(symptoms, Symptom.NO_OUTPUT, isFinished && output.isBlank());
    add(symptoms, Symptom.WRONG, isWrong && !isNarrow);
    String shown = output.substring(Math.max(0, output.length() - MAX_OUTPUT));
    return new Observation(
        input,
        expected,
        trace.ending(),
        trace.line(),
        trace.why(),
        shown,
        answer,
        answerLine,
        List.copyOf(extraLines),
        trace.findings(),
        symptoms,
        trace.steps());
  }

  private static void add(Set<Symptom> symptoms, Symptom symptom, boolean isSeen) {
    if (isSeen) {
      symptoms.add(symptom);
    }
  }

  private static boolean isCrash(Trace.Ending ending) {
    return ending == Trace.Ending.CRASH
        || ending == Trace.Ending.DIVISION_BY_ZERO
        || ending == Trace.Ending.EXIT_CODE;
  }

  static boolean isNarrowing(Finding finding) {
    // No count needs 64 bits. If they overflow, something else has gone wrong first.
    return (finding.kind() == Finding.Kind.OVERFLOW || finding.kind() == Finding.Kind.NARROWED)
        && finding.value() != 0;
  }

  /**
   * A line of the source that prints just the right number, and does so only once, has printed the
   * answer. Otherwise the answer is what was printed last of all that has a digit.
   */
  private static Printed printed(String output, BigInteger expected, Trace trace) {
    Map<Integer, Integer> times = new HashMap<>();
    trace.pieces().forEach(piece -> times.merge(piece.line(), 1, Integer::sum));
    String right = expected.toString();
    int start = output.length();
    for (int i = trace.pieces().size() - 1; i >= 0; i--) {
      Trace.Piece piece = trace.pieces().get(i);
      start -= piece.text().length();
      if (piece.text().strip().equals(right) && times.getOrDefault(piece.line(), 0) == 1) {
        return Printed.read(output, start, start + piece.text().length(), expected);
      }
    }
    int end = output.length();
    while (end > 0 && "0123456789".indexOf(output.charAt(end - 1)) < 0) {
      end--;
    }
    return Printed.read(
        output, Math.max(output.lastIndexOf('\n', end - 1) + 1, end - MAX_OUTPUT), end, expected);
  }

  public boolean has(Symptom symptom) {
    return symptoms.contains(symptom);
  }

  public boolean isClean() {
    return symptoms.isEmpty() && !isCutShort();
  }

  /** Whether the judge would give its points. With a bad index, that is only our guess. */
  public boolean isAccepted() {
    return !isCutShort() && Set.of(Symptom.BAD_INDEX).containsAll(symptoms);
  }

  /** Whether one of our limits, or something that we do not know, ended it. */
  public boolean isCutShort() {
    return (ending == Trace.Ending.TOO_MUCH_OUTPUT && symptoms.isEmpty())
        || ending == Trace.Ending.TOO_LONG
        || ending == Trace.Ending.TOO_DEEP
        || ending == Trace.Ending.DECLINED;
  }

  public Observation slow() {
    Set<Symptom> more = EnumSet.of(Symptom.SLOW);
    more.addAll(symptoms);
    return new Observation(
        input,
        expected,
        ending,
        line,
        why,
        output,
        answer,
        answerLine,
        extraLines,
        findings,
        more,
        steps);
  }

  public Run asRun() {
    Run.Ending how =
        has(Symptom.CRASH)
            ? Run.Ending.CRASH
            : has(Symptom.SLOW) ? Run.Ending.TIMEOUT : Run.Ending.FINISHED;
    return new Run(input, how, output);
  }
}
