package dev.pawnpaths.runner;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks homework and commands, in one workshop. Several threads may use it at once. */
public final class Checker {
  private static final int MIN_TO_PRECOMPILE = 6;

  private final Workshop workshop;

  /** Null if nothing may be run natively. */
  private final @Nullable Tools tools;

  private @Nullable Path library;

  public Checker(Workshop workshop, boolean mayRunNative) {
    this.workshop = workshop;
    tools = mayRunNative ? new Tools(workshop) : null;
  }

  /** Does once what would otherwise be done for each of these. */
  public void prepareFor(List<Homework> all) throws IOException {
    long count =
        all.stream()
            .flatMap(each -> each.sources().stream())
            .filter(each -> each.text().contains("bits/stdc++.h"))
            .count();
    try {
      if (tools != null && count >= MIN_TO_PRECOMPILE) {
        library = CppBuild.precompile(tools.need(Toolchain.CPP), new Desk(workshop));
      }
    } catch (CannotRun noSuchCompiler) {
      // Each program is then checked without it.
    }
  }

  public Report check(List<String> command) {
    try {
      return new Examination(new Desk(workshop), new Built(command, null, ""), DataFiles.NONE)
          .ofCommand();
    } catch (CannotRun failure) {
      return Report.of(failure.verdict());
    } catch (IOException e) {
      return Report.of(CannotRun.ours("cli.cannotRun", command.get(0)).verdict());
    }
  }

  /**
   * Of a learner's sources, it takes those that look most like a solution when they are run. Of
   * those it takes one that passes, or else the newest.
   */
  public Report check(Homework homework) {
    List<Candidate> candidates =
        homework.sources().stream()
            .map(source -> new Candidate(source, workshop, tools, library))
            .toList();
    if (candidates.isEmpty()) {
      return Report.of(homework.whyEmpty().verdict());
    }
    if (candidates.size() > 1) {
      candidates =
          candidates.stream()
              .collect(
                  Collectors.groupingBy(Candidate::likeness, TreeMap::new, Collectors.toList()))
              .lastEntry()
              .getValue();
    }
    Report newest = null;
    for (Candidate candidate : candidates) {
      Report report = candidate.check();
      if (report.verdict().isPassing()) {
        return report;
      }
      newest = newest == null ? report : newest;
    }
    return requireNonNull(newest);
  }
}
