package dev.pawnpaths.diagnosis.source;

import static dev.pawnpaths.Client.check;
import static dev.pawnpaths.diagnosis.source.InspectionTest.changed;
import static dev.pawnpaths.diagnosis.source.InspectionTest.codes;
import static dev.pawnpaths.diagnosis.source.InspectionTest.right;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pass means that the judge would accept the program. */
class JudgesRulesTest {
  private static final String FILES =
      "cin >> n ~ freopen(\"a.in\", \"r\", stdin);¶freopen(\"a.out\", \"w\", stdout);¶cin >> n";

  private static JsonNode checkFor(String judge, String source) {
    return Client.post(
            "/v1/check",
            Client.MAPPER.createObjectNode().put("source", source).put("judge", judge).toString())
        .json();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          cout << f ~ cout << ' ' << f => extra_output 0
          cout << f ~ cout << endl << f => extra_output 0
          cout << f[n][m] << endl ~ printf("%I64d", f[n][m]) => extra_output 0
          using ~ #pragma GCC optimize(2)¶using => does_not_compile 0
          f[0][0] = 1; ~ vector<long long> v(25000000, 1); v[n] = 2; f[0][0] = v[0]; => too_much_memory 0
          """)
  void whatLuoguScoresZeroFails(String changes, String expected) throws IOException {
    JsonNode verdict = check(changed(right(), changes));
    assertThat(codes(verdict) + " " + verdict.get("score")).isEqualTo(expected);
  }

  @Test
  void anArrayCostsOnlyWhatIsTouchedAndSpacesMayFollow() throws IOException {
    JsonNode verdict = check(changed(right(), "f[25][25] ~ f[9000][9000]  &&  endl ~ \" \\n\\n\""));
    assertThat(verdict.get("verdict").asText() + verdict.get("score")).isEqualTo("passing100");
  }

  @Test
  void filesAreRightOnlyWhereTheJudgeGivesThem() throws IOException {
    String opening = changed(right(), FILES);
    JsonNode onLuogu = check(opening);
    assertThat(codes(onLuogu) + onLuogu.at("/lines/0/number")).isEqualTo("uses_files11");
    assertThat(check(onLuogu.get("mended").asText()).get("score").asInt()).isEqualTo(100);
    assertThat(checkFor("files", opening).get("verdict").asText()).isEqualTo("passing");
    assertThat(codes(checkFor("files", right()))).isEqualTo("uses_files");
    assertThat(checkFor("lemon", right()).get("field").asText()).isEqualTo("judge");

    assertThat(codes(checkFor("files", opening.replace("a.out", "a.in")))).isEqualTo("uses_files");
    JsonNode hiding =
        check(
            changed(
                right(), "cin >> n ~ ifstream cin(\"a.in\"); ofstream cout(\"a.out\"); cin >> n"));
    assertThat(codes(hiding)).isEqualTo("uses_files");
    assertThat(hiding.get("mended").asText()).doesNotContain("stream");

    String guarded =
        changed(
            opening,
            "freopen(\"a.in ~ ¶#ifndef ONLINE_JUDGE¶freopen(\"a.in  &&  cin >> ~ #endif¶cin >>");
    assertThat(check(guarded).get("verdict").asText()).isEqualTo("passing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          f[0][0] = 1; ~ f[0][0] = 1; => {"upTo":20,"side25":false,"controlledStart":false}
          [25][25] ~ [30][30]  &&  f[0][0] = 1; ~ f[0][0] = !closed[0][0]; => {"upTo":20,"side25":true,"controlledStart":true}
          [25][25] ~ [16][16] => {"upTo":15,"side25":null,"controlledStart":null}
          """)
  void aVerdictNamesItsRange(String changes, String range) throws IOException {
    assertThat(check(changed(right(), changes)).get("range")).hasToString(range);
  }

  @Test
  void aScoreIsPartialOrNullWhereWeDecline() throws IOException {
    assertThat(check(changed(right(), "long long ~ int")).get("score").asInt()).isBetween(5, 95);
    assertThat(check(changed(right(), "= 1; ~ = rand();")).get("score").isNull()).isTrue();
  }

  @Test
  void aProgramChoosesInputsOfItsOwn() throws IOException {
    String rare = "f[0][0] = 1; ~ f[0][0] = 1; if (n == 17 && m == 13 && x == 11 && y == 7) n--;";
    assertThat(check(changed(right(), rare)).at("/failing/input").asText()).isEqualTo("17 13 11 7");
  }

  @Test
  void anEmptyFileIsNoPass() {
    for (String empty : List.of("", "\n", "\uFEFF")) {
      assertThat(Client.send("POST", "/v1/check", empty.getBytes(UTF_8)).status()).isEqualTo(400);
    }
  }
}
