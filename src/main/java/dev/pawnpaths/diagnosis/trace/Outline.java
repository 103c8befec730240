package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.TypeParser;
import dev.pawnpaths.cpp.types.Origin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A program's syntax tree, with the place of each part in its source. */
public final class Outline {
  private static final Set<String> PRINTERS =
      Set.of("printf", "puts", "putchar", "fprintf", "fputs");

  public final SourceText text;

  /** In the order of the source, without the functions that nothing calls. */
  public final List<Site> sites = new ArrayList<>();

  Outline(String source, List<Stmt> parts) {
    text = new SourceText(source);
    List<Site> all = parts.stream().flatMap(part -> new Site(part, null).all().stream()).toList();
    Map<String, List<Site>> byFunction =
        all.stream().collect(Collectors.groupingBy(Outline::caller));
    Set<String> reached = new HashSet<>(List.of("", "main"));
    for (Deque<String> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
      for (Site site : byFunction.getOrDefault(waiting.pop(), List.of())) {
        site.expressions.stream()
            .map(each -> each.token().text())
            .filter(reached::add)
            .forEach(waiting::add);
      }
    }
    all.stream().filter(site -> reached.contains(caller(site))).forEach(sites::add);
  }

  /** The name by which a call reaches the statement, or "" if it needs none. */
  private static String caller(Site site) {
    String name = "";
    for (Site each = site; each != null; each = each.parent) {
      if (each.statement instanceof FunctionText function
          && function.result() != null
          && !each.word().matches("lambda|.*operator.*|.*::.*")) {
        name = each.word();
      }
    }
    return name;
  }

  public Span span(Expr expr) {
    int first = Integer.MAX_VALUE;
    int last = 0;
    for (Expr part : Site.partsOf(expr)) {
      int at = text.indexAt(part.token().place());
      // Brackets with nothing in them, and those of a macro, leave no token in the tree.
      boolean hasBrackets =
          (part.kind() == Expr.Kind.CALL
                  || part.kind() == Expr.Kind.SIZEOF
                  || part.token().place() != part.token().start())
              && text.at(at + 1).is("(");
      first = Math.min(first, at);
      last =
          Math.max(
              last, hasBrackets ? text.partner(at + 1) : text.at(at + 1).is("::") ? at + 2 : at);
    }
    for (int i = first, end = last; i <= end; i++) {
      first = Math.min(first, text.partner(i));
      last = Math.max(last, text.partner(i));
    }
    return new Span(text.at(first).start(), text.at(last).end());
  }

  public Span span(Site site) {
    return new Span(site.statement.token().place(), text.at(last(site)).end());
  }

  private int last(Site site) {
    int first = text.indexAt(site.statement.token().place());
    if (site.isBraces()) {
      return text.partner(first);
    }
    Site child = site.children.isEmpty() ? null : site.children.get(site.children.size() - 1);
    if (child == null
        || site.statement instanceof Stmt.Evaluate
        || site.statement instanceof Stmt.Jump
        || child.statement instanceof Declaration) {
      return text.next(first, ";");
    }
    return site.word().equals("do") ? text.next(last(child) + 1, ";") : last(child);
  }

  public String text(Span span) {
    return text.source.substring(span.start(), Math.max(span.start(), span.end()));
  }

  public String text(Expr expr) {
    return text(span(expr));
  }

  /** The statement that has an expression whose token stands at this place. */
  public @Nullable Site siteAt(int place) {
    return sites.stream().filter(site -> elementAt(site, place) != null).findFirst().orElse(null);
  }

  /** The element whose bracket stands at this place. */
  public static @Nullable Expr elementAt(Site site, int place) {
    return site.expressions.stream()
        .filter(each -> each.kind() == Expr.Kind.INDEX && each.token().place() == place)
        .findFirst()
        .orElse(null);
  }

  /** The statements that have an expression or a jump on this line. */
  public List<Site> onLine(int line) {
    return sites.stream()
        .filter(
            site ->
                site.expressions.stream().anyMatch(each -> each.line() == line)
                    || (site.line() == line && !(site.statement instanceof Stmt.Block)))
        .toList();
  }

  /** The variable, the parameter or the function. */
  public @Nullable Site declaring(@Nullable Origin origin) {
    return sites.stream()
        .filter(
            site ->
                origin != null
                    && site.line() == origin.line()
                    && site.word().equals(origin.name())
                    && (site.statement instanceof Declaration
                        || site.statement instanceof FunctionText))
        .findFirst()
        .orElse(null);
  }

  public static boolean prints(Site site) {
    return site.statement instanceof Stmt.Evaluate
        && (site.heads.get(0).isBinary("<<")
            || PRINTERS.contains(TypeParser.withoutStd(site.word())));
  }

  /** The assignments that add up counts: to an element, from elements or from calls. */
  public List<Site> fills() {
    return sites.stream()
        .filter(site -> site.expressions.stream().anyMatch(Outline::isSum))
        .toList();
  }

  public static boolean isSum(Expr expr) {
    return expr.kind() == Expr.Kind.ASSIGNMENT
        && expr.part(0).kind() == Expr.Kind.INDEX
        && (expr.isBinary("+=") || expr.part(1).isBinary("+"))
        && Site.partsOf(expr.part(1)).stream()
            .anyMatch(each -> each.kind() != Expr.Kind.LITERAL && each.kind() != Expr.Kind.NAME);
  }
}
