package dev.pawnpaths.api;

/**
 * Which class answers each route. A class is loaded when it is first called, so the other routes
 * cost a request nothing.
 */
final class Routes {
  private Routes() {}

  static Response respond(Route route, Call call) {
    return switch (route) {
      case COUNT -> CountRoute.respond(call);
      case BATCH -> BatchRoute.respond(call);
      case EXPLAIN -> ExplainRoute.respond(call);
      case PATH -> PathRoute.respond(call);
      case PICTURE -> PictureRoute.respond(call);
      case QUESTION -> QuestionRoute.respond(call);
      case GRADE -> GradeRoute.respond(call);
      case SOLUTION -> SolutionRoute.respond(call);
      case EXPORT -> ExportRoute.respond(call);
      case CHECK -> CheckRoute.respond(call);
      case RUN -> RunRoute.respond(call);
      case PROGRAM -> ProgramRoute.respond(call);
      case JUDGE -> JudgeRoute.respond(call);
      case WORKSHEET -> WorksheetRoute.respond(call);
      case HEALTH -> HealthRoute.respond(call);
      case PLAYGROUND -> FileRoute.respond(call, "learn.html");
      case FRAME -> FileRoute.respond(call, "quiz.html");
      case ELEMENT -> FileRoute.respond(call, "pawn-quiz.js");
      case ELEMENT_TYPES -> FileRoute.respond(call, "pawn-quiz.d.ts");
      case CHECK_PAGE -> FileRoute.respond(call, "check.html");
      case TEACH_PAGE -> FileRoute.respond(call, "teach.html");
      case OPENAPI -> FileRoute.respond(call, "openapi.json");
    };
  }
}
