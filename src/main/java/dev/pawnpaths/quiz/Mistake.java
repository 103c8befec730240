package dev.pawnpaths.quiz;

import dev.pawnpaths.explain.Table;
import dev.pawnpaths.miscount.Miscount;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What learners get wrong, and the words for it. Each has a {@code bug.<code>} and a {@code
 * fix.<code>} message in each language. One that changes the number has a {@link Miscount} of the
 * same name.
 */
public enum Mistake {
  EDGE_RESTARTS,
  INT32,
  EDGE_LENGTHS_SWAPPED,
  START_UNCHECKED,
  KING_RING,
  START_OVERWRITTEN,
  SENTINEL_ADDED,
  EDGE_ALL_ONES,
  WRONG_ROW,
  STALE_BLOCKED,
  OWN_POINT_OPEN,
  ONLY_HORSE,
  NO_HORSE,
  HORSE_TRANSPOSED,
  HORSE_NOT_SHIFTED,
  TARGET_SHORT,
  ONE_BASED,
  EDGE_MARKS_DROPPED,
  NEGATIVE_WRAP,
  SUBTRACT_SINGLES,
  COMPLEMENT,
  INT64,
  FLOAT64,
  LOST_ZEROS,
  GOAL_UNCHECKED,
  MARKER_PRINTED,
  SIDES_SWAPPED,
  BOUNDS_SWAPPED,
  JUMP_MISSED,
  OUT_OF_BOUNDS,
  ARRAY_TOO_SMALL,
  // These are seen in a run itself, and not in its number.
  TOO_SLOW,
  EXTRA_OUTPUT,
  // These are seen only when we run the source ourselves.
  UNINITIALISED,
  NO_OUTPUT;

  /**
   * A pencil can make these too, but their usual advice speaks of code. They have a {@code
   * paper.<code>} message.
   */
  public static final Set<Mistake> REWORDED =
      Set.of(
          EDGE_ALL_ONES,
          WRONG_ROW,
          HORSE_TRANSPOSED,
          HORSE_NOT_SHIFTED,
          TARGET_SHORT,
          EDGE_MARKS_DROPPED,
          GOAL_UNCHECKED,
          JUMP_MISSED);

  private static final Set<Mistake> FREE_OF_CODE =
      Set.of(
          EDGE_RESTARTS,
          EDGE_LENGTHS_SWAPPED,
          START_UNCHECKED,
          KING_RING,
          OWN_POINT_OPEN,
          ONLY_HORSE,
          NO_HORSE,
          ONE_BASED,
          SUBTRACT_SINGLES,
          COMPLEMENT);

  /** Not by {@code valueOf}, whose reflection would slow a cold start. */
  public static Mistake of(Miscount miscount) {
    for (Mistake mistake : values()) {
      if (mistake.name().equals(miscount.name())) {
        return mistake;
      }
    }
    throw new IllegalArgumentException("No mistake is called " + miscount);
  }

  /** Those of the mistakes that are miscounts. */
  public static Set<Miscount> miscounts(Set<Mistake> mistakes) {
    return Stream.of(Miscount.values())
        .filter(each -> mistakes.contains(of(each)))
        .collect(Collectors.toSet());
  }

  /**
   * Each wrong number that one mistake gives by its usual choice, with all the mistakes that give
   * it.
   */
  public static Map<BigInteger, List<Mistake>> byAnswer(Table table) {
    Map<BigInteger, List<Mistake>> byAnswer = new LinkedHashMap<>();
    for (Miscount miscount : Miscount.values()) {
      for (BigInteger answer : new LinkedHashSet<>(miscount.answers(table.board()))) {
        List<Mistake> mistakes = byAnswer.getOrDefault(answer, new ArrayList<>());
        mistakes.add(of(miscount));
        byAnswer.put(answer, mistakes);
      }
    }
    byAnswer.remove(table.paths());
    return byAnswer;
  }

  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What is wrong, in one short sentence. */
  public String title(Language language) {
    return language.text("bug." + code());
  }

  /** What is wrong, and what to look for. */
  public String advice(Language language) {
    return language.sentences(List.of(title(language), language.text("fix." + code())));
  }

  String advice(Language language, Level level) {
    return level.isOnPaper() && REWORDED.contains(this)
        ? language.sentences(List.of(title(language), language.text("paper." + code())))
        : advice(language);
  }

  boolean needsAProgram() {
    return !REWORDED.contains(this) && !FREE_OF_CODE.contains(this);
  }

  /** A hint for one wrong answer, worded as a match: another mistake may give the same number. */
  public String message(Language language) {
    return language.text("grade.match", advice(language));
  }
}
