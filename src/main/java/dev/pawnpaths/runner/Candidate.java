package dev.pawnpaths.runner;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.check.Input;
import dev.pawnpaths.check.Verdict;
import dev.pawnpaths.inspect.Inspection;
import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source that is being checked. C and C++ are inspected, so their verdict is the same on every
 * machine. A compiler only says whether they compile, and runs what we decline. Whatever is built
 * is built once.
 */
final class Candidate {
  /** The statement's example, and two on which only a solution is right. */
  private static final List<Input> SAMPLES =
      List.of(Input.SAMPLE, new Input(6, 6, 2, 3), new Input(8, 6, 0, 4));

  /** How little or how much a source looks like a solution, the least first. */
  enum Likeness {
    IGNORES_THE_HORSE,
    DOES_NOT_RUN,
    HEEDS_THE_HORSE,
    SOLVES_A_SAMPLE
  }

  final Source source;
  private final Workshop workshop;

  /** Null if nothing may be run natively. */
  private final @Nullable Tools tools;

  private final @Nullable Path library;
  private @Nullable Examination examination;

  Candidate(Source source, Workshop workshop, @Nullable Tools tools, @Nullable Path library) {
    this.source = source;
    this.workshop = workshop;
    this.tools = tools;
    this.library = library;
  }

  Likeness likeness() {
    List<String> outputs =
        source.toolchain().isInterpreted() ? Inspection.outputs(source.text(), SAMPLES) : null;
    try {
      if (outputs == null) {
        outputs = new ArrayList<>();
        for (Input input : SAMPLES) {
          outputs.add(examination().output(input));
        }
      }
    } catch (CannotRun | IOException e) {
      return Likeness.DOES_NOT_RUN;
    }
    // A program that prints its first number also gives the example's 6.
    boolean heeds = !outputs.get(0).equals(outputs.get(1));
    for (int i = heeds ? 0 : 1; i < SAMPLES.size(); i++) {
      if (List.of(outputs.get(i).split("\\D++", 0)).contains(SAMPLES.get(i).paths().toString())) {
        return Likeness.SOLVES_A_SAMPLE;
      }
    }
    return heeds ? Likeness.HEEDS_THE_HORSE : Likeness.IGNORES_THE_HORSE;
  }

  Report check() {
    Inspection inspection =
        source.toolchain().isInterpreted() ? Inspection.of(source.text(), Inspection.STEPS) : null;
    try {
      if (inspection != null && !inspection.verdict().isDeclined()) {
        return Report.of(compiled(inspection.verdict()), source, inspection);
      }
      Report report = examination().ofSource(source);
      // Where the interpreter had to stop a run, the program may well go wrong.
      boolean wasStopped =
          inspection != null && inspection.lines().stream().anyMatch(line -> line.input() != null);
      return inspection != null && wasStopped && report.verdict().failing() != null
          ? report.with(report.verdict().adding(inspection.verdict().sentences().get(1)))
          : report;
    } catch (CannotRun failure) {
      return notRun(failure, inspection);
    } catch (IOException failure) {
      return notRun(CannotRun.of(failure), inspection);
    }
  }

  /**
   * Our own words on a line that we could not read come first, since a compiler's are in English.
   */
  private Report notRun(CannotRun failure, @Nullable Inspection inspection) {
    Verdict verdict = failure.verdict();
    if (inspection == null || !inspection.verdict().isDeclined()) {
      return Report.of(verdict, source, 0);
    }
    List<Message> ours = inspection.verdict().sentences();
    List<Message> sentences = new ArrayList<>();
    if (failure.isOurs()) {
      sentences.addAll(ours);
      // No compiler would help a source that is mistyped.
      sentences.addAll(
          verdict.sentences().subList(0, ours.get(0).key().equals("source.slip") ? 0 : 1));
    } else {
      sentences.addAll(ours.subList(1, ours.get(0).key().equals("source.slip") ? ours.size() : 1));
      sentences.addAll(verdict.sentences());
    }
    return Report.of(verdict.saying(sentences), source, inspection);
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
              tools.need(source.toolchain()), source, source.text(), new Desk(workshop), library);
      build.standard();
    } catch (CannotRun failure) {
      if (!failure.isOurs() && requireNonNull(build).isRecent()) {
        throw failure;
      }
      return verdict.adding(Message.of("cli.compilerFailed"));
    }
    return verdict.saying(
        verdict.sentences().stream()
            .map(
                each ->
                    each.key().equals("source.notCompiled") ? Message.of("source.compiles") : each)
            .toList());
  }

  Examination examination() throws IOException {
    if (tools == null) {
      throw CannotRun.ours("cli.native");
    }
    if (examination == null) {
      String tool = tools.need(source.toolchain());
      Desk desk = new Desk(workshop);
      DataFiles files = DataFiles.of(source.text());
      Built built =
          switch (source.toolchain()) {
            case C, CPP -> new CppBuild(tool, source, files.text(), desk, library).build();
            case JAVA -> JavaBuild.build(tool, files.text(), desk);
            case PYTHON -> python(tool, files.text(), desk);
          };
      examination = new Examination(desk, built, files);
    }
    return examination;
  }

  private static Built python(String python, String text, Desk desk) throws IOException {
    // Python would read our UTF-8 copy as whatever the file says that it is.
    Path file =
        Files.writeString(
            desk.work.resolve("main.py"),
            text.replaceAll("(?m)^(#.{0,40}coding[:=] *+)[\\w-]++", "$1utf-8"));
    Processes.Result result = desk.tool(List.of(python, "-m", "py_compile", "main.py"));
    if (!result.succeeded()) {
      throw CannotRun.theirs("cli.compile", Desk.complaint(result));
    }
    return new Built(List.of(python, file.toString()), null, "main.py");
  }
}
