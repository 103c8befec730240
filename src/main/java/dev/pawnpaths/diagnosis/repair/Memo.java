package dev.pawnpaths.diagnosis.repair;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The edits that let a search remember what it has found from each point. The learner's function
 * stays, and gains a few lines round the statements in which it calls itself.
 */
final class Memo {
  private static final int ROOMY = 30;

  private final Outline outline;
  private final Layout layout;
  private final Site function;
  private final String name;

  /** The two indexes of the point that a call stands on. */
  private final String at;

  private final String size;
  private final String known;
  private final String yes;

  private Memo(Roles roles, Site function, String name, List<String> point) {
    outline = roles.outline;
    layout = roles.layout;
    this.function = function;
    this.name = name;
    at = "[" + point.get(0) + "][" + point.get(1) + "]";
    size = "[%d][%<d];".formatted(ROOMY + Math.max(0, roles.margin() - 5));
    known = layout.freshName("known");
    yes =
        Stream.of("bool", "namespace", "iostream", "cstdio").anyMatch(outline.text::has)
            ? "true"
            : "1";
  }

  static List<Edit> of(Roles roles) {
    List<Edit> edits = new ArrayList<>();
    roles
        .recursive()
        .forEach(
            (function, name) -> {
              List<String> point = point(roles.outline, function, name);
              if (point.size() >= 2) {
                new Memo(roles, function, name, point).addTo(edits);
              }
            });
    return edits;
  }

  /** A memo that is compared with -1 must start full of that. */
  static List<Edit> unknownAtFirst(Roles roles) {
    Outline outline = roles.outline;
    List<Edit> edits = new ArrayList<>();
    for (Expr test :
        roles.recursive().keySet().stream()
            .flatMap(function -> function.all().stream())
            .flatMap(site -> site.expressions.stream())
            .toList()) {
      if (test.kind() == Expr.Kind.BINARY
          && test.part(0).kind() == Expr.Kind.INDEX
          && (test.token().text() + outline.text(test.part(1)))
              .matches("(?:[!=]=|>)-1|(?:>=|<)0")) {
        String array = outline.text(test.part(0)).replaceFirst("(?s)\\s*\\[.*", "");
        for (Site site : outline.sites) {
          if (site.word().equals("memset")
              && !site.heads.isEmpty()
              && site.heads.get(0).parts().size() == 4
              && outline.text(site.heads.get(0).part(1)).equals(array)) {
            edits.add(
                0,
                Edit.of(Edit.Kind.UNKNOWN, roles.layout.replace(site.heads.get(0).part(2), "-1")));
          } else if (!roles.read.isEmpty() && site.expressions.contains(roles.read.get(0))) {
            edits.add(
                Edit.whole(
                    Edit.Kind.UNKNOWN,
                    roles.layout.before(site, "memset(%s, -1, sizeof(%<s));".formatted(array))));
          }
        }
      }
    }
    return edits;
  }

  /**
   * The parameters that its calls change; or else the variables that it steps up and down again.
   */
  private static List<String> point(Outline outline, Site function, String name) {
    List<Expr> all = function.all().stream().flatMap(site -> site.expressions.stream()).toList();
    List<Declaration> parameters = ((FunctionText) function.statement).parameters();
    List<String> changed =
        IntStream.range(0, parameters.size())
            .filter(
                i ->
                    all.stream()
                        .anyMatch(
                            call ->
                                call.kind() == Expr.Kind.CALL
                                    && call.token().is(name)
                                    && i + 1 < call.parts().size()
                                    && !parameters
                                        .get(i)
                                        .token()
                                        .is(outline.text(call.part(i + 1)))))
            .mapToObj(i -> parameters.get(i).token().text())
            .toList();
    return changed.size() >= 2
        ? changed
        : all.stream()
            .filter(each -> each.token().is("--") || each.isBinary("-="))
            .map(each -> outline.text(each.part(0)))
            .distinct()
            .toList();
  }

  private void addTo(List<Edit> edits) {
    Site body = function.children.get(function.children.size() - 1);
    List<Site> inner = innermost(body);
    boolean hasBraces = requireNonNull(inner.get(0).parent).isBraces();
    for (List<Site> statements :
        hasBraces ? List.of(inner, body.children) : List.of(body.children, inner)) {
      List<Site> calling = statements.stream().filter(site -> Roles.calls(site, name)).toList();
      // Below the last test that returns, the point is known to be on the board.
      int from = statements.indexOf(calling.get(0));
      while (from > 0 && !statements.get(from - 1).holds("return")) {
        from--;
      }
      for (Site first : new LinkedHashSet<>(List.of(statements.get(from), statements.get(0)))) {
        counters()
            .forEach(
                counter ->
                    edits.add(counting(counter, first, statements.get(statements.size() - 1))));
        ownMemo().ifPresent(memo -> withOwn(memo, first, edits));
        edits.add(returning(first));
      }
    }
  }

  /** The innermost row of statements that holds all the calls, and is in no loop. */
  private List<Site> innermost(Site site) {
    List<Site> statements = site.isBraces() ? site.children : List.of(site);
    List<Site> calling = statements.stream().filter(each -> Roles.calls(each, name)).toList();
    Site only = calling.get(0);
    if (calling.size() > 1 || only.expressions.stream().anyMatch(each -> each.token().is(name))) {
      return statements;
    }
    List<Site> branches = only.children.stream().filter(each -> Roles.calls(each, name)).toList();
    boolean isChoice = only.statement instanceof Stmt.If || only.statement instanceof Stmt.Switch;
    return only.isBraces()
        ? innermost(only)
        : isChoice && branches.size() == 1 ? innermost(branches.get(0)) : statements;
  }

  private Stream<Expr> expressions() {
    return function.all().stream().flatMap(site -> site.expressions.stream());
  }

  /** The variables from outside that it adds to. */
  private List<String> counters() {
    Set<String> own =
        function.all().stream()
            .filter(site -> site.statement instanceof Declaration)
            .map(Site::word)
            .collect(Collectors.toSet());
    return expressions()
        .filter(
            each ->
                (each.token().is("++") || each.isBinary("+=") || each.isBinary("="))
                    && each.part(0).kind() == Expr.Kind.NAME)
        .map(each -> each.part(0).token().text())
        .filter(each -> !own.contains(each) && !at.contains("[" + each + "]"))
        .distinct()
        .toList();
  }

  /** An element for the point, which it returns. */
  private Optional<String> ownMemo() {
    return function.all().stream()
        .filter(site -> site.word().equals("return") && !site.heads.isEmpty())
        .map(site -> outline.text(site.heads.get(0)))
        .filter(each -> each.replace(" ", "").matches("\\w+" + Pattern.quote(at)))
        .findFirst();
  }

  /** What the counter has gained during a call is the number of paths from its point. */
  private Edit counting(String counter, Site first, Site last) {
    String memo = layout.freshName("memo");
    String before = layout.freshName("before");
    List<Splice> splices = declarations("long long " + memo + size);
    String[] opening = {
      "if (%s) { %s += %s; %s }".formatted(known + at, counter, memo + at, Roles.leaving(function)),
      "long long %s = %s;".formatted(before, counter)
    };
    String[] closing = {
      "%s = %s - %s;".formatted(memo + at, counter, before), known + at + " = " + yes + ";"
    };
    if (first.parent != null && first.parent.isBraces()) {
      splices.addAll(layout.before(first, opening));
      splices.addAll(
          last.word().equals("return")
              ? layout.before(last, closing)
              : layout.after(last, closing));
    } else {
      splices.addAll(
          layout.wrap(
              outline.span(first),
              "{ " + String.join(" ", opening) + " ",
              " " + String.join(" ", closing) + " }"));
    }
    return Edit.whole(Edit.Kind.MEMO, splices);
  }

  /**
   * The memo is never written; or it takes 0 for "not known", and gets a mark of its own for that.
   */
  private void withOwn(String memo, Site first, List<Edit> edits) {
    edits.add(
        Edit.whole(
            Edit.Kind.MEMO,
            storing(
                memo,
                site ->
                    Roles.calls(site, name) && !outline.text(site.heads.get(0)).startsWith(memo))));
    String learn = known + at + " = " + yes + ";";
    for (Site site : function.all()) {
      if (site.statement instanceof Stmt.If choice
          && outline.text(choice.test()).startsWith(memo)
          && outline.text(outline.span(site.children.get(0))).contains(memo)
          && !Roles.calls(site.children.get(0), name)) {
        List<Splice> splices = declarations();
        splices.add(layout.replace(choice.test(), known + at));
        splices.addAll(layout.before(first, learn));
        edits.add(Edit.whole(Edit.Kind.MEMO, splices));
      }
    }
    List<Splice> splices = declarations();
    splices.addAll(layout.before(first, "if (" + known + at + ") return " + memo + ";", learn));
    edits.add(Edit.whole(Edit.Kind.MEMO, splices));
  }

  /** No path comes back to a point, so it can be marked before its count is known. */
  private Edit returning(Site first) {
    String memo = layout.freshName("memo");
    List<Splice> splices = declarations("long long " + memo + size);
    splices.addAll(
        layout.before(
            first,
            "if (%s) return %s;".formatted(known + at, memo + at),
            known + at + " = " + yes + ";"));
    int start = outline.span(first).start();
    splices.addAll(storing(memo + at, site -> outline.span(site).start() >= start));
    return Edit.whole(Edit.Kind.MEMO, splices);
  }

  /** Each of these returns also puts its value into the element. */
  private List<Splice> storing(String element, Predicate<Site> returns) {
    return function.all().stream()
        .filter(site -> site.word().equals("return") && !site.heads.isEmpty())
        .filter(returns)
        .map(
            site ->
                Splice.at(
                    outline
                        .text
                        .at(outline.text.indexAt(site.statement.token().place()) + 1)
                        .start(),
                    layout.styled(element + " = ")))
        .toList();
  }

  private List<Splice> declarations(String... others) {
    List<Site> holders = function.holders();
    String mark = (yes.equals("true") ? "bool " : "int ") + known + size;
    return new ArrayList<>(
        layout.before(
            holders.get(holders.size() - 1),
            Stream.concat(Stream.of(others), Stream.of(mark)).toArray(String[]::new)));
  }
}
