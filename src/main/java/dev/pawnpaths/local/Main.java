package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.api.Body;
import dev.pawnpaths.api.Json;
import dev.pawnpaths.api.Response;
import dev.pawnpaths.lambda.Handler;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.BindException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The command line. */
public final class Main {
  private static final int OK = 0;
  private static final int REFUSED = 1;
  private static final int MISUSED = 2;

  private static final String HELP =
      """
      Counts the paths of a pawn past a horse.

      Usage: java -jar pawn-paths.jar COMMAND

        count [N M X Y]    Count that board, or each board on standard input: a line
                           such as 6 6 3 3, rows of a spreadsheet, or {"boards":[...]}
        invoke EVENT_FILE  Send a Lambda event to the handler; - is standard input
        serve [--port P] [--stage NAME]
                           Serve the API and the pages on 127.0.0.1. The port is 3000
                           unless given, and 0 takes any free one

      Exit code: 0 answered; 1 refused, wholly or in part; 2 wrong usage, file or port.
      """;

  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;

  Main(InputStream in, PrintStream out, PrintStream err) {
    this.in = in;
    this.out = out;
    this.err = err;
  }

  public static void main(String[] args) {
    int code = new Main(System.in, System.out, System.err).run(List.of(args));
    // After serve, the server's threads keep the process alive.
    if (code != OK) {
      System.exit(code);
    }
  }

  int run(List<String> args) {
    if (args.contains("--help") || args.contains("-h") || args.equals(List.of("help"))) {
      out.print(HELP);
      return OK;
    }
    if (args.isEmpty()) {
      err.print(HELP);
      return MISUSED;
    }
    List<String> rest = args.subList(1, args.size());
    try {
      return switch (args.get(0)) {
        case "count" -> count(rest);
        case "invoke" -> invoke(rest);
        case "serve" -> serve(rest);
        default ->
            throw new IllegalArgumentException(args.get(0) + " is not a command. See --help.");
      };
    } catch (IllegalArgumentException | IOException e) {
      err.println("error: " + e.getMessage());
      return MISUSED;
    }
  }

  private int count(List<String> args) throws IOException {
    if (args.stream().anyMatch(arg -> arg.startsWith("--"))) {
      throw new IllegalArgumentException("count has no options. See --help.");
    }
    byte[] input =
        args.isEmpty() ? in.readNBytes(Body.MAX_BYTES + 1) : String.join(" ", args).getBytes(UTF_8);
    Response response =
        new LocalGateway(function(line -> {}), LocalGateway.DEFAULT_STAGE)
            .send("POST", "/v1/batch", "", Map.of("accept", "text/plain"), input);
    String text = new String(response.body(), UTF_8);
    if (response.status() != 200) {
      err.println(
          "error: "
              + (Json.read(text, Integer.MAX_VALUE) instanceof Map<?, ?> problem
                      && problem.containsKey("detail")
                  ? problem.get("detail")
                  : text));
      return REFUSED;
    }
    List<String> lines = text.lines().toList();
    int code = OK;
    for (String line : lines) {
      if (line.startsWith("error")) {
        err.println(line);
        code = REFUSED;
        // The answers must stay in step with the boards.
        out.print(lines.size() > 1 ? "error\n" : "");
      } else {
        out.print(line + "\n");
      }
    }
    return code;
  }

  private int invoke(List<String> args) throws IOException {
    if (args.size() != 1) {
      throw new IllegalArgumentException(
          "invoke takes one event file, such as events/direct.json.");
    }
    byte[] event;
    try (InputStream file = args.get(0).equals("-") ? in : new FileInputStream(args.get(0))) {
      event = file.readNBytes(LocalGateway.MAX_EVENT_BYTES + 1);
    }
    byte[] reply = function(err::print).invoke(event);
    out.writeBytes(reply);
    out.println();
    return isRefusal(Json.read(new String(reply, UTF_8), Integer.MAX_VALUE)) ? REFUSED : OK;
  }

  private static boolean isRefusal(@Nullable Object reply) {
    return reply instanceof Map<?, ?> json
        && (json.containsKey("code")
            || json.containsKey("problem")
            || (json.get("statusCode") instanceof Integer status && status >= 400)
            || (json.get("results") instanceof List<?> results
                && results.stream().anyMatch(Main::isRefusal)));
  }

  private int serve(List<String> args) throws IOException {
    int port = 3000;
    String stage = LocalGateway.DEFAULT_STAGE;
    List<String> words = args.stream().flatMap(arg -> List.of(arg.split("=", 2)).stream()).toList();
    for (int i = 0; i < words.size(); i += 2) {
      String value = i + 1 < words.size() ? words.get(i + 1) : "";
      if (words.get(i).equals("--port")
          && value.matches("\\d{1,5}")
          && Integer.parseInt(value) <= 65_535) {
        port = Integer.parseInt(value);
      } else if (words.get(i).equals("--stage") && value.matches("[\\w-]+")) {
        stage = value;
      } else {
        throw new IllegalArgumentException(
            "serve takes --port 0 to 65535 and --stage NAME, not "
                + (words.get(i) + " " + value).strip()
                + ".");
      }
    }
    try {
      out.println(
          "Serving " + new Server(new LocalGateway(function(err::print), stage), port).url() + "/");
    } catch (BindException e) {
      throw new IOException("Port " + port + " is not free. Choose another with --port.", e);
    }
    return OK;
  }

  private static LocalFunction function(Consumer<String> log) {
    return new LocalFunction(new Handler(), log);
  }
}
