package dev.pawnpaths.api;

/** Which class answers each route. A class is loaded only when it is first called. */
final class Routes {
  private Routes() {}

  static Response respond(Route route, Call call) {
    return switch (route) {
      case HELLO -> HelloRoute.respond(call);
    };
  }
}
