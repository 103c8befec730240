package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.board.Grid;
import dev.pawnpaths.board.Horse;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.diagnosis.trace.Bugs;
import dev.pawnpaths.diagnosis.trace.Filled;
import dev.pawnpaths.diagnosis.trace.Marks;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.Site;
import dev.pawnpaths.diagnosis.trace.Symptom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The edits to try on one attempt: first those that its symptoms call for, and then guesses,
 * nearest to the fault first.
 */
final class Edits {
  /** An edit, and the input on which it must do better. */
  record Trial(Edit edit, Symptom symptom, Input input) {}

  /** How far from the fault a statement can be. */
  private static final int FARTHEST = 3;

  private final Attempt attempt;
  private final List<Observation> runs;
  private final OwnTable table;
  private final Roles roles;
  private final Deque<Supplier<Stream<Trial>>> stages = new ArrayDeque<>();
  private Iterator<Trial> stage = Collections.emptyIterator();
  private final Map<Input, Filled> filled = new HashMap<>();
  private @Nullable Slips slips;

  Edits(Attempt attempt, Collection<Input> inputs, boolean mayRefill) {
    this.attempt = attempt;
    table = attempt.ownTable();
    runs = inputs.stream().map(attempt::run).toList();
    roles = new Roles(attempt.subject.outline(), table);
    add(
        Symptom.EXTRA_OUTPUT,
        seen ->
            new Silencing(roles)
                .of(
                    runs.stream()
                        .flatMap(each -> each.extraLines().stream())
                        .collect(Collectors.toCollection(TreeSet::new)),
                    runs.stream()
                        .filter(each -> each.ending() == Trace.Ending.FINISHED)
                        .findFirst()
                        .orElse(seen)
                        .answerLine()));
    if (mayRefill && !attempt.patch.kinds.contains(Edit.Kind.REFILL)) {
      Stream.of(Symptom.WRONG, Symptom.UNSET, Symptom.BAD_INDEX)
          .filter(symptom -> first(symptom) != null)
          .limit(1)
          .forEach(symptom -> add(symptom, seen -> new Refill(roles).all()));
    }
    add(Symptom.SLOW, seen -> Memo.of(roles));
    add(Symptom.SLOW, seen -> new Blocking(roles).offBoard());
    add(Symptom.MEMORY, seen -> List.of(new Bounds(roles, findings(Finding.Kind.MEMORY)).shrunk()));
    add(Symptom.UNSET, seen -> List.of(new Reading(roles).scanf()));
    add(Symptom.UNSET, seen -> Clearing.of(roles, findings(Finding.Kind.UNSET)));
    add(Symptom.BAD_INDEX, seen -> forBadIndex());
    add(
        Symptom.NARROW,
        seen -> List.of(new Widening(roles).of(Bugs.harmful(seen, runs), seen.answerLine())));
    add(Symptom.WRONG, seen -> Memo.unknownAtFirst(roles));
    add(
        Symptom.WRONG,
        seen -> seen.answer() == null ? new Blocking(roles).words(seen.answerLine()) : List.of());
    add(Symptom.WRONG, seen -> new Blocking(roles).skipped());
    stages.add(this::forGoal);
    add(
        Symptom.WRONG,
        seen ->
            table.marks != null && table.marks.value() < 0
                ? new Blocking(roles).withoutMarks()
                : List.of());
    add(Symptom.WRONG, seen -> missed(seen).isEmpty() ? new Edges(roles, false).all() : List.of());
    add(Symptom.WRONG, seen -> List.of(new Widening(roles).of(List.of(), seen.answerLine())));
    Stream.of(
            Symptom.CRASH,
            Symptom.NO_OUTPUT,
            Symptom.WRONG,
            Symptom.BAD_INDEX,
            Symptom.UNSET,
            Symptom.SLOW,
            Symptom.EXTRA_OUTPUT)
        .filter(symptom -> first(symptom) != null)
        .findFirst()
        .ifPresent(this::addGuesses);
  }

  @Nullable Trial next() {
    while (!stage.hasNext() && !stages.isEmpty() && attempt.subject.fuel.left() > 0) {
      // No stage looks at more than each pair of statements.
      long size = roles.outline.sites.size();
      attempt.subject.fuel.burn(size * (50 + size));
      stage = stages.pop().get().iterator();
    }
    return stage.hasNext() ? stage.next() : null;
  }

  private static boolean has(Observation run, Symptom symptom) {
    return symptom == Symptom.SLOW
        ? run.ending() == Trace.Ending.TOO_LONG || run.ending() == Trace.Ending.TOO_DEEP
        : run.has(symptom);
  }

  private @Nullable Observation first(Symptom symptom) {
    return runs.stream().filter(run -> has(run, symptom)).findFirst().orElse(null);
  }

  private void add(Symptom symptom, Function<Observation, List<Edit>> edits) {
    Observation seen = first(symptom);
    if (seen != null) {
      stages.add(
          () ->
              edits.apply(seen).stream()
                  .map(edit -> new Trial(edit, symptom, target(edit, symptom, seen))));
    }
  }

  /** An edit for one kind of input may change nothing on the first that fails. */
  private Input target(Edit edit, Symptom symptom, Observation seen) {
    Predicate<Observation> fits =
        switch (edit.kind()) {
          case EDGE -> run -> Math.min(run.input().x(), run.input().y()) <= 2;
          case SIZE -> run -> Bugs.badIndexes(run).anyMatch(each -> each.value() >= 0);
          case GUARD -> run -> Bugs.badIndexes(run).anyMatch(each -> each.value() < 0);
          default -> run -> true;
        };
    return runs.stream()
        .filter(run -> has(run, symptom) && fits.test(run))
        .findFirst()
        .orElse(seen)
        .input();
  }

  private List<Finding> findings(Finding.Kind kind) {
    return runs.stream()
        .flatMap(run -> run.findings().stream())
        .filter(each -> each.kind() == kind)
        .distinct()
        .limit(200)
        .toList();
  }

  private Slips slips() {
    if (slips == null) {
      attempt.subject.fuel.burn(
          500L * roles.outline.sites.stream().mapToInt(site -> site.expressions.size()).sum());
      slips = new Slips(roles);
    }
    return slips;
  }

  /** A test that is there already, and is only a little wrong, is better than a second one. */
  private List<Edit> forBadIndex() {
    List<Finding> findings = findings(Finding.Kind.BAD_INDEX);
    Site site = roles.outline.siteAt(findings.get(0).place());
    Site guard = site == null ? null : site.guard();
    List<Edit> edits =
        new ArrayList<>(
            guard == null || findings.get(0).value() >= 0 ? List.of() : slips().bounds(guard));
    edits.addAll(new Blocking(roles).offBoard());
    edits.addAll(new Bounds(roles, findings).forBadIndexes());
    return edits;
  }

  /**
   * Only if the goal is what the program gets wrong: the rest of such a bug has a cause of its own.
   */
  private Stream<Trial> forGoal() {
    Predicate<Observation> isOnGoal =
        run -> new Grid(run.input().board()).isControlled(run.input().n(), run.input().m());
    List<Observation> wrong = runs.stream().filter(run -> run.has(Symptom.WRONG)).toList();
    return wrong.isEmpty() || !wrong.stream().allMatch(isOnGoal) || !missed(wrong.get(0)).isEmpty()
        ? Stream.of()
        : new Blocking(roles)
            .goal(wrong.get(0)).stream()
                .map(edit -> new Trial(edit, Symptom.WRONG, wrong.get(0).input()));
  }

  private void addGuesses(Symptom symptom) {
    Blocking blocking = new Blocking(roles);
    Moves moves = new Moves(roles);
    List<Site> sites = new ArrayList<>();
    List<Site> innocent = new ArrayList<>();
    boolean isWrong = symptom == Symptom.WRONG;
    add(symptom, seen -> new Reading(roles).all());
    add(symptom, seen -> moves.forTestsThatDoNothing());
    add(
        symptom,
        seen -> {
          nearestFirst(symptom, seen)
              .forEach(
                  site -> (isWrong && isOfRightMarks(site, seen) ? innocent : sites).add(site));
          return isWrong && missed(seen).contains(new Point(seen.input().x(), seen.input().y()))
              ? blocking.mark(0, 0)
              : List.of();
        });
    // These add a rule of ours. That is a last resort, unless the attempt has needed one already.
    Function<Observation, List<Edit>> rules =
        seen ->
            !isWrong
                ? List.of()
                : Stream.of(blocking.start(), new Edges(roles, true).all(), blocking.asking())
                    .flatMap(List::stream)
                    .toList();
    boolean hasOurRule =
        attempt.patch.kinds.stream()
                .anyMatch(
                    kind ->
                        kind == Edit.Kind.MEMO || kind == Edit.Kind.EDGE || kind == Edit.Kind.MARK)
            && table.marks == null;
    if (hasOurRule) {
      add(symptom, rules);
    }
    add(symptom, seen -> isWrong && !missed(seen).isEmpty() ? inListsOfJumps() : List.of());
    add(symptom, seen -> slips().sidesSwapped());
    add(
        symptom,
        seen ->
            sites.stream()
                .limit(2)
                .flatMap(site -> slips().together(site).stream())
                .filter(edit -> edit.kind() == Edit.Kind.OPERATOR)
                .toList());
    add(symptom, seen -> sites.stream().flatMap(site -> slips().at(site, true).stream()).toList());
    add(
        symptom,
        seen ->
            !isWrong
                ? List.of()
                : missed(seen).stream()
                    .flatMap(
                        point ->
                            blocking
                                .mark(point.x() - seen.input().x(), point.y() - seen.input().y())
                                .stream())
                    .toList());
    add(
        symptom,
        seen ->
            sites.stream().flatMap(site -> slips().together(site).stream()).distinct().toList());
    add(symptom, seen -> sites.stream().flatMap(site -> moves.at(site).stream()).toList());
    if (!hasOurRule) {
      add(symptom, rules);
    }
    add(symptom, seen -> sites.stream().flatMap(site -> slips().at(site, false).stream()).toList());
    add(
        symptom,
        seen ->
            innocent.stream()
                .flatMap(
                    site ->
                        Stream.of(slips().at(site, true), moves.at(site), slips().at(site, false))
                            .flatMap(List::stream))
                .toList());
  }

  /** Where a jump is missed, a slip in their list is no guess, and is better than one more mark. */
  private List<Edit> inListsOfJumps() {
    return roles.outline.sites.stream()
        .filter(Edits::listsJumps)
        .flatMap(site -> slips().at(site, true).stream())
        .map(slip -> new Edit(Edit.Kind.MARK, slip.parts()))
        .toList();
  }

  private static boolean listsJumps(Site site) {
    return site.expressions.stream()
        .anyMatch(each -> each.kind() == Expr.Kind.BRACES && each.size() > Horse.REACH.size());
  }

  private Filled filled(Observation seen) {
    return filled.computeIfAbsent(
        seen.input(), input -> table.after(attempt.subject.watch(input), input));
  }

  private List<Point> missed(Observation seen) {
    return filled(seen).missed();
  }

  /** Whether the statement only makes marks or lists jumps, in a run whose marks are right. */
  private boolean isOfRightMarks(Site site, Observation seen) {
    Marks marks = table.marks;
    if (marks == null || !missed(seen).isEmpty() || !filled(seen).extra().isEmpty()) {
      return false;
    }
    List<Site> actions =
        site.all().stream().filter(each -> each.statement instanceof Stmt.Evaluate).toList();
    return listsJumps(site)
        || (!actions.isEmpty()
            && actions.stream()
                .allMatch(
                    each ->
                        marks.lines().contains(each.line()) && !Outline.isSum(each.heads.get(0))));
  }

  /**
   * The lines that the bug points at are nearest. Then come what holds them, and what sets the
   * names that they use.
   */
  private List<Site> nearestFirst(Symptom symptom, Observation seen) {
    Map<Site, Integer> distances = new HashMap<>();
    List<Integer> lines =
        symptom == Symptom.SLOW
            ? List.of(seen.line())
            : new Bugs(attempt.subject, table, List.of(), null)
                .explain(symptom, seen).lines().stream().limit(4).map(Pointer::line).toList();
    lines.forEach(line -> roles.outline.onLine(line).forEach(site -> distances.put(site, 0)));
    for (int distance = 1; distance < FARTHEST; distance++) {
      Set<Site> near = new HashSet<>();
      Set<String> names = new HashSet<>();
      for (Site site : distances.keySet()) {
        site.holders()
            .forEach(
                holder ->
                    near.addAll(
                        holder.word().equals("for") && !holder.isLoop()
                            ? holder.children.get(0).all()
                            : List.of(holder)));
        site.expressions.forEach(each -> names.add(each.token().text()));
      }
      for (Site site : roles.outline.sites) {
        Site function = site.function();
        if (near.contains(site)
            || (names.contains(site.word()) && !site.heads.isEmpty())
            || (function != null && names.contains(function.word()))) {
          distances.putIfAbsent(site, distance);
        }
      }
    }
    return roles.outline.sites.stream()
        .sorted(Comparator.comparing(site -> distances.getOrDefault(site, FARTHEST)))
        .toList();
  }
}
