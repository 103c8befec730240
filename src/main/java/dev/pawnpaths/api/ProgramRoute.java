package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.count.Method;
import dev.pawnpaths.input.Boards;
import dev.pawnpaths.render.BoardProgram;
import dev.pawnpaths.render.ModelProgram;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** {@code /v1/program}. */
final class ProgramRoute {
  private record Reply(ModelProgram program) implements JsonObject {
    @Override
    public void writeMembers(JsonGenerator out) throws IOException {
      out.writeStringField("source", program.source());
      out.writeObjectFieldStart("lines");
      for (Map.Entry<String, Integer> line : program.lines().entrySet()) {
        out.writeNumberField(line.getKey(), line.getValue());
      }
      out.writeEndObject();
    }
  }

  private ProgramRoute() {}

  static Response respond(Call call) {
    ModelProgram.Code code =
        call.fields()
            .choice("language", List.of(ModelProgram.Code.values()), ModelProgram.Code.CPP);
    Method method = call.fields().choice("method", ModelProgram.METHODS, Method.TABLE);
    ModelProgram program =
        Boards.FIELDS.stream().anyMatch(call.fields()::has)
            ? BoardProgram.of(
                code, method, call.language(), Boards.read(call.fields(), call.sheets()))
            : ModelProgram.of(code, method, call.language());
    return call.translated(call.json(new Reply(program)));
  }
}
