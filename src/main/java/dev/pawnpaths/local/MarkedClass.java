package dev.pawnpaths.local;

import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.homework.Homework;
import dev.pawnpaths.runner.Checker;
import dev.pawnpaths.runner.Workshop;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A class that is being marked on Teach, and the teacher's corrections. It lives in memory alone.
 * Several threads may use it at once.
 */
final class MarkedClass {
  /** A learner's row is null until it has been checked. */
  record Learner(Homework homework, ClassReport.@Nullable Row row) {}

  record Progress(List<Learner> learners, List<Message> notes, Judge judge, @Nullable Judge named) {
    ClassReport report(Language language) {
      return new ClassReport(
          learners.stream().map(Learner::row).filter(Objects::nonNull).toList(), judge, language);
    }

    boolean isDone() {
      return learners.stream().allMatch(each -> each.row() != null);
    }
  }

  private final Executor workers;
  private final Workshop closed;
  private final SortedMap<String, Learner> learners = new TreeMap<>();
  private final Set<Message> notes = new LinkedHashSet<>();
  private @Nullable Judge named;
  private Checker checker;

  /**
   * The workshop has been closed, so that not even a mistake of ours could start a program or make
   * a file.
   */
  MarkedClass(Executor workers, Workshop closed) {
    this.workers = workers;
    this.closed = closed;
    checker = new Checker(closed, null, false);
  }

  synchronized Progress progress() {
    return new Progress(List.copyOf(learners.values()), List.copyOf(notes), checker.judge(), named);
  }

  synchronized @Nullable Learner learner(String name) {
    return learners.get(name);
  }

  /** Homework under a name that is there already joins that learner's. */
  synchronized void add(List<Homework> more, List<Message> guesses) throws IOException {
    notes.addAll(guesses);
    List<Homework> changed = more.stream().map(this::joined).toList();
    changed.forEach(each -> learners.put(each.name(), new Learner(each, null)));
    if (!chooseJudge(named)) {
      changed.forEach(this::mark);
    }
  }

  /**
   * Null lets the class's own programs decide. Returns whether the judge has changed, so that all
   * are marked again.
   */
  synchronized boolean chooseJudge(@Nullable Judge judge) throws IOException {
    named = judge;
    List<Homework> all = learners.values().stream().map(Learner::homework).toList();
    Checker other = new Checker(closed, judge, false);
    other.prepareFor(all);
    if (other.judge() == checker.judge()) {
      return false;
    }
    checker = other;
    all.forEach(this::mark);
    return true;
  }

  synchronized void chooseFile(Homework homework, String file) {
    mark(homework.choosing(file));
  }

  /** Gives one file to another learner, or all of them if {@code file} is empty. */
  synchronized void give(Homework from, String file, String to) {
    learners.remove(from.name());
    boolean isAll = file.isEmpty() || from.sourceCount() == 1;
    if (!isAll) {
      mark(from.without(file));
    }
    mark(joined((isAll ? from : from.withOnly(file)).named(to)));
  }

  /** What still waits is then not checked. */
  synchronized void forget() {
    learners.clear();
  }

  private Homework joined(Homework homework) {
    Learner there = learners.get(homework.name());
    return there == null ? homework : there.homework().with(homework);
  }

  private void mark(Homework homework) {
    Checker own = checker;
    learners.put(homework.name(), new Learner(homework, null));
    workers.execute(
        () -> {
          if (isWanted(homework, own)) {
            finish(homework, own, ClassReport.Row.of(homework, own));
          }
        });
  }

  /** A correction may have come since the check was asked for. */
  private synchronized boolean isWanted(Homework homework, Checker own) {
    Learner learner = learners.get(homework.name());
    return learner != null && learner.homework().equals(homework) && own.equals(checker);
  }

  private synchronized void finish(Homework homework, Checker own, ClassReport.Row row) {
    if (isWanted(homework, own)) {
      learners.put(homework.name(), new Learner(homework, row));
    }
  }
}
