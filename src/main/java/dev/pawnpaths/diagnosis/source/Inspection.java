package dev.pawnpaths.diagnosis.source;

import dev.pawnpaths.cpp.Program;
import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.Verdict.Line;
import dev.pawnpaths.diagnosis.probe.Grading;
import dev.pawnpaths.diagnosis.repair.Search;
import dev.pawnpaths.diagnosis.repair.Unblocking;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.Subject;
import dev.pawnpaths.diagnosis.trace.Sweep;
import dev.pawnpaths.text.Message;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks a source in C or C++: runs it in our interpreter, finds its bugs, and looks for a fix. */
public final class Inspection {
  /** For reading, running and fixing one source. */
  public static final long STEPS = 90_000_000;

  /** What a step takes at most, with Lambda's settings. */
  public static final double NANOS_PER_STEP = 10;

  private static final Pattern SIGN_OF_C =
      Pattern.compile(
          "[#＃] *+include|(?<!func )\\bmain *+\\( *+(?:\\)|void|int)[^:{]{0,40}+\\{|using"
              + " namespace");

  /** Python's {@code f = [[0] * m] * n}. */
  private static final Pattern SHARED_ROWS =
      Pattern.compile("[^#=]{1,80}+= *+\\[ *+\\[[^]]{1,20}+][^]]{1,80}+] *+\\*");

  /**
   * The source that was checked, which is not the one that was pasted if that had to be cleaned.
   */
  public record OfPaste(String source, Verdict verdict) {}

  private Inspection() {}

  /** For a file. With fewer than {@link #STEPS}, it may run fewer inputs, or find no fix. */
  public static Verdict of(Submission submission, long steps) {
    return Program.withRoom(() -> ofFile(submission, new Fuel(steps)));
  }

  /** For a text that may have been copied from a blog or a chat. */
  public static OfPaste ofPaste(Submission submission, long steps) {
    Fuel fuel = new Fuel(steps);
    return Program.withRoom(
        () -> {
          Paste paste = cleaned(submission, fuel);
          Verdict verdict = inspect(submission.with(paste.source()), fuel);
          for (Message removed : paste.removed()) {
            verdict = verdict.noting(Message.of("paste.removed", removed));
          }
          return new OfPaste(paste.source(), verdict);
        });
  }

  /**
   * One run of a text that may have been pasted. A judge's rules on files and pragmas do not stop
   * it.
   */
  public static Watched watch(String source, Input input, long steps) {
    Fuel fuel = new Fuel(steps);
    Submission submission = new Submission(source, Judge.EITHER, false);
    return Program.withRoom(
        () -> Watched.of(submission.with(cleaned(submission, fuel).source()), input, fuel));
  }

  /** What the program prints on each input, or null if we cannot read it. */
  public static @Nullable List<String> outputs(Submission submission, List<Input> inputs) {
    try {
      return Program.withRoom(
          () -> {
            Subject subject = new Subject(submission.to(Judge.EITHER), new Fuel(STEPS));
            return inputs.stream().map(input -> subject.trace(input).output()).toList();
          });
    } catch (Declined declined) {
      return null;
    }
  }

  /** Whether it needs files that Luogu would not give it. */
  public static boolean needsFiles(Submission submission) {
    return Program.withRoom(() -> FileUse.needsFiles(submission, new Fuel(STEPS)));
  }

  static boolean looksLikeC(String source) {
    return SIGN_OF_C.matcher(source).find();
  }

  /** What g++ accepts is never cleaned. */
  private static Paste cleaned(Submission submission, Fuel fuel) {
    Paste untouched = new Paste(submission.source(), List.of());
    Paste paste =
        submission.source().length() > Limits.SOURCE ? untouched : Paste.clean(submission.source());
    try {
      if (!paste.removed().isEmpty()) {
        Program.read(submission, fuel);
      }
      return untouched;
    } catch (Declined declined) {
      return looksLikeC(paste.source()) ? paste : untouched;
    }
  }

  private static Verdict ofFile(Submission submission, Fuel fuel) {
    Paste paste = cleaned(submission, fuel);
    Verdict verdict = inspect(submission, fuel);
    if (paste.removed().isEmpty() || verdict.kind() != Verdict.Kind.DOES_NOT_COMPILE) {
      return verdict;
    }
    for (Message removed : paste.removed()) {
      verdict = verdict.adding(Message.of("paste.inFile", removed));
    }
    String fixed = fixOf(inspect(submission.with(paste.source()), fuel), paste.source());
    return verdict.pointingAt(new Verdict.InSource(verdict.inSource().lines(), null, fixed));
  }

  /** The source if it has passed, or else its own fix, if it has one. */
  static @Nullable String fixOf(Verdict verdict, String source) {
    return verdict.isPassing() ? source : verdict.inSource().fixed();
  }

  private static Verdict inspect(Submission submission, Fuel fuel) {
    return inspect(submission, fuel, Search.MAX_LINES);
  }

  /** A fix may change so many lines. */
  static Verdict inspect(Submission submission, Fuel fuel, int maxLines) {
    String source = submission.source();
    Subject subject;
    try {
      subject = new Subject(submission, fuel);
    } catch (Declined declined) {
      if (!looksLikeC(source)) {
        return ofOtherLanguage(source);
      }
      return declined.isError()
          ? notCompiling(submission, declined, fuel, maxLines)
          : declined(source, declined.line(), declined.why(), null);
    }
    Observation lost = FileUse.wrong(subject);
    if (lost != null) {
      return FileUse.verdict(subject, lost, maxLines);
    }
    Sweep sweep = Sweep.of(subject, false);
    Declined asCpp = subject.errorAsCpp();
    if (sweep.passes() && asCpp != null && asCpp.kind() == Declined.Kind.LAX_C) {
      return declined(source, asCpp.line(), Message.of("source.laxC", asCpp.why()), null);
    }
    if (sweep.passes() || sweep.hasFault()) {
      Verdict verdict =
          sweep.passes()
              ? passing(subject, sweep.observations.size())
              : Failing.of(subject, sweep, maxLines);
      return asCpp == null
          ? verdict
          : verdict.noting(
              Message.of("source.onlyC", Message.of("input.line", asCpp.line(), asCpp.why())));
    }
    Observation cut = sweep.cutShort;
    if (cut == null || fuel.left() <= 0) {
      return declined(source, 0, Message.of("source.tooFewRuns"), null);
    }
    Message why =
        cut.why() != null
            ? cut.why()
            : Message.of(
                cut.ending() == Trace.Ending.TOO_DEEP ? "source.tooDeep" : "source.tooLong",
                cut.input());
    Verdict declined = declined(source, cut.line(), why, cut.input());
    return cut.why() == null ? Failing.ofEndless(subject, sweep, maxLines, declined) : declined;
  }

  private static Verdict passing(Subject subject, int runs) {
    Verdict pass =
        Verdict.of(Verdict.Kind.PASSING, runs, List.of(Message.of("check.passing", runs)));
    return Grading.passing(
        subject.submission.judge() == Judge.FILES
            ? pass.adding(Message.of("source.forFiles"))
            : pass,
        input -> {
          Observation seen = subject.observe(input);
          return seen.isCutShort() ? null : Boolean.valueOf(seen.isClean());
        });
  }

  private static Verdict notCompiling(
      Submission submission, Declined error, Fuel fuel, int maxLines) {
    String source = submission.source();
    List<Line> lines = Failing.lines(source, List.of(new Pointer(error.line(), error.why())), null);
    List<Message> sentences =
        List.of(
            Message.of("source.error"),
            lines.isEmpty() ? error.why() : Message.of("input.line", error.line(), error.why()));
    Verdict verdict =
        Verdict.of(Verdict.Kind.DOES_NOT_COMPILE, 0, sentences)
            .pointingAt(new Verdict.InSource(lines, null, null));
    Unblocking.Changed first =
        Unblocking.forError(source, error).stream()
            .filter(
                each ->
                    each.lines() <= maxLines
                        && getsFurther(submission.with(each.source()), error, fuel))
            .findFirst()
            .orElse(null);
    Verdict rest =
        first == null
            ? null
            : inspect(submission.with(first.source()), fuel, maxLines - first.lines());
    String fixed = first == null || rest == null ? null : fixOf(rest, first.source());
    if (first == null || fixed == null || fixed.equals(first.source())) {
      return verdict.pointingAt(new Verdict.InSource(lines, null, fixed));
    }
    // The whole fix changes lines of which we have said nothing, so the card has only the first
    // step.
    Verdict.Card card =
        new Verdict.Card(Input.SAMPLE, Mistake.DOES_NOT_COMPILE, lines, first.source());
    return verdict
        .adding(Message.of("source.moreBugs"))
        .pointingAt(new Verdict.InSource(lines, List.of(card), null, fixed));
  }

  private static boolean getsFurther(Submission changed, Declined error, Fuel fuel) {
    try {
      Program.read(changed, fuel);
      return true;
    } catch (Declined next) {
      return next.isError() && next.line() >= error.line() && !next.why().equals(error.why());
    }
  }

  private static Verdict ofOtherLanguage(String source) {
    Verdict verdict = declined(source, 0, Message.of("source.otherLanguage"), null);
    List<String> lines = source.lines().toList();
    return IntStream.range(0, lines.size())
        .filter(i -> SHARED_ROWS.matcher(lines.get(i)).lookingAt())
        .mapToObj(
            i ->
                verdict.noting(
                    Message.of("source.sharedRows", i + 1, Message.of("fix.shared_rows"))))
        .findFirst()
        .orElse(verdict);
  }

  private static Verdict declined(String source, int line, Message why, @Nullable Input input) {
    List<Line> lines = Failing.lines(source, List.of(new Pointer(line, why)), input);
    List<Message> sentences =
        List.of(
            Message.of("source.declined"),
            lines.isEmpty() ? why : Message.of("input.line", line, why));
    return Verdict.of(Verdict.Kind.DECLINED, 0, sentences)
        .pointingAt(new Verdict.InSource(lines, null, null));
  }
}
