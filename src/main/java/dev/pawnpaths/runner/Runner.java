package dev.pawnpaths.runner;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.homework.CannotRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program on inputs, and decides when it has run too long.
 *
 * <p>The limit is on processor time, so a busy machine is no fault of the program's. The first run
 * is given longer, and what the quickest run took is allowed to each later one as time to start.
 */
final class Runner {
  private static final Processes.Limit FIRST =
      new Processes.Limit(Duration.ofSeconds(4), Duration.ofSeconds(20));
  private static final Processes.Limit LATER =
      new Processes.Limit(Duration.ofSeconds(1), Duration.ofSeconds(8));

  private final Workspace workspace;
  private final List<String> command;
  private final Set<String> dataFiles;

  /** What lay in its folder before it first ran. */
  private final Set<Path> own;

  private final Map<Input, String> errors = new HashMap<>();
  private @Nullable Duration start;

  /** Whether the output of any run was in a file. */
  boolean answersInFile;

  Runner(Workspace workspace, List<String> command, Set<String> dataFiles) throws IOException {
    this.workspace = workspace;
    this.command = command;
    this.dataFiles = dataFiles;
    own = Set.copyOf(entries());
  }

  private List<Path> entries() throws IOException {
    try (Stream<Path> entries = Files.list(workspace.work)) {
      return entries.sorted().toList();
    }
  }

  private Processes.Result once(String line, Processes.Limit limit) throws IOException {
    for (String name : dataFiles) {
      if (!own.contains(workspace.work.resolve(name))) {
        Files.writeString(workspace.work.resolve(name), line);
      }
    }
    return workspace.run(command, line, limit);
  }

  Run run(Input input) throws IOException {
    String line = input + "\n";
    Processes.Limit limit = limit();
    Processes.Result result = once(line, limit);
    if (result.ending() == Processes.Ending.WORKED_TOO_LONG) {
      // The machine may have stumbled, or be slower than the judge's.
      takeWritten(line);
      result = once(line, new Processes.Limit(limit.cpu().multipliedBy(2), limit.wall()));
    }
    String written = takeWritten(line);
    // If it prints no digit, its output is what it has written to files.
    String output =
        written.isEmpty() || result.out().chars().anyMatch(Character::isDigit)
            ? result.out()
            : written;
    answersInFile |= !output.equals(result.out());
    if (result.ending() == Processes.Ending.LIVED_TOO_LONG && Processes.isMachineBusy()) {
      throw CannotRun.ours("cli.busy");
    }
    if (result.ending() != Processes.Ending.EXITED) {
      boolean isFlood =
          result.ending() == Processes.Ending.PRINTED_TOO_MUCH
              && output.length() > Processes.MAX_OUTPUT_BYTES / 4;
      return new Run(input, isFlood ? Run.Ending.FINISHED : Run.Ending.TIMEOUT, output);
    }
    start = start == null || result.took().compareTo(start) < 0 ? result.took() : start;
    if (!result.succeeded()) {
      errors.put(input, result.err());
    }
    return new Run(input, result.succeeded() ? Run.Ending.FINISHED : Run.Ending.CRASH, output);
  }

  private Processes.Limit limit() {
    return start == null
        ? FIRST
        : new Processes.Limit(
            LATER.cpu().plus(start.multipliedBy(2)), LATER.wall().plus(start.multipliedBy(4)));
  }

  /** What the run has put in files, which are then deleted. */
  private String takeWritten(String input) throws IOException {
    StringBuilder written = new StringBuilder();
    for (Path entry : entries()) {
      if (!own.contains(entry)) {
        String text = Files.isRegularFile(entry) ? Processes.read(entry) : "";
        written.append(text.startsWith(input) ? text.substring(input.length()) : text);
        Workshop.delete(entry);
      }
    }
    return written.toString();
  }

  /** What the program wrote to standard error, if it crashed on the input. */
  String error(Input input) {
    return errors.getOrDefault(input, "");
  }
}
