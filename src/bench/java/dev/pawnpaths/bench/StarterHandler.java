package dev.pawnpaths.bench;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.amazonaws.services.lambda.runtime.logging.LogLevel;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pawnpaths.board.Board;
import dev.pawnpaths.count.Budget;
import dev.pawnpaths.count.Count;
import dev.pawnpaths.count.Method;
import dev.pawnpaths.count.Task;
import java.io.UncheckedIOException;
import java.util.Map;

/** The same count, written as starter projects are: a typed handler and an ObjectMapper. */
public final class StarterHandler
    implements RequestHandler<APIGatewayV2HTTPEvent, APIGatewayV2HTTPResponse> {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  public record Input(int n, int m, int x, int y) {}

  public record Output(String paths, Board board, String method) {}

  @Override
  public APIGatewayV2HTTPResponse handleRequest(APIGatewayV2HTTPEvent event, Context context) {
    Input input = MAPPER.convertValue(event.getQueryStringParameters(), Input.class);
    Board board = Board.classic(input.n(), input.m(), input.x(), input.y());
    Count count = Count.of(new Task(board, Task.EXACT, Method.AUTO), new Budget(Budget.MAX_MILLIS));
    context.getLogger().log("counted", LogLevel.INFO);
    try {
      String body =
          MAPPER.writeValueAsString(
              new Output(count.paths().toString(), board, count.method().toString()));
      return APIGatewayV2HTTPResponse.builder()
          .withStatusCode(200)
          .withHeaders(Map.of("content-type", "application/json"))
          .withBody(body)
          .build();
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
