package dev.pawnpaths.diagnosis.probe;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.diagnosis.Tables;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.Working;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the evidence of a program's outputs into a verdict. */
public final class Conclusion {
  private final Evidence evidence;
  private final @Nullable Input next;
  private final Map<Mistake, Input> findings;

  private Conclusion(Evidence evidence, @Nullable Input next) {
    this.evidence = evidence;
    this.next = next;
    findings = new TreeMap<>(evidence.findings());
  }

  /** {@code next} is the input to run next, or null if the check is over. */
  public static Verdict of(Evidence evidence, @Nullable Input next) {
    return new Conclusion(evidence, next).verdict();
  }

  /**
   * The verdict once a tool has seen every index stay inside its array, whatever the outputs
   * suggested.
   */
  public static Verdict withGoodIndexes(Evidence evidence) {
    Conclusion conclusion = new Conclusion(evidence, null);
    conclusion.findings.keySet().removeAll(Set.of(Mistake.OUT_OF_BOUNDS, Mistake.ARRAY_TOO_SMALL));
    return conclusion.verdict();
  }

  /**
   * The verdict once a tool has seen the program go outside an array in this run. That is a bug
   * even if the output is right, as another compiler may lay the arrays out differently. A cause
   * that the runs have already shown is kept in place of {@code cause}. The line is 0 if the tool
   * does not say.
   */
  public static Verdict withBadIndex(Evidence evidence, Run run, Mistake cause, int line) {
    Conclusion conclusion = new Conclusion(evidence, null);
    Map<Mistake, Input> all = conclusion.findings;
    Seen failing = evidence.failing();
    if (!all.containsKey(Mistake.OUT_OF_BOUNDS)
        && !all.containsKey(Mistake.ARRAY_TOO_SMALL)
        && !(all.containsKey(Mistake.SIDES_SWAPPED)
            && failing != null
            && failing.input().equals(run.input()))) {
      all.put(cause, run.input());
    }
    if (failing != null) {
      return conclusion
          .verdict()
          .noting(Message.of(line == 0 ? "source.badIndex" : "check.badIndex", run.input(), line));
    }
    return new Verdict(
        Verdict.Kind.FAILING,
        evidence.seen().size(),
        null,
        conclusion.failure(run, null),
        Verdict.InSource.NOTHING,
        Verdict.Grade.NONE,
        List.of(Message.of(line == 0 ? "source.lucky" : "check.badIndexOnly", run.input(), line)),
        List.of());
  }

  private Verdict.Failure failure(Run run, @Nullable Working yours) {
    return new Verdict.Failure(run, findings, Tables.comparing(run.input(), yours));
  }

  private Verdict verdict() {
    int runs = evidence.seen().size();
    Seen failing = evidence.failing();
    List<Pasted> unclear = evidence.unclear();
    List<Message> sentences = new ArrayList<>();
    Working yours = failing == null ? null : working(failing);
    boolean isTooFew = !evidence.tried().containsAll(Probes.forPass(evidence.tried()));
    boolean isDeclined =
        failing == null
            && (next == null ? isTooFew || !evidence.doubts().isEmpty() : !unclear.isEmpty());
    if (failing != null) {
      sentences.add(whatHappened(failing.run()));
      if (!crashedAfterAnswering(failing.run())) {
        sentences.addAll(aboutTheCause(yours != null));
      }
      if (failing.hasWrongAnswer()
          && evidence.smallest(
                  each -> each.input().equals(failing.input()) && !each.hasWrongAnswer())
              != null) {
        sentences.add(Message.of("check.disagree"));
      }
    } else if (unclear.isEmpty() && !isDeclined) {
      sentences.add(
          next == null ? Message.of("check.passing", runs) : Message.of("check.unfinished"));
    } else if (isTooFew && next == null) {
      sentences.add(Message.of("check.tooFew", runs));
    }
    unclear.stream()
        .map(each -> Message.of("check." + each.shape(), each.input()))
        .distinct()
        .forEach(sentences::add);
    sentences.addAll(evidence.doubts());
    if (evidence.hasWindow()
        && evidence.doubts().isEmpty()
        && !evidence.findings().containsKey(Mistake.EXTRA_OUTPUT)) {
      sentences.add(Message.of("check.window"));
    }
    evidence.setAside().forEach(input -> sentences.add(Message.of("check.setAside", input)));
    Verdict.Kind kind =
        failing != null
            ? Verdict.Kind.FAILING
            : isDeclined ? Verdict.Kind.DECLINED : Verdict.Kind.PASSING;
    return new Verdict(
        kind,
        runs,
        next,
        failing == null ? null : failure(failing.run(), yours),
        Verdict.InSource.NOTHING,
        Verdict.Grade.NONE,
        sentences,
        List.of());
  }

  private @Nullable Working working(Seen failing) {
    BigInteger number = failing.printed().number();
    return number == null || number.equals(failing.expected())
        ? null
        : evidence
            .suspects()
            .working(failing.input().board(), number, evidence.findings().keySet());
  }

  private List<Message> aboutTheCause(boolean hasTable) {
    List<Seen> wrong = evidence.seen().stream().filter(Seen::hasWrongAnswer).toList();
    List<Message> sentences = new ArrayList<>();
    if (wrong.size() > 1 && evidence.seen().stream().allMatch(Seen::printedZero)) {
      return List.of(Message.of("check.zeros"));
    }
    if (!wrong.isEmpty() && Set.of(Mistake.EXTRA_OUTPUT).containsAll(findings.keySet())) {
      sentences.add(Message.of(next == null ? "check.unknown" : "check.notYet"));
      if (wrong.size() == 1 && wrong.get(0).gaveACount() && evidence.seen().size() > 1) {
        sentences.add(Message.of("check.lone"));
      }
    }
    List<Board> failed = wrong.stream().map(each -> each.input().board()).toList();
    List<Board> passed =
        evidence.seen().stream()
            .filter(each -> !each.hasWrongAnswer())
            .map(each -> each.input().board())
            .toList();
    String clue =
        hasTable || failed.size() < 2
            ? null
            : evidence.suspects().clue(Findings.SURE, failed, passed);
    if (clue != null) {
      sentences.add(Message.of(clue));
    }
    return sentences;
  }

  private static boolean crashedAfterAnswering(Run run) {
    return run.ending() == Run.Ending.CRASH
        && run.output().strip().equals(run.input().paths().toString());
  }

  private static Message whatHappened(Run run) {
    String output = run.output().strip();
    String key =
        switch (run.ending()) {
          case CRASH -> crashedAfterAnswering(run) ? "check.crashAfter" : "check.crash";
          case TIMEOUT -> "check.timeout";
          case FINISHED ->
              output.isEmpty()
                  ? "check.silent"
                  : output.equals(run.input().paths().toString()) ? "check.spaces" : "check.wrong";
        };
    return Message.of(key, run.input(), run.input().paths(), Quote.of(output));
  }
}
