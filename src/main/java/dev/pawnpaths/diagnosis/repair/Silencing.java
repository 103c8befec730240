package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The edits that take out what is printed beside the answer. */
final class Silencing {
  private static final Pattern CONVERSION = Pattern.compile("%\\w*?[du](?:\\\\n)?");

  /** A longer loop is left standing, though it then does nothing. */
  private static final int MAX_LINES = 3;

  private final Roles roles;
  private final Outline outline;

  Silencing(Roles roles) {
    this.roles = roles;
    outline = roles.outline;
  }

  List<Edit> of(Set<Integer> extraLines, int answerLine) {
    Site answer = roles.printing(answerLine);
    Set<Site> noisy = new LinkedHashSet<>();
    extraLines.forEach(
        line ->
            outline.onLine(line).stream()
                .filter(site -> Outline.prints(site) && !site.equals(answer))
                .forEach(noisy::add));
    List<Edit> edits = new ArrayList<>();
    for (boolean isOwnLast : new boolean[] {false, true}) {
      List<Splice> splices = new ArrayList<>();
      // With a wrong answer, we may have taken the last of the test output for it.
      Site kept =
          isOwnLast
              ? outline.sites.stream()
                  .filter(Outline::prints)
                  .filter(site -> Roles.printed(site) != null)
                  .reduce((a, b) -> b)
                  .orElse(answer)
              : answer;
      Set<Site> gone = new LinkedHashSet<>(noisy);
      Optional.ofNullable(answer).ifPresent(gone::add);
      gone.remove(kept);
      gone.stream()
          .flatMap(site -> removable(site, gone).stream())
          .distinct()
          .forEach(site -> splices.add(roles.layout.remove(site)));
      if (kept != null && extraLines.contains(kept.line())) {
        words(kept, splices);
      }
      edits.add(Edit.apart(Edit.Kind.SILENCE, splices));
      if (kept != null && !kept.loops().isEmpty()) {
        edits.add(
            new Edit(
                Edit.Kind.SILENCE,
                Stream.concat(
                        splices.stream().map(List::of),
                        Stream.of(roles.layout.after(kept, "break;")))
                    .toList()));
      }
    }
    return edits;
  }

  /** The largest statement round it that only prints; or the calls of a function that does. */
  private List<Site> removable(Site site, Set<Site> gone) {
    Site largest = site;
    for (Site holder : site.holders()) {
      boolean onlyPrints =
          holder.all().stream()
              .allMatch(
                  each ->
                      gone.contains(each)
                          || !(each.statement instanceof Stmt.Evaluate
                              || each.statement instanceof Stmt.Jump)
                          || !each.whole().equals(each));
      if (!onlyPrints || holder.word().equals("main")) {
        break;
      }
      if (holder.statement instanceof FunctionText) {
        return outline.sites.stream()
            .filter(
                each ->
                    each.statement instanceof Stmt.Evaluate && each.word().equals(holder.word()))
            .toList();
      }
      largest =
          holder.isBraces()
                  || outline.text(outline.span(holder.whole())).lines().count() > MAX_LINES
              ? largest
              : holder;
    }
    return List.of(largest);
  }

  /** On the answer's own statement, only what stands round the answer goes. */
  private void words(Site answer, List<Splice> splices) {
    Expr head = answer.heads.get(0);
    Expr printed = Roles.printed(answer);
    for (; head.isBinary("<<"); head = head.part(0)) {
      boolean isLineEnd =
          head.equals(answer.heads.get(0)) && outline.text(head.part(1)).matches(".*endl|.\\\\n.");
      if (!head.part(1).equals(printed) && !isLineEnd) {
        splices.add(new Splice(outline.span(head.part(0)).end(), outline.span(head).end(), ""));
      }
    }
    Token format = head.parts().size() == 3 ? head.part(1).token() : head.token();
    Matcher conversion = CONVERSION.matcher(format.text());
    if (format.kind() == Token.Kind.STRING && conversion.find()) {
      splices.add(
          Splice.replacing(
              format,
              "\"" + conversion.group().replace("I64", "ll").replaceFirst("\\d+", "") + "\""));
    }
  }
}
