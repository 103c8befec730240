package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pawnpaths.api.CheckReply;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.homework.Homework;
import dev.pawnpaths.homework.Learners;
import dev.pawnpaths.homework.Report;
import dev.pawnpaths.homework.Toolchain;
import dev.pawnpaths.runner.Checker;
import dev.pawnpaths.runner.Workshop;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    customSynopsis = {
      "java -jar pawn-paths.jar check [OPTIONS] FILE_FOLDER_OR_ZIP",
      "       java -jar pawn-paths.jar check [OPTIONS] -- COMMAND..."
    },
    description = {
      "Find an input that a program fails, and name its bug.",
      "A file is C, C++, Python or Java. We run C and C++ ourselves, so they need no compiler. A"
          + " folder or a zip is a class, with a file, a folder or a zip for each learner. A"
          + " command is any program that reads n m x y.",
      "No compiler and no program is started, unless you give --native or a command. Those are no"
          + " sandbox: a program that is started can do all that you can."
    },
    footer = "%nExit code: 0 all pass; 1 not all pass; 2 wrong usage, or we could not check one.")
final class CheckCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", hidden = true, paramLabel = "FILE_FOLDER_OR_ZIP")
  private List<String> words = new ArrayList<>();

  @Option(names = "--json", description = "Print JSON, as /v1/check does.")
  private boolean json;

  @Option(names = "--csv", paramLabel = "FILE", description = "Also write the verdicts for Excel.")
  private @Nullable String csv;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write a web page, with a feedback sheet to print for each learner.")
  private @Nullable String page;

  @Option(
      names = "--lang",
      paramLabel = "TAG",
      description = "Such as zh. The default is the system's.")
  private @Nullable String lang;

  @Option(
      names = "--judge",
      paramLabel = "NAME",
      description =
          "luogu, or files for a judge such as Lemon. The default is luogu, but if most of a class"
              + " opens files, both ways pass.")
  private @Nullable String judgeName;

  @Option(
      names = "--native",
      description =
          "Build and run what we cannot run ourselves, such as Python and Java. Use it only for"
              + " programs that you trust.")
  private boolean mayRunNative;

  @Option(
      names = "--no-native",
      description = "Start no compiler and no program. This is the default.")
  private boolean noNative;

  @Spec private @Nullable CommandSpec spec;

  private final Console console;
  private Language language = Language.ENGLISH;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    language = language();
    boolean isCommand = isCommand();
    if (noNative && (isCommand || mayRunNative)) {
      throw new Console.Misuse(
          language.text("field.either", "--no-native", isCommand ? "-- COMMAND" : "--native"));
    }
    Path target = isCommand ? null : target();
    // Before the work, which may take minutes. Excel may have a file open.
    if (csv != null && csv.equals(page)) {
      throw new Console.Misuse("--csv and --report need different files.");
    }
    write(csv, null);
    write(page, null);
    boolean isClass = target != null && (Files.isDirectory(target) || isZip(words.get(0)));
    try (Workshop workshop = new Workshop()) {
      Checker checker = new Checker(workshop, judge(isCommand), mayRunNative);
      List<ClassReport.Row> rows =
          target == null
              ? List.of(new ClassReport.Row(String.join(" ", words), 0, checker.check(command())))
              : isClass
                  ? checkClass(target, checker, workshop)
                  : List.of(
                      ClassReport.Row.of(Homework.ofFile(target, workshop.folder()), checker));
      return workshop.isCleared()
          ? Console.MISUSED
          : tell(new ClassReport(rows, List.of(), checker.judge(), language), isClass);
    }
  }

  /** Only what stands after {@code --} is a command, so a file before it is never started. */
  private boolean isCommand() {
    List<String> typed = requireNonNull(spec).commandLine().getParseResult().originalArgs();
    int dashes = typed.indexOf("--");
    if (dashes >= 0 && !typed.subList(dashes + 1, typed.size()).equals(words)) {
      throw new Console.Misuse(language.text("cli.one"));
    }
    return dashes >= 0;
  }

  private int tell(ClassReport report, boolean isClass) {
    Report first = report.rows().get(0).report();
    if (json) {
      console
          .out()
          .writeBytes(
              ((isClass ? report : new CheckReply(first.verdict(), language)).toJson() + "\n")
                  .getBytes(UTF_8));
    } else if (isClass) {
      report.ending().forEach(console.out()::println);
    } else if (!first.verdict().isDeclined()) {
      first.words(language).forEach(console.out()::println);
      first.score(language).ifPresent(console.out()::println);
      TextTables.of(first.verdict(), language).forEach(console.out()::println);
    }
    write(csv, report::csv);
    write(page, () -> ClassPage.html(report));
    if (!isClass && first.verdict().isDeclined()) {
      throw new Console.Misuse(String.join(System.lineSeparator(), first.words(language)));
    }
    return report.hasDeclined() ? Console.MISUSED : report.allPass() ? Console.OK : Console.REFUSED;
  }

  private Language language() {
    Language matched = Language.match(lang == null ? Locale.getDefault().toLanguageTag() : lang);
    if (matched == null && lang != null) {
      throw new Console.Misuse("--lang must be one of " + List.of(Language.values()) + ".");
    }
    return matched == null ? Language.ENGLISH : matched;
  }

  private @Nullable Judge judge(boolean isCommand) {
    if (judgeName == null) {
      return null;
    }
    Judge judge =
        Judge.NAMED.stream()
            .filter(each -> each.toString().equalsIgnoreCase(judgeName))
            .findFirst()
            .orElseThrow(() -> new Console.Misuse("--judge must be one of " + Judge.NAMED + "."));
    if (isCommand && judge == Judge.FILES) {
      throw new Console.Misuse(language.text("field.either", "--judge files", "-- COMMAND"));
    }
    return judge;
  }

  private static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  private Path target() throws IOException {
    if (words.size() > 1) {
      throw new Console.Misuse(language.text("cli.one"));
    }
    String name = words.get(0);
    Path file = Arguments.path(name);
    if (name.isEmpty() || !Files.exists(file)) {
      throw new Console.Misuse(language.text("cli.missing", name));
    }
    if (!Files.isDirectory(file)
        && Toolchain.ofName(name) == null
        && !name.matches("(?is).*\\.(?:zip|txt)")) {
      throw new Console.Misuse(
          language.text(Toolchain.isOtherArchive(name) ? "cli.archive" : "cli.kind", name));
    }
    return file;
  }

  /** With no content, it only tries whether the file can be written, and leaves it as it was. */
  private void write(@Nullable String name, @Nullable Supplier<String> content) {
    if (name == null) {
      return;
    }
    try {
      if (Toolchain.ofName(name) != null || isZip(name)) {
        throw new IOException("That is homework.");
      }
      Path file = Arguments.path(name);
      if (content != null) {
        Files.write(file, content.get().getBytes(UTF_8));
      } else if (Files.exists(file)) {
        Files.write(file, new byte[0], StandardOpenOption.APPEND);
      } else {
        Files.delete(Files.createFile(file));
      }
    } catch (IOException e) {
      throw new Console.Misuse(language.text("cli.cannotWrite", name));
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

  /** Each verdict is printed as it comes. The rows are returned in the order of their names. */
  private List<ClassReport.Row> checkClass(Path folder, Checker checker, Workshop workshop)
      throws IOException, InterruptedException, ExecutionException {
    List<Message> notes = new ArrayList<>();
    List<Homework> all = Learners.of(folder, workshop.folder(), notes::add);
    if (all.isEmpty()) {
      throw new Console.Misuse(
          (notes.isEmpty() || Files.isDirectory(folder) ? Message.of("cli.noSource") : notes.get(0))
              .in(language.toString()));
    }
    notes.forEach(note -> console.err().println(note.in(language.toString())));
    checker.prepareFor(all);
    if (checker.judge() == Judge.EITHER) {
      (json ? console.err() : console.out())
          .println(
              language.sentences(
                  List.of(language.text("cli.eitherJudge"), language.text("cli.chooseJudge"))));
    }
    ExecutorService workers =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      CompletionService<ClassReport.Row> done = new ExecutorCompletionService<>(workers);
      all.forEach(homework -> done.submit(() -> ClassReport.Row.of(homework, checker)));
      List<ClassReport.Row> rows = new ArrayList<>();
      while (rows.size() < all.size()) {
        ClassReport.Row row = done.take().get();
        rows.add(row);
        if (json) {
          console.err().println(language.text("cli.progress", rows.size(), all.size()));
        } else if (!workshop.isCleared()) {
          row.words(language).forEach(console.out()::println);
        }
      }
      rows.sort(Comparator.comparing(ClassReport.Row::name));
      return rows;
    } finally {
      workers.shutdownNow();
    }
  }
}
