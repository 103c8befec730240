import { byId, make, setSentence, setText } from "../shared/dom.js";
import { setChosen } from "../site/controls.js";
import { drawListing } from "../site/player.js";
import { pageText } from "./page.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./fill.js").Frame} Frame
 */

/**
 * The step's sentence, its arrays and its line of the program.
 * @param {State} state
 * @param {import("./fill.js").Film | null} film
 * @param {Frame | undefined} frame
 */
export function drawReplay(state, film, frame) {
  const { language, isPlaying } = state;
  setChosen("method", state.method);
  setChosen("code", state.code);
  // A screen reader could not keep up with the play, so it hears only single steps.
  byId("sum").setAttribute("aria-live", isPlaying ? "off" : "polite");
  setSentence(byId("sum"), frame?.sentence(language) ?? "…");
  byId("hide-program").checked = state.hidesProgram;
  setText(byId("statement"), state.hidesProgram ? "" : (frame?.statement ?? ""));
  setText(byId("memory"), film?.cost(language) ?? "");
  drawArrays(frame?.arrays ?? [], language);
  // A program may do an edge on the line of its sum.
  const { source = "", lines = {} } = (state.hidesProgram ? null : state.program.reply) ?? {};
  byId("source").classList.toggle("empty", state.hidesProgram);
  drawListing(byId("source"), source, frame?.line ? (lines[frame.line] ?? lines.sum) : 0);
}

/**
 * The arrays as the program has them, with the count that is being overwritten.
 * @param {Frame["arrays"]} arrays
 * @param {import("../shared/language.js").Language} language
 */
function drawArrays(arrays, language) {
  const view = byId("arrays");
  view.hidden = arrays.length === 0;
  view.setAttribute("aria-label", pageText(language, "arrays"));
  const columns = (arrays[0]?.cells ?? []).map((_, j) => make("th", { scope: "col" }, String(j)));
  const rows = arrays.map(({ name, cells }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      ...cells.map(({ text, mark }) => make("td", { class: mark }, text)),
    ),
  );
  view.replaceChildren(
    make("table", {}, make("thead", {}, make("tr", {}, make("td"), ...columns)), make("tbody", {}, ...rows)),
  );
  const written = view.querySelector(".written");
  if (written) view.scrollLeft += written.getBoundingClientRect().right - view.getBoundingClientRect().right + 30;
}
