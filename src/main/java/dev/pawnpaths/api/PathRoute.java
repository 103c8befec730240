package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.explain.Table;
import dev.pawnpaths.input.Boards;
import java.io.IOException;
import java.math.BigInteger;

/** {@code /v1/path}. */
final class PathRoute {
  /** To fill the table from each end, and walk it. */
  private static final int PASSES = 4;

  private record Reply(String moves, BigInteger index, Table table) implements JsonObject {
    @Override
    public void writeMembers(JsonGenerator out) throws IOException {
      out.writeStringField("moves", moves);
      out.writeStringField("index", index.toString());
      out.writeStringField("paths", table.paths().toString());
      new BoardReply(table.board()).writeField("board", out);
    }
  }

  private PathRoute() {}

  static Response respond(Call call) {
    Board board = Boards.read(call.fields(), call.sheets());
    BigInteger index = call.fields().bigNumber("index");
    Table table = Table.of(board, PASSES, call.budget());
    return call.json(new Reply(table.path(index), index, table));
  }
}
