package dev.pawnpaths.cpp;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.cpp.runtime.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs a source once, as the tests need. */
final class Runs {
  static final String INPUT = "6 9 3 4\n";

  private Runs() {}

  static Submission submit(String source) {
    return new Submission(
        source, Judge.LUOGU, !source.contains("namespace") && !source.contains("cstdio"));
  }

  static Trace trace(String source) {
    return trace(submit(source));
  }

  static Trace trace(Submission submission) {
    Fuel fuel = new Fuel(90_000_000);
    return Program.withRoom(() -> Program.read(submission, fuel).run(INPUT, fuel, 20_000_000, 0));
  }

  /**
   * The output of a run that finished. Otherwise how it ended, or the key and the line of a
   * decline.
   */
  static String result(String source) {
    try {
      Trace trace = trace(source);
      return trace.why() != null
          ? trace.why().key() + " " + trace.line()
          : trace.ending() == Trace.Ending.FINISHED ? trace.output() : trace.ending().name();
    } catch (Declined declined) {
      return declined.why().key() + " " + declined.line();
    }
  }

  /** The lines of a file in {@code tables}, without its comments. */
  static List<String> table(String name) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/tables", name)).stream()
        .filter(line -> !line.startsWith("# "))
        .toList();
  }

  /** The statements are on line 2, and each ¶ starts another line. */
  static String inMain(String statements) {
    return "#include <bits/stdc++.h>\nusing namespace std; int main() { "
        + statements.replace('¶', '\n')
        + " }";
  }
}
