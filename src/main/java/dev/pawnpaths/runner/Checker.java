package dev.pawnpaths.runner;

import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.source.Inspection;
import dev.pawnpaths.homework.CannotRun;
import dev.pawnpaths.homework.Homework;
import dev.pawnpaths.homework.Likeness;
import dev.pawnpaths.homework.Report;
import dev.pawnpaths.homework.Source;
import dev.pawnpaths.homework.Toolchain;
import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks homework and commands, in one workshop. Several threads may use it at once. */
public final class Checker {
  private static final int MIN_TO_PRECOMPILE = 6;

  private final Workshop workshop;

  /** Null if nothing may be run natively. */
  private final @Nullable Tools tools;

  private final @Nullable Judge named;
  private Judge judge;
  private @Nullable Path library;

  /**
   * With no judge, it is Luogu, unless {@link #prepareFor} finds that a class was told to use
   * files.
   */
  public Checker(Workshop workshop, @Nullable Judge judge, boolean mayRunNative) {
    named = judge;
    this.judge = judge == null ? Judge.LUOGU : judge;
    this.workshop = workshop;
    tools = mayRunNative ? new Tools(workshop) : null;
  }

  /** Does once what would otherwise be done for each of these. */
  public void prepareFor(List<Homework> all) throws IOException {
    List<Homework> handedIn = all.stream().filter(each -> !each.sources().isEmpty()).toList();
    long withFiles =
        named != null
            ? 0
            : handedIn.stream()
                .filter(each -> each.sources().stream().anyMatch(Checker::needsFiles))
                .count();
    if (withFiles > 1 && 2 * withFiles > handedIn.size()) {
      judge = Judge.EITHER;
    }
    long count =
        all.stream()
            .flatMap(each -> each.sources().stream())
            .filter(each -> each.text().contains("bits/stdc++.h"))
            .count();
    try {
      if (tools != null && count >= MIN_TO_PRECOMPILE) {
        library = CppBuild.precompile(tools.need(Toolchain.CPP), new Workspace(workshop));
      }
    } catch (CannotRun noSuchCompiler) {
      // Each program is then checked without it.
    }
  }

  private static boolean needsFiles(Source source) {
    if (DataFiles.of(source.text()).guesses().isEmpty()) {
      return false;
    }
    Submission submission = source.submission(Judge.LUOGU);
    try {
      return submission == null
          ? !DataFiles.of(source.text()).names().isEmpty()
          : Inspection.needsFiles(submission);
    } catch (RuntimeException | VirtualMachineError fault) {
      // The source's own check will meet this again, and report it in the learner's row.
      return false;
    }
  }

  public Judge judge() {
    return judge;
  }

  public Report check(List<String> command) {
    try {
      return Report.of(
          new Examination(new Workspace(workshop), new Built(command, null, ""), Set.of())
              .ofCommand());
    } catch (CannotRun failure) {
      return Report.of(failure.verdict());
    } catch (IOException e) {
      return Report.of(CannotRun.ours("cli.cannotRun", command.get(0)).verdict());
    }
  }

  /** Never throws: a fault of ours on one learner's files must not end the check of a class. */
  public Report check(Homework homework) {
    try {
      return choose(homework);
    } catch (RuntimeException | VirtualMachineError fault) {
      return Report.of(CannotRun.ours("cli.fault", fault.getClass().getSimpleName()).verdict());
    }
  }

  /**
   * Of a learner's sources, it takes those that look most like a solution when they are run. Of
   * those it takes one that passes, or else the newest. But nobody is failed for an old source
   * while their newest could not be run. It names the other solutions, since they may be other
   * learners', and any source that it could not try.
   */
  private Report choose(Homework homework) {
    List<Candidate> candidates =
        homework.sources().stream()
            .map(source -> new Candidate(source, judge, workshop, tools, library))
            .toList();
    if (candidates.size() < 2) {
      return candidates.isEmpty()
          ? Report.of(homework.whyEmpty().verdict())
          : candidates.get(0).check();
    }
    long deadline = System.nanoTime() + Workspace.TIME.toNanos();
    NavigableMap<Likeness, List<Candidate>> ranks =
        candidates.stream()
            .collect(
                Collectors.groupingBy(
                    each -> System.nanoTime() > deadline ? Likeness.UNKNOWN : each.likeness(),
                    TreeMap::new,
                    Collectors.toCollection(ArrayList::new)));
    Map.Entry<Likeness, List<Candidate>> best = ranks.pollLastEntry();
    List<Candidate> untried = new ArrayList<>(ranks.getOrDefault(Likeness.UNKNOWN, List.of()));
    List<Report> reports = new ArrayList<>();
    for (Candidate candidate : best.getValue()) {
      if (reports.isEmpty() || System.nanoTime() < deadline) {
        reports.add(candidate.check());
      } else {
        untried.add(candidate);
      }
    }
    Report taken =
        reports.stream().filter(each -> each.verdict().isPassing()).findFirst().orElse(null);
    if (taken == null) {
      Candidate newest = candidates.get(0);
      taken = newest.whyUntried != null && untried.remove(newest) ? newest.check() : reports.get(0);
    }
    reports.remove(taken);
    Verdict verdict = taken.verdict();
    if (best.getKey() == Likeness.A_SOLUTION && !reports.isEmpty()) {
      for (Report other : reports) {
        verdict =
            verdict.noting(
                Message.of("cli.other", other.file(), Message.of("cli." + other.standing())));
      }
      verdict = verdict.noting(Message.of("cli.others"));
    }
    for (Candidate candidate : untried) {
      verdict = verdict.noting(Message.of("cli.untried", candidate.source.name()));
      if (candidate.whyUntried != null
          && !verdict.sentences().contains(candidate.whyUntried)
          && !verdict.notes().contains(candidate.whyUntried)) {
        verdict = verdict.noting(candidate.whyUntried);
      }
    }
    return new Report(verdict, taken.file(), taken.text());
  }
}
