package dev.pawnpaths.api;

import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.input.Boards;
import dev.pawnpaths.input.Fields;
import dev.pawnpaths.input.JsonReader;
import dev.pawnpaths.input.Languages;
import dev.pawnpaths.input.Payload;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The route table. Each route is declared here and nowhere else: its path, its methods, the fields
 * that it takes, and in {@link #answer} the class that answers it. That class is loaded when it is
 * first called, so the other routes cost {@code /v1/count} nothing.
 */
public enum Route {
  COUNT("/v1/count", "GET POST", Payload.BOARD, Boards.TASK_FIELDS),
  BATCH("/v1/batch", "POST", Payload.BOARDS, List.of("boards", "modulus", "method")),
  EXPLAIN("/v1/explain", "GET POST", Payload.BOARD, Boards.TASK_FIELDS),
  PATH("/v1/path", "GET POST", Payload.BOARD, Fields.and(Boards.FIELDS, "index")),
  PICTURE("/v1/board.svg", Fields.and(Boards.FIELDS, "id", "controlled", "counts", "index")),
  QUESTION("/v1/quiz/question", Fields.and(Boards.FIELDS, "id", "level", "seed")),
  GRADE(
      "/v1/quiz/grade", "POST", Payload.BOARD, Fields.and(Boards.FIELDS, "id", "answer", "table")),
  SOLUTION("/v1/quiz/solution", Fields.and(Boards.FIELDS, "id")),
  EXPORT("/v1/quiz/export", List.of("format", "level", "seed", "count")),
  PLAYGROUND("/"),
  PLAYGROUND_SCRIPT("/playground.js"),
  FRAME("/quiz"),
  FRAME_SCRIPT("/frame.js"),
  ELEMENT("/pawn-quiz.js"),
  OPENAPI("/openapi.json"),
  CHECK("/v1/check", "POST", Payload.FIELDS, List.of("runs")),
  CHECK_PAGE("/check"),
  PROGRAM("/v1/program", List.of("language", "method")),
  JUDGE("/v1/judge/export", List.of("format", "seed")),
  WORKSHEET("/worksheet", List.of("level", "seed", "count")),
  TEACH_PAGE("/teach");

  /**
   * What a new copy of the function is usually asked first. The handler rehearses these as it
   * starts.
   */
  public static final List<String> FIRST_REQUESTS =
      List.of("/v1/count?n=6&m=6&x=3&y=3", "/v1/quiz/question?seed=a");

  private Response answer(Call call) {
    return switch (this) {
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
      case PROGRAM -> ProgramRoute.respond(call);
      case JUDGE -> JudgeRoute.respond(call);
      case WORKSHEET -> WorksheetRoute.respond(call);
      case PLAYGROUND -> FileRoute.respond(call, "learn.html");
      case PLAYGROUND_SCRIPT -> FileRoute.respond(call, "playground.js");
      case FRAME -> FileRoute.respond(call, "quiz.html");
      case FRAME_SCRIPT -> FileRoute.respond(call, "frame.js");
      case ELEMENT -> FileRoute.respond(call, "pawn-quiz.js");
      case CHECK_PAGE -> FileRoute.respond(call, "check.html");
      case TEACH_PAGE -> FileRoute.respond(call, "teach.html");
      case OPENAPI -> FileRoute.respond(call, "openapi.json");
    };
  }

  private final String path;
  private final String allow;
  private final Payload payload;

  /** Empty for a file, which ignores its query: links pick up fields of other sites'. */
  @SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
  private final List<String> fields;

  /** A file. */
  Route(String path) {
    this(path, List.of());
  }

  /** A route that takes no body. */
  Route(String path, List<String> fields) {
    this(path, "GET", Payload.BOARD, fields);
  }

  /** HEAD comes with GET, OPTIONS with every route, and {@code lang} with all that take fields. */
  Route(String path, String methods, Payload payload, List<String> fields) {
    this.path = path;
    this.allow = methods.replace("GET", "GET HEAD").replace(" ", ", ") + ", OPTIONS";
    this.payload = payload;
    this.fields = fields.isEmpty() ? fields : Fields.and(fields, "lang");
  }

  /** A trailing slash changes nothing. */
  public static @Nullable Route at(String path) {
    String bare =
        path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    for (Route route : values()) {
      if (bare.equals(route.path)) {
        return route;
      }
    }
    return path.isEmpty() ? at("/") : null;
  }

  /** Reads the body into the call's fields, and answers. */
  Response respond(Call call) {
    if (fields.isEmpty()) {
      return answer(call);
    }
    if (!call.request().isRead()) {
      payload.read(Body.of(call.request()).text(), call.fields(), call.sheets());
    } else if (call.request().body().length > 0) {
      throw InvalidInput.unreadable("http.getBody");
    }
    return checkAndAnswer(call);
  }

  /** A direct invocation has no path. It is a batch if it has {@code boards}, and else a count. */
  static Response respondDirect(Call call) {
    return readDirect(call).checkAndAnswer(call);
  }

  private static Route readDirect(Call call) {
    Object event = JsonReader.read(Body.decode(call.request().body()).text());
    Route route = Fields.isIn(event, "boards") ? BATCH : COUNT;
    route.payload.add(event, call.fields(), call.sheets());
    return route;
  }

  private Response checkAndAnswer(Call call) {
    call.fields().refuseUnknown(fields);
    if (call.fields().has("lang")) {
      // Refuses a language that we lack, even where the reply has no words.
      Languages.named(call.fields());
    }
    return answer(call);
  }

  public String path() {
    return path;
  }

  /** The methods, as the Allow header lists them. */
  String allow() {
    return allow;
  }

  boolean allows(String method) {
    return List.of(allow.replace(" ", "").split(",", -1)).contains(method);
  }

  List<String> fields() {
    return fields;
  }
}
