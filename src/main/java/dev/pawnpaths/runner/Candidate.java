package dev.pawnpaths.runner;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.diagnosis.Tables;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.source.Inspection;
import dev.pawnpaths.homework.CannotRun;
import dev.pawnpaths.homework.Likeness;
import dev.pawnpaths.homework.Report;
import dev.pawnpaths.homework.Source;
import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A source that is being checked. C and C++ are inspected, so their verdict is the same on every
 * machine. A compiler only says whether they compile, and runs what we decline. Whatever is built
 * is built once.
 */
final class Candidate {
  final Source source;
  private final Judge judge;
  private final @Nullable Submission submission;
  private final Workshop workshop;

  /** Null if nothing may be run natively. */
  private final @Nullable Tools tools;

  private final @Nullable Path library;
  private @Nullable Examination examination;
  private boolean readsFile;

  Candidate(
      Source source,
      Judge judge,
      Workshop workshop,
      @Nullable Tools tools,
      @Nullable Path library) {
    this.judge = judge;
    submission = source.submission(judge);
    this.source = source;
    this.workshop = workshop;
    this.tools = tools;
    this.library = library;
  }

  /** Why it could not be run, if {@link #likeness} has found that the cause is ours. */
  @Nullable Message whyUntried;

  Likeness likeness() {
    List<String> outputs =
        submission == null ? null : Inspection.outputs(submission, Likeness.SAMPLES);
    try {
      if (outputs == null) {
        outputs = new ArrayList<>();
        for (Input input : Likeness.SAMPLES) {
          outputs.add(examination().output(input));
        }
      }
    } catch (CannotRun e) {
      whyUntried = e.isOurs() ? e.why() : null;
      return e.isOurs() ? Likeness.UNKNOWN : Likeness.DOES_NOT_RUN;
    } catch (IOException e) {
      return Likeness.UNKNOWN;
    }
    return Likeness.of(outputs);
  }

  Report check() {
    return new Report(verdict(), source.name(), source.text());
  }

  private Verdict verdict() {
    Verdict interpreted = submission == null ? null : Inspection.of(submission, Inspection.STEPS);
    try {
      if (interpreted != null && !interpreted.isDeclined()) {
        return compiled(interpreted);
      }
      Verdict verdict = withFileUse(examination().ofSource(source));
      // Where the interpreter had to stop a run, the program may well go wrong.
      return interpreted != null
              && verdict.failure() != null
              && interpreted.inSource().lines().stream().anyMatch(line -> line.input() != null)
          ? verdict.noting(interpreted.sentences().get(1))
          : verdict;
    } catch (CannotRun failure) {
      return notRun(failure, interpreted);
    } catch (IOException failure) {
      return notRun(CannotRun.of(failure), interpreted);
    }
  }

  /**
   * A program that is run natively gets its input in both ways, so we ask afterwards which it used.
   */
  private Verdict withFileUse(Verdict verdict) throws IOException {
    boolean writesFile = examination().answersInFile();
    boolean isWrong =
        judge == Judge.LUOGU
            ? readsFile || writesFile
            : judge == Judge.FILES && !(readsFile && writesFile);
    if (!isWrong
        || verdict.isDeclined()
        || (judge == Judge.FILES && !readsItsInput(examination()))) {
      return verdict;
    }
    Run lost = new Run(Input.SAMPLE, Run.Ending.FINISHED, "");
    Map<Mistake, Input> findings = new LinkedHashMap<>(Map.of(Mistake.USES_FILES, lost.input()));
    findings.putAll(verdict.findings());
    return new Verdict(
        Verdict.Kind.FAILING,
        verdict.runs(),
        null,
        new Verdict.Failure(lost, findings, Tables.comparing(lost.input(), null)),
        verdict.inSource(),
        Verdict.Grade.of(0),
        List.of(Message.of(judge == Judge.LUOGU ? "source.opensFiles" : "source.needsFiles")),
        List.of());
  }

  /** Our own words on a line come first, since a compiler's are in English. */
  private static Verdict notRun(CannotRun failure, @Nullable Verdict interpreted) {
    Verdict verdict = failure.verdict();
    // What the interpreter lacks is not why a compiler refuses a source.
    boolean hasWords =
        interpreted != null
            && (failure.isOurs()
                ? interpreted.isDeclined()
                : interpreted.kind() == Verdict.Kind.DOES_NOT_COMPILE);
    return interpreted != null && hasWords ? interpreted.adding(failure.why()) : verdict;
  }

  /**
   * The interpreter's verdict, with what a compiler adds. Throws {@link CannotRun} if it does not
   * compile.
   */
  private Verdict compiled(Verdict verdict) throws IOException {
    CppBuild build = null;
    try {
      if (tools == null || tools.find(source.toolchain()).isEmpty()) {
        return verdict;
      }
      build =
          new CppBuild(
              tools.need(source.toolchain()), source, judge, new Workspace(workshop), library);
      build.standard();
    } catch (CannotRun failure) {
      if (!failure.isOurs() && requireNonNull(build).isRecent()) {
        throw failure;
      }
      return verdict.noting(Message.of("cli.compilerFailed"));
    }
    return verdict.isPassing() ? verdict.adding(Message.of("source.compiles")) : verdict;
  }

  Examination examination() throws IOException {
    if (tools == null) {
      throw CannotRun.ours("cli.native");
    }
    if (examination == null) {
      String tool = tools.need(source.toolchain());
      Workspace workspace = new Workspace(workshop);
      DataFiles files = DataFiles.of(source.joined());
      Source renamed = source.withJoined(files.text());
      Built built =
          switch (source.toolchain()) {
            case C, CPP -> new CppBuild(tool, renamed, judge, workspace, library).build();
            case JAVA -> JavaBuild.build(tool, renamed, workspace);
            case PYTHON -> python(tool, renamed, workspace);
          };
      examination = new Examination(workspace, built, files.names());
      // Each takes what lies in the folder now for the build's own files, so all are made before
      // any runs.
      Examination guessing = new Examination(workspace, built, files.guesses());
      Examination bare = new Examination(workspace, built, Set.of());
      if (!files.names().containsAll(files.guesses())
          && !readsItsInput(examination)
          && readsItsInput(guessing)) {
        examination = guessing;
      }
      readsFile =
          !files.guesses().isEmpty()
              && readsItsInput(examination)
              && (judge == Judge.FILES || !readsItsInput(bare));
    }
    return examination;
  }

  /** One that finds no input prints the same each time, or else by chance. */
  private static boolean readsItsInput(Examination examination) throws IOException {
    String first = examination.output(Likeness.SAMPLES.get(0));
    return !first.equals(examination.output(Likeness.SAMPLES.get(2)))
        && first.equals(examination.output(Likeness.SAMPLES.get(0)));
  }

  private static Built python(String python, Source source, Workspace workspace)
      throws IOException {
    // Python would read our UTF-8 copy as whatever the file says that it is.
    Path file =
        Files.writeString(
            workspace.work.resolve("main.py"),
            source.text().replaceAll("(?m)^(#.{0,40}coding[:=] *+)[\\w-]++", "$1utf-8"));
    Processes.Result result = workspace.tool(List.of(python, "-m", "py_compile", "main.py"));
    if (!result.succeeded()) {
      throw CannotRun.notCompiling(Complaint.start(result.said()));
    }
    return new Built(List.of(python, file.toString()), null, "main.py");
  }
}
