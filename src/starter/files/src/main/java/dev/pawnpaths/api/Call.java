package dev.pawnpaths.api;

import dev.pawnpaths.input.Fields;
import dev.pawnpaths.input.Payload;
import dev.pawnpaths.input.SavedText;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.work.Budget;

/** One request on its way through a route: its fields, and what it may still spend. */
record Call(Request request, Budget budget, Fields fields) {
  Call(Request request, Budget budget) {
    this(request, budget, new Fields());
  }

  /**
   * Adds the body's fields to the query's. All routes read a body alike, until one needs to differ.
   */
  void readBody(Route route) {
    Payload.read(Body.of(request).text(), fields);
  }

  /** Reads a direct invocation, and chooses the route that answers it. */
  Route readEvent() {
    Payload.read(SavedText.decode(request.body()), fields);
    return Route.HELLO;
  }

  Language language() {
    return request.language(fields);
  }

  Response json(JsonObject reply) {
    return Response.text(200, "application/json", reply.toJson());
  }

  /** Marks a response whose words are in {@link #language}. */
  Response translated(Response response) {
    return response.inLanguage(language());
  }
}
