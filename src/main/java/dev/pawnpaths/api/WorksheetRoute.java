package dev.pawnpaths.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.input.Draw;
import dev.pawnpaths.quiz.Generator;
import dev.pawnpaths.quiz.Question;
import dev.pawnpaths.render.Worksheet;
import java.util.List;
import java.util.Objects;

/** {@code /worksheet}. It is made here and not by a script, so that any browser can print it. */
final class WorksheetRoute {
  private static final int DEFAULT_COUNT = 40;
  private static final String POLICY = "content-security-policy";

  private WorksheetRoute() {}

  static Response respond(Call call) {
    int count = call.fields().number("count", 1, Worksheet.MAX_LEARNERS, DEFAULT_COUNT);
    Draw draw = Draw.of(call.fields());
    List<Question> questions =
        Worksheet.alike(draw.questions(Generator.MAX_COUNT, call.budget()), count);
    Response style = FileRoute.plain("worksheet.css");
    Response response =
        call.text(
                "text/html",
                Worksheet.html(questions, new String(style.body(), UTF_8), call.language()))
            .with(POLICY, Objects.requireNonNull(style.headers().get(POLICY)));
    return call.translated(draw.picked() ? response.uncached() : response);
  }
}
