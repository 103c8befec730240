package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Marks;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits that keep paths off a controlled point, and those that give the start its path. */
final class Blocking {
  private final Roles roles;
  private final Outline outline;
  private final Layout layout;

  Blocking(Roles roles) {
    this.roles = roles;
    outline = roles.outline;
    layout = roles.layout;
  }

  /** For an answer that is not 0 when the horse controls the goal. */
  List<Edit> goal(Observation seen) {
    List<Edit> edits = new ArrayList<>();
    Site printing = roles.printing(seen.answerLine());
    Expr answer = printing == null ? null : Roles.printed(printing);
    if (answer != null
        && answer.kind() != Expr.Kind.CALL
        && seen.output().strip().startsWith("-")) {
      edits.add(zeroIf(answer, outline.text(answer) + " < 0"));
    }
    // A function that asks for the goal too early, and a 1 that is put on the goal.
    roles.recursive().keySet().stream()
        .flatMap(function -> function.all().stream())
        .filter(site -> site.statement instanceof Stmt.If && site.holds("return"))
        .forEach(
            site ->
                new Moves(roles)
                    .swapWithNext(site)
                    .ifPresent(swap -> edits.add(new Edit(Edit.Kind.GOAL, swap.parts()))));
    for (Site site : outline.sites) {
      Expr head = site.statement instanceof Stmt.Evaluate ? site.heads.get(0) : null;
      List<String> point =
          head != null && head.isBinary("=") && site.loops().isEmpty()
              ? roles.indexesOf(head.part(0))
              : List.of();
      if (point.size() == 2 && roles.goals().contains(point)) {
        roles
            .own(point.get(0), point.get(1))
            .forEach(test -> edits.add(Edit.whole(Edit.Kind.GOAL, layout.guard(site, test.no()))));
      }
    }
    edits.addAll(inLoops(Edit.Kind.GOAL, roles::own));
    if (answer != null) {
      List<List<String>> goals =
          Stream.concat(Stream.of(roles.indexesOf(answer)), roles.goals().stream())
              .filter(each -> each.size() == 2)
              .toList();
      for (BiFunction<String, String, List<Roles.Test>> way :
          List.<BiFunction<String, String, List<Roles.Test>>>of(roles::own, roles::byDistance)) {
        goals.forEach(
            goal ->
                way.apply(goal.get(0), goal.get(1))
                    .forEach(test -> edits.add(zeroIf(answer, test.yes()))));
      }
      if (!roles.inputs.isEmpty()) {
        // n and m may have become lengths.
        roles
            .byDistance(Layout.plus(roles.inputs.get(0), -1), Layout.plus(roles.inputs.get(1), -1))
            .forEach(test -> edits.add(zeroIf(answer, test.yes())));
      }
    }
    return edits;
  }

  private Edit zeroIf(Expr answer, String test) {
    return Edit.whole(
        Edit.Kind.GOAL, layout.wrap(outline.span(answer), "(" + test + " ? 0 : ", ")"));
  }

  /** A point that the loop skips is set to 0, as one row needs. */
  List<Edit> skipped() {
    return forEachFill(
        (fill, point) ->
            fill.loops().get(0).all().stream()
                .filter(site -> site.word().equals("continue"))
                .map(
                    site ->
                        Edit.whole(
                            Edit.Kind.MARK,
                            layout.before(site, outline.text(Roles.targetOf(fill)) + " = 0;")))
                .toList());
  }

  /** Words that it prints where there is no path become a 0. */
  List<Edit> words(int line) {
    return outline.onLine(line).stream()
        .flatMap(site -> site.expressions.stream())
        .map(Expr::token)
        .filter(token -> token.kind() == Token.Kind.STRING)
        .distinct()
        .map(token -> Edit.of(Edit.Kind.CONSTANT, Splice.replacing(token, "\"0\"")))
        .toList();
  }

  /** A sum takes a negative mark for 0. */
  List<Edit> withoutMarks() {
    List<List<Splice>> parts = new ArrayList<>();
    for (Site fill : outline.fills()) {
      Expr sum = fill.expressions.stream().filter(Outline::isSum).findFirst().orElseThrow().part(1);
      for (Expr read : sum.isBinary("+") ? sum.parts() : List.of(sum)) {
        parts.add(layout.wrap(outline.span(read), "(" + outline.text(read) + " < 0 ? 0 : ", ")"));
      }
    }
    return List.of(new Edit(Edit.Kind.MARK, parts));
  }

  /** Marks one more of the horse's points, before the statement that marks the others. */
  List<Edit> mark(int down, int right) {
    Marks marks = roles.table.marks;
    Site marking = marks == null ? null : outline.siteAt(marks.write().place());
    if (marks == null || marking == null) {
      return List.of();
    }
    Site function = marking.function();
    Site top =
        Stream.concat(Stream.of(marking), marking.holders().stream())
            .filter(site -> site.parent != null && Objects.equals(site.parent.parent, function))
            .findFirst()
            .orElse(marking);
    List<Edit> edits = new ArrayList<>();
    boolean isTransposed = marks.placement().isTransposed();
    for (List<String> horse :
        Stream.concat(roles.horses().stream(), Stream.of(parameters(function)))
            .filter(each -> each.size() == 2)
            .toList()) {
      String p = Layout.plus(horse.get(0), isTransposed ? right : down);
      String q = Layout.plus(horse.get(1), isTransposed ? down : right);
      String test =
          Stream.of(p, q)
              .filter(index -> index.contains(" - "))
              .map(index -> index + " >= 0")
              .collect(Collectors.joining(" && "));
      String statement =
          "%s[%s][%s] = %s;".formatted(marks.placement().array().name(), p, q, roles.markValue());
      edits.add(
          Edit.whole(
              Edit.Kind.MARK,
              layout.before(top, test.isEmpty() ? statement : "if (" + test + ") " + statement)));
    }
    return edits;
  }

  private static List<String> parameters(@Nullable Site function) {
    return function == null
        ? List.of()
        : ((FunctionText) function.statement)
            .parameters().stream().limit(2).map(each -> each.token().text()).toList();
  }

  /**
   * Lets the sums, or the search, ask whether a point is controlled. The program's own test comes
   * first.
   */
  List<Edit> asking() {
    BiFunction<String, String, List<Roles.Test>> ways =
        (p, q) -> {
          List<Roles.Test> tests = new ArrayList<>(roles.own(p, q));
          roles
              .horses()
              .forEach(
                  horse ->
                      tests.add(
                          new Roles.Test(
                              "%s == %s && %s == %s".formatted(p, horse.get(0), q, horse.get(1)),
                              "")));
          tests.addAll(roles.byDistance(p, q));
          return tests;
        };
    List<Edit> edits = inLoops(Edit.Kind.MARK, ways);
    for (Site function : roles.recursive().keySet()) {
      List<String> point = parameters(function);
      Site body = function.children.get(function.children.size() - 1);
      for (Roles.Test test :
          point.size() == 2 && !body.children.isEmpty()
              ? ways.apply(point.get(0), point.get(1))
              : List.<Roles.Test>of()) {
        edits.add(
            Edit.whole(
                Edit.Kind.MARK,
                layout.before(
                    body.children.get(0),
                    "if " + inBrackets(test.yes()) + " " + Roles.leaving(function))));
      }
    }
    return edits;
  }

  /** Lets a search turn back where it has left the board, on the one side or the other. */
  List<Edit> offBoard() {
    List<Edit> edits = new ArrayList<>();
    for (Site function : roles.recursive().keySet()) {
      List<String> point = parameters(function);
      Site body = function.children.get(function.children.size() - 1);
      if (point.size() == 2 && !body.children.isEmpty()) {
        Stream.concat(
                Stream.of(
                    "%s < %d || %s < %2$d".formatted(point.get(0), roles.margin(), point.get(1))),
                roles.goals().stream()
                    .map(
                        goal ->
                            "%s > %s || %s > %s"
                                .formatted(point.get(0), goal.get(0), point.get(1), goal.get(1))))
            .map(
                test ->
                    layout.before(
                        body.children.get(0), "if (" + test + ") " + Roles.leaving(function)))
            .forEach(splices -> edits.add(Edit.whole(Edit.Kind.GUARD, splices)));
      }
    }
    return edits;
  }

  private List<Edit> inLoops(Edit.Kind kind, BiFunction<String, String, List<Roles.Test>> ways) {
    return forEachFill(
        (fill, point) ->
            ways.apply(point.get(0), point.get(1)).stream()
                .map(
                    test ->
                        Edit.whole(
                            kind,
                            atTopOfLoop(
                                fill,
                                "if "
                                    + inBrackets(test.yes())
                                    + " { "
                                    + outline.text(Roles.targetOf(fill))
                                    + " = 0; continue; }")))
                .toList());
  }

  List<Edit> start() {
    return forEachFill(
        (fill, point) -> {
          String test =
              "if (%s == %s && %s == %2$s) ".formatted(point.get(0), roles.margin(), point.get(1));
          return Stream.of(
                  "continue;", "{ " + outline.text(Roles.targetOf(fill)) + " = 1; continue; }")
              .map(then -> Edit.whole(Edit.Kind.START, atTopOfLoop(fill, test + then)))
              .toList();
        });
  }

  /** For the first sum of each loop. */
  private List<Edit> forEachFill(BiFunction<Site, List<String>, List<Edit>> edits) {
    List<Edit> all = new ArrayList<>();
    Set<Site> loops = new HashSet<>();
    for (Site fill : outline.fills()) {
      List<String> point = roles.pointOf(fill);
      if (point.size() == 2 && !fill.loops().isEmpty() && loops.add(fill.loops().get(0))) {
        all.addAll(edits.apply(fill, point));
      }
    }
    return all;
  }

  private List<Splice> atTopOfLoop(Site fill, String statement) {
    Site loop = fill.loops().get(0);
    Site body = loop.children.get(loop.children.size() - 1);
    return layout.before(body.isBraces() ? body.children.get(0) : body, statement);
  }

  static String inBrackets(String test) {
    return test.startsWith("((") ? test : "(" + test + ")";
  }
}
