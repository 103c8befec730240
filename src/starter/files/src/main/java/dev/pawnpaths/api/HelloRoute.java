package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.text.Language;
import java.io.IOException;

/** {@code /hello}. */
final class HelloRoute {
  private record Reply(String message) implements JsonObject {
    @Override
    public void writeMembers(JsonGenerator out) throws IOException {
      out.writeStringField("message", message);
    }
  }

  private HelloRoute() {}

  static Response respond(Call call) {
    String name = call.fields().text("name");
    Language language = call.language();
    String message =
        name == null ? language.text("hello.world") : language.text("hello.name", name);
    return call.translated(call.json(new Reply(message)));
  }
}
