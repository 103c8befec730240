package dev.pawnpaths.local;

import dev.pawnpaths.api.Response;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;

/** Carries each request to the gateway and its response back, within limits on time and memory. */
final class Exchanges extends org.eclipse.jetty.server.Handler.Abstract {
  /**
   * Every response says this, so a client does not reuse a connection that we are about to close.
   */
  static final int KEEP_ALIVE_SECONDS = 60;

  /** From a request's headers to the end of its response, however slowly the bytes trickle. */
  private static final int DEADLINE_SECONDS = 60;

  /** Any exchange may hold this much, which is enough for a usual request and its reply. */
  private static final int OWN_BYTES = 64 << 10;

  /** What larger ones may hold between them. */
  private final Semaphore sharedBytes = new Semaphore(48 << 20);

  private final LocalGateway gateway;

  Exchanges(LocalGateway gateway) {
    this.gateway = gateway;
  }

  @Override
  public boolean handle(
      org.eclipse.jetty.server.Request request,
      org.eclipse.jetty.server.Response response,
      Callback done) {
    new Exchange(request, response, done).read();
    return true;
  }

  private final class Exchange {
    private final org.eclipse.jetty.server.Request request;
    private final org.eclipse.jetty.server.Response response;
    private final Callback done;
    private final AtomicInteger borrowed = new AtomicInteger();
    private ByteArrayOutputStream body = new ByteArrayOutputStream();
    private boolean noRoom;

    Exchange(
        org.eclipse.jetty.server.Request request,
        org.eclipse.jetty.server.Response response,
        Callback done) {
      this.request = request;
      this.response = response;
      Runnable hangUp = request.getConnectionMetaData().getConnection().getEndPoint()::close;
      Scheduler.Task deadline =
          request
              .getComponents()
              .getScheduler()
              .schedule(hangUp, DEADLINE_SECONDS, TimeUnit.SECONDS);
      this.done =
          Callback.from(
              () -> {
                deadline.cancel();
                sharedBytes.release(borrowed.getAndSet(0));
              },
              done);
    }

    /** Whether there is room to hold this many bytes in all. */
    private boolean hold(int bytes) {
      int more = Math.max(0, bytes - OWN_BYTES - borrowed.get());
      boolean room = sharedBytes.tryAcquire(more);
      borrowed.addAndGet(room ? more : 0);
      return room;
    }

    /** A refused body is still read to its end, or its sender would see a broken connection. */
    void read() {
      for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
        if (Content.Chunk.isFailure(chunk)) {
          done.failed(chunk.getFailure());
          return;
        }
        byte[] bytes =
            new byte[Math.min(chunk.remaining(), LocalGateway.MAX_EVENT_BYTES + 1 - body.size())];
        chunk.get(bytes, 0, bytes.length);
        boolean last = chunk.isLast();
        chunk.release();
        noRoom = noRoom || !hold(body.size() + bytes.length);
        body.write(bytes, 0, noRoom ? 0 : bytes.length);
        if (last) {
          Response reply = noRoom ? null : answer();
          write(
              reply != null && hold(reply.body().length)
                  ? reply
                  : LocalGateway.error(503, "Service Unavailable"));
          return;
        }
      }
      request.demand(this::read);
    }

    private Response answer() {
      Map<String, String> headers = new LinkedHashMap<>();
      for (HttpField header : request.getHeaders()) {
        headers.merge(
            header.getLowerCaseName(), header.getValue(), (first, second) -> first + "," + second);
      }
      byte[] bytes = body.toByteArray();
      body = new ByteArrayOutputStream();
      // Jetty drops the body of a reply to HEAD, but needs to see it to give its length.
      return gateway.send(
          request.getMethod().equals("HEAD") ? "GET" : request.getMethod(),
          request.getHttpURI().getDecodedPath(),
          Objects.requireNonNullElse(request.getHttpURI().getQuery(), ""),
          headers,
          bytes);
    }

    private void write(Response reply) {
      response.setStatus(reply.status());
      reply.headers().forEach(response.getHeaders()::put);
      response.getHeaders().put("keep-alive", "timeout=" + KEEP_ALIVE_SECONDS);
      response.write(true, ByteBuffer.wrap(reply.body()), done);
    }
  }
}
