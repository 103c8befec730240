package dev.pawnpaths.runner;

import dev.pawnpaths.check.Input;
import dev.pawnpaths.check.Run;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program on inputs, and decides when it has run too long.
 *
 * <p>The limit is on processor time, so a busy machine is no fault of the program's. The first run
 * is given longer, and what the quickest run took is allowed to each later one as time to start.
 */
final class Runner {
  private static final Workshop.Limit FIRST =
      new Workshop.Limit(Duration.ofSeconds(4), Duration.ofSeconds(20));
  private static final Workshop.Limit LATER =
      new Workshop.Limit(Duration.ofSeconds(1), Duration.ofSeconds(8));

  private final Workshop workshop;
  private final List<String> command;
  private final Set<String> inputFiles;
  private final Map<Input, String> errors = new HashMap<>();
  private @Nullable Duration start;

  Runner(Workshop workshop, List<String> command, Set<String> inputFiles) {
    this.workshop = workshop;
    this.command = command;
    this.inputFiles = inputFiles;
  }

  Run run(Input input) throws IOException {
    Workshop.Limit limit =
        start == null
            ? FIRST
            : new Workshop.Limit(
                LATER.cpu().plus(start.multipliedBy(2)), LATER.wall().plus(start.multipliedBy(4)));
    Workshop.Result result = workshop.run(command, input + "\n", inputFiles, limit);
    if (result.exit() == null) {
      return new Run(input, Run.Ending.TIMEOUT, result.out());
    }
    start = start == null || result.took().compareTo(start) < 0 ? result.took() : start;
    if (!result.succeeded()) {
      errors.put(input, result.err());
    }
    return new Run(
        input, result.succeeded() ? Run.Ending.FINISHED : Run.Ending.CRASH, result.out());
  }

  /** What the program wrote to standard error, if it crashed on the input. */
  String error(Input input) {
    return errors.getOrDefault(input, "");
  }
}
