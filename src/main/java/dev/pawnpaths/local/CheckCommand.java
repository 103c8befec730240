package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.runner.CannotRun;
import dev.pawnpaths.runner.Checker;
import dev.pawnpaths.runner.Homework;
import dev.pawnpaths.runner.Report;
import dev.pawnpaths.runner.Toolchain;
import dev.pawnpaths.runner.Workshop;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    customSynopsis = {
      "java -jar pawn-paths.jar check [OPTIONS] FILE_OR_FOLDER",
      "       java -jar pawn-paths.jar check [OPTIONS] -- COMMAND..."
    },
    description = {
      "Find an input that a program fails, and name its bug.",
      "A file is C, C++, Python or Java. We run C and C++ ourselves, so they need no compiler. A"
          + " folder is a class, with a file or a folder for each learner. A command is any program"
          + " that reads n m x y.",
      "What we cannot run ourselves is built with the tools on the PATH. That is no sandbox: such a"
          + " program can do all that you can."
    },
    footer = "%nExit code: 0 all pass; 1 not all pass; 2 wrong usage, or a missing compiler.")
final class CheckCommand implements Callable<Integer> {
  private static final int MIN_TO_PRECOMPILE = 6;

  @Parameters(arity = "1..*", hidden = true, paramLabel = "FILE_OR_FOLDER")
  private List<String> words = new ArrayList<>();

  @Option(names = "--json", description = "Print JSON, as /v1/check does.")
  private boolean json;

  @Option(names = "--csv", paramLabel = "FILE", description = "Also write the verdicts for Excel.")
  private @Nullable Path csv;

  @Option(
      names = "--lang",
      paramLabel = "TAG",
      description = "Such as zh. The default is the system's.")
  private @Nullable String lang;

  @Option(
      names = "--no-native",
      description = "Start no compiler and no program. Only C and C++ can then be checked.")
  private boolean noNative;

  @Spec private @Nullable CommandSpec spec;

  private final Console console;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    Language language = language();
    boolean isCommand =
        Objects.requireNonNull(spec).commandLine().getParseResult().originalArgs().contains("--");
    if (isCommand && noNative) {
      throw new Console.Misuse(language.text("cli.native"));
    }
    Path target = isCommand ? null : target(language);
    if (csv != null) {
      // Before the work, which may take minutes. Excel may have the file open.
      writeCsv(csv, null, language);
    }
    boolean isClass = target != null && Files.isDirectory(target);
    ClassReport report =
        new ClassReport(
            target != null && isClass
                ? checkClass(target, language)
                : List.of(checkOne(target, language)),
            language);
    Report first = report.rows().get(0).report();
    if (json) {
      console
          .out()
          .writeBytes(((isClass ? report : first.json(language)).toJson() + "\n").getBytes(UTF_8));
    } else {
      (isClass ? report.words() : first.words(language)).forEach(console.out()::println);
      if (!isClass && first.inspection() != null) {
        Tables.of(first.inspection(), language).forEach(console.out()::println);
      }
    }
    if (csv != null) {
      writeCsv(csv, report, language);
    }
    if (!isClass && first.isDeclined()) {
      throw new Console.Misuse(
          noNative ? language.text("cli.native") : language.text("cli.noTool", "g++, clang++"));
    }
    return report.allPass() ? Console.OK : Console.REFUSED;
  }

  private Language language() {
    Language language = Language.match(lang == null ? Locale.getDefault().toLanguageTag() : lang);
    if (language == null && lang != null) {
      throw new Console.Misuse("--lang must be one of " + List.of(Language.values()) + ".");
    }
    return language == null ? Language.ENGLISH : language;
  }

  private Path target(Language language) {
    if (words.size() > 1) {
      throw new Console.Misuse(language.text("cli.one"));
    }
    File file = new File(words.get(0));
    if (!file.exists()) {
      throw new Console.Misuse(language.text("cli.missing", file));
    }
    if (!file.isDirectory() && Toolchain.of(file.toPath()) == null) {
      throw new Console.Misuse(language.text("cli.kind", file));
    }
    return file.toPath();
  }

  private static void writeCsv(Path file, @Nullable ClassReport report, Language language) {
    if (Toolchain.of(file) != null) {
      throw new Console.Misuse(language.text("cli.cannotWrite", file));
    }
    try (OutputStream out = new FileOutputStream(file.toFile(), report == null)) {
      out.write(report == null ? new byte[0] : report.csv().getBytes(UTF_8));
    } catch (IOException e) {
      throw new Console.Misuse(language.text("cli.cannotWrite", file));
    }
  }

  /** Checks the file, or with none the command. */
  private ClassReport.Row checkOne(@Nullable Path file, Language language) {
    Homework homework =
        new Homework(file == null ? String.join(" ", words) : Homework.nameOf(file), file);
    try {
      return new ClassReport.Row(
          homework,
          file == null ? Checker.checkCommand(command()) : homework.check(null, !noNative));
    } catch (IOException e) {
      throw new Console.Misuse(language.text("cli.cannotRun", words.get(0)));
    } catch (CannotRun failure) {
      if (failure.isMachinesFault()) {
        throw new Console.Misuse(failure.why().in(language.toString()));
      }
      return new ClassReport.Row(homework, Report.of(failure));
    }
  }

  /**
   * The command runs in a temporary folder, so a word that names a file here becomes a whole path.
   */
  private List<String> command() {
    List<String> command = new ArrayList<>();
    for (String word : words) {
      File file = new File(word);
      boolean isFile = command.isEmpty() ? file.isFile() : !word.isEmpty() && file.exists();
      command.add(isFile ? file.getAbsolutePath() : word);
    }
    return command;
  }

  private List<ClassReport.Row> checkClass(Path folder, Language language)
      throws IOException, InterruptedException, ExecutionException {
    List<Homework> all =
        Homework.list(folder, name -> console.err().println(language.text("cli.ignored", name)));
    if (all.isEmpty()) {
      throw new Console.Misuse(language.text("cli.noSource"));
    }
    AtomicInteger done = new AtomicInteger();
    ExecutorService workers =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try (Workshop headers = new Workshop()) {
      List<Future<ClassReport.Row>> pending = new ArrayList<>();
      console.err().print(language.text("cli.progress", 0, all.size()));
      if (!noNative && all.stream().filter(Homework::isCpp).count() >= MIN_TO_PRECOMPILE) {
        Toolchain.precompile(headers);
      }
      for (Homework homework : all) {
        pending.add(
            workers.submit(
                () -> {
                  Report report = checkOrExplain(homework, headers.root());
                  console
                      .err()
                      .print(
                          "\r" + language.text("cli.progress", done.incrementAndGet(), all.size()));
                  return new ClassReport.Row(homework, report);
                }));
      }
      List<ClassReport.Row> rows = new ArrayList<>();
      for (Future<ClassReport.Row> row : pending) {
        rows.add(row.get());
      }
      console.err().println();
      return rows;
    } finally {
      workers.shutdownNow();
    }
  }

  private Report checkOrExplain(Homework homework, Path headers) {
    try {
      return homework.check(headers, !noNative);
    } catch (CannotRun failure) {
      return Report.of(failure);
    }
  }
}
