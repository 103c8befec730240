package dev.pawnpaths.api;

import dev.pawnpaths.count.Budget;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.quiz.Generator;
import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.quiz.Mistake;
import dev.pawnpaths.render.BankItem;
import dev.pawnpaths.render.MoodleBank;
import dev.pawnpaths.render.QtiBank;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code /v1/quiz/export}. */
final class ExportRoute {
  private static final int DEFAULT_COUNT = 20;

  /** Platforms keep a title in 255 characters. */
  private static final int MAX_SEED_IN_TITLE = 60;

  private ExportRoute() {}

  static Response respond(Request request, Budget budget) {
    Fields fields = Fields.of(request, List.of("format", "level", "seed", "count", "lang"));
    String format = fields.choice("format", List.of("moodle", "qti", "json"), "json");
    int count = fields.number("count", 1, Generator.MAX_COUNT, DEFAULT_COUNT);
    Language language = Languages.of(fields, request);
    Questions.Draw draw = Questions.Draw.of(fields);
    List<BankItem> items =
        draw.questions(count, budget).stream()
            .map(question -> new BankItem(question, new Table(question.board()), language))
            .toList();

    String seed = draw.seed().strip();
    String title =
        language.text("bank.title")
            + " "
            + draw.level()
            + " "
            + seed.substring(0, Math.min(seed.length(), MAX_SEED_IN_TITLE));
    Response response =
        switch (format) {
          case "moodle" ->
              download(
                  Response.text(200, "application/xml", MoodleBank.xml(title, items)),
                  draw,
                  "moodle.xml");
          case "qti" ->
              download(
                  Response.empty(200)
                      .with("content-type", Response.ZIP)
                      .withBody(QtiBank.zip(title, items)),
                  draw,
                  "qti.zip");
          default ->
              Response.json(
                  Json.object(
                      "level",
                      draw.level(),
                      "seed",
                      draw.seed(),
                      "lang",
                      language,
                      "questions",
                      items.stream().map(ExportRoute::json).toList()));
        };
    return draw.label(Languages.label(response, language));
  }

  /** The seed is the caller's text, so it stays out of the header. */
  private static Response download(Response response, Questions.Draw draw, String ending) {
    return response.with(
        "content-disposition",
        "attachment; filename=\"pawn-paths-" + draw.level() + "-" + ending + "\"");
  }

  private static Map<String, @Nullable Object> json(BankItem item) {
    Map<String, @Nullable Object> json = Questions.json(item.question(), item.language());
    json.put("paths", item.table().paths());
    json.put(
        "wrongAnswers",
        Mistake.byAnswer(item.table()).entrySet().stream()
            .map(
                wrong ->
                    Json.object(
                        "answer",
                        wrong.getKey(),
                        "mistakes",
                        QuizRoutes.mistakes(wrong.getValue(), item.language())))
            .toList());
    return json;
  }
}
