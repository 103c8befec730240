package dev.pawnpaths.runner;

import dev.pawnpaths.board.TypedText;
import dev.pawnpaths.input.SavedText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A temporary folder in which one learner's program is built and run, with limits on time and
 * output. It is no sandbox: the program can do all that its user can. No shell is used.
 */
public final class Workshop implements AutoCloseable {
  private static final int MAX_OUTPUT_BYTES = 1 << 20;
  private static final int POLL_MILLIS = 15;

  /**
   * Every process that we start inherits this variable, so that one whose parent has gone is found.
   */
  private static final String MARK = "PAWN_PATHS_WORKSHOP";

  /** Only Linux has this. */
  private static final File PROCESSES = new File("/proc");

  /** A process is stopped when it has used this much of a processor, or has lived this long. */
  record Limit(Duration cpu, Duration wall) {}

  /** {@code exit} is null if the process had to be stopped. */
  record Result(@Nullable Integer exit, String out, String err, Duration took) {
    boolean succeeded() {
      return exit != null && exit == 0;
    }
  }

  private final Path root;
  private final Thread onInterrupt = new Thread(this::clear);
  private final Set<Family> running = ConcurrentHashMap.newKeySet();

  public Workshop() throws IOException {
    root = Files.createTempDirectory("pawn-paths-");
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  public Path root() {
    return root;
  }

  /** Runs a tool in the folder itself. Several may run at once. */
  Result build(List<String> command) throws IOException {
    Path folder = Files.createTempDirectory(root, "tool");
    return execute(
        command, root, folder, "", new Limit(Duration.ofSeconds(60), Duration.ofSeconds(180)));
  }

  /**
   * Runs a program in an empty folder. The input is on standard input, and in each of the named
   * files. If the program prints no digit, its output is what it has written to files.
   */
  Result run(List<String> command, String input, Set<String> inputFiles, Limit limit)
      throws IOException {
    Path streams = Files.createTempDirectory(root, "run");
    try {
      Path folder = Files.createDirectory(streams.resolve("work"));
      for (String name : inputFiles) {
        Files.writeString(folder.resolve(name), input);
      }
      Result result = execute(command, folder, streams, input, limit);
      if (result.out().chars().anyMatch(Character::isDigit)) {
        return result;
      }
      StringBuilder written = new StringBuilder();
      for (Path file : files(folder)) {
        String text = read(file);
        written.append(text.equals(input) ? "" : text);
      }
      return written.isEmpty()
          ? result
          : new Result(result.exit(), written.toString(), result.err(), result.took());
    } finally {
      delete(streams);
    }
  }

  /**
   * The streams are files, so a process can never block on a pipe, or hold one open after its end.
   */
  private Result execute(List<String> command, Path folder, Path streams, String input, Limit limit)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(Files.writeString(streams.resolve("in"), input).toFile())
            .redirectOutput(streams.resolve("out").toFile())
            .redirectError(streams.resolve("err").toFile());
    Map<String, String> environment = builder.environment();
    environment.put(MARK, streams.toString());
    environment.put("PYTHONIOENCODING", "utf-8");
    environment.put("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    environment.putIfAbsent("CLASSPATH", Path.of("").toAbsolutePath().toString());
    long started = System.nanoTime();
    Process process = builder.start();
    Family family = new Family(process.toHandle());
    running.add(family);
    try {
      boolean stopped = false;
      while (!stopped && !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        family.look();
        stopped =
            family.cpu().compareTo(limit.cpu()) > 0
                || System.nanoTime() - started > limit.wall().toNanos()
                || files(streams).stream().mapToLong(file -> file.toFile().length()).sum()
                    > MAX_OUTPUT_BYTES;
      }
      Duration took = Duration.ofNanos(System.nanoTime() - started);
      Integer exit = stopped ? null : process.exitValue();
      return new Result(exit, read(streams.resolve("out")), read(streams.resolve("err")), took);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("Interrupted", e);
    } finally {
      // Listing children is slow, and on Linux a process that has ended has none.
      if (process.isAlive() || !PROCESSES.isDirectory()) {
        family.look();
      }
      family.end();
      stopOrphans(streams, process.pid());
      if (process.isAlive()) {
        process.onExit().join();
      }
      running.remove(family);
    }
  }

  /** Linux gives an orphan a new parent, so there only its environment shows that it is ours. */
  private static void stopOrphans(Path under, long newerThan) {
    String[] entries = PROCESSES.list();
    for (String entry : entries == null ? new String[0] : entries) {
      if (TypedText.isDigits(entry)
          && Long.parseLong(entry) > newerThan
          && read(Path.of("/proc", entry, "environ")).contains(MARK + "=" + under)) {
        ProcessHandle.of(Long.parseLong(entry)).ifPresent(ProcessHandle::destroyForcibly);
      }
    }
  }

  /** The start of a file. One that has gone, or that we may not read, is empty. */
  private static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return SavedText.utf8OrChinese(in.readNBytes(MAX_OUTPUT_BYTES));
    } catch (IOException e) {
      return "";
    }
  }

  /** The program may be making and removing files as we look. */
  private static List<Path> files(Path folder) {
    try (Stream<Path> all = Files.walk(folder, 2)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  /**
   * Windows may hold a file for a moment after its process ends. What is left is only temporary.
   */
  private static void delete(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException e) {
      folder.toFile().deleteOnExit();
    }
  }

  private void clear() {
    for (Family family : running) {
      family.look();
      family.end();
    }
    stopOrphans(root, 0);
    delete(root);
  }

  @Override
  public void close() {
    clear();
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
  }
}
