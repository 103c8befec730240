package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.StructText;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits that undo a slip of one token: an operator, a constant or a name. */
final class Slips {
  /** The likely one first. */
  private static final Map<String, List<String>> OPERATORS =
      Map.ofEntries(
          Map.entry("<", List.of("<=", ">", ">=")),
          Map.entry("<=", List.of("<", ">=", ">")),
          Map.entry(">", List.of(">=", "<", "<=")),
          Map.entry(">=", List.of(">", "<=", "<")),
          Map.entry("==", List.of("!=", "=")),
          Map.entry("!=", List.of("==")),
          Map.entry("&&", List.of("||")),
          Map.entry("||", List.of("&&")),
          Map.entry("+", List.of("-", "*")),
          Map.entry("-", List.of("+")),
          Map.entry("*", List.of("+")),
          Map.entry("=", List.of("+=", "==")),
          Map.entry("+=", List.of("=")),
          Map.entry("-=", List.of("+=")),
          Map.entry("++", List.of("--")),
          Map.entry("--", List.of("++")),
          Map.entry(",", List.of(">>")));

  private static final int MAX_OTHER_NAMES = 14;
  private static final int MAX_TOGETHER = 20;

  /** A constant from here on is a bound or a size. */
  private static final int LARGE = 10;

  /** Slips that are {@code alike} in any of these ways may have been made together. */
  private record Slip(Edit.Kind kind, Splice splice, boolean isLikely, List<String> alike) {}

  private final Roles roles;
  private final Outline outline;
  private final Map<Site, List<Slip>> bySite = new HashMap<>();
  private final Map<String, List<Splice>> groups = new HashMap<>();
  private final Set<String> members = new LinkedHashSet<>();

  Slips(Roles roles) {
    this.roles = roles;
    outline = roles.outline;
    outline.sites.stream()
        .filter(site -> site.statement instanceof StructText)
        .flatMap(site -> site.all().stream())
        .filter(site -> site.statement instanceof Declaration && site.function() == null)
        .limit(MAX_OTHER_NAMES)
        .forEach(site -> members.add(site.word()));
    for (Site site : outline.sites) {
      List<Slip> slips = new ArrayList<>();
      Map<String, Integer> visible = site.heads.isEmpty() ? Map.of() : visibleAt(site);
      site.heads.forEach(head -> add(head, null, site, visible, slips));
      bySite.put(site, slips);
      slips.forEach(
          slip ->
              slip.alike.forEach(
                  key -> groups.computeIfAbsent(key, none -> new ArrayList<>()).add(slip.splice)));
    }
  }

  /** A changed name can pass for the wrong reason more easily, so names come last. */
  List<Edit> at(Site site, boolean likely) {
    Stream<Edit> single =
        bySite.getOrDefault(site, List.of()).stream()
            .filter(slip -> slip.isLikely == likely)
            .sorted(Comparator.comparing(Slip::kind))
            .map(slip -> Edit.of(slip.kind, slip.splice));
    return Stream.concat(single, likely ? swaps(site).stream() : Stream.of()).toList();
  }

  /** Each slip of the statement with those that are like it. */
  List<Edit> together(Site site) {
    return bySite.getOrDefault(site, List.of()).stream()
        .flatMap(
            slip ->
                slip.alike.stream()
                    .map(key -> groups.getOrDefault(key, List.of()))
                    .filter(group -> group.size() > 1 && group.size() <= MAX_TOGETHER)
                    .map(group -> Edit.apart(slip.kind, group)))
        .toList();
  }

  /** Only those of comparisons. */
  List<Edit> bounds(Site site) {
    return bySite.getOrDefault(site, List.of()).stream()
        .filter(slip -> slip.isLikely && slip.splice.text().matches("[<>]=?|&&|\\|\\|"))
        .map(slip -> Edit.of(slip.kind, slip.splice))
        .toList();
  }

  private void add(
      Expr expr, @Nullable Expr parent, Site site, Map<String, Integer> visible, List<Slip> slips) {
    Token token = expr.token();
    // What the preprocessor or the parser has made up has no text to change.
    if (outline.text.source.startsWith(token.text(), token.start())) {
      switch (expr.kind()) {
        case BINARY, ASSIGNMENT, POSTFIX, PREFIX -> operator(expr, parent, site, slips);
        case LITERAL -> constant(expr, parent, slips);
        case NAME -> name(expr, parent, visible, slips);
        case MEMBER ->
            members.stream()
                .filter(other -> !token.is(other) && members.contains(token.text()))
                .forEach(other -> slips.add(slip(Edit.Kind.NAME, token, other, true, parent)));
        default -> {}
      }
    }
    expr.parts().forEach(part -> add(part, expr, site, visible, slips));
  }

  private Slip slip(
      Edit.Kind kind, Token token, String other, boolean isLikely, @Nullable Expr context) {
    String change = token.text() + " " + other + " ";
    return new Slip(
        kind,
        Splice.replacing(token, other),
        isLikely,
        !isLikely || context == null
            ? List.of()
            : List.of(change + token.line(), change + "beside " + context.token().text()));
  }

  private void operator(Expr expr, @Nullable Expr parent, Site site, List<Slip> slips) {
    Token token = expr.token();
    boolean isTest =
        parent != null
            || (!(site.statement instanceof Stmt.Evaluate)
                && !(site.statement instanceof Declaration));
    List<String> others =
        expr.kind() == Expr.Kind.PREFIX && token.text().matches("[!-]")
            ? List.of("")
            : expr.kind() == Expr.Kind.PREFIX && token.is("+")
                ? List.of("-")
                : expr.kind() == Expr.Kind.PREFIX && token.text().length() == 1
                    ? List.of()
                    : token.is("=")
                        ? List.of(isTest ? "==" : "+=")
                        : token.is("==")
                            ? List.of(isTest ? "!=" : "=")
                            : token.is(",") && !expr.part(0).token().text().matches(">>|,")
                                ? List.of()
                                : OPERATORS.getOrDefault(token.text(), List.of());
    if (token.text().matches("[-+]")
        && expr.kind() == Expr.Kind.BINARY
        && expr.part(1).token().is("1")) {
      slips.add(
          new Slip(
              Edit.Kind.CONSTANT,
              new Splice(outline.span(expr.part(0)).end(), outline.span(expr).end(), ""),
              false,
              List.of(token.text() + "1 on " + token.line())));
    }
    for (String other : others) {
      // An || among the && of a bounds test lets all pass, which may hide the real slip.
      boolean isLikely =
          other.equals(others.get(0)) && !(token.text().matches("&&|\\|\\|") && parent != null);
      Slip slip =
          slip(
              Edit.Kind.OPERATOR,
              token,
              other,
              isLikely,
              expr.parts().size() == 2 ? expr.part(1) : null);
      slips.add(
          slip.alike.isEmpty()
              ? slip
              : new Slip(
                  slip.kind,
                  slip.splice,
                  true,
                  Stream.concat(
                          slip.alike.stream(),
                          Stream.of(token.text() + " all " + other)
                              .filter(key -> token.text().matches("[<>]=?")))
                      .toList()));
    }
  }

  private void constant(Expr expr, @Nullable Expr parent, List<Slip> slips) {
    Token token = expr.token();
    if (!token.text().matches("\\d{1,3}")) {
      return;
    }
    int value = Integer.parseInt(token.text());
    boolean isListed = parent != null && parent.kind() == Expr.Kind.BRACES;
    boolean isBound = value >= LARGE && parent != null && parent.token().text().matches("[<>]=?");
    Set<String> others = new LinkedHashSet<>(List.of("" + (value + 1), "" + (value - 1)));
    if (isListed && value > 0) {
      others.add("-" + value);
    }
    if (isBound) {
      others.addAll(List.of("20", "21", "22"));
      roles.inputs.stream().limit(2).forEach(others::add);
    }
    others.remove(token.text());
    if (parent != null && parent.kind() == Expr.Kind.PREFIX) {
      others.remove("0");
    }
    others.forEach(
        other ->
            slips.add(
                slip(
                    Edit.Kind.CONSTANT,
                    token,
                    other,
                    !other.equals("-1") || isListed,
                    isBound ? parent : null)));
  }

  private void name(
      Expr expr, @Nullable Expr parent, Map<String, Integer> visible, List<Slip> slips) {
    Token token = expr.token();
    if (token.is("true") || token.is("false")) {
      slips.add(slip(Edit.Kind.CONSTANT, token, token.is("true") ? "false" : "true", true, null));
    }
    Integer rank = visible.get(token.text());
    List<String> others =
        visible.keySet().stream().filter(each -> Objects.equals(visible.get(each), rank)).toList();
    int own = others.indexOf(token.text());
    // Names that are declared side by side are mostly twins, such as those of rows and columns.
    IntStream.range(0, others.size())
        .filter(i -> i != own)
        .boxed()
        .sorted(Comparator.comparing(i -> Math.abs(i - own)))
        .limit(MAX_OTHER_NAMES)
        .forEach(
            i ->
                slips.add(
                    slip(Edit.Kind.NAME, token, others.get(i), Math.abs(i - own) == 1, parent)));
    int role = roles.inputs.indexOf(token.text());
    String beside = parent == null ? "" : parent.token().text();
    if (role >= 0 && !beside.matches(">>|&|\\+\\+|\\+=")) {
      boolean needsBrackets = beside.matches("[-*/%]");
      for (int more : new int[] {1, -1}) {
        String other = roles.layout.styled(Layout.plus(token.text(), more));
        slips.add(
            new Slip(
                Edit.Kind.CONSTANT,
                Splice.replacing(token, needsBrackets ? "(" + other + ")" : other),
                false,
                List.of(other + " beside " + beside, more + " on " + token.line())));
      }
    }
  }

  /**
   * Each variable that the statement can see, with its number of indexes, in the order of their
   * declarations.
   */
  private Map<String, Integer> visibleAt(Site site) {
    Map<String, Integer> visible = new LinkedHashMap<>();
    Set<Site> holders = new HashSet<>(site.holders());
    for (Site each : outline.sites.subList(0, outline.sites.indexOf(site) + 1)) {
      if (each.statement instanceof Declaration variable && each.parent != null) {
        Site scope = each.parent.statement instanceof Stmt.Block ? each.parent.parent : each.parent;
        if (scope == null || holders.contains(scope)) {
          visible.remove(each.word());
          visible.put(each.word(), rank(variable.type()));
        }
      }
    }
    return visible;
  }

  private static int rank(TypeName type) {
    return type.parts().isEmpty() ? 0 : (type.isReference() ? 0 : 1) + rank(type.part());
  }

  /** Two indexes, two arguments or two things that are read, each in the other's place. */
  private List<Edit> swaps(Site site) {
    List<Edit> edits = new ArrayList<>();
    for (Expr expr : site.expressions) {
      boolean isChain =
          (expr.kind() == Expr.Kind.INDEX || expr.isBinary(">>"))
              && expr.parts().size() == 2
              && expr.part(0).token().is(expr.token().text());
      if (isChain) {
        edits.add(swap(expr.part(0).part(1), expr.part(1)));
      }
      for (int i = 2; expr.kind() == Expr.Kind.CALL && i < expr.parts().size(); i++) {
        edits.add(swap(expr.part(i - 1), expr.part(i)));
      }
    }
    return edits;
  }

  private Edit swap(Expr a, Expr b) {
    return Edit.of(
        Edit.Kind.NAME,
        Splice.replacing(outline.span(a), outline.text(b)),
        Splice.replacing(outline.span(b), outline.text(a)));
  }

  /** n for m and m for n: in one place, in all the loops, or in all the tests. */
  List<Edit> sidesSwapped() {
    List<Edit> edits = new ArrayList<>();
    for (Predicate<Site> where :
        List.<Predicate<Site>>of(
            site -> site.statement instanceof Stmt.If, Site::isLoop, Outline::prints)) {
      List<Splice> splices = new ArrayList<>();
      for (Expr expr :
          outline.sites.stream()
              .filter(where)
              .flatMap(site -> site.expressions.stream())
              .toList()) {
        int role =
            expr.kind() == Expr.Kind.NAME || expr.kind() == Expr.Kind.MEMBER
                ? roles.inputs.indexOf(outline.text(expr))
                : -1;
        if (role == 0 || role == 1) {
          splices.add(Splice.replacing(outline.span(expr), roles.inputs.get(1 - role)));
        }
      }
      splices.forEach(splice -> edits.add(Edit.of(Edit.Kind.NAME, splice)));
      edits.add(Edit.apart(Edit.Kind.NAME, splices));
    }
    return edits;
  }
}
