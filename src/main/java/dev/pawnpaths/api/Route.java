package dev.pawnpaths.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The paths that are served, and their methods. */
public enum Route {
  COUNT("/v1/count", "GET", "HEAD", "POST", "OPTIONS"),
  BATCH("/v1/batch", "POST", "OPTIONS"),
  EXPLAIN("/v1/explain", "GET", "HEAD", "POST", "OPTIONS"),
  PATH("/v1/path", "GET", "HEAD", "POST", "OPTIONS"),
  PICTURE("/v1/board.svg", "GET", "HEAD", "OPTIONS"),
  QUESTION("/v1/quiz/question", "GET", "HEAD", "OPTIONS"),
  GRADE("/v1/quiz/grade", "POST", "OPTIONS"),
  SOLUTION("/v1/quiz/solution", "GET", "HEAD", "OPTIONS"),
  EXPORT("/v1/quiz/export", "GET", "HEAD", "OPTIONS"),
  PLAYGROUND("/", "GET", "HEAD", "OPTIONS"),
  PLAYGROUND_SCRIPT("/playground.js", "GET", "HEAD", "OPTIONS"),

  FRAME("/quiz", "GET", "HEAD", "OPTIONS"),
  FRAME_SCRIPT("/frame.js", "GET", "HEAD", "OPTIONS"),
  ELEMENT("/pawn-quiz.js", "GET", "HEAD", "OPTIONS"),
  OPENAPI("/openapi.json", "GET", "HEAD", "OPTIONS");

  private final String path;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> methods;

  Route(String path, String... methods) {
    this.path = path;
    this.methods = List.of(methods);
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
    return path.isEmpty() ? PLAYGROUND : null;
  }

  public String path() {
    return path;
  }

  List<String> methods() {
    return methods;
  }
}
