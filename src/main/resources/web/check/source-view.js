import { byId, make, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { cardsOf, changeOf, lineOf } from "./bug-view.js";
import { drawEditor, goToLine } from "./editor.js";
import { Tables } from "./tables.js";

// Draws the source and its verdict.

/** @typedef {import("./state.js").State} State */

const text = translator("check");
const tables = new Tables(byId("source-tables"), "realHelp");

/**
 * Where a line that was checked stands now, or 0 if it has been changed.
 * @param {number} number
 * @param {string[]} before
 * @param {string[]} now
 */
function placeOf(number, before, now) {
  const moved = number + now.length - before.length;
  const isAboveEdits = before.slice(0, number).every((line, i) => line === now[i]);
  const stands = (/** @type {number} */ at) => now[at - 1] === before[number - 1];
  return isAboveEdits ? number : ([moved, number].find(stands) ?? 0);
}

/**
 * @param {State} state
 * @param {State | null} drawn What is on the page.
 * @param {import("./bug-view.js").Send} send
 */
export function drawSource(state, drawn, send) {
  const { source, checked, language } = state;
  const [before, now] = [checked?.source.split("\n") ?? [], source.split("\n")];
  const { lines = [], bugs = [] } = checked?.verdict ?? {};
  const all = [...lines, ...bugs.flatMap((bug) => bug.lines)];
  drawEditor(source, new Set(all.map((line) => placeOf(line.number, before, now))));
  byId("starters").hidden = source.trim() !== "";
  const isOld = checked?.source !== source;
  byId("stale").hidden = !isOld;
  if (!drawn || checked !== drawn.checked || language !== drawn.language) drawVerdict(state, send);
  for (const button of byId("lines").querySelectorAll(".use-fix")) button.toggleAttribute("hidden", isOld);
  // What was wrong still helps while it is being fixed. An old pass says nothing.
  const isVoid = isOld && checked?.verdict.verdict === "passing";
  byId("verdict").hidden = !checked || (isOld && !source.trim());
  byId("source-tables").hidden = byId("verdict").hidden;
  byId("said").hidden = isVoid;
  byId("score").hidden = isOld || typeof checked?.verdict.score !== "number";
  byId("for-files").hidden = state.judge !== "files";
  byId("to-files").hidden =
    state.judge === "files" || !checked?.verdict.mistakes.some(({ code }) => code === "uses_files");
  if (checked) setText(byId("verdict-title"), text(language, isVoid ? "unchecked" : checked.verdict.verdict));
  for (const button of byId("lines").querySelectorAll("button")) {
    const checkedAt = Number(button.dataset.line);
    if (!checkedAt) continue;
    const number = placeOf(checkedAt, before, now) || checkedAt;
    setText(button, text(language, "line", number));
    button.onclick = () => goToLine(number);
  }
}

/**
 * @param {State} state
 * @param {import("./bug-view.js").Send} send
 */
function drawVerdict({ checked, language }, send) {
  const verdict = checked?.verdict ?? null;

  tables.draw(verdict, language);
  if (!checked || !verdict) return;

  byId("said").dataset.verdict = { passing: "correct", failing: "wrong", declined: "" }[verdict.verdict];
  const { bugs = [], lines = [], mended } = verdict;
  byId("said").replaceChildren(...sentences(bugs.length > 0 ? { ...verdict, mistakes: [] } : verdict, language));
  // What keeps a source from being run has no card.
  const plain = [
    ...lines.flatMap((line) => lineOf(line, verdict.failing !== null)),
    ...(mended ? [changeOf(checked.source, mended, language, () => send({ type: "fix" }))] : []),
  ];
  byId("lines").replaceChildren(
    ...(bugs.length > 0 ? cardsOf(checked, language, send) : plain.length > 0 ? [make("li", {}, ...plain)] : []),
  );
  setText(byId("score"), text(language, "score", verdict.score ?? 0));
  byId("to-by-hand").hidden = verdict.verdict !== "declined";
  // With a line to look at, that is the first thing to do.
  byId("to-by-hand").classList.toggle("primary", !verdict.lines?.length);
}

/**
 * The verdict, and then its mistakes. That of the input which it has just named comes first.
 * @param {import("./tables.js").Verdict} verdict
 * @param {State["language"]} language
 */
export function sentences({ message, mistakes, failing }, language) {
  const isOther = (/** @type {{input?: string}} */ mistake) => Number(mistake.input !== failing?.input);
  return [
    make("p", {}, message),
    ...[...mistakes]
      .sort((a, b) => isOther(a) - isOther(b))
      .map((each) => make("p", {}, `${each.message} `, inputNote(each.input, language))),
  ];
}

/**
 * @param {string | null | undefined} input
 * @param {State["language"]} language
 */
const inputNote = (input, language) =>
  make("span", { class: "aside point" }, input ? text(language, "withInput", input) : "");
