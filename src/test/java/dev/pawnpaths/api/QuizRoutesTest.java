package dev.pawnpaths.api;

import static dev.pawnpaths.Client.get;
import static dev.pawnpaths.Client.post;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuizRoutesTest {
  private static Reply grade(String json) {
    return post("/v1/quiz/grade", json.replace('\'', '"'));
  }

  @Test
  void fromAQuestionToItsSolutionAndGrade() {
    Reply question = get("/v1/quiz/question?level=hard&seed=alice");
    String id = question.at("/id");
    String paths = post("/v1/count", question.at("/board")).at("/paths");
    assertThat(question.text()).doesNotContain(paths);
    assertThat(get("/v1/quiz/question?id=" + id).at("/prompt")).isEqualTo(question.at("/prompt"));
    assertThat(get("/v1/quiz/solution?id=" + id).at("/paths")).isEqualTo(paths);
    assertThat(grade("{'id':'" + id + "','answer':" + paths + "}").text())
        .isEqualTo(
            "{\"verdict\":\"correct\",\"read\":\""
                + paths
                + "\",\"message\":\""
                + paths
                + " is correct.\",\"mistakes\":[]}");
  }

  @Test
  void aPickedSeedIsNotCacheableAndGivesTheQuestionAgain() {
    Reply picked = get("/v1/quiz/question?level=expert");
    assertThat(picked.header("cache-control")).isEqualTo("no-store");
    assertThat(picked.header("etag")).isNull();
    assertThat(get("/v1/quiz/question?level=expert").at("/seed")).isNotEqualTo(picked.at("/seed"));
    assertThat(get("/v1/quiz/question?level=expert&seed=" + picked.at("/seed")).text())
        .isEqualTo(picked.text());
  }

  @Test
  void aTeachersOwnBoard() {
    String id = get("/v1/quiz/question?n=20&m=20&x=4&y=0").at("/id");
    assertThat(get("/v1/quiz/question?board=20+20+4+0").at("/id")).isEqualTo(id);
    for (String board :
        new String[] {
          "'id':'" + id + "'",
          "'board':'20 20 4 0'",
          "'board':{'n':20,'m':20,'horses':[[4,0]]}",
          "'n':20,'m':20,'x':4,'y':0"
        }) {
      assertThat(grade("{" + board + ",'answer':'57,050,531,010'}").at("/mistakes/0/code"))
          .isEqualTo("edge_restarts");
    }
    assertThat(post("/v1/quiz/grade", "id=" + id + "&answer=642789722").at("/mistakes/0/code"))
        .isEqualTo("int32");
  }

  @Test
  void unreadableAndUnmatchedAnswers() {
    assertThat(grade("{'board':'6 6 3 3','answer':'\uFFFD\\''}").at("/verdict"))
        .isEqualTo("unreadable");
    assertThat(grade("{'board':'6 6 3 3','answer':'6²'}").text())
        .startsWith("{\"verdict\":\"unreadable\",\"read\":null,");
    assertThat(grade("{'board':'6 6 3 3','answer':''}").at("/verdict")).isEqualTo("unreadable");
    assertThat(grade("{'board':'6 6 3 3','answer':'7'}").at("/hint"))
        .startsWith("Mark the controlled points");
  }

  @Test
  void aLearnersTable() {
    String board = "{'board':{'n':1,'m':2},'table':";
    assertThat(grade(board + "[[1,null,'1'],['',2,3]]}").text())
        .contains("\"verdict\":\"correct\"", "\"wrongCell\":null");
    assertThat(grade(board + "[[1,1,1],[1,3,4]],'answer':4}").at("/wrongCell"))
        .startsWith("{\"x\":1,\"y\":1,\"read\":\"3\",");
    assertThat(grade(board + "[[1,1],[1,2],[1,3]]}").problem())
        .isEqualTo("400 invalid_field table");
    assertThat(grade("{'board':'1 2 1 2','table':[[],['','','x']]}").at("/verdict"))
        .isEqualTo("correct");
    assertThat(grade(board + "[1,1]}").problem()).isEqualTo("400 invalid_field table");
  }

  @ParameterizedTest
  @CsvSource({
    "question?level=custom, 400 invalid_field level",
    "question?id=1e56152-orb&seed=a, 400 conflicting_fields seed",
    "question?id=1e56152-orb&n=6, 400 conflicting_fields n",
    "question?n=6&m=6&level=easy, 400 conflicting_fields level",
    "question?x=3&y=3, 400 missing_field n",
    "question?lang=fr, 400 invalid_field lang",
    "solution, 400 missing_field id",
    "solution?id=1e56153-orb, 400 invalid_field id"
  })
  void aQuestionIsNamedInOneWay(String url, String problem) {
    assertThat(get("/v1/quiz/" + url).problem()).isEqualTo(problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|fr, zh-TW;q=0.8, en;q=0.5|zh-Hant|卒要從",
        "''|en;q=0.1,zh-CN|zh-Hans|卒要从",
        "''|de|en|A pawn",
        "en|zh|en|A pawn"
      })
  void theLanguageIsLangOrElseTheHeader(
      String lang, String accepted, String expected, String start) {
    Reply reply = get("/v1/quiz/question?seed=a&lang=" + lang, "accept-language", accepted);
    assertThat(reply.at("/prompt")).startsWith(start);
    assertThat(reply.response().headers())
        .containsEntry("content-language", expected)
        .containsEntry("vary", "Accept-Language, Origin");
  }

  @Test
  void aByteOrderMarkIsPartOfASeed() {
    assertThat(get("/v1/quiz/question?level=easy&seed=%EF%BB%BFa").at("/id"))
        .isEqualTo("1e65142-1ok");
  }

  @Test
  void aSeedEscapedInGbkIsTheSameSeed() {
    assertThat(get("/v1/quiz/question?seed=%D5%C5%C8%FD").text())
        .isEqualTo(get("/v1/quiz/question?seed=张三").text());
    assertThat(get("/v1/quiz/question?seed=%C0%EE%CB%C4").at("/seed")).isEqualTo("李四");
  }
}
