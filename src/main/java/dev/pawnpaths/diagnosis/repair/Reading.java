package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The edits to how a program gets its four numbers: their order, scanf's form, and their margin.
 */
final class Reading {
  /** For each of n, m, x and y as they are read, the one that takes its place. */
  private static final int[][] ORDERS = {{0, 1, 3, 2}, {1, 0, 2, 3}, {2, 3, 0, 1}, {0, 2, 1, 3}};

  /** Those that may have missed the move to a margin. */
  private static final int[][] MOVED = {{2, 3}, {0, 1}, {3}, {2}, {1}, {0}};

  private final Roles roles;
  private final Outline outline;

  Reading(Roles roles) {
    this.roles = roles;
    outline = roles.outline;
  }

  List<Edit> all() {
    return Stream.of(List.of(scanf()), orders(), margins()).flatMap(List::stream).toList();
  }

  /** Its format has nothing but spaces between the numbers, and each variable has its {@code &}. */
  Edit scanf() {
    List<Splice> splices = new ArrayList<>();
    for (Expr call : outline.sites.stream().flatMap(site -> site.expressions.stream()).toList()) {
      if (call.kind() == Expr.Kind.CALL && call.token().is("scanf") && call.parts().size() > 2) {
        Token format = call.part(1).token();
        String spaced = format.text().replaceAll("(?<=d)[,，;] ?(?=%)", " ");
        if (!spaced.equals(format.text())) {
          splices.add(Splice.replacing(format, spaced));
        }
        call.parts().stream()
            .skip(2)
            .filter(each -> each.kind() == Expr.Kind.NAME)
            .forEach(each -> splices.add(Splice.at(each.token().start(), "&")));
      }
    }
    return Edit.whole(Edit.Kind.READING, splices);
  }

  private List<Edit> orders() {
    List<Expr> read = roles.read;
    return Stream.of(ORDERS)
        .filter(order -> read.size() == 4)
        .map(
            order ->
                Edit.whole(
                    Edit.Kind.READING,
                    IntStream.range(0, 4)
                        .filter(i -> order[i] != i)
                        .mapToObj(
                            i ->
                                Splice.replacing(
                                    outline.span(read.get(i)), roles.inputs.get(order[i])))
                        .toList()))
        .toList();
  }

  /** Beside the statement that moves another of them, and by as much. */
  private List<Edit> margins() {
    Site moving =
        outline.sites.stream()
            .filter(
                site ->
                    site.statement instanceof Stmt.Evaluate
                        && site.loops().isEmpty()
                        && move(site) != null)
            .reduce((a, b) -> b)
            .orElse(null);
    Expr move = moving == null ? null : move(moving);
    if (moving == null || move == null) {
      return List.of();
    }
    String how = move.token().is("++") ? "++;" : " += " + outline.text(move.part(1)) + ";";
    return Stream.of(MOVED)
        .map(
            some ->
                IntStream.of(some)
                    .mapToObj(i -> roles.inputs.get(i) + how)
                    .collect(Collectors.joining(" ")))
        .map(
            added ->
                Edit.of(
                    Edit.Kind.MARGIN,
                    Splice.at(outline.span(moving).end(), " " + roles.layout.styled(added))))
        .toList();
  }

  private @Nullable Expr move(Site site) {
    return site.expressions.stream()
        .filter(
            each ->
                (each.token().is("++") || each.isBinary("+="))
                    && roles.inputs.contains(outline.text(each.part(0))))
        .findFirst()
        .orElse(null);
  }
}
