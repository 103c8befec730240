package dev.pawnpaths.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What g++ makes of a source, with the judge's settings. */
final class Compiled {
  private final Path folder;

  /** The folder gets the whole library, compiled once. */
  Compiled(Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    Files.createDirectories(folder.resolve("bits"));
    builds(
        Files.writeString(folder.resolve("all.h"), "#include <bits/stdc++.h>\n"),
        "-o",
        "bits/stdc++.h.gch");
  }

  /** Null if it does not compile. */
  String output(String source, String... flags) throws IOException, InterruptedException {
    return output(Files.writeString(folder.resolve("a.cpp"), source), flags);
  }

  String output(Path source, String... flags) throws IOException, InterruptedException {
    if (!builds(source, flags)) {
      return null;
    }
    Process run =
        new ProcessBuilder(folder.resolve("a.out").toString())
            .directory(folder.toFile())
            .redirectInput(Files.writeString(folder.resolve("in"), Runs.INPUT).toFile())
            .start();
    return new String(run.getInputStream().readAllBytes(), UTF_8);
  }

  private boolean builds(Path source, String... flags) throws IOException, InterruptedException {
    boolean isC = source.toString().endsWith(".c");
    List<String> command =
        new ArrayList<>(
            List.of(
                isC ? "gcc" : "g++",
                isC ? "-std=gnu11" : "-std=c++14",
                "-O2",
                "-DONLINE_JUDGE",
                "-I."));
    command.addAll(List.of(flags));
    command.add(source.toAbsolutePath().toString());
    if (isC) {
      command.add("-lm");
    }
    return new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor()
        == 0;
  }
}
