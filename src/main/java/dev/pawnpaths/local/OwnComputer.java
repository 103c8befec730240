package dev.pawnpaths.local;

import dev.pawnpaths.api.Response;
import dev.pawnpaths.input.Form;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Serves what lies under {@code /local}, which is only for the teacher's own page on the computer
 * that runs the jar.
 */
final class OwnComputer extends org.eclipse.jetty.server.Handler.Abstract {
  /** Any other name may be another site's, which its owner has pointed at this computer. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(?i)(?:localhost|127\\.0\\.0\\.1|\\[::1])(?::\\d++)?");

  private final HomeworkRoutes homework = new HomeworkRoutes();
  private final Server server;
  private final String prefix;

  private final @Nullable Runnable showWindow;

  /** {@code showWindow} is null if the server has none. */
  OwnComputer(Server server, @Nullable Runnable showWindow) {
    this.server = server;
    this.showWindow = showWindow;
    prefix = server.root() + "/local/";
  }

  @Override
  public boolean handle(
      org.eclipse.jetty.server.Request request,
      org.eclipse.jetty.server.Response response,
      Callback done)
      throws IOException {
    String path = Objects.requireNonNullElse(request.getHttpURI().getDecodedPath(), "");
    if (!path.startsWith(prefix)) {
      return false;
    }
    Response reply =
        Replies.refusal(
            403,
            "not_own_computer",
            "Only the page Teach, on the computer that runs the jar, may ask this.");
    if (isOwn(request)) {
      InputStream body = Content.Source.asInputStream(request);
      reply =
          answer(
              request.getMethod().equals("POST"),
              List.of(path.substring(prefix.length()).split("/", -1)),
              Objects.requireNonNullElse(request.getHttpURI().getQuery(), ""),
              body);
      // A browser reads no refusal until it has sent all.
      body.transferTo(OutputStream.nullOutputStream());
    }
    response.setStatus(reply.status());
    reply.headers().forEach(response.getHeaders()::put);
    response.write(true, ByteBuffer.wrap(reply.body()), done);
    return true;
  }

  /**
   * A browser tells which site asks, and a proxy on this computer tells that it asks for someone
   * else.
   */
  private static boolean isOwn(org.eclipse.jetty.server.Request request) {
    HttpFields headers = request.getHeaders();
    String host = Objects.requireNonNullElse(headers.get("host"), "");
    return request.getConnectionMetaData().getRemoteSocketAddress()
            instanceof InetSocketAddress peer
        && peer.getAddress().isLoopbackAddress()
        && OWN_HOST.matcher(host).matches()
        && headers.getValuesList("origin").stream().allMatch(("http://" + host)::equals)
        && List.of("same-origin", "none").containsAll(headers.getValuesList("sec-fetch-site"))
        && Stream.of("forwarded", "x-forwarded-for", "x-real-ip", "via")
            .noneMatch(headers::contains);
  }

  private Response answer(boolean isPost, List<String> path, String query, InputStream body)
      throws IOException {
    if (path.get(0).equals("homework")) {
      return homework.answer(isPost, path.subList(1, path.size()), Form.parse(query), body);
    }
    if (path.equals(List.of("room"))) {
      List<String> urls = server.roomUrls();
      return Replies.json(
          out -> out.writeStringField("url", urls.isEmpty() ? "" : urls.get(0) + "/"));
    }
    if (isPost && path.equals(List.of("window")) && showWindow != null) {
      showWindow.run();
      return Replies.of(200, "text/plain", DoubleClick.SHOWN);
    }
    return Replies.refusal(404, "not_found", "There is no such route.");
  }

  @Override
  protected void doStop() throws Exception {
    homework.close();
    super.doStop();
  }
}
