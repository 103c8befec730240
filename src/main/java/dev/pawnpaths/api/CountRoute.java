package dev.pawnpaths.api;

import dev.pawnpaths.input.Boards;

/** {@code /v1/count}. */
final class CountRoute {
  private CountRoute() {}

  static Response respond(Call call) {
    CountReply count =
        CountReply.of(
            Boards.task(call.fields(), call.sheets()), call.budget(), CountReply.MAX_BYTES);
    Response response =
        call.request().wantsText()
            ? call.text("text/plain", count.paths() + "\n")
            : call.json(count);
    return response.varying("Accept");
  }
}
