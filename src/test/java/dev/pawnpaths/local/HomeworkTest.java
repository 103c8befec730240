package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.pawnpaths.Client;
import dev.pawnpaths.homework.Learners;
import dev.pawnpaths.homework.LearnersTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Marks a class through a real server, as Teach does. */
class HomeworkTest {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @AutoClose private final Server server = new Server(Client.GATEWAY, 0);
  private final String right = Files.readString(Path.of("src/test/resources/programs/right.cpp"));
  private final String narrow = right.replace("long long", "int");
  @TempDir Path folder;

  HomeworkTest() throws IOException {
    server.putFirst(new OwnComputer(server, null));
  }

  /** Paths and contents, in turn. */
  private static byte[] drop(Object... files) {
    ArrayNode list = Client.MAPPER.createArrayNode();
    ByteArrayOutputStream contents = new ByteArrayOutputStream();
    for (int i = 0; i < files.length; i += 2) {
      byte[] bytes =
          files[i + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) files[i + 1];
      list.addObject().put("path", (String) files[i]).put("bytes", bytes.length).put("saved", i);
      contents.writeBytes(bytes);
    }
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.writeBytes((list + "\n").getBytes(UTF_8));
    all.writeBytes(contents.toByteArray());
    return all.toByteArray();
  }

  private HttpResponse<String> ask(String path, byte[] body) throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(server.url() + "/local/homework" + path));
    return HTTP.send(
        (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofByteArray(body)))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private String dropped(Object... files) throws Exception {
    return "/" + Client.parse(ask("", drop(files)).body()).get("id").asText();
  }

  /** Each learner's name and standing, when all have one. */
  private List<String> rows(String id) throws Exception {
    while (true) {
      JsonNode rows = Client.parse(ask(id, null).body()).get("learners");
      if (rows.valueStream().allMatch(row -> row.has("standing"))) {
        return rows.valueStream()
            .map(row -> row.get("name").asText() + " " + row.get("standing").asText())
            .toList();
      }
      Thread.sleep(30);
    }
  }

  @Test
  void aZipGetsTheCommandsOwnReportAndStartsNothing() throws Exception {
    Path started = folder.resolve("started");
    byte[] zip =
        LearnersTest.zip(
            "七班/张三.cpp",
            right,
            "七班/<b>.cpp",
            narrow,
            "七班/bo.py",
            "open(r'" + started + "', 'w'); input()");
    String id = dropped("class.zip", zip);
    assertThat(rows(id)).containsExactly("<b> fail", "bo declined", "张三 pass");
    assertThat(started).doesNotExist();

    Path page = folder.resolve("class.html");
    Path csv = folder.resolve("class.csv");
    Terminal.run(
        "",
        List.of(
            "check",
            "--lang=zh",
            "--report=" + page,
            "--csv=" + csv,
            Files.write(folder.resolve("class.zip"), zip).toString()));
    assertThat(ask(id + "/report?lang=zh", null).body()).isEqualTo(Files.readString(page));
    assertThat(ask(id + "/csv?lang=zh", null).body()).isEqualTo(Files.readString(csv));
  }

  @Test
  void aWrongFileOrLearnerIsCorrected() throws Exception {
    String id =
        dropped(
            "7b/an/old.cpp",
            right,
            "7b/an/new.cpp",
            narrow,
            "7b/an/a.exe",
            new byte[99_999],
            "7b/bo.cpp",
            narrow,
            "7b/cy.cpp",
            narrow);
    assertThat(rows(id)).containsExactly("an pass", "bo fail", "cy fail");
    ask(id + "/choose?name=an&file=an/new.cpp", new byte[0]);
    assertThat(rows(id)).contains("an fail");
    ask(id + "/give?name=an&file=an/old.cpp&to=di", new byte[0]);
    ask(id + "/give?name=cy&to=bo", new byte[0]);
    assertThat(rows(id)).containsExactly("an fail", "bo fail", "di pass");
    assertThat(ask(id + "/give?name=cy&to=bo", new byte[0]).statusCode()).isEqualTo(400);
    ask(id + "/add", drop("bo.cpp", right));
    assertThat(rows(id)).containsExactly("an fail", "bo pass", "di pass");
    ask(id + "/judge?judge=files", new byte[0]);
    assertThat(rows(id)).containsExactly("an fail", "bo fail", "di fail");
    ask(id + "/forget", new byte[0]);
    assertThat(ask(id, null).statusCode()).isEqualTo(404);
  }

  @Test
  void lateHomeworkLosesNothingAndUndoesNoCorrection() throws Exception {
    byte[] first =
        LearnersTest.zip(
            "Wei_101_assignsubmission_file/a.cpp",
            right,
            "Bo_7_assignsubmission_file/a.cpp",
            narrow);
    String id = dropped("moodle.zip", first);
    ask(id + "/give?name=Bo&to=Cy", new byte[0]);
    ask(id + "/add", drop("moodle.zip", first));
    ask(
        id + "/add",
        drop("late.zip", LearnersTest.zip("Wei_102_assignsubmission_file/a.cpp", narrow)));
    ask(id + "/add", drop("di.zip", LearnersTest.zip("main.cpp", right)));
    ask(id + "/add", drop("ed/main.cpp", narrow, "ed/v2.cpp", narrow));
    List<String> all = List.of("Cy fail", "Wei pass", "Wei #102 fail", "di pass", "ed fail");
    assertThat(rows(id)).isEqualTo(all);

    ask(id + "/add", drop("di.zip", LearnersTest.zip("main.cpp", narrow)));
    assertThat(rows(id)).isEqualTo(all);
    assertThat(ask(id + "/learner?name=di", null).body()).contains("\"main.cpp\"", "(2)/main.cpp");
    ask(id + "/remove?name=Wei", new byte[0]);
    assertThat(rows(id)).hasSize(4);
    ask(id + "/undo", new byte[0]);
    ask(id + "/undo", new byte[0]);
    assertThat(rows(id)).isEqualTo(all);
    assertThat(ask(id + "/learner?name=di", null).body()).doesNotContain("(2)/");

    ask(
        id + "/list",
        "{\"owners\":[{\"row\":\"di\",\"name\":\"Diana\"}],\"absent\":[\"=Flo\"]}".getBytes(UTF_8));
    assertThat(ask(id + "/csv", null).body())
        .contains("\"di Diana\",", "\"'=Flo\",,\"handed in nothing\"");
  }

  @Test
  void whatCannotBeMarkedIsToldWhy() throws Exception {
    assertThat(ask("", drop("7b.rar", "Rar!")).body()).contains("only a zip");
    assertThat(ask("", drop("7b.zip", "PK")).body()).contains("cannot open 7b.zip");
    assertThat(ask("", drop("a.docx", "PK")).body()).contains("no source");
    assertThat(ask("", "{".getBytes(UTF_8)).statusCode()).isEqualTo(400);
    IntFunction<Object[]> files =
        count ->
            IntStream.range(0, count)
                .boxed()
                .flatMap(i -> Stream.of("an/" + i + ".o", ""))
                .toArray();
    assertThat(ask("", drop(files.apply(Learners.MAX_FILES + 1))).body())
        .contains("more than 20000 files");
    Object[] most = files.apply(Learners.MAX_FILES);
    most[0] = "bo.cpp";
    most[1] = right;
    assertThat(rows(dropped(most))).containsExactly("an notRun", "bo pass");
  }

  @Test
  void theClassThatWasSeenLongestAgoMakesRoom() throws Exception {
    List<String> ids = new ArrayList<>();
    for (int i = 0; i <= HomeworkRoutes.MAX_CLASSES; i++) {
      ids.add(dropped("an.py", "input()"));
      assertThat(ask(ids.get(0), null).statusCode()).isEqualTo(200);
    }
    assertThat(ask(ids.get(1), null).statusCode()).isEqualTo(404);
    assertThat(ask(ids.get(2), null).statusCode()).isEqualTo(200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 | localhost:1 | Origin: http://localhost:1
          403 | localhost:1 | Origin: http://localhost:2
          403 | localhost:1 | Origin: null
          403 | localhost:1 | Sec-Fetch-Site: same-site
          403 | localhost:1 | X-Forwarded-For: 192.168.1.9
          403 | localhost.example:1 | Sec-Fetch-Site: same-origin
          403 | 192.168.1.2:1 | Accept: */*
          """)
  void onlyTheOwnPageOnTheOwnComputerIsServed(int status, String host, String header)
      throws IOException {
    try (Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort())) {
      socket
          .getOutputStream()
          .write(
              "GET /local/room HTTP/1.1\r\nHost: %s\r\n%s\r\nConnection: close\r\n\r\n"
                  .formatted(host, header)
                  .getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 " + status)
          .doesNotContain("access-control");
    }
  }

  @Test
  void theFunctionHasNoSuchRoute() {
    assertThat(Client.get("/local/room").status()).isEqualTo(404);
  }
}
