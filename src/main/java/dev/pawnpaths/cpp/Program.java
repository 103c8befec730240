package dev.pawnpaths.cpp;

import dev.pawnpaths.cpp.compile.Compiler;
import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.ArrayView;
import dev.pawnpaths.cpp.runtime.Branch;
import dev.pawnpaths.cpp.runtime.Footprint;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Stop;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.syntax.Includes;
import dev.pawnpaths.cpp.syntax.Lexer;
import dev.pawnpaths.cpp.syntax.Parser;
import dev.pawnpaths.cpp.syntax.Preprocessor;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A source that has been read, and can be run on any number of inputs. One thread at a time may use
 * it.
 */
public final class Program {
  /** To cut, expand and parse one character. */
  private static final int STEPS_PER_CHARACTER = 20;

  /** Enough for the deepest calls of the deepest expressions. Only what is used takes memory. */
  private static final long STACK_BYTES = 512L << 20;

  private final Machine.Layout layout;
  private final List<Routine> routines;
  private final Machine.Code main;
  private final List<Stmt> parts;

  private final Judge judge;
  private @Nullable Declined errorAsCpp;

  private Program(Compiler compiler, List<Stmt> parts, Judge judge) {
    this.parts = parts;
    main = compiler.program(parts);
    this.judge = judge;

    layout = compiler.layout;
    routines = compiler.routines;
  }

  /** Does work that reads or runs programs, on a stack that the {@link Limits} cannot overflow. */
  public static <T> T withRoom(Supplier<T> work) {
    FutureTask<T> task = new FutureTask<>(work::get);
    new Thread(null, task, "cpp", STACK_BYTES).start();
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException failure) {
        throw failure;
      }
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  /** As they stand in the source, with no macro expanded. The last is the END. */
  public static List<Token> tokens(String source) {
    return Lexer.tokens(source);
  }

  /** Throws {@link Declined} for a source that does not compile, or that we cannot read. */
  public static Program read(Submission submission, Fuel fuel) {
    if (submission.source().length() > Limits.SOURCE) {
      throw new Declined(0, "cpp.tooLong", Limits.SOURCE);
    }
    return fuel.lend(Limits.READING, lent -> compile(submission, lent));
  }

  private static Program compile(Submission submission, Fuel fuel) {
    fuel.burnReading((long) STEPS_PER_CHARACTER * submission.source().length(), 0);
    Includes includes = new Includes();
    Judge judge = submission.judge();
    List<Token> tokens =
        Preprocessor.run(
            Lexer.tokens(submission.source()),
            includes,
            judge,
            fuel,
            condition -> holds(condition, fuel));
    boolean mayBeC = includes.mayBeC(tokens, submission.isNamedC());
    try {
      return compile(tokens, includes, !(mayBeC && submission.isNamedC()), judge, fuel);
    } catch (Declined declined) {
      if (!mayBeC
          || (declined.kind() != Declined.Kind.ONLY_C && declined.kind() != Declined.Kind.LAX_C)) {
        throw declined;
      }
      try {
        Program program = compile(tokens, includes, false, judge, fuel);
        program.errorAsCpp = declined;
        return program;
      } catch (Declined asC) {
        throw declined.kind() == Declined.Kind.ONLY_C ? asC : declined;
      }
    }
  }

  private static Program compile(
      List<Token> tokens, Includes includes, boolean isCpp, Judge judge, Fuel fuel) {
    Compiler compiler = new Compiler(includes, isCpp, fuel);
    List<Stmt> parts = Parser.program(tokens, includes, isCpp);
    try {
      return new Program(compiler, parts, judge);
    } catch (Declined declined) {
      // A certain error of syntax says more than an earlier doubt does.
      throw !declined.isError()
              && !parts.isEmpty()
              && parts.get(parts.size() - 1) instanceof Stmt.Unread last
              && last.why().isError()
          ? last.why()
          : declined;
    }
  }

  private static boolean holds(List<Token> condition, Fuel fuel) {
    Long value =
        new Compiler(new Includes(), true, fuel).expression(Parser.condition(condition)).constant();
    if (value == null) {
      throw new Declined(condition.get(0).line(), "cpp.notConstant");
    }
    return value != 0;
  }

  /**
   * In the order of the source. Their notes are the only thing that one run leaves for the next.
   */
  public List<Branch> branches() {
    return layout.branches;
  }

  /** Its syntax tree, with the macros expanded. */
  public List<Stmt> parts() {
    return parts;
  }

  /** Why we have read it as C, though its name did not say so; or null. */
  public @Nullable Declined errorAsCpp() {
    return errorAsCpp;
  }

  /**
   * Runs it, for at most {@code mostSteps} of the fuel.
   *
   * @param garbage what a value that was never set is read as
   */
  public Trace run(String input, Fuel fuel, long mostSteps, int garbage) {
    return run(input, fuel, mostSteps, garbage, false);
  }

  /** The same, with a log of its writes. */
  public Trace watch(String input, Fuel fuel, long mostSteps) {
    return run(input, fuel, mostSteps, 0, true);
  }

  private Trace run(String input, Fuel fuel, long mostSteps, int garbage, boolean logs) {
    long steps = Math.max(0, Math.min(mostSteps, fuel.left()));
    Machine m = new Machine(layout, judge, input, steps, garbage);
    m.writes = logs ? new ArrayList<>() : null;
    Trace.Ending ending;
    Declined declined = null;
    try {
      m.spend(100 + (layout.globals + layout.routines + layout.lengths + layout.watched) / 2);
      ending = (main.run(m) & 0xFF) == 0 ? Trace.Ending.FINISHED : Trace.Ending.EXIT_CODE;
      m.line = m.lastReturn;
    } catch (Stop stop) {
      ending = stop.ending;
    } catch (Declined e) {
      ending = Trace.Ending.DECLINED;
      declined = e;
    }
    long used = steps - Math.max(0, m.stepsLeft);
    fuel.burn(used);
    List<ArrayView> arrays = new ArrayList<>();
    for (ArrayView view : m.watched) {
      if (view != null) {
        arrays.add(view.among(m.blocks()));
      }
    }
    try {
      if (declined == null) {
        Footprint.judge(m, arrays, fuel);
      }
    } catch (Declined e) {
      ending = Trace.Ending.DECLINED;
      declined = e;
    }

    Routine busiest = null;
    for (Routine routine : routines) {
      if (m.repeats[routine.index] > (busiest == null ? 0 : m.repeats[busiest.index])) {
        busiest = routine;
      }
    }
    return new Trace(
        ending,
        declined == null ? m.line : declined.line(),
        declined == null ? null : declined.why(),
        m.console.pieces(),
        m.console.unread(),
        m.console.readingLine,
        m.console.openingLines,
        m.findings,
        arrays,
        m.writes,
        used,
        busiest == null ? null : busiest.origin,
        m.repeatingLines.stream().boxed().toList());
  }
}
