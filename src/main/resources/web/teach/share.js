import { ROOT } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { snippet } from "../site/snippet.js";

/**
 * The link, the curl line, and the two ways to embed a quiz.
 * @param {string} query A board.
 * @param {import("../shared/language.js").Language} language
 */
export function drawSnippets(query, language) {
  // This script stands inside a page, which a whole end tag would close.
  const snippets = /** @type {const} */ ([
    ["link", `${ROOT}?${query}&lang=${language}`],
    ["curl", `curl "${ROOT}v1/count?${query}"`],
    [
      "embed",
      `<script type="module" src="${ROOT}pawn-quiz.js"></${"script"}>\n<pawn-quiz board="${query.replaceAll("&", "&amp;")}" lang="${language}"></pawn-quiz>`,
    ],
    [
      "iframe",
      `<iframe src="${ROOT}quiz?level=easy&amp;lang=${language}" title="${translator("site")(language, "name")}" width="100%" height="1100"></iframe>`,
    ],
  ]);
  byId("snippets").replaceChildren(
    ...snippets.map(([name, text]) => snippet(name, translator("teach")(language, name), text, language)),
  );
}
