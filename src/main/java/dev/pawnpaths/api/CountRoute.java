package dev.pawnpaths.api;

import dev.pawnpaths.count.Task;
import dev.pawnpaths.input.Boards;

/** {@code /v1/count}. */
final class CountRoute {
  private CountRoute() {}

  static Response respond(Call call) {
    Task task = Boards.task(call.fields(), call.sheets());
    call.finishReading();
    CountReply count = CountReply.of(task, call.budget(), CountReply.MAX_BYTES);
    Response response =
        call.request().wantsText()
            ? call.text("text/plain", count.paths() + "\n")
            : call.json(count);
    return response.varying("Accept");
  }
}
