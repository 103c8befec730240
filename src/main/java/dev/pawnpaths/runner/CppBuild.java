package dev.pawnpaths.runner;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.homework.CannotRun;
import dev.pawnpaths.homework.Homework;
import dev.pawnpaths.homework.Source;
import dev.pawnpaths.homework.Toolchain;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds C or C++ as the judge does: with its standard, its stack, its {@code long} and its
 * headers.
 */
final class CppBuild {
  private static final boolean IS_MAC = System.getProperty("os.name", "").startsWith("Mac");

  /** C++14 first, and then what a source may need. Old compilers know them only by these names. */
  private static final List<String> STANDARDS =
      List.of("-std=gnu++1y", "-std=gnu++1z", "-std=gnu++2a");

  private static final List<String> SANITIZERS =
      List.of(
          "-g1", "-fsanitize=address,bounds", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS");

  /** These need no library, so MinGW has them too. They stop a program, and do not say where. */
  private static final List<String> TRAPS =
      List.of("-fsanitize=bounds", "-fsanitize-undefined-trap-on-error");

  /** A lone {@code long}, and its format. */
  private static final Pattern LONG =
      Pattern.compile("\\blong\\b(?:\\s++long\\b)?+(?!\\s++double)|(?<=%)l(?=[diu])");

  private static final String ALL = "bits/stdc++.h";

  private final String compiler;
  private final boolean isC;
  private final Workspace workspace;
  private final Source source;
  private final String file;

  /** The names under which the source and its headers are compiled. */
  private final List<String> files = new ArrayList<>();

  private final List<String> flags = new ArrayList<>(List.of("-w"));

  /** {@code library} is a folder that {@link #precompile} has filled. */
  CppBuild(String compiler, Source source, Judge judge, Workspace workspace, @Nullable Path library)
      throws IOException {
    if (judge != Judge.FILES) {
      flags.add("-DONLINE_JUDGE");
    }
    this.compiler = compiler;
    this.workspace = workspace;
    this.source = source;
    isC = source.toolchain() == Toolchain.C;
    file = isC ? "main.c" : "main.cpp";
    List<String> headers = List.copyOf(source.helpers().keySet());
    files.add(file);
    headers.forEach(header -> files.add(ownName(header, headers)));
    for (Map.Entry<String, String> header : source.helpers().entrySet()) {
      write(
          workspace.work.resolve(ownName(header.getKey(), headers)),
          forTheJudge(header.getValue(), headers));
    }
    write(workspace.work.resolve(file), forTheJudge(source.text(), headers));
    write(workspace.built.resolve(ALL), Resources.read("runner/stdc++.h"));
    write(workspace.built.resolve("stack.c"), Resources.read("runner/stack.c"));
    flags.addAll(
        List.of(
            "-I",
            String.valueOf(library == null || isC ? "." : library),
            "-idirafter",
            workspace.built.toString()));
    if (Tools.IS_WINDOWS) {
      // Nobody is there to press the key that getch waits for.
      flags.addAll(List.of("-D__USE_MINGW_ANSI_STDIO=1", "-Dgetch=getchar", "-D_getch=getchar"));
    }
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, text);
  }

  /** Every header lies beside the source, under a name that any compiler can open. */
  private static String ownName(String header, List<String> headers) {
    return header.matches("\\w[\\w.-]*+") ? header : "header" + headers.indexOf(header) + ".h";
  }

  private String forTheJudge(String text, List<String> headers) {
    String flat =
        Homework.INCLUDE
            .matcher(text)
            .replaceAll(
                found ->
                    headers.contains(found.group(2))
                        ? "#include \"" + ownName(found.group(2), headers) + '"'
                        : "$0");
    // C allows a void main, whose exit code is then chance.
    return withJudgesLong(isC ? flat.replaceAll("\\bvoid(?=\\s++main\\b)", "int") : flat);
  }

  /** Windows has a {@code long} of 32 bits. */
  private static String withJudgesLong(String text) {
    return Tools.IS_WINDOWS
        ? LONG.matcher(text).replaceAll(found -> found.group().equals("l") ? "ll" : "long long")
        : text;
  }

  /** The first standard in which the source compiles. Throws {@link CannotRun} if there is none. */
  String standard() throws IOException {
    Message complaint = null;
    for (String standard : isC ? List.of("-std=gnu11") : STANDARDS) {
      Processes.Result result = compile(List.of(standard, "-O2", "-fsyntax-only", file));
      if (result.succeeded()) {
        return standard;
      }
      if (complaint == null && !result.err().matches("(?s).*:\\d++:.*")) {
        // It has died, as it does without memory, and has said nothing of the source.
        throw CannotRun.ours("cli.toolStopped", compiler);
      }
      complaint =
          complaint == null ? Complaint.ofCompiler(result.said(), source, files) : complaint;
    }
    throw CannotRun.notCompiling(requireNonNull(complaint));
  }

  /**
   * Whether the compiler knows every standard that we try. If not, its refusal may be its own
   * fault.
   */
  boolean isRecent() throws IOException {
    return isC
        || compile(List.of(STANDARDS.get(STANDARDS.size() - 1), "-fsyntax-only", "-x", "c++", "-"))
            .succeeded();
  }

  Built build() throws IOException {
    String standard = standard();
    Processes.Result plain = link(standard, List.of("-O2"), "plain.exe");
    if (!plain.succeeded()) {
      // The source is to blame only if an empty program can be linked.
      write(workspace.work.resolve(file), "int main() { return 0; }\n");
      throw link(standard, List.of(), "plain.exe").succeeded()
          ? CannotRun.notCompiling(Complaint.ofLinker(plain.said(), source))
          : CannotRun.ours("cli.toolStopped", compiler);
    }
    boolean canCheck =
        link(standard, SANITIZERS, "checking.exe").succeeded()
            || link(standard, TRAPS, "checking.exe").succeeded();
    return new Built(
        List.of(workspace.built.resolve("plain.exe").toString()),
        canCheck ? List.of(workspace.built.resolve("checking.exe").toString()) : null,
        file);
  }

  private Processes.Result link(String standard, List<String> options, String program)
      throws IOException {
    List<String> stack =
        Tools.IS_WINDOWS
            ? List.of("-static", "-Wl,--stack,268435456")
            : IS_MAC
                ? List.of("-Wl,-stack_size,0x10000000")
                : List.of(
                    workspace.built.resolve("stack.c").toString(), "-pthread", "-Wl,--wrap=main");
    return compile(
        Stream.of(
                List.of(standard, file, "-o", workspace.built.resolve(program).toString()),
                options,
                stack,
                List.of("-lm"))
            .flatMap(List::stream)
            .toList());
  }

  private Processes.Result compile(List<String> arguments) throws IOException {
    return workspace.tool(
        Stream.of(List.of(compiler), flags, arguments).flatMap(List::stream).toList());
  }

  /**
   * Most C++ homework includes the whole library, and reading that is most of a check's time. So a
   * class reads it once. A compiler that cannot use the result ignores it.
   */
  static Path precompile(String compiler, Workspace workspace) throws IOException {
    new CppBuild(
            compiler,
            new Source("", Toolchain.CPP, "#include <" + ALL + ">\n", Map.of()),
            Judge.LUOGU,
            workspace,
            null)
        .compile(
            List.of(
                STANDARDS.get(0),
                "-O2",
                "-x",
                "c++-header",
                "main.cpp",
                "-o",
                Files.createDirectory(workspace.work.resolve("bits"))
                    .resolve("stdc++.h.gch")
                    .toString()));
    return workspace.work;
  }
}
