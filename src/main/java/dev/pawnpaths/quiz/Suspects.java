package dev.pawnpaths.quiz;

import dev.pawnpaths.board.Board;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.miscount.Lineup;
import dev.pawnpaths.miscount.Trial;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lineup, by its released name.
 *
 * @deprecated Use {@link Diagnosis} for one answer, or {@code /v1/check} for many runs.
 */
@Deprecated
public final class Suspects {
  public record Working(List<List<BigInteger>> table, List<Point> marked) {}

  private final Lineup lineup;

  private Suspects(Lineup lineup) {
    this.lineup = lineup;
  }

  public static Suspects initial() {
    return new Suspects(Lineup.forRuns());
  }

  public Suspects after(Board board, @Nullable BigInteger printed) {
    return new Suspects(lineup.after(new Trial(board), printed));
  }

  public static boolean areAllCaught(List<Board> boards, List<Board> possible) {
    return Lineup.areAllCaught(boards, possible);
  }

  public Map<Mistake, Double> chances() {
    Map<Mistake, Double> chances = new EnumMap<>(Mistake.class);
    Stream.of(Mistake.values()).forEach(mistake -> chances.put(mistake, 0.0));
    lineup.chances().forEach((miscount, chance) -> chances.put(Mistake.of(miscount), chance));
    return chances;
  }

  public double chanceOfFailing(Board board) {
    return lineup.chanceOfFailing(board);
  }

  public double information(Board board) {
    return lineup.information(board);
  }

  public @Nullable String clue(double chance) {
    return lineup.clue(chance);
  }

  public @Nullable Working working(Board board, BigInteger printed, Set<Mistake> mistakes) {
    var working = lineup.working(board, printed, Mistake.miscounts(mistakes));
    return working == null ? null : new Working(working.table(), working.marked());
  }
}
