import { byId, make, setEnabled, setSentence, setText } from "../shared/dom.js";
import { setChosen } from "../site/controls.js";
import { pageText } from "./page.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./fill.js").Frame} Frame
 */

/**
 * The step's controls, its sentence, its arrays and its line of the program.
 * @param {State} state
 * @param {import("./fill.js").Film | null} film
 * @param {Frame | undefined} frame
 */
export function drawReplay(state, film, frame) {
  const { language, at, isPlaying } = state;
  setChosen("method", state.method);
  setChosen("code", state.code);
  setText(byId("play"), pageText(language, isPlaying ? "pause" : "play"));
  // A screen reader could not keep up with the play, so it hears only single steps.
  byId("sum").setAttribute("aria-live", isPlaying ? "off" : "polite");
  byId("filled").max = String(film?.steps ?? 0);
  byId("filled").value = String(film ? at.step : 0);
  setEnabled(byId("step-back"), film !== null && at.step > 0);
  setSentence(byId("sum"), frame?.sentence(language) ?? "…");
  setText(byId("statement"), frame?.statement ?? "");
  setText(byId("memory"), film?.cost(language) ?? "");
  drawArrays(frame?.arrays ?? [], language);
  drawProgram(state.program.reply, frame?.line ?? "");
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

/**
 * @param {import("./state.js").Program | undefined} program
 * @param {string} name The line to mark, or an empty string. A program may do an edge on the line of its sum.
 */
function drawProgram(program, name) {
  const box = byId("source");
  const marked = name ? (program?.lines[name] ?? program?.lines.sum) : 0;
  const lines = program?.source.trimEnd().split("\n") ?? [];
  const { scrollTop } = box;
  box.replaceChildren(...lines.map((line, i) => make(i + 1 === marked ? "mark" : "span", {}, `${line}\n`)));
  box.scrollTop = scrollTop;
  revealMark();
}

/** The box scrolls, and never the page. */
export function revealMark() {
  const box = byId("source");
  const mark = box.querySelector("mark");
  if (!mark) return;
  const [top, spare] = [mark.offsetTop - box.scrollTop, box.clientHeight - mark.offsetHeight];
  if (top < 0 || top > spare) box.scrollTop = mark.offsetTop - Math.max(0, spare) / 2;
}
