import { make, onPress, setSentence } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { changesOf } from "./changes.js";
import { oneKindOfLineEnd } from "./state.js";

// One card for each bug. A line's button gets its words from `drawSource`, since the line moves as the source is edited.

/**
 * @typedef {import("./state.js").State["language"]} Language
 * @typedef {(event: import("./state.js").Event) => void} Send
 */

const text = translator("check");
/** No table shows these. */
const UNWATCHABLE = ["does_not_compile", "uses_files", "too_slow", "too_much_memory"];

/**
 * @param {import("./tables.js").Line} line
 * @param {boolean} hasSentence If not, the verdict already says what the line does.
 */
export function lineOf(line, hasSentence) {
  const message = make("p");
  setSentence(message, line.message);
  const button = make("button", { type: "button", "data-line": String(line.number) });
  return [make("div", { class: "row" }, button, make("code", {}, line.text.trim())), ...(hasSentence ? [message] : [])];
}

/**
 * @param {string} label
 * @param {string} kind
 * @param {() => void} act
 */
function action(label, kind, act) {
  const button = make("button", { type: "button", class: kind }, label);
  onPress(button, act);
  return button;
}

/**
 * The change stays behind a press, so that the learner can try first.
 * @param {string} source
 * @param {string} mended
 * @param {Language} language
 * @param {() => void} use
 */
export function changeOf(source, mended, language, use) {
  const items = changesOf(source, oneKindOfLineEnd(mended)).map(({ line, removed, added }) =>
    make(
      "li",
      {},
      make("strong", {}, text(language, "line", line)),
      ...removed.map((each) => make("del", {}, `− ${each.trim()}`)),
      ...added.map((each) => make("ins", {}, `+ ${each.trim()}`)),
    ),
  );
  return make(
    "details",
    { class: "fix" },
    make("summary", {}, text(language, "showFix")),
    make("ul", { class: "changes" }, ...items),
    action(text(language, "useFix"), "use-fix", use),
  );
}

/**
 * @param {NonNullable<import("./state.js").State["checked"]>} checked
 * @param {Language} language
 * @param {Send} send
 */
export const cardsOf = ({ source, verdict: { bugs = [] } }, language, send) =>
  bugs.map(({ input, code, lines, idea, mended }, index) =>
    make(
      "li",
      { class: "bug" },
      make(
        "h3",
        {},
        text(language, "bug", index + 1),
        " ",
        make("span", { class: "aside point" }, code === "does_not_compile" ? "" : text(language, "withInput", input)),
      ),
      ...lines.flatMap((line) => lineOf(line, true)),
      make("p", { class: "idea" }, idea),
      make(
        "div",
        { class: "row", ...(UNWATCHABLE.includes(code ?? "") && { hidden: "" }) },
        action(text(language, "watchThis"), "watch-bug", () =>
          send({ type: "watch", event: { type: "start", input } }),
        ),
      ),
      ...(mended ? [changeOf(source, mended, language, () => send({ type: "fix", bug: index }))] : []),
    ),
  );
