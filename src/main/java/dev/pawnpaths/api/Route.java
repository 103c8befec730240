package dev.pawnpaths.api;

import dev.pawnpaths.input.Boards;
import dev.pawnpaths.input.Fields;
import dev.pawnpaths.input.Payload;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The route table: each route's path, its methods, and the fields that it takes. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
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
  FRAME("/quiz"),
  ELEMENT("/pawn-quiz.js"),
  OPENAPI("/openapi.json"),
  CHECK("/v1/check", "POST", Payload.SOURCE, List.of("source", "runs", "judge")),
  CHECK_PAGE("/check"),
  PROGRAM("/v1/program", Fields.and(Boards.FIELDS, "language", "method")),
  JUDGE("/v1/judge/export", List.of("format", "seed")),
  WORKSHEET("/worksheet", List.of("level", "seed", "count", "v")),
  TEACH_PAGE("/teach"),
  ELEMENT_TYPES("/pawn-quiz.d.ts"),
  HEALTH("/v1/health", List.of()),
  RUN("/v1/run", "POST", Payload.SOURCE, List.of("source", "input"));

  /**
   * What a new copy of the function is usually asked first. The handler rehearses these as it
   * starts.
   */
  public static final List<String> FIRST_REQUESTS =
      List.of("/v1/count?n=6&m=6&x=3&y=3", "/v1/quiz/question?seed=a");

  /**
   * What is too slow to rehearse at every start, but costs nothing before a SnapStart snapshot: a
   * wrong answer, and a program that has the horse's jumps wrong.
   */
  public static final List<String> SNAPSHOT_POSTS =
      List.of(
          "/v1/quiz/grade?board=8+6+0+4&answer=1000",
          "/v1/check?source=%23include <iostream>%0Ausing namespace std;%0Along long f[23][23]; int"
              + " n, m, x, y;%0Aint main() { cin >> n >> m >> x >> y;%0Af[0][1] = 1; for (int i ="
              + " 0; i <= n; i%2B%2B) for (int j = 0; j <= m; j%2B%2B) {%0Aint d = (i - x) * (i -"
              + " x) %2B (j - y) * (j - y);%0Aif (d != 0 and d != 4) f[i %2B 1][j %2B 1] = f[i][j"
              + " %2B 1] %2B f[i %2B 1][j]; }%0Acout << f[n %2B 1][m %2B 1] << endl; }");

  /** A query may give each of these many times, and every value counts. */
  static final List<String> REPEATABLE_FIELDS = List.of("horse", "horses", "blocked");

  private final String path;
  private final List<String> methods;
  private final Payload payload;
  private final List<String> fields;

  /**
   * A file, which ignores its query. It is the only kind of route that does not take {@code lang}.
   */
  Route(String path) {
    this.path = path;
    this.methods = List.of("GET", "HEAD", "OPTIONS");
    this.payload = Payload.FIELDS;
    this.fields = List.of();
  }

  /** A route that takes no body. */
  Route(String path, List<String> fields) {
    this(path, "GET", Payload.FIELDS, fields);
  }

  /** HEAD comes with GET, and OPTIONS and {@code lang} come with every such route. */
  Route(String path, String methods, Payload payload, List<String> fields) {
    this.path = path;
    this.methods = List.of((methods.replace("GET", "GET HEAD") + " OPTIONS").split(" ", -1));
    this.payload = payload;
    this.fields = Fields.and(fields, "lang");
  }

  /** A trailing slash changes nothing. */
  static @Nullable Route at(String path) {
    String bare =
        path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    for (Route route : values()) {
      if (bare.equals(route.path)) {
        return route;
      }
    }
    return path.isEmpty() ? at("/") : null;
  }

  /** The route at the first of these paths that has one. */
  static @Nullable Route atFirst(List<String> paths) {
    for (String path : paths) {
      Route route = at(path);
      if (route != null) {
        return route;
      }
    }
    return null;
  }

  public String path() {
    return path;
  }

  /** The methods, as the Allow header lists them. */
  String allow() {
    return String.join(", ", methods);
  }

  boolean allows(String method) {
    return methods.contains(method);
  }

  Payload payload() {
    return payload;
  }

  List<String> fields() {
    return fields;
  }

  /** A file has no fields, and reads no body. */
  boolean checksFields() {
    return !fields.isEmpty();
  }

  /**
   * Only programs call the API. People pass on links to pages, which pick up other sites' fields.
   */
  boolean refusesUnknownFields() {
    return path.startsWith("/v1/");
  }
}
