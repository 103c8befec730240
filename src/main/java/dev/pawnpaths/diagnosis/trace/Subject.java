package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.Program;
import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.runtime.Branch;
import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.text.Quote;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program under inspection: runs it on inputs, from the inspection's fuel. */
public final class Subject {
  /** A table's program takes about 20,000 steps on the largest board. */
  private static final long USUAL_LIMIT = 1_500_000;

  /** For the first run, which may clear a huge array cell by cell. */
  private static final long FIRST_LIMIT = 10_000_000;

  /** To make an observation of a run, besides those for its output. */
  private static final int STEPS_TO_OBSERVE = 1500;

  /** For each character. */
  private static final int STEPS_TO_OUTLINE = 20;

  private static final int[] GARBAGE = {1, 77};

  public final Submission submission;
  public final String source;
  public final Fuel fuel;
  private final Program program;
  private @Nullable Outline outline;

  /** The most steps for one run, or 0 before the first. */
  private long limit;

  /** What that was before it was raised. */
  private long usualLimit;

  /** Throws {@link Declined} for a source that does not compile, or that we cannot read. */
  public Subject(Submission submission, Fuel fuel) {
    this.submission = submission;
    source = submission.source();
    this.fuel = fuel;
    program = Program.read(submission, fuel);
  }

  public @Nullable Declined errorAsCpp() {
    return program.errorAsCpp();
  }

  List<Branch> branches() {
    return program.branches();
  }

  public Outline outline() {
    if (outline == null) {
      fuel.burn((long) STEPS_TO_OUTLINE * source.length());
      outline = new Outline(source, program.parts());
    }
    return outline;
  }

  /** The same program with a small change, whose runs should take about as long. */
  public Subject changedTo(String changed) {
    Subject other = new Subject(submission.with(changed), fuel);
    other.limit = usualLimit;
    other.usualLimit = usualLimit;
    return other;
  }

  public Trace trace(Input input) {
    return run(input, 0);
  }

  /**
   * With a log of its writes. A verdict needs that even if the search for a fix has used all the
   * fuel.
   */
  public Trace watch(Input input) {
    long most = 2 * Math.max(usualLimit, USUAL_LIMIT);
    Trace trace = program.watch(input + "\n", new Fuel(most), most);
    fuel.burn(trace.steps());
    return trace;
  }

  /**
   * The line that reads last, if the program leaves a part of this input unread, and of the sample
   * too.
   */
  List<Bug.Pointer> unread(Input input) {
    Trace trace = trace(input);
    return trace.unread().isBlank()
            || trace.readingLine() == 0
            || trace(Input.SAMPLE).unread().isBlank()
        ? List.of()
        : List.of(
            Bug.Pointer.at(
                trace.readingLine(), "pointer.unread", Quote.of(trace.unread().strip())));
  }

  private Trace run(Input input, int garbage) {
    Trace trace = program.run(input + "\n", fuel, limit == 0 ? FIRST_LIMIT : limit, garbage);
    if (limit == 0) {
      limit =
          trace.ending() == Trace.Ending.FINISHED
              ? Math.max(USUAL_LIMIT, 2 * trace.steps())
              : USUAL_LIMIT;
      usualLimit = limit;
    }
    return trace;
  }

  public Observation observe(Input input, long mostSteps) {
    long usual = limit;
    limit = mostSteps;
    Observation seen = observe(input);
    limit = usual;
    return seen;
  }

  /** Lets later runs take longer. Returns false if they already may. */
  boolean allowLonger() {
    boolean isRaised = limit < FIRST_LIMIT;
    limit = Math.max(limit, FIRST_LIMIT);
    return isRaised;
  }

  /**
   * To read what was never set is a bug only if it changes the result, so such a run is repeated.
   */
  public Observation observe(Input input) {
    Trace trace = trace(input);
    boolean depends = false;
    boolean mayRepeat =
        trace.ending() == Trace.Ending.FINISHED
            || (trace.ending() != Trace.Ending.TOO_LONG && trace.steps() < USUAL_LIMIT / 10);
    if (mayRepeat && trace.has(Finding.Kind.UNSET)) {
      for (int i = 0; i < GARBAGE.length && !depends; i++) {
        Trace other = run(input, GARBAGE[i]);
        depends =
            other.ending() != Trace.Ending.TOO_LONG
                && (other.ending() != trace.ending() || !other.output().equals(trace.output()));
      }
    }
    fuel.burn(STEPS_TO_OBSERVE + 40L * trace.pieces().size() + 4L * trace.output().length());
    return Observation.of(input, trace, depends);
  }
}
