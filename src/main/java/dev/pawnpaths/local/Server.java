package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pawnpaths.api.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Puts a {@link LocalGateway} on a port that only this machine can reach. */
public final class Server implements AutoCloseable {
  /** As many as a new AWS account may run at once. */
  private static final int THREADS = 10;

  private final LocalGateway gateway;
  private final HttpServer http;
  private final ExecutorService threads;

  /** Port 0 takes any free port. */
  public Server(LocalGateway gateway, int port) throws IOException {
    // Or each reply on a kept connection waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    this.gateway = gateway;
    http =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 256);
    threads = Executors.newFixedThreadPool(THREADS);
    http.setExecutor(threads);
    http.createContext("/", this::exchange);
    http.start();
  }

  /** With no slash at the end. */
  public String url() {
    String stage = gateway.stage().equals(LocalGateway.DEFAULT_STAGE) ? "" : "/" + gateway.stage();
    return "http://127.0.0.1:" + http.getAddress().getPort() + stage;
  }

  private void exchange(HttpExchange exchange) throws IOException {
    try (exchange) {
      Map<String, String> headers = new LinkedHashMap<>();
      exchange
          .getRequestHeaders()
          .forEach(
              (name, values) ->
                  headers.put(name.toLowerCase(Locale.ROOT), String.join(",", values)));
      byte[] body = exchange.getRequestBody().readNBytes(LocalGateway.MAX_EVENT_BYTES + 1);
      // A client that is still sending would see a broken connection, and not the refusal.
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
      String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
      Response response =
          gateway.send(
              exchange.getRequestMethod(),
              exchange.getRequestURI().getPath(),
              new String(query.getBytes(ISO_8859_1), UTF_8),
              headers,
              body);
      response.headers().forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(
          response.status(), response.body().length == 0 ? -1 : response.body().length);
      if (response.body().length > 0) {
        exchange.getResponseBody().write(response.body());
      }
    }
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdown();
  }
}
