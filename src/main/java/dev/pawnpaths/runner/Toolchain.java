package dev.pawnpaths.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The programming languages that {@code check} can build, with the tools that are on the PATH. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable, and the tool is a cache.
public enum Toolchain {
  C(List.of("c"), List.of("gcc", "clang", "cc")),
  CPP(List.of("cpp", "cc", "cxx"), List.of("g++", "clang++", "c++")),
  PYTHON(List.of("py"), List.of("python3", "python", "py")),
  JAVA(List.of("java"), List.of("javac"));

  /**
   * The commands that run a program. {@code sanitized} stops it at an index that is out of bounds.
   */
  record Built(List<String> plain, @Nullable List<String> sanitized) {}

  private static final String SANITIZE =
      "-g1 -fsanitize=address,bounds -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
  private static final int MAX_ERROR_LINES = 6;
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile("(?m)^ *+public\\s++(?:final\\s++)?+class\\s++(\\w++)");

  private final List<String> endings;
  private final List<String> tools;
  private @Nullable String tool;

  Toolchain(List<String> endings, List<String> tools) {
    this.endings = endings;
    this.tools = tools;
  }

  public static @Nullable Toolchain of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    String ending = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    return Stream.of(values())
        .filter(each -> each.endings.contains(ending))
        .findFirst()
        .orElse(null);
  }

  /** What the copy of a source is called. Not every tool can open a name in Chinese. */
  String fileName(String source) {
    Matcher named = PUBLIC_CLASS.matcher(source);
    return (this != JAVA ? "main" : named.find() ? named.group(1) : "Main") + "." + endings.get(0);
  }

  /**
   * Builds the source in the workshop. {@code headers} is a folder that {@link #precompile} has
   * filled.
   *
   * @throws CannotRun if there is no compiler, or the source does not compile
   */
  Built build(String source, Workshop workshop, @Nullable Path headers) throws IOException {
    String file = fileName(source);
    Path path = Files.writeString(workshop.root().resolve(file), source);
    String compiler = tool(workshop);
    return switch (this) {
      case C, CPP ->
          buildNative(
              compiler,
              List.of("-I", String.valueOf(headers == null ? "." : headers), file, "-lm"),
              "",
              workshop);
      case PYTHON -> {
        refuseErrors(workshop.build(List.of(compiler, "-m", "py_compile", file)));
        yield new Built(List.of(compiler, path.toString()), null);
      }
      case JAVA -> {
        Path classes = Files.createDirectory(workshop.root().resolve("classes"));
        refuseErrors(
            workshop.build(
                List.of(
                    compiler,
                    "-J-XX:TieredStopAtLevel=1",
                    "-encoding",
                    "UTF-8",
                    "-d",
                    "classes",
                    file)));
        yield new Built(
            List.of(
                "java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                classes.toString(),
                mainClass(classes)),
            null);
      }
    };
  }

  boolean isInterpreted() {
    return this == C || this == CPP;
  }

  /** Whether this machine has the compiler. */
  boolean isThere(Workshop workshop) {
    try {
      return !tool(workshop).isEmpty();
    } catch (CannotRun missing) {
      return false;
    }
  }

  /**
   * For C and C++. Throws {@link CannotRun} if the compiler refuses the source. It builds nothing.
   */
  void refuseIfItDoesNotCompile(String source, Workshop workshop, @Nullable Path headers)
      throws IOException {
    String file = fileName(source);
    Files.writeString(workshop.root().resolve(file), source);
    List<String> what = List.of("-I", String.valueOf(headers == null ? "." : headers), file);
    refuseErrors(workshop.build(command(tool(workshop), "-O2 -fsyntax-only", what, "none")));
  }

  /** Windows has a python3 that only opens its shop, so a tool must also answer. */
  private synchronized String tool(Workshop workshop) {
    for (int i = 0; tool == null && i < tools.size(); i++) {
      try {
        tool = workshop.build(List.of(tools.get(i), "--version")).succeeded() ? tools.get(i) : null;
      } catch (IOException notThere) {
        tool = null;
      }
    }
    if (tool == null) {
      throw new CannotRun(true, Message.of("cli.noTool", String.join(", ", tools)));
    }
    return tool;
  }

  /**
   * Most C++ homework includes the whole library, and reading that is most of a check's time. So a
   * class reads it once, into the workshop's folder. A compiler that cannot use the result ignores
   * it.
   */
  public static void precompile(Workshop workshop) throws IOException {
    Files.createDirectories(workshop.root().resolve("bits/stdc++.h.gch"));
    Files.writeString(workshop.root().resolve("all.h"), "#include <bits/stdc++.h>\n");
    try {
      buildNative(
          CPP.tool(workshop), List.of("-x", "c++-header", "all.h"), "bits/stdc++.h.gch/", workshop);
    } catch (CannotRun noSuchCompilerOrHeader) {
      // Each program is then built without it, and gets its own message.
    }
  }

  /**
   * The plain build is as Luogu's. A compiler with no sanitizers fails the other, and that is all.
   */
  private static Built buildNative(
      String compiler, List<String> what, String into, Workshop workshop) throws IOException {
    String plain = into + "plain.exe";
    String sanitized = into + "sanitized.exe";
    FutureTask<Workshop.Result> second =
        new FutureTask<>(() -> workshop.build(command(compiler, SANITIZE, what, sanitized)));
    new Thread(second).start();
    Workshop.Result first = workshop.build(command(compiler, "-O2", what, plain));
    try {
      boolean hasSanitizers = second.get().succeeded();
      refuseErrors(first);
      return new Built(
          List.of(workshop.root().resolve(plain).toString()),
          hasSanitizers ? List.of(workshop.root().resolve(sanitized).toString()) : null);
    } catch (InterruptedException | ExecutionException e) {
      throw new IOException(e);
    }
  }

  private static List<String> command(
      String compiler, String flags, List<String> what, String output) {
    return Stream.of(
            List.of(compiler, "-w", "-DONLINE_JUDGE", "-o", output),
            List.of(flags.split(" ", -1)),
            what)
        .flatMap(List::stream)
        .toList();
  }

  private static void refuseErrors(Workshop.Result result) {
    if (!result.succeeded()) {
      String errors =
          (result.err() + result.out())
              .lines()
              .limit(MAX_ERROR_LINES)
              .map(line -> Quote.cut(line, 160))
              .collect(Collectors.joining("\n"));
      throw new CannotRun(false, Message.of("cli.compile", errors));
    }
  }

  /** The class with {@code main}. A class file holds its methods' names as plain text. */
  private static String mainClass(Path classes) throws IOException {
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        if (Files.readString(file, ISO_8859_1).contains("\0\4main")) {
          return classes
              .relativize(file)
              .toString()
              .replaceFirst("\\.class$", "")
              .replace(File.separatorChar, '.');
        }
      }
    }
    throw new CannotRun(false, Message.of("cli.noMain"));
  }
}
