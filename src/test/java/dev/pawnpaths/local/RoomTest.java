package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A classroom's traffic, good and bad, on loopback. */
@Tag("room")
class RoomTest {
  private static final String COUNT =
      String.join(
          "\r\n",
          "POST /v1/count HTTP/1.1",
          "Host: a",
          "Accept: text/plain",
          "Content-Length: 7",
          "",
          "8 6 0 4");

  private final List<Socket> sockets = new ArrayList<>();

  private Socket send(Server server, String request) throws IOException {
    Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort());
    sockets.add(socket);
    socket.setSoTimeout(30_000);
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return socket;
  }

  /** The status line and the body. */
  private static String reply(Socket socket) throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append(new String(socket.getInputStream().readNBytes(1), ISO_8859_1));
      assertThat(head).isNotEmpty();
    }
    Matcher length = Pattern.compile("(?i)content-length: (\\d+)").matcher(head);
    assertThat(length.find()).isTrue();
    return head.substring(9, 13)
        + new String(socket.getInputStream().readNBytes(Integer.parseInt(length.group(1))), UTF_8);
  }

  @AfterEach
  void hangUp() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  @Test
  void fourHundredLearnersKeepTheirConnectionsBesideStalledOnes() throws IOException {
    try (Server server = new Server(Client.GATEWAY, 0)) {
      for (int i = 0; i < 20; i++) {
        send(server, "G");
        send(server, "POST /v1/count HTTP/1.1\r\nHost: a\r\nContent-Length: 9999\r\n\r\n6");
        send(
            server, "GET /v1/board.svg?n=100&m=100&counts=1 HTTP/1.1\r\nHost: a\r\n\r\n".repeat(3));
      }
      List<Socket> learners = new ArrayList<>();
      while (learners.size() < 400) {
        learners.add(send(server, COUNT));
      }
      for (Socket learner : learners) {
        assertThat(reply(learner)).isEqualTo("200 1617\n");
      }
      for (Socket learner : learners) {
        learner.getOutputStream().write(COUNT.getBytes(UTF_8));
        assertThat(reply(learner)).isEqualTo("200 1617\n");
      }
    }
  }

  @Test
  void stalledUploadsCannotTakeAllTheMemory() throws IOException {
    try (Server server = new Server(Client.GATEWAY, 0)) {
      String most =
          "POST /v1/count HTTP/1.1\r\nHost: a\r\nContent-Length: 4000001\r\n\r\n8 6 0 4"
              + " ".repeat(3_999_993);
      List<Socket> uploads = new ArrayList<>();
      while (uploads.size() < 30) {
        uploads.add(send(server, most));
      }
      assertThat(reply(send(server, COUNT))).isEqualTo("200 1617\n");
      List<String> statuses = new ArrayList<>();
      for (Socket upload : uploads) {
        upload.getOutputStream().write(' ');
        statuses.add(reply(upload).substring(0, 3));
      }
      assertThat(statuses).containsOnly("200", "503");
      assertThat(reply(send(server, most + " "))).startsWith("200");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"张三", "100%", "a|b"})
  void aQueryNeedNotBeEscaped(String seed) throws IOException {
    try (Server server = new Server(Client.GATEWAY, 0)) {
      assertThat(
              reply(
                  send(
                      server,
                      "GET /v1/quiz/question?seed=" + seed + " HTTP/1.1\r\nHost: a\r\n\r\n")))
          .startsWith("200")
          .endsWith("\"seed\":\"" + seed + "\"}");
    }
  }
}
