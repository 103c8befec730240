package dev.pawnpaths.local;

import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.homework.Homework;
import dev.pawnpaths.runner.Checker;
import dev.pawnpaths.runner.Workshop;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

  /**
   * What the page has read from the class list: whose each row is, if its name does not say, and
   * who has none.
   */
  record ClassList(Map<String, String> owners, List<String> absent) {}

  record Progress(
      List<Learner> learners,
      List<Message> notes,
      Judge judge,
      @Nullable Judge named,
      ClassList list,
      boolean canUndo) {
    ClassReport report(Language language) {
      return new ClassReport(
          learners.stream()
              .map(Learner::row)
              .filter(Objects::nonNull)
              .map(
                  row ->
                      new ClassReport.Row(
                          (row.name() + " " + list.owners.getOrDefault(row.name(), ""))
                              .stripTrailing(),
                          row.sources(),
                          row.report()))
              .toList(),
          list.absent,
          judge,
          language);
    }

    boolean isDone() {
      return learners.stream().allMatch(each -> each.row() != null);
    }
  }

  /** What one change can be taken back to. */
  private record Before(
      List<Homework> all, Map<String, String> rows, Set<List<String>> seen, Set<Message> notes) {}

  private static final int MAX_UNDO = 20;

  private final Executor workers;
  private final Workshop closed;
  private final SortedMap<String, Learner> learners = new TreeMap<>();
  private final Deque<Before> past = new ArrayDeque<>();

  /** The row that homework of each origin goes to, so that late homework follows a correction. */
  private Map<String, String> rows = new HashMap<>();

  /** Every file that has been dropped. To drop it again changes nothing. */
  private Set<List<String>> seen = new HashSet<>();

  private Set<Message> notes = new LinkedHashSet<>();
  private ClassList list = new ClassList(Map.of(), List.of());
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
    return new Progress(
        List.copyOf(learners.values()),
        List.copyOf(notes),
        checker.judge(),
        named,
        list,
        past.size() > 1);
  }

  synchronized @Nullable Learner learner(String name) {
    return learners.get(name);
  }

  synchronized boolean hasHad(Homework homework) {
    return rows.containsKey(homework.origin()) || learners.containsKey(homework.name());
  }

  synchronized void use(ClassList pasted) {
    list = pasted;
  }

  /**
   * Homework joins the row of its origin, or else of its name. A platform's id tells a namesake
   * apart.
   */
  synchronized void add(List<Homework> more, List<Message> guesses) throws IOException {
    remember();
    notes.addAll(guesses);
    List<Homework> changed = new ArrayList<>();
    for (Homework whole : more) {
      boolean isNamesake =
          rows.entrySet().stream()
              .anyMatch(
                  row -> row.getValue().equals(whole.name()) && !row.getKey().equals(whole.name()));
      String name =
          rows.computeIfAbsent(whole.origin(), origin -> isNamesake ? origin : whole.name());
      Homework fresh = whole.unseen(seen);
      if (fresh != null) {
        if (learners.containsKey(name)) {
          notes.add(Message.of("homework.joined", name));
        }
        Homework all = joined(fresh.named(name));
        learners.put(name, new Learner(all, null));
        changed.add(all);
      }
    }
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
    List<Homework> all = all();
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
    remember();
    mark(homework.choosing(file));
  }

  /** Gives one file to another learner, or all of them if {@code file} is empty. */
  synchronized void give(Homework from, String file, String to) {
    remember();
    learners.remove(from.name());
    boolean isAll = file.isEmpty() || from.sourceCount() == 1;
    if (isAll) {
      rows.replaceAll((origin, row) -> row.equals(from.name()) ? to : row);
    } else {
      mark(from.without(file));
    }
    mark(joined((isAll ? from : from.withOnly(file)).named(to)));
  }

  synchronized void remove(Homework homework) {
    remember();
    learners.remove(homework.name());
  }

  /** Takes back the last drop or correction, but not the first drop. */
  synchronized void undo() throws IOException {
    if (past.size() < 2) {
      return;
    }
    Before before = past.pop();
    rows = before.rows;
    seen = before.seen;
    notes = before.notes;
    Set<Homework> kept = new HashSet<>(before.all);
    learners.values().removeIf(each -> !kept.contains(each.homework()));
    before.all.stream().filter(each -> !learners.containsKey(each.name())).forEach(this::mark);
    chooseJudge(named);
  }

  private void remember() {
    past.push(
        new Before(all(), new HashMap<>(rows), new HashSet<>(seen), new LinkedHashSet<>(notes)));
    if (past.size() > MAX_UNDO + 1) {
      past.removeLast();
    }
  }

  private List<Homework> all() {
    return learners.values().stream().map(Learner::homework).toList();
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
