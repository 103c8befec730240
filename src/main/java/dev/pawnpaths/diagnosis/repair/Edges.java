package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The edits that stop the 1s of the first row or column at its first controlled point. */
final class Edges {
  private static final int MAX_ONES = 6;

  private final Roles roles;
  private final Outline outline;
  private final Layout layout;
  private final boolean byDistance;

  /**
   * With {@code byDistance}, a point is tested by its distance from the horse, and not in the
   * program's own way.
   */
  Edges(Roles roles, boolean byDistance) {
    this.byDistance = byDistance;
    this.roles = roles;
    outline = roles.outline;
    layout = roles.layout;
  }

  /** Each way is tried on all the edges at once, and then on each alone. */
  List<Edit> all() {
    List<List<List<Splice>>> byOne = new ArrayList<>();
    for (Site site : outline.sites) {
      for (Expr expr : site.expressions) {
        if (expr.isBinary("=")
            && expr.part(1).token().is("1")
            && roles.indexesOf(expr.part(0)).size() == 2
            && isOfCounts(expr.part(0))
            && !site.loops().isEmpty()
            && byOne.size() < MAX_ONES) {
          byOne.add(ways(site, expr));
        }
      }
    }
    List<Edit> together = new ArrayList<>();
    List<Edit> alone = new ArrayList<>();
    for (int i = 0; i < byOne.stream().mapToInt(List::size).max().orElse(0); i++) {
      int way = i;
      List<List<Splice>> parts =
          byOne.stream()
              .filter(ways -> way < ways.size())
              .map(ways -> ways.get(way))
              .distinct()
              .toList();
      together.add(new Edit(Edit.Kind.EDGE, parts));
      parts.forEach(part -> alone.add(Edit.whole(Edit.Kind.EDGE, part)));
    }
    together.addAll(alone);
    return together;
  }

  private boolean isOfCounts(Expr element) {
    String array = outline.text(element.part(0).part(0));
    return outline.fills().stream()
        .anyMatch(
            fill -> outline.text(Roles.targetOf(fill)).replace(" ", "").startsWith(array + "["));
  }

  private List<List<Splice>> ways(Site site, Expr one) {
    List<String> point = roles.indexesOf(one.part(0));
    String p = point.get(0);
    String q = point.get(1);
    String array = outline.text(one.part(0).part(0).part(0));
    String above = "%s[%s][%s]".formatted(array, Layout.plus(p, -1), q);
    String left = "%s[%s][%s]".formatted(array, p, Layout.plus(q, -1));
    Site loop = site.loops().get(0);
    Set<String> counters =
        site.loops().stream()
            .map(Roles::counter)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    if (counters.contains(p) && counters.contains(q)) {
      String first = "" + roles.margin();
      return List.of(
          List.of(
              layout.replace(
                  one.part(1),
                  "%s > %s ? %s : %s > %s ? %s : 1".formatted(p, first, above, q, first, left))));
    }
    String counter = counters.contains(p) ? p : q;
    String first = counters.contains(p) ? q : p;
    String before = counters.contains(p) ? above : left;
    List<List<Splice>> ways = new ArrayList<>(List.of(leaving(site)));
    List<Roles.Test> tests = byDistance ? roles.byDistance(p, q) : roles.own(p, q);
    for (Roles.Test test : tests) {
      ways.add(
          loop.statement instanceof Stmt.Loop own && own.test() != null
              ? layout.and(own.test(), test.no())
              : List.of());
    }
    // A table that is filled from the goal must have its edges filled from there too.
    List<Splice> turn =
        new Moves(roles).reversal(loop).map(edit -> edit.parts().get(0)).orElse(List.of());
    if (!turn.isEmpty() && roles.table.isFromGoal) {
      List.copyOf(ways)
          .forEach(way -> ways.add(Stream.concat(turn.stream(), way.stream()).toList()));
      ways.add(0, turn);
    }
    ways.add(List.of(layout.replace(one.part(1), before)));
    ways.add(
        List.of(layout.replace(one.part(1), "%s > %s ? %s : 1".formatted(counter, first, before))));
    for (Roles.Test test : tests) {
      ways.add(
          List.of(
              layout.replace(
                  one.part(1),
                  "%s ? 0 : %s > %s ? %s : 1".formatted(test.yes(), counter, first, before))));
    }
    return ways;
  }

  /** Where the test for a controlled point lets the loop go on, it is left. */
  private List<Splice> leaving(Site site) {
    Site guard = site.guard();
    if (guard == null) {
      return List.of();
    }
    Site other =
        guard.children.stream()
            .filter(branch -> !branch.all().contains(site))
            .findFirst()
            .orElse(null);
    Site skip =
        other == null
            ? null
            : other.all().stream()
                .filter(each -> each.word().equals("continue"))
                .findFirst()
                .orElse(null);
    return other == null
        ? layout.wrap(outline.span(guard), "", " else break;")
        : skip != null
            ? List.of(Splice.replacing(skip.statement.token(), "break"))
            : List.of(
                Splice.replacing(
                    outline.span(
                        other.isBraces() && other.children.size() == 1
                            ? other.children.get(0)
                            : other),
                    "break;"));
  }
}
