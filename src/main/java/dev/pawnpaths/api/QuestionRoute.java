package dev.pawnpaths.api;

import dev.pawnpaths.explain.Table;
import dev.pawnpaths.input.Draw;
import dev.pawnpaths.input.Questions;
import dev.pawnpaths.quiz.Question;

/** {@code /v1/quiz/question}. */
final class QuestionRoute {
  private QuestionRoute() {}

  static Response respond(Call call) {
    if (Questions.isGiven(call.fields())) {
      Question question = Questions.given(call.fields(), call.sheets());
      Table.refuseIfTooLarge(question.board());
      return call.translated(call.json(new QuestionReply(question, call.language(), null)));
    }
    Draw draw = Draw.of(call.fields());
    Question question = draw.questions(1, call.budget()).get(0);
    Response response =
        call.translated(call.json(new QuestionReply(question, call.language(), draw.seed())));
    return draw.picked() ? response.uncached() : response;
  }
}
