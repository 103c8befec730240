package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import dev.pawnpaths.diagnosis.trace.SourceText;
import dev.pawnpaths.diagnosis.trace.Span;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes code into a source as its author would: with their indentation and their spaces. */
final class Layout {
  private static final Pattern LOOSE =
      Pattern.compile(" (\\+=|[<>=!]=|&&|\\|\\||[-+*<>=?:]) (?![-+])|(?<=if|,) ");

  private final Outline outline;
  private final SourceText text;
  private final boolean isTight;

  Layout(Outline outline) {
    this.outline = outline;
    text = outline.text;
    isTight =
        text.tokens.stream()
                .filter(token -> token.is("=") || token.is("<="))
                .mapToInt(token -> text.source.startsWith(" ", token.end()) ? -1 : 1)
                .sum()
            > 0;
  }

  String styled(String code) {
    return isTight ? LOOSE.matcher(code).replaceAll(found -> found.group().strip()) : code;
  }

  Splice replace(Expr expr, String code) {
    return Splice.replacing(outline.span(expr), styled(code));
  }

  List<Splice> wrap(Span span, String before, String after) {
    return Stream.of(Splice.at(span.start(), styled(before)), Splice.at(span.end(), styled(after)))
        .filter(each -> !each.text().isEmpty())
        .toList();
  }

  /** Adds {@code && test} to a condition. */
  List<Splice> and(Expr condition, String test) {
    return isLoose(condition)
        ? wrap(outline.span(condition), "(", ") && " + test)
        : wrap(outline.span(condition), "", " && " + test);
  }

  /** Whether it needs brackets beside a {@code &&}. */
  static boolean isLoose(Expr expr) {
    return expr.kind() == Expr.Kind.CONDITIONAL
        || expr.kind() == Expr.Kind.ASSIGNMENT
        || expr.isBinary("||");
  }

  /** The spaces before the character, or null if something else stands there on its line. */
  private @Nullable String indentAt(int place) {
    String before = text.source.substring(text.lineStart(place), place);
    return before.isBlank() ? before : null;
  }

  private static boolean isInList(Site site) {
    return site.parent == null || site.parent.isBraces();
  }

  List<Splice> before(Site site, String... statements) {
    Span span = outline.span(site);
    String indent = indentAt(span.start());
    String inOneLine = String.join(" ", statements) + " ";
    return !isInList(site)
        ? wrap(span, "{ " + inOneLine, " }")
        : List.of(
            indent == null
                ? Splice.at(span.start(), styled(inOneLine))
                : lines(span.start(), indent, statements));
  }

  List<Splice> after(Site site, String... statements) {
    Span span = outline.span(site);
    String indent = indentAt(span.start());
    int next = text.at(text.indexAt(span.end())).start();
    String inOneLine = " " + String.join(" ", statements);
    return !isInList(site)
        ? wrap(span, "{ ", inOneLine + " }")
        : List.of(
            indent == null || indentAt(next) == null
                ? Splice.at(span.end(), styled(inOneLine))
                : lines(next, indent, statements));
  }

  /** Whole lines, above the line of this character. */
  private Splice lines(int above, String indent, String... statements) {
    return Splice.at(
        text.lineStart(above),
        Stream.of(statements)
            .map(each -> indent + styled(each) + "\n")
            .collect(Collectors.joining()));
  }

  /** One statement for each line, if the old one has its line to itself. */
  Splice replace(Site site, List<String> statements, boolean mayTakeLines) {
    Span span = outline.span(site);
    String indent = indentAt(span.start());
    String code =
        statements.stream()
            .map(this::styled)
            .collect(Collectors.joining(indent == null || !mayTakeLines ? " " : "\n" + indent));
    return Splice.replacing(
        span, isInList(site) || statements.size() == 1 ? code : "{ " + code + " }");
  }

  /** With its lines, if it has them to itself. */
  Splice remove(Site site) {
    Span span = outline.span(site);
    int end = span.end();
    while (text.source.startsWith(" ", end) || text.source.startsWith("\t", end)) {
      end++;
    }
    int lineEnd =
        text.source.startsWith("\r\n", end) ? 2 : text.source.startsWith("\n", end) ? 1 : 0;
    return isInList(site) && indentAt(span.start()) != null && lineEnd > 0
        ? new Splice(text.lineStart(span.start()), end + lineEnd, "")
        : Splice.replacing(span, isInList(site) ? "" : "{}");
  }

  /**
   * The statement runs only if the test holds. An if that holds only this one takes the test in.
   */
  List<Splice> guard(Site site, String test) {
    Site holder =
        site.parent != null && site.parent.isBraces() && site.parent.children.size() == 1
            ? site.parent.parent
            : site.parent;
    if (holder != null
        && holder.statement instanceof Stmt.If choice
        && choice.otherwise() == null) {
      return and(choice.test(), test);
    }
    boolean mayTakeAnElse = site.parent != null && site.parent.statement instanceof Stmt.If;
    return wrap(
        outline.span(site),
        (mayTakeAnElse ? "{ " : "") + "if (" + test + ") ",
        mayTakeAnElse ? " }" : "");
  }

  /** A name that the source does not use. */
  String freshName(String wish) {
    String name = wish;
    for (int number = 2; text.has(name); number++) {
      name = wish + number;
    }
    return name;
  }

  static String plus(String expression, long amount) {
    return amount == 0
        ? expression
        : expression.matches("\\d{1,9}")
            ? Long.toString(Long.parseLong(expression) + amount)
            : expression + (amount > 0 ? " + " : " - ") + Math.abs(amount);
  }
}
