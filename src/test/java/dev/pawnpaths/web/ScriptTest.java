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
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
  private static String join(String entry, String other) {
    return Script.join(
        "page/a.js",
        Map.of(
                "page/a.js",
                entry,
                "shared/b.js",
                other,
                "page/linked.css",
                "a { background: url(b.png) }")
            ::get);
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

  /** In this table, ¶ is a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>>",
      quoteCharacter = '§',
      textBlock =
          """
          import { c } from "../shared/b.js"; =>> does not export
          import { b as c } from "../shared/b.js"; =>> unknown form
          import * as b from "../shared/b.js"; =>> unknown form
          import "../shared/b.js"; =>> unknown form
          import b from "../shared/b.js"; =>> another kind
          import { b } from "library"; =>> another kind
          import b from "./b.json" with { type: "css" }; =>> another kind
          import b from "./b.json" with { type: "json" }; =>> neither a module
          import { a } from "./a.js"; =>> ring
          import b from "./linked.css" with { type: "css" }; =>> link to another file
          import { b } from "../shared/b.js";¶import { b } from "../shared_b.js"; =>> only in its punctuation
          run(b);¶import { b } from "../shared/b.js"; =>> unknown form
          const later = () => import("../shared/b.js"); =>> unknown form
          import.meta.resolve("./b.js"); =>> unknown form
          export const a = 1, b = 2; =>> two names
          export const a = f(1, 2),¶  b = 2; =>> two names
          export const { a } = {}; =>> unknown form
          export let a = 1; =>> unknown form
          let a = 1;¶export { a }; =>> may change
          const a = 1;¶export { a as b }; =>> unknown form
          const a = 1; export const b = 2; =>> unknown form
          export { b } from "../shared/b.js"; =>> unknown form
          export default 1; =>> unknown form
          export function* a() {} =>> unknown form
          const $shared_b_js = 1; =>> starts with $
          const a = [...await b]; =>> await outside
          const a = [...import("./b.js")]; =>> unknown form
          const a = c ? async () => 1 : await 2; =>> await outside
          const f = async () => 1¶const a = await f(); =>> await outside
          /** A. */ let a = 1;¶export { a }; =>> may change
          export function f() {}¶f = null; =>> may change
          if (a) / `/.test(b); =>> may divide
          await 1; =>> await outside
          async function f() {}¶if (a) {¶  await f();¶} =>> await outside
          const a = [async () => 1, await 2]; =>> await outside
          if (a) /'/.test(b); =>> may divide
          const a = `b; =>> not closed
          """)
  void whatItCannotJoinIsAnError(String entry, String error) {
    assertThatThrownBy(() -> join(entry.replace('¶', '\n') + "\n", "export const b = 1;\n"))
        .isInstanceOf(CannotJoin.class)
        .hasMessageContaining(error);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const a = `\n// kept\n/* kept */\nexport const b = 1;\nimport x from 'y';\n`;",
        "const a = `${[1].map((b) => `${{ b }.b}`)}\n// kept\n\\` ${1}`;",
        "const a = /[/`\"']/.test(b) ? c / 2 : '`'; // `",
        "const a = async ({ b }) => {\n  if (b) await b;\n  await b;\n};",
        "const a = b.import + \"await\";"
      })
  void whatOnlyLooksLikeACommentOrAFormIsKept(String body) {
    assertThat(join("// gone\n" + body + "\n  /**\n   * gone\n   */\n", ""))
        .contains("{\n" + body + "\nreturn {  };");
  }

  @Test
  void onlyNeedlessSpacesGo() {
    String code = "  const a = /** T */ (b + +c, ' , ', `${d} = `, / = /);\n";
    assertThat(JavaScript.read("a.js", code).compact())
        .isEqualTo("const a=(b + +c,' , ',`${d} = `,/ = /);");
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.MATCH_ANY,
      names = {".*_SCRIPT", "ELEMENT"})
  void everyScriptJoins(Route route) {
    assertThat(Client.get(route.path()).text())
        .contains("\"zh-Hant\":{")
        .containsOnlyOnce(";export ");
  }

  @Test
  void theElementExportsOnlyItsClassAndCarriesOnlyItsOwnText() {
    assertThat(Client.get("/pawn-quiz.js").text())
        .contains("export const{PawnQuiz}")
        .doesNotContain("\"playground\"");
  }
}
