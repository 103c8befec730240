package dev.pawnpaths.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pawnpaths.Client;
import dev.pawnpaths.api.Route;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ScriptTest {
  private static String join(String entry, String other) {
    return Script.join("page/a.js", Map.of("page/a.js", entry, "shared/b.js", other)::get);
  }

  @Test
  void eachModuleHasItsOwnScopeAndOnlyTheEntryExports() {
    assertThat(
            join(
                "import { b } from \"../shared/b.js\";\nconst own = 1;\nexport const a = b;\n",
                "const own = 2;\nexport const b = own;\n"))
        .isEqualTo(
            """
            const $shared_b_js = (() => {
            const own = 2;
            const b = own;
            return { b };
            })();
            const $page_a_js = (() => {
            const { b } = $shared_b_js;
            const own = 1;
            const a = b;
            return { a };
            })();
            export const { a } = $page_a_js;
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          import { c } from "../shared/b.js";      | export const b = 1;               | does not export
          import { b as c } from "../shared/b.js"; | export const b = 1;               | does not export
          import * as b from "../shared/b.js";     | export const b = 1;               | cannot be joined
          import { b } from "../shared/b.js";      | export let b = 1;                 | cannot be joined
          import { b } from "../shared/b.js";      | import { a } from "../page/a.js"; | ring
          """)
  void whatItCannotJoinIsAnError(String entry, String other, String error) {
    assertThatThrownBy(() -> join(entry + "\n", other + "\n")).hasMessageContaining(error);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.MATCH_ANY,
      names = {".*_SCRIPT", "ELEMENT"})
  void everyScriptJoins(Route route) {
    assertThat(Client.get(route.path()).text())
        .contains("\"zh-Hant\":{")
        .containsOnlyOnce("\nexport ");
  }

  @Test
  void theElementExportsOnlyItsClassAndCarriesOnlyItsOwnText() {
    assertThat(Client.get("/pawn-quiz.js").text())
        .contains("export const { PawnQuiz }")
        .doesNotContain("\"playground\"");
  }
}
