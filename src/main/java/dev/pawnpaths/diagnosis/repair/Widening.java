package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import dev.pawnpaths.diagnosis.trace.SourceText;
import dev.pawnpaths.diagnosis.trace.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** The edits that give a count a type and a format of 64 bits. */
final class Widening {
  private static final Set<String> NARROW =
      Set.of("int", "short", "unsigned", "signed", "float", "double", "bool", "char");
  private static final String WIDE = "long long";

  private final Outline outline;
  private final SourceText text;

  Widening(Roles roles) {
    outline = roles.outline;
    text = outline.text;
  }

  /** The variables and functions that the findings name, the table, and the answer's format. */
  Edit of(List<Finding> findings, int answerLine) {
    Set<Site> narrow = new LinkedHashSet<>();
    Set<String> names = new HashSet<>();
    findings.stream()
        .map(each -> outline.declaring(each.origin()))
        .filter(Objects::nonNull)
        .forEach(narrow::add);
    if (narrow.isEmpty()) {
      outline
          .fills()
          .forEach(
              fill ->
                  Site.partsOf(Roles.targetOf(fill)).stream()
                      .filter(each -> each.kind() == Expr.Kind.NAME)
                      .findFirst()
                      .ifPresent(array -> names.add(array.token().text())));
      outline.sites.stream()
          .filter(site -> site.statement instanceof Declaration && names.contains(site.word()))
          .forEach(narrow::add);
    }
    List<List<Splice>> parts = new ArrayList<>();
    Map<Site, List<Site>> byStatement = new LinkedHashMap<>();
    for (Site site : narrow) {
      if (site.statement instanceof FunctionText) {
        parts.add(result(site.word()));
      } else if (site.parent != null && site.parent.statement instanceof Stmt.Block) {
        byStatement.computeIfAbsent(site.parent, key -> new ArrayList<>()).add(site);
      } else {
        parts.add(
            words(
                text.indexAt(((Declaration) site.statement).type().token().place()),
                indexOf(site)));
      }
    }
    byStatement.forEach((statement, own) -> parts.add(variables(statement, own)));
    for (Site site : outline.onLine(answerLine)) {
      site.expressions.stream()
          .map(Expr::token)
          .filter(token -> token.kind() == Token.Kind.STRING)
          .distinct()
          .map(
              format ->
                  Splice.replacing(
                      format, format.text().replaceFirst("%(?:[diu]|(?:\\.0)?l?[fg])", "%lld")))
          .filter(splice -> !text.source.startsWith(splice.text(), splice.start()))
          .forEach(splice -> parts.add(List.of(splice)));
    }
    return new Edit(Edit.Kind.TYPE, parts);
  }

  private int indexOf(Site site) {
    return text.indexAt(site.statement.token().place());
  }

  /** In its definition and its prototypes. */
  private List<Splice> result(String function) {
    return outline.sites.stream()
        .filter(site -> site.statement instanceof FunctionText && site.word().equals(function))
        .flatMap(site -> words(indexOf(site.whole()), indexOf(site)).stream())
        .toList();
  }

  /** A name among others gets a declaration of its own, so that scanf and max still fit those. */
  private List<Splice> variables(Site statement, List<Site> narrow) {
    List<Splice> splices = new ArrayList<>();
    List<Site> all = statement.children;
    int first = indexOf(all.get(0));
    String old =
        outline
            .text(new Span(statement.statement.token().place(), text.at(first - 1).end()))
            .replace("*", "");
    String wide = old.contains("<") ? old.replaceAll("\\bint\\b", WIDE) : WIDE;
    for (int i = 0; i < all.size(); i++) {
      boolean isWide = narrow.contains(all.get(i));
      int name = indexOf(all.get(i));
      if (i == 0 && isWide) {
        splices.addAll(words(indexOf(statement), name));
      } else if (i > 0 && isWide != narrow.contains(all.get(i - 1))) {
        Token comma = text.at(text.next(indexOf(all.get(i - 1)), ",", ";"));
        splices.add(
            Splice.replacing(
                comma,
                "; "
                    + (isWide ? wide : old)
                    + (text.source.startsWith(" ", comma.end()) ? "" : " ")));
      }
      if (isWide && ((Declaration) all.get(i).statement).type().form() != TypeName.Form.ARRAY) {
        splices.addAll(rows(all.get(i).word()));
      }
    }
    return splices.stream().distinct().toList();
  }

  /**
   * Each int that makes the table's rows, as in {@code f[i] = new int[m]} or {@code f(n,
   * vector<int>(m))}.
   */
  private List<Splice> rows(String table) {
    return outline.sites.stream()
        .filter(site -> site.word().equals(table))
        .flatMap(site -> IntStream.range(indexOf(site), text.next(indexOf(site), ",", ";")).boxed())
        .filter(
            i ->
                text.at(i).is("int")
                    && (text.at(i - 1).text().matches("<|new")
                        || text.at(i + 1).is("*")
                        || text.at(i - 2).is("sizeof")))
        .map(i -> Splice.replacing(text.at(i), WIDE))
        .toList();
  }

  /** The narrow words of the type between these tokens, or else the name that stands for them. */
  private List<Splice> words(int from, int to) {
    int[] narrow =
        IntStream.range(from, to).filter(i -> NARROW.contains(text.at(i).text())).toArray();
    boolean isWide = IntStream.range(from, to).anyMatch(i -> text.at(i).is("long"));
    return isWide || (narrow.length == 0 && to - from != 1)
        ? List.of()
        : List.of(
            new Splice(
                text.at(narrow.length == 0 ? from : narrow[0]).start(),
                text.at(narrow.length == 0 ? from : narrow[narrow.length - 1]).end(),
                WIDE));
  }
}
