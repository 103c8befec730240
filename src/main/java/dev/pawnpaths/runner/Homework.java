package dev.pawnpaths.runner;

import dev.pawnpaths.input.Form;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One learner's entry in a class's folder: a source file, or a folder that holds one.
 *
 * @param file null if the learner's folder holds no source
 */
public record Homework(String name, @Nullable Path file) {
  /** Of several sources, the one that is named for this problem. */
  private static final Pattern LIKELY =
      Pattern.compile("(?i)1002|[过過]河|卒|pawn|horse|knight|guohe|zu");

  private static final int MAX_DEPTH = 6;

  /** Each learner, by name. Other files are reported to {@code ignored}. */
  public static List<Homework> list(Path folder, Consumer<String> ignored) throws IOException {
    List<Homework> all = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.filter(each -> !isHidden(each)).toList()) {
        if (Files.isDirectory(entry)) {
          all.add(new Homework(nameOf(entry), sourceIn(entry)));
        } else if (Toolchain.of(entry) != null) {
          all.add(new Homework(nameOf(entry).replaceFirst("\\.\\w++$", ""), entry));
        } else {
          ignored.accept(nameOf(entry));
        }
      }
    }
    all.sort(Comparator.comparing(Homework::name).thenComparing(Homework::fileName));
    return all;
  }

  /** A folder that cannot be read has no source, and does not stop the class. */
  private static @Nullable Path sourceIn(Path folder) {
    try (Stream<Path> files = Files.walk(folder, MAX_DEPTH)) {
      return files
          .filter(
              file -> Files.isRegularFile(file) && Toolchain.of(file) != null && !isHidden(file))
          .min(
              Comparator.comparing((Path file) -> !LIKELY.matcher(nameOf(file)).find())
                  .thenComparing(Path::getNameCount)
                  .thenComparing(file -> !nameOf(file).toLowerCase(Locale.ROOT).startsWith("main."))
                  .thenComparing(Comparator.naturalOrder()))
          .orElse(null);
    } catch (IOException | UncheckedIOException e) {
      return null;
    }
  }

  private static boolean isHidden(Path entry) {
    return nameOf(entry).startsWith(".") || nameOf(entry).startsWith("__");
  }

  /** A URI keeps a name's own bytes, so a Chinese name is read whatever the system's encoding. */
  public static String nameOf(Path entry) {
    String path = entry.toUri().getRawPath().replaceFirst("/$", "");
    return Quote.cut(
        Form.decode(path.substring(path.lastIndexOf('/') + 1).replace("+", "%2B")), 255);
  }

  public boolean isCpp() {
    return file != null && Toolchain.of(file) == Toolchain.CPP;
  }

  public String fileName() {
    return file == null ? "" : nameOf(file);
  }

  /** Throws {@link CannotRun} if the program cannot be run. */
  public Report check(@Nullable Path headers, boolean mayRunNative) {
    Toolchain toolchain = file == null ? null : Toolchain.of(file);
    if (file == null || toolchain == null) {
      throw new CannotRun(false, Message.of("cli.noSource"));
    }
    try {
      return Checker.checkSource(Source.read(file, toolchain), headers, mayRunNative);
    } catch (IOException e) {
      throw new CannotRun(
          true, Message.of("cli.cannotRun", Quote.cut(String.valueOf(e.getMessage()), 200)));
    }
  }
}
