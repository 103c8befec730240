package dev.pawnpaths.diagnosis.repair;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The last resort for a table with several bugs, which hide each other. The learner's loops and sum
 * stay. The loops are made to cover the board, and gain a rule for the controlled points and one
 * for the edges. Each is a part, so only those that are needed remain.
 */
final class Refill {
  private final Roles roles;
  private final Outline outline;
  private final Layout layout;

  Refill(Roles roles) {
    this.roles = roles;
    outline = roles.outline;
    layout = roles.layout;
  }

  List<Edit> all() {
    List<Edit> edits = new ArrayList<>();
    Set<Site> loops = new HashSet<>();
    for (Site fill : roles.inputs.isEmpty() ? List.<Site>of() : outline.fills()) {
      List<String> point = roles.indexesOf(Roles.targetOf(fill));
      if (point.size() == 2
          && point.stream().allMatch(index -> loopOf(fill, index) != null)
          && loops.add(fill.loops().get(0))) {
        // The four numbers may have been moved by the margin already.
        for (int margin : new LinkedHashSet<>(List.of(roles.margin(), 0, 1, 2))) {
          for (int more : new LinkedHashSet<>(List.of(0, margin))) {
            addTo(
                edits,
                fill,
                point,
                margin,
                roles.inputs.stream().map(each -> Layout.plus(each, more)).toList());
          }
        }
      }
    }
    return edits;
  }

  private static @Nullable Site loopOf(Site fill, String index) {
    return fill.loops().stream()
        .filter(loop -> index.equals(Roles.counter(loop)) && loop.heads.size() == 2)
        .findFirst()
        .orElse(null);
  }

  private void addTo(
      List<Edit> edits, Site fill, List<String> point, int first, List<String> inputs) {
    String p = point.get(0);
    String q = point.get(1);
    String array = outline.text(Roles.targetOf(fill).part(0).part(0));
    String own = outline.text(Roles.targetOf(fill));
    String edges =
        "if (%s == %d || %s == %2$d) { %s = %1$s > %2$d ? %s[%1$s - 1][%3$s] : %3$s > %2$d ? %5$s[%1$s][%3$s - 1] : 1; continue; }"
            .formatted(p, first, q, own, array);
    for (Roles.Test test :
        Stream.concat(
                roles.own(p, q).stream(), Stream.of(Roles.byDistance(p, q, inputs.subList(2, 4))))
            .toList()) {
      List<List<Splice>> parts = new ArrayList<>();
      for (int i = 0; i < 2; i++) {
        cover(
            requireNonNull(loopOf(fill, point.get(i))), point.get(i), first, inputs.get(i), parts);
      }
      Site loop = fill.loops().get(0);
      Site body = loop.children.get(loop.children.size() - 1);
      String zero = "if %s { %s = 0; continue; }".formatted(Blocking.inBrackets(test.yes()), own);
      if (body.isBraces()) {
        parts.add(layout.before(body.children.get(0), zero));
        parts.add(layout.before(body.children.get(0), edges));
      } else {
        parts.add(layout.before(body, zero, edges));
      }
      answer(array, "%s[%s][%s]".formatted(array, inputs.get(0), inputs.get(1)), parts);
      edits.add(new Edit(Edit.Kind.REFILL, parts));
    }
  }

  private void cover(Site loop, String counter, int first, String last, List<List<Splice>> parts) {
    Expr start = Moves.startOf(loop);
    if (start != null) {
      replace(start, "" + first, parts);
    }
    replace(loop.heads.get(0), counter + " <= " + last, parts);
  }

  /** The last element of the table that is printed outside every loop. */
  private void answer(String array, String goal, List<List<Splice>> parts) {
    outline.sites.stream()
        .filter(site -> Outline.prints(site) && site.loops().isEmpty())
        .map(Roles::printed)
        .filter(
            each ->
                each != null
                    && roles.indexesOf(each).size() == 2
                    && outline.text(each.part(0).part(0)).equals(array))
        .reduce((a, b) -> b)
        .ifPresent(printed -> replace(printed, goal, parts));
  }

  private void replace(Expr expr, String code, List<List<Splice>> parts) {
    if (!outline.text(expr).replace(" ", "").equals(code.replace(" ", ""))) {
      parts.add(List.of(layout.replace(expr, code)));
    }
  }
}
