package dev.pawnpaths.api;

import static dev.pawnpaths.Client.post;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckRouteTest {
  private static Client.Reply check(String runs) {
    return post("/v1/check", "{\"runs\":[" + runs.replace('\'', '"') + "]}");
  }

  @Test
  void withNoRunsItAsksForTheFirst() {
    assertThat(check("").text())
        .startsWith(
            "{\"next\":\"6 9 3 6\",\"verdict\":\"passing\",\"failing\":null,\"mistakes\":[]");
    assertThat(post("/v1/check", "{}").text()).isEqualTo(check("").text());
  }

  @Test
  void aJudgesFailedTestGivesAFindingAtOnce() {
    Client.Reply reply = check("{'input':'20，20，4，0','output':1215956162}");
    assertThat(reply.at("/failing"))
        .isEqualTo(
            "{\"input\":\"20 20 4 0\",\"expected\":\"56477364570\",\"output\":\"1215956162\"}");
    assertThat(reply.json().get("mistakes").findValuesAsText("code"))
        .containsExactly("edge_restarts", "int32");
    assertThat(reply.at("/mistakes/1/message")).contains("long long");
    assertThat(reply.at("/yours/table/20/20")).isEqualTo("1215956162");
    assertThat(reply.at("/right/table/20/20")).isEqualTo("56477364570");
    assertThat(reply.json().get("next").isTextual()).isTrue();
  }

  @Test
  void aControlledStartIsNeverHeldAgainstAProgram() {
    Client.Reply reply = check("{'input':'6 6 1 2','output':'36'}");
    assertThat(reply.at("/verdict")).isEqualTo("passing");
    assertThat(reply.at("/message")).contains("6 6 1 2 is not counted");
  }

  @Test
  void noOutputAndACrashBothFail() {
    assertThat(check("{'input':'6 6 3 3','output':''}").at("/message")).contains("printed nothing");
    assertThat(check("{'input':'3 4 9 9','failure':'crash'}").at("/failing/output"))
        .isEqualTo("crash");
  }

  @Test
  void aWindowWithNoAnswerIsAskedAboutAndIsNeverAPass() {
    String run = "{'input':'6 9 3 6','output':'6 9 3 6\\n^C'}";
    Client.Reply reply = check(run);
    assertThat(reply.at("/read")).isEqualTo("[{\"shape\":\"unclear\",\"answer\":null}]");
    assertThat(reply.at("/next") + "|" + reply.at("/runs")).isEqualTo("6 9 3 6|0");
    assertThat(reply.at("/message")).contains("still running?");
    assertThat(check(run + "," + run + "," + run).at("/verdict")).isEqualTo("declined");
    assertThat(check(run + ",{'input':'6 9 3 6','output':'163'}").at("/message"))
        .doesNotContain("still running");
  }

  @Test
  void onlyTheLearnerCanSayThatAWindowsWordsAreTheirs() {
    String run = "{'input':'6 9 3 6','output':'n m x y? 6 9 3 6\\n163\\nD:>'";
    assertThat(check(run + "}").at("/mistakes")).isEqualTo("[]");
    assertThat(check(run + ",'exact':true}").at("/mistakes/0/code")).isEqualTo("extra_output");
  }

  @Test
  void aBodyThatIsNoSourceIsStillRefused() {
    for (String body : List.of("'{\"runs\":\n[]}'", "6 6 3 3\n6", "runs=[\n(1)]")) {
      assertThat(post("/v1/check", body).status()).as(body).isEqualTo(400);
    }
    assertThat(post("/v1/check", "lang=zh&source=int%20main()%7B%7D").at("/mistakes/0/code"))
        .isEqualTo("no_output");
    assertThat(post("/v1/check", "int main () {}").at("/mistakes/0/code")).isEqualTo("no_output");
  }

  @Test
  void limits() {
    String run = "{'input':'6 6 3 3','output':'6'}";
    String wrong = "{'input':'6 6 3 3','output':'7'}";
    assertThat(check((wrong + ",").repeat(10) + wrong).at("/runsLeft")).isEqualTo("1");
    assertThat(check((wrong + ",").repeat(11) + wrong).json().get("next").isNull()).isTrue();
    assertThat(check((run + ",").repeat(49) + run).status()).isEqualTo(200);
    assertThat(check((run + ",").repeat(50) + run).problem()).isEqualTo("422 too_much_work runs");
    assertThat(check("{'input':'6 6 3 3','output':'" + "9".repeat(65_536) + "'}").at("/verdict"))
        .isEqualTo("failing");
    assertThat(check("{'input':'6 6 3 3','output':'" + "9".repeat(65_537) + "'}").problem())
        .isEqualTo("400 invalid_field output");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'input':'21 20 3 3','output':'1'}       | 400 invalid_field input
          {'input':'0 20 3 3','output':'1'}        | 400 invalid_field input
          {'input':'6 6 3 21','output':'1'}        | 400 invalid_field input
          {'input':'6 6 3','output':'1'}           | 400 missing_field y
          {'input':'6 6 3 3'}                      | 400 missing_field output
          {'output':'6'}                           | 400 missing_field input
          {'input':'6 6 3 3','failure':'finished'} | 400 invalid_field failure
          {'input':'6 6 3 3','ouput':'6'}          | 400 unknown_field ouput
          '6 6 3 3'                                | 400 invalid_field runs
          """)
  void aBadRunIsNamed(String run, String problem) {
    assertThat(check(run).problem()).isEqualTo(problem);
    assertThat(check(run).json().get("detail").asText()).startsWith("Run 1: ");
  }
}
