package dev.pawnpaths.diagnosis.repair;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.diagnosis.trace.Marks;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.OwnTable;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a program's variables are for. That follows from what it reads and writes, and never from a
 * name.
 */
final class Roles {
  /** A test whether a point is controlled, and its opposite. Each can stand beside a {@code &&}. */
  record Test(String yes, String no) {}

  final Outline outline;
  final Layout layout;
  final OwnTable table;

  /** What it reads n, m, x and y into, as that is written; or nothing if we do not see four. */
  final List<String> inputs;

  /** Up to four, where cin or scanf names them. */
  final List<Expr> read;

  Roles(Outline outline, OwnTable table) {
    this.outline = outline;
    this.table = table;
    layout = new Layout(outline);
    read =
        outline.sites.stream()
            .flatMap(site -> site.heads.stream())
            .flatMap(this::targets)
            .limit(4)
            .toList();
    List<String> given = outline.sites.stream().flatMap(this::givenByCall).limit(4).toList();
    inputs =
        read.size() == 4
            ? read.stream().map(outline::text).toList()
            : given.size() == 4 ? given : List.of();
  }

  private Stream<Expr> targets(Expr expr) {
    if (expr.isBinary(">>") && expr.part(1).kind() != Expr.Kind.LITERAL) {
      return Stream.concat(targets(expr.part(0)), Stream.of(expr.part(1)));
    }
    return expr.kind() == Expr.Kind.CALL && expr.token().text().contains("scanf")
        ? expr.parts().stream()
            .filter(part -> part.kind() == Expr.Kind.PREFIX && part.token().is("&"))
            .map(part -> part.part(0))
        : expr.parts().stream().flatMap(this::targets);
  }

  /** Such as the n of {@code n = read()} or {@code read(n)}, in main. */
  private Stream<String> givenByCall(Site site) {
    Site function = site.function();
    Predicate<Expr> isRead = each -> each.kind() == Expr.Kind.CALL && each.parts().size() == 1;
    return function == null || !function.word().equals("main")
        ? Stream.of()
        : site.statement instanceof Declaration variable
            ? Stream.of(site.word())
                .filter(name -> variable.value() != null && isRead.test(variable.value()))
            : site.expressions.stream()
                .flatMap(
                    each ->
                        each.isBinary("=") && isRead.test(each.part(1))
                            ? Stream.of(each.part(0))
                            : each.kind() == Expr.Kind.CALL
                                    && each.parts().size() == 2
                                    && each.part(1).kind() == Expr.Kind.NAME
                                ? Stream.of(each.part(1))
                                : Stream.empty())
                .map(outline::text);
  }

  /** The margin before the board, in its table. */
  int margin() {
    return table.counts != null && table.counts.isSquare()
        ? table.counts.row().offset()
        : table.marks != null ? table.marks.placement().row().offset() : 0;
  }

  /** The program's own ways to ask about the point at these indexes: its marks, or a function. */
  List<Test> own(String p, String q) {
    List<Test> tests = new ArrayList<>();
    Marks marks = table.marks;
    if (marks != null) {
      int more = marks.placement().row().offset() - margin();
      String mark =
          marks.placement().array().name()
              + "["
              + Layout.plus(p, more)
              + "]["
              + Layout.plus(q, more)
              + "]";
      String value = markValue();
      boolean isApart =
          table.counts == null || !table.counts.array().equals(marks.placement().array());
      tests.add(
          marks.value() == 0
              ? new Test("!" + mark, mark)
              : marks.value() == 1 && isApart
                  ? new Test(mark, "!" + mark)
                  : new Test(mark + " == " + value, mark + " != " + value));
    }
    for (Site fill : marks == null ? outline.fills() : List.<Site>of()) {
      List<String> point = pointOf(fill);
      Site loop = fill.loops().isEmpty() ? fill : fill.loops().get(0);
      loop.all().stream()
          .filter(site -> site.statement instanceof Stmt.If && point.size() == 2)
          .flatMap(site -> site.expressions.stream())
          .filter(
              call ->
                  call.kind() == Expr.Kind.CALL
                      && call.parts().stream().map(outline::text).toList().containsAll(point))
          .limit(1)
          .map(
              call ->
                  call.parts().stream()
                      .skip(1)
                      .map(outline::text)
                      .map(
                          each ->
                              each.equals(point.get(0)) ? p : each.equals(point.get(1)) ? q : each)
                      .collect(Collectors.joining(", ", call.token().text() + "(", ")")))
          .forEach(
              call ->
                  Collections.addAll(
                      tests, new Test(call, "!" + call), new Test("!" + call, call)));
    }
    return tests.stream().distinct().toList();
  }

  /** As the program writes it. */
  String markValue() {
    Marks marks = requireNonNull(table.marks);
    Site site = outline.siteAt(marks.write().place());
    Expr value = site == null || site.heads.isEmpty() ? null : site.heads.get(0);
    while (value != null && value.kind() == Expr.Kind.ASSIGNMENT) {
      value = value.part(1);
    }
    return value != null && outline.text(value).matches("true|false|'.'")
        ? outline.text(value)
        : Long.toString(marks.value());
  }

  /** The horse's variables may have been moved by the margin, or not. A jump is √5 long. */
  List<Test> byDistance(String p, String q) {
    return horses().stream().map(horse -> byDistance(p, q, horse)).toList();
  }

  static Test byDistance(String p, String q, List<String> horse) {
    String own = "(%s == %s && %s == %s)".formatted(p, horse.get(0), q, horse.get(1));
    String down = "(" + p + " - " + bracketed(horse.get(0)) + ")";
    String right = "(" + q + " - " + bracketed(horse.get(1)) + ")";
    String yes = "(%s || %s * %<s + %s * %<s == 5)".formatted(own, down, right);
    return new Test(yes, "!" + yes);
  }

  /** What may stand for the horse's two indexes in the table. */
  List<List<String>> horses() {
    return inputs.isEmpty() ? List.of() : indexes(inputs.get(2), inputs.get(3));
  }

  /** The same, for the goal. */
  List<List<String>> goals() {
    return inputs.isEmpty() ? List.of() : indexes(inputs.get(0), inputs.get(1));
  }

  private List<List<String>> indexes(String row, String column) {
    boolean isTransposed =
        table.counts != null
            ? table.counts.isTransposed()
            : table.marks != null && table.marks.placement().isTransposed();
    return IntStream.of(0, margin())
        .distinct()
        .mapToObj(
            more ->
                List.of(
                    Layout.plus(isTransposed ? column : row, more),
                    Layout.plus(isTransposed ? row : column, more)))
        .toList();
  }

  private static String bracketed(String expression) {
    return expression.contains(" ") ? "(" + expression + ")" : expression;
  }

  static Expr targetOf(Site fill) {
    return fill.expressions.stream().filter(Outline::isSum).findFirst().orElseThrow().part(0);
  }

  /** The two indexes of an element, or nothing. */
  List<String> indexesOf(Expr element) {
    return element.kind() == Expr.Kind.INDEX && element.part(0).kind() == Expr.Kind.INDEX
        ? List.of(outline.text(element.part(0).part(1)), outline.text(element.part(1)))
        : List.of();
  }

  /** The point that a sum works on: its target's indexes, or else the counters of its two loops. */
  List<String> pointOf(Site fill) {
    List<String> counters =
        fill.loops().stream().limit(2).map(Roles::counter).filter(Objects::nonNull).toList();
    List<String> own = indexesOf(targetOf(fill));
    return counters.size() < 2 || (counters.containsAll(own) && !own.isEmpty())
        ? own
        : List.of(counters.get(1), counters.get(0));
  }

  static @Nullable String counter(Site loop) {
    return loop.statement instanceof Stmt.Loop own
            && own.next() != null
            && !own.next().parts().isEmpty()
        ? own.next().part(0).token().text()
        : null;
  }

  /** The statement that prints the answer on this line. */
  @Nullable Site printing(int line) {
    return outline.onLine(line).stream()
        .filter(site -> Outline.prints(site) && printed(site) != null)
        .reduce((a, b) -> b)
        .orElse(null);
  }

  /** The last thing that it prints and that is not written out. */
  static @Nullable Expr printed(Site site) {
    Expr head = site.heads.get(0);
    for (; head.isBinary("<<"); head = head.part(0)) {
      Expr last = head.part(1);
      if (last.kind() != Expr.Kind.LITERAL && !last.token().text().matches(".*(?:endl|flush)")) {
        return last;
      }
    }
    return head.kind() == Expr.Kind.CALL && head.parts().size() > 2
        ? head.part(head.parts().size() - 1)
        : null;
  }

  /** The functions and lambdas that call themselves, each with the name by which it does. */
  Map<Site, String> recursive() {
    Map<Site, String> all = new LinkedHashMap<>();
    for (Site site : outline.sites) {
      String name =
          site.word().equals("lambda") && site.parent != null ? site.parent.word() : site.word();
      if (site.statement instanceof FunctionText && calls(site, name)) {
        all.put(site, name);
      }
    }
    return all;
  }

  /** The statement that leaves the function with no paths. */
  static String leaving(Site function) {
    TypeName result = ((FunctionText) function.statement).result();
    return result != null && result.token().is("void") ? "return;" : "return 0;";
  }

  static boolean calls(Site site, String name) {
    return site.all().stream()
        .flatMap(each -> each.expressions.stream())
        .anyMatch(each -> each.kind() == Expr.Kind.CALL && each.token().is(name));
  }
}
