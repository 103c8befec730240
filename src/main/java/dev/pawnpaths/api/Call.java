package dev.pawnpaths.api;

import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.count.Budget;
import dev.pawnpaths.input.Fields;
import dev.pawnpaths.input.Languages;
import dev.pawnpaths.input.Sheets;
import dev.pawnpaths.quiz.Language;

/** One request on its way through a route: its fields, and what it may still spend. */
record Call(Request request, Budget budget, Fields fields, Sheets sheets) {
  /** For reading a byte, and echoing it. */
  private static final double NANOS_PER_BYTE = 150;

  /**
   * As much query and headers as a gateway lets through is free. Only a direct caller sends more.
   */
  private static final int FREE_HEAD_BYTES = 10_240;

  Call(Request request, Budget budget) {
    this(request, budget, new Fields(), new Sheets(budget));
  }

  /** Reads the query, and charges for the request's size before its body is read. */
  void begin() {
    fields.addForm(request.query());
    if (request.body().length > Body.MAX_BYTES) {
      throw Problem.tooLarge();
    }
    long bytes = request.body().length + Math.max(0, request.headBytes() - FREE_HEAD_BYTES);
    budget.charge(NANOS_PER_BYTE * bytes, "body", "work.advice.body");
  }

  /** The language that {@code lang} names, or else Accept-Language, or else English. */
  Language language() {
    Language named = Languages.named(fields);
    return named != null ? named : accepted();
  }

  /** The same, but a bad {@code lang} is passed over: it may be the very thing that is refused. */
  Language languageForRefusal() {
    try {
      return language();
    } catch (InvalidInput e) {
      return accepted();
    }
  }

  private Language accepted() {
    return Languages.first(Preferences.of(request.header("accept-language")));
  }

  /** The reply, with the lines that were passed over. */
  Response json(JsonObject reply) {
    JsonObject whole =
        sheets.skipped().isEmpty() ? reply : new WithSkipped(reply, sheets.skipped());
    return Response.text(200, "application/json", whole.toJson());
  }

  /** A reply that is not JSON. A header gives the numbers of the lines that were passed over. */
  Response text(String type, String body) {
    Response response = Response.text(200, type, body);
    return sheets.skipped().isEmpty()
        ? response
        : response.with("skipped-lines", WithSkipped.numbers(sheets.skipped()));
  }

  /** Marks a response whose words are in {@link #language}. */
  Response translated(Response response) {
    return response.with("content-language", language().toString()).varying("Accept-Language");
  }
}
