package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.api.Version;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. Each command is a class of its own. */
@Command(
    name = "java -jar pawn-paths.jar",
    description = "Counts the paths of a pawn past a horse.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nExit code: 0 answered; 1 refused, wholly or in part; 2 wrong usage, file or port.")
public final class Main {
  @SuppressWarnings("UnusedVariable") // picocli reads it.
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  @SuppressWarnings("UnusedVariable") // picocli reads it.
  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version and the commit.")
  private boolean version;

  private final Console console;

  Main(InputStream in, PrintStream out, PrintStream err) {
    console = new Console(in, out, err);
  }

  public static void main(String[] args) {
    if (args.length == 0
        && ModuleLayer.boot().findModule("java.desktop").isPresent()
        && DoubleClick.hasDesktop()) {
      DoubleClick.start(unicode(System.err));
      return;
    }
    int code =
        new Main(System.in, unicode(System.out), unicode(System.err)).run(Arguments.asTyped(args));
    // After serve, the server's threads keep the process alive.
    if (code != Console.OK) {
      System.exit(code);
    }
  }

  /** With no locale set, Java would print Chinese as question marks. Such terminals take UTF-8. */
  private static PrintStream unicode(PrintStream stream) {
    boolean ascii = System.getProperty("native.encoding", "").matches("ANSI_X3.4-1968|US-ASCII");
    return ascii ? new PrintStream(stream, true, UTF_8) : stream;
  }

  int run(List<String> args) {
    CommandLine commands =
        new CommandLine(this)
            .addSubcommand(new CountCommand(console))
            .addSubcommand(new CheckCommand(console))
            .addSubcommand(new InvokeCommand(console))
            .addSubcommand(new ServeCommand(console))
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setOut(new PrintWriter(console.out(), true, UTF_8))
            .setErr(new PrintWriter(console.err(), true, UTF_8))
            .setParameterExceptionHandler((failure, typed) -> misused(failure))
            .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure));
    commands.getCommandSpec().version("pawn-paths " + Version.CURRENT);
    int code =
        commands.execute(
            (args.equals(List.of("help")) ? List.of("--help") : args).toArray(String[]::new));
    if (console.out().checkError()) {
      console.err().println("error: The output could not be written.");
      return Console.MISUSED;
    }
    return code;
  }

  private int misused(ParameterException failure) {
    CommandLine command = failure.getCommandLine();
    console.err().println("error: " + failure.getMessage());
    UnmatchedArgumentException.printSuggestions(failure, command.getErr());
    command.usage(command.getErr());
    return Console.MISUSED;
  }

  private int failed(Exception failure) throws Exception {
    if (!(failure instanceof Console.Misuse || failure instanceof IOException)) {
      throw failure;
    }
    console.err().println("error: " + failure.getMessage());
    return Console.MISUSED;
  }
}
