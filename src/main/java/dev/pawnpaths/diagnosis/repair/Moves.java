package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import dev.pawnpaths.diagnosis.trace.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits that move a statement, remove it, or change how it is reached. */
final class Moves {
  private final Outline outline;
  private final Layout layout;

  Moves(Roles roles) {
    outline = roles.outline;
    layout = roles.layout;
  }

  List<Edit> at(Site site) {
    List<Edit> edits = new ArrayList<>();
    Site whole = site.whole();
    if (site.function() == null
        || site.statement instanceof Stmt.Block
        || site.statement instanceof Declaration) {
      return edits;
    }
    if (site.word().equals("break") || site.word().equals("continue")) {
      edits.add(
          Edit.of(
              Edit.Kind.LOOP,
              Splice.replacing(
                  site.statement.token(), site.word().equals("break") ? "continue" : "break")));
    }
    site.children.stream()
        .filter(child -> child.word().equals(";") && !site.isBraces())
        .forEach(
            stray ->
                edits.add(
                    Edit.of(Edit.Kind.REMOVAL, Splice.replacing(stray.statement.token(), ""))));
    if (site.statement instanceof Stmt.If choice) {
      tests(site, choice, edits);
    }
    sums(site, edits);
    reversal(site).ifPresent(edits::add);
    swapWithNext(whole).ifPresent(edits::add);
    Site parent = whole.parent;
    if (site.statement instanceof Stmt.Evaluate
        && parent != null
        && parent.isBraces()
        && parent.parent != null
        && !(parent.parent.statement instanceof FunctionText)) {
      String moved = outline.text(outline.span(whole));
      Site holder = parent.parent.whole();
      for (List<Splice> added :
          List.of(layout.before(holder, moved), layout.after(holder, moved))) {
        edits.add(
            Edit.whole(
                Edit.Kind.ORDER,
                Stream.concat(added.stream(), Stream.of(layout.remove(whole))).toList()));
      }
    }
    if (!Outline.prints(site) && !site.isLoop()) {
      edits.add(Edit.of(Edit.Kind.REMOVAL, layout.remove(whole)));
    }
    return edits;
  }

  /** A statement such as {@code a[x][y] == 1;} was meant to assign. */
  List<Edit> forTestsThatDoNothing() {
    return outline.sites.stream()
        .filter(site -> site.statement instanceof Stmt.Evaluate && site.heads.get(0).isBinary("=="))
        .map(site -> Edit.of(Edit.Kind.OPERATOR, Splice.replacing(site.heads.get(0).token(), "=")))
        .toList();
  }

  /**
   * A remainder that the task does not ask for, three steps in place of a jump, and a choice where
   * a sum was meant.
   */
  private void sums(Site site, List<Edit> edits) {
    for (Expr expr : site.expressions) {
      if (expr.isBinary("%")) {
        Span whole = outline.span(expr);
        edits.add(
            Edit.of(
                Edit.Kind.REMOVAL,
                Splice.replacing(
                    whole,
                    outline.text(new Span(whole.start(), expr.token().start())).stripTrailing())));
      } else if ((expr.isBinary("==") || expr.isBinary("!="))
          && expr.part(0).isBinary("+")
          && expr.part(1).token().is("3")) {
        edits.add(
            Edit.of(
                Edit.Kind.OPERATOR,
                Splice.replacing(expr.part(0).token(), "*"),
                Splice.replacing(expr.part(1).token(), "2")));
      } else if (expr.kind() == Expr.Kind.CALL
          && expr.token().text().endsWith("max")
          && expr.parts().size() == 3) {
        edits.add(
            Edit.of(
                Edit.Kind.OPERATOR,
                layout.replace(
                    expr, outline.text(expr.part(1)) + " + " + outline.text(expr.part(2)))));
      }
    }
  }

  Optional<Edit> swapWithNext(Site site) {
    List<Site> list =
        site.parent != null && site.parent.isBraces() ? site.parent.children : List.of(site);
    int next = list.indexOf(site) + 1;
    if (next == list.size()) {
      return Optional.empty();
    }
    Span a = outline.span(site);
    Span b = outline.span(list.get(next));
    return Optional.of(
        Edit.of(
            Edit.Kind.ORDER,
            Splice.replacing(a, outline.text(b)),
            Splice.replacing(b, outline.text(a))));
  }

  /** The test is turned round, loses one of its conditions or its else, or goes altogether. */
  private void tests(Site site, Stmt.If choice, List<Edit> edits) {
    for (Expr expr : site.expressions) {
      if (expr.isBinary("&&") || expr.isBinary("||")) {
        expr.parts()
            .forEach(
                part ->
                    edits.add(
                        Edit.of(Edit.Kind.REMOVAL, layout.replace(expr, outline.text(part)))));
      }
    }
    if (choice.test().kind() == Expr.Kind.INDEX || choice.test().kind() == Expr.Kind.CALL) {
      edits.add(Edit.of(Edit.Kind.OPERATOR, Splice.at(outline.span(choice.test()).start(), "!")));
    }
    if (choice.otherwise() == null) {
      int close = outline.text.partner(outline.text.indexAt(choice.token().place()) + 1);
      edits.add(
          Edit.of(
              Edit.Kind.REMOVAL,
              new Splice(choice.token().place(), outline.text.at(close).end(), "")));
    } else {
      int next = outline.text.indexAt(choice.otherwise().token().place());
      edits.add(
          Edit.of(
              Edit.Kind.REMOVAL,
              new Splice(outline.text.at(next - 1).start(), outline.text.at(next).start(), "")));
    }
  }

  /** The first value of a for's counter. */
  static @Nullable Expr startOf(Site loop) {
    Expr start =
        loop.whole().equals(loop)
            ? null
            : loop.whole().children.get(0).all().stream()
                .flatMap(site -> site.heads.stream())
                .findFirst()
                .orElse(null);
    return start != null && start.kind() == Expr.Kind.ASSIGNMENT ? start.part(1) : start;
  }

  /** {@code i = a; i <= b; i++} becomes {@code i = b; i >= a; i--}, or the other way round. */
  Optional<Edit> reversal(Site loop) {
    if (!loop.isLoop() || loop.heads.size() < 2 || loop.whole().equals(loop)) {
      return Optional.empty();
    }

    Expr test = loop.heads.get(0);
    Expr next = loop.heads.get(1);
    Expr from = startOf(loop);
    if (from == null
        || !test.token().text().matches("[<>]=")
        || !next.token().text().matches("\\+\\+|--")) {
      return Optional.empty();
    }

    boolean goesUp = next.token().is("++");
    return Optional.of(
        Edit.of(
            Edit.Kind.LOOP,
            layout.replace(from, outline.text(test.part(1))),
            Splice.replacing(test.token(), goesUp ? ">=" : "<="),
            layout.replace(test.part(1), outline.text(from)),
            Splice.replacing(next.token(), goesUp ? "--" : "++")));
  }
}
