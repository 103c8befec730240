package dev.pawnpaths.api;

import dev.pawnpaths.count.Budget;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.quiz.Generator;
import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.quiz.Level;
import dev.pawnpaths.quiz.Question;
import dev.pawnpaths.quiz.QuestionId;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A question's fields, in and out. A question is named in one way: by id, by board, or by seed. */
final class Questions {

  private static final List<String> SEED_FIELDS = List.of("level", "seed");

  private Questions() {}

  /** Whether the fields give a whole question, and not a level to draw one from. */
  static boolean isGiven(Fields fields) {
    return fields.has("id") || Boards.FIELDS.stream().anyMatch(fields::has);
  }

  static Question given(Fields fields) {
    if (fields.has("id")) {
      return byId(fields);
    }
    if (!isGiven(fields)) {
      throw Problem.missing("id", "Give the question's id, or a board.");
    }
    fields.refuseBeside("a board", SEED_FIELDS);
    return new Question(Level.CUSTOM, Boards.read(fields));
  }

  private static Question byId(Fields fields) {
    fields.refuseBeside("id", Boards.FIELDS);
    fields.refuseBeside("id", SEED_FIELDS);
    return QuestionId.read(String.valueOf(fields.text("id")));
  }

  /** Questions drawn from a seed, which is {@code picked} if the caller gave none. */
  record Draw(Level level, String seed, boolean picked) {
    static Draw of(Fields fields) {
      Level level =
          fields.choice(
              "level", List.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT), Level.EASY);
      String seed = fields.text("seed");
      // Made for each request: a SnapStart snapshot would share anything made at start-up.
      return new Draw(
          level,
          seed == null ? Long.toString(new SecureRandom().nextLong() >>> 16, 36) : seed,
          seed == null);
    }

    List<Question> questions(int count, Budget budget) {
      Table.admit(Generator.largest(level), 18 * count, budget);
      return Generator.questions(level, seed, count);
    }

    Response label(Response response) {
      return picked ? response.with("cache-control", "no-store") : response;
    }
  }

  static Map<String, @Nullable Object> json(Question question, Language language) {
    return Json.object(
        "id",
        QuestionId.of(question),
        "level",
        question.level(),
        "board",
        Boards.json(question.board()),
        "prompt",
        question.prompt(language),
        "lang",
        language);
  }
}
