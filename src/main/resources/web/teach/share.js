import { byId } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { snippet } from "../site/snippet.js";

const text = translator("teach");

/**
 * Every way to hand on one board.
 * @param {string} query The board, or an empty string if there is none.
 * @param {string} root The address at which learners reach the site.
 * @param {import("../shared/language.js").Language} language
 */
export function drawSnippets(query, root, language) {
  const escaped = query.replaceAll("&", "&amp;");
  const title = translator("site")(language, "name");
  /** @type {(name: Parameters<typeof text>[1], code: string) => HTMLElement[]} */
  const one = (name, code) => (query ? [snippet(name, text(language, name), code, language)] : []);
  byId("snippets").replaceChildren(
    ...one("link", `${root}?${query}&lang=${language}`),
    ...one("quizLink", `${root}quiz?${query}&lang=${language}`),
    ...one(
      "iframe",
      `<iframe src="${root}quiz?${escaped}&amp;lang=${language}" title="${title}" width="100%" height="1100"></iframe>`,
    ),
  );
  byId("code-snippets").replaceChildren(
    // This script stands inside a page, which a whole end tag would close.
    ...one(
      "embed",
      `<script type="module" src="${root}pawn-quiz.js"></${"script"}>\n<pawn-quiz board="${escaped}" lang="${language}"></pawn-quiz>`,
    ),
    ...one("curl", `curl "${root}v1/count?${query}"`),
  );
}
