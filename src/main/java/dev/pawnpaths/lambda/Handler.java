package dev.pawnpaths.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.pawnpaths.api.Api;
import dev.pawnpaths.api.Body;
import dev.pawnpaths.api.Json;
import dev.pawnpaths.api.Problem;
import dev.pawnpaths.api.Request;
import dev.pawnpaths.api.Response;
import dev.pawnpaths.api.Route;
import dev.pawnpaths.count.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The function's entry point. It takes the event as bytes, which spares the runtime's reflection
 * and lets it tell the formats apart. It keeps nothing between requests, so it is safe to share
 * between threads and to snapshot.
 */
public final class Handler implements RequestStreamHandler {
  /**
   * An event too long to be a board must be an HTTP event: one long body and a few other values.
   */
  private static final int MAX_ENVELOPE_VALUES = 10_000;

  private final Api api;

  public Handler() {
    this(System.getenv("WORK_LIMIT_MILLIS"));
  }

  Handler(@Nullable String workLimitMillis) {
    api = new Api(workLimitMillis == null ? Budget.MAX_MILLIS : workLimit(workLimitMillis));
  }

  private static int workLimit(String setting) {
    int millis;
    try {
      millis = Integer.parseInt(setting.strip());
    } catch (NumberFormatException e) {
      millis = 0;
    }
    if (millis < 1 || millis > Budget.MAX_MILLIS) {
      throw new IllegalArgumentException(
          "WORK_LIMIT_MILLIS must be a whole number from 1 to " + Budget.MAX_MILLIS + ".");
    }
    return millis;
  }

  @Override
  public void handleRequest(InputStream in, OutputStream out, Context context) throws IOException {
    LogLine log = new LogLine();
    out.write(Json.write(reply(in.readAllBytes(), log)).getBytes(UTF_8));
    log.write(context);
  }

  private Object reply(byte[] bytes, LogLine log) {
    try {
      boolean oversized = bytes.length > Body.MAX_BYTES;
      Object json =
          Json.read(Body.decode(bytes).text(), oversized ? MAX_ENVELOPE_VALUES : Integer.MAX_VALUE);
      Members event = new Members(json);
      if (event.has("httpMethod") || event.object("requestContext").has("http")) {
        return httpReply(event, log);
      }
      if (oversized) {
        throw Problem.tooLarge();
      }
      return api.invoke(json);
    } catch (RuntimeException | VirtualMachineError failure) {
      return log.refuse(failure).json();
    }
  }

  private Object httpReply(Members event, LogLine log) {
    boolean v1 = event.has("httpMethod");
    String method =
        v1
            ? event.text("httpMethod")
            : event.object("requestContext").object("http").text("method");
    Route route = null;
    Response response;
    try {
      Request request =
          v1
              ? PayloadV1.request(PayloadV1.event(event))
              : PayloadV2.request(PayloadV2.event(event));
      route = Route.at(request.path());
      response = api.respond(request);
    } catch (RuntimeException | VirtualMachineError failure) {
      response = Api.refusal(log.refuse(failure), route);
    }
    log.http(method, route, response.status());
    return Gateway.reply(response, !method.equals("HEAD"));
  }
}
