package dev.pawnpaths.api;

import static dev.pawnpaths.Client.get;
import static dev.pawnpaths.Client.post;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainRoutesTest {
  @Test
  void aWholeExplanation() {
    assertThat(get("/v1/explain?n=2&m=1&blocked=1,0").text())
        .isEqualTo(
            """
            {"paths":"1","board":{"n":2,"m":1,"horses":[],"blocked":[[1,0]]},"method":"one-row","controlled":[[1,0]],\
            "table":[["1","1"],["0","1"],["0","1"]],"memory":{"table":6,"two-rows":4,"one-row":2},"searchSteps":"4"}\
            """);
    assertThat(post("/v1/explain?modulus=10", "8 6 0 4").at("/table/8/6")).isEqualTo("7");
  }

  @Test
  void pathsByIndex() {
    assertThat(get("/v1/path?n=6&m=6&x=3&y=3").at("/moves")).isEqualTo("DDDDDDRRRRRR");
    assertThat(post("/v1/path", "{\"n\":6,\"m\":6,\"x\":3,\"y\":3,\"index\":5}").at("/moves"))
        .isEqualTo("RRRRRRDDDDDD");
    for (String query :
        new String[] {"n=6&m=6&x=3&y=3&index=6", "n=6&m=6&index=-1", "n=4&m=8&x=2&y=4"}) {
      assertThat(get("/v1/path?" + query).problem()).isEqualTo("400 invalid_field index");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"explain?", "path?", "board.svg?counts=true&", "quiz/question?", "quiz/solution?"})
  void sidesGoUpTo100(String route) {
    assertThat(get("/v1/" + route + "n=100&m=100").status()).isEqualTo(200);
    assertThat(get("/v1/" + route + "n=101&m=100").problem()).isEqualTo("422 too_much_work n");
    assertThat(get("/v1/" + route + "n=100&m=101").problem()).isEqualTo("422 too_much_work m");
  }

  @Test
  void thereMayBeAsManyPiecesAsTheLargestBoardHasPoints() {
    String board = "n=5&m=5&blocked=" + "9,9;".repeat(101 * 101);
    assertThat(post("/v1/explain", board).at("/paths")).isEqualTo("252");
    assertThat(post("/v1/explain", board + "9,9").problem()).isEqualTo("422 too_much_work board");
  }

  @Test
  void aPictureSaysInWordsWhatItShows() {
    Reply reply = get("/v1/board.svg?n=8&m=6&x=0&y=4&blocked=7,1&counts=1&index=0");
    assertThat(reply.header("content-type")).startsWith("image/svg+xml");
    XmlDocument svg = new XmlDocument(reply.response().body());
    assertThat(svg.texts("/svg/desc").get(0))
        .contains(
            "Horses: (0, 4).",
            "Blocked points: (7, 1).",
            "(2, 5)",
            "The goal has",
            "DDDDDDDDRRRRRR");
    assertThat(svg.texts("/svg/use/@href"))
        .containsExactlyInAnyOrder(
            "#horse", "#controlled", "#controlled", "#controlled", "#controlled", "#blocked");
    assertThat(svg.texts("/svg/g[@transform]//text"))
        .endsWith(get("/v1/count?n=8&m=6&x=0&y=4&blocked=7,1").at("/paths"));
  }

  @Test
  void aQuestionsPictureHidesTheControlledPoints() {
    XmlDocument svg =
        new XmlDocument(get("/v1/board.svg?id=1e56152-orb&lang=zh").response().body());
    assertThat(svg.texts("/svg/use/@href")).containsExactly("#start", "#horse", "#goal");
    assertThat(svg.texts("/svg/desc").get(0)).endsWith("马的位置：(5, 2)。");
    assertThat(get("/v1/board.svg?id=1e56152-orb&counts=true").text())
        .contains("href='#controlled'");
    assertThat(get("/v1/board.svg?id=1e56152-orb&counts=true&controlled=false").text())
        .containsPattern("<text y='\\d+'>0</text>");
    assertThat(get("/v1/board.svg?id=1e56152-orb&controlled=true").text())
        .contains("href='#controlled'");
  }
}
