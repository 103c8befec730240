package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits that keep an index inside its array: another size, or a guard. */
final class Bounds {
  /** Room for the judge's 21 points, a horse's jumps, and a margin. */
  private static final int ROOMY = 30;

  private static final int HUGE = 1000;

  private final Roles roles;
  private final Outline outline;
  private final Layout layout;
  private final List<Finding> findings;

  Bounds(Roles roles, List<Finding> findings) {
    this.roles = roles;
    this.findings = findings;
    outline = roles.outline;
    layout = roles.layout;
  }

  List<Edit> forBadIndexes() {
    List<Edit> edits = new ArrayList<>(List.of(enlarged()));
    for (boolean mayTakeLines : new boolean[] {true, false}) {
      for (List<String> last : roles.goals()) {
        edits.add(guards(last, mayTakeLines, true));
        edits.add(guards(List.of(last.get(1), last.get(0)), mayTakeLines, true));
      }
      edits.add(guards(List.of(), mayTakeLines, true));
    }
    edits.add(guards(List.of(), true, false));
    return edits;
  }

  Edit shrunk() {
    return Edit.apart(
        Edit.Kind.SIZE,
        findings.stream()
            .flatMap(each -> sizes(each.origin()))
            .filter(size -> value(size) >= HUGE || value(size) < 0)
            .map(size -> layout.replace(size, "" + ROOMY))
            .toList());
  }

  private Edit enlarged() {
    List<Splice> splices = new ArrayList<>();
    for (Finding finding : findings) {
      for (Expr size : finding.value() < 0 ? List.<Expr>of() : sizes(finding.origin()).toList()) {
        Expr literal = definition(size);
        long value = value(literal);
        if (value >= 0 && value <= finding.length()) {
          splices.add(Splice.replacing(literal.token(), "" + roomier(value)));
        } else if (value < 0 && size.kind() == Expr.Kind.NAME) {
          splices.add(Splice.at(outline.span(size).end(), layout.styled(" + 5")));
        } else if (value < 0 && isConstant(size)) {
          splices.add(layout.replace(size, "" + roomier(finding.length())));
        }
      }
    }
    return Edit.apart(Edit.Kind.SIZE, splices);
  }

  private static long roomier(long length) {
    return length < ROOMY - 4 ? ROOMY : length + 10;
  }

  /** An array's lengths, or those that a vector is made with. */
  private Stream<Expr> sizes(@Nullable Origin origin) {
    Site site = outline.declaring(origin);
    if (site == null || !(site.statement instanceof Declaration variable)) {
      return Stream.of();
    }
    List<String> lengths = Site.lengths(variable).stream().map(outline::text).toList();
    // A parameter that takes the array repeats its lengths.
    Stream<Expr> repeated =
        outline.sites.stream()
            .filter(
                each ->
                    each.parent != null
                        && each.parent.statement instanceof FunctionText
                        && each.statement instanceof Declaration)
            .flatMap(each -> Site.lengths((Declaration) each.statement).stream())
            .filter(each -> lengths.contains(outline.text(each)));
    return Stream.concat(
        Stream.concat(Site.lengths(variable).stream(), repeated),
        site.expressions.stream()
            .filter(each -> each.kind() == Expr.Kind.ARGUMENTS && !each.parts().isEmpty())
            .map(each -> each.part(0)));
  }

  /** The first value of a constant. Any other expression stands for itself. */
  private Expr definition(Expr size) {
    return outline.sites.stream()
        .map(
            site ->
                site.statement instanceof Declaration each
                        && each.type().isConst()
                        && size.token().is(site.word())
                    ? each.value()
                    : null)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(size);
  }

  private boolean isConstant(Expr size) {
    return Site.partsOf(size).stream()
        .allMatch(part -> part.kind() != Expr.Kind.NAME || !definition(part).equals(part));
  }

  /** -1 unless it is a plain number. */
  private static long value(Expr expr) {
    return expr.token().text().matches("\\d{1,12}") ? Long.parseLong(expr.token().text()) : -1;
  }

  /** With no {@code last} indexes, only the lower end is guarded. */
  private Edit guards(List<String> last, boolean mayTakeLines, boolean mayJoinTests) {
    List<List<Splice>> parts = new ArrayList<>();
    for (Site site :
        findings.stream()
            .map(each -> outline.siteAt(each.place()))
            .filter(Objects::nonNull)
            .distinct()
            .toList()) {
      Expr head = site.heads.get(0);
      List<Expr> targets = new ArrayList<>();
      Expr value = head;
      for (;
          value.isBinary("=") && value.part(0).kind() == Expr.Kind.INDEX;
          value = value.part(1)) {
        targets.add(value.part(0));
      }
      boolean isStatement =
          site.statement instanceof Stmt.Evaluate && head.kind() == Expr.Kind.ASSIGNMENT;
      if (isStatement && test(head.part(0), last).matches("-\\d+ >= 0.*")) {
        parts.add(List.of(layout.remove(site)));
      } else if (isStatement && targets.size() > 1) {
        String assigned = " = " + outline.text(value) + ";";
        parts.add(
            List.of(
                layout.replace(
                    site,
                    targets.stream()
                        .map(
                            each ->
                                (test(each, last).isEmpty() ? "" : "if (" + test(each, last) + ") ")
                                    + outline.text(each)
                                    + assigned)
                        .toList(),
                    mayTakeLines)));
      } else if (isStatement && !test(head.part(0), last).isEmpty()) {
        parts.add(layout.guard(site, test(head.part(0), last)));
      } else if (isStatement && head.isBinary("+=") && !test(head.part(1), last).isEmpty()) {
        parts.add(layout.guard(site, test(head.part(1), last)));
      } else {
        site.heads.forEach(
            each ->
                reads(
                    each,
                    mayJoinTests && site.statement instanceof Stmt.If ? each : null,
                    last,
                    parts));
      }
    }
    return new Edit(Edit.Kind.GUARD, parts);
  }

  /** A read outside the array gives 0, or else makes the {@code condition} that holds it false. */
  private void reads(
      Expr expr, @Nullable Expr condition, List<String> last, List<List<Splice>> parts) {
    String test = test(expr, last);
    if (!test.isEmpty()) {
      parts.add(
          condition != null
              ? layout.wrap(outline.span(condition), test + " && ", "")
              : layout.wrap(outline.span(expr), "(" + test + " ? ", " : 0)"));
      return;
    }
    boolean isLogical = expr.isBinary("&&") || expr.isBinary("||");
    expr.parts()
        .forEach(
            part -> reads(part, condition != null && isLogical ? part : condition, last, parts));
  }

  /** What must hold for an element to be inside its array, or "" if it always has been. */
  private String test(Expr element, List<String> last) {
    List<Expr> brackets = new ArrayList<>();
    for (Expr each = element; each.kind() == Expr.Kind.INDEX; each = each.part(0)) {
      brackets.add(0, each);
    }
    boolean goesPast =
        brackets.size() == last.size()
            && brackets.stream().anyMatch(each -> goesOutside(each, false));
    List<String> tests = new ArrayList<>();
    for (int i = 0; i < brackets.size(); i++) {
      String index = outline.text(brackets.get(i).part(1));
      if (goesOutside(brackets.get(i), true)) {
        tests.add(index + " >= 0");
      }
      if (goesPast) {
        tests.add(index + " <= " + last.get(i));
      }
    }
    return String.join(" && ", tests);
  }

  private boolean goesOutside(Expr bracket, boolean isBelow) {
    return findings.stream()
        .anyMatch(each -> each.place() == bracket.token().place() && (each.value() < 0) == isBelow);
  }
}
