import { byId, make, setSentence, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { changesOf } from "./changes.js";
import { drawEditor, goToLine } from "./editor.js";
import { oneKindOfLineEnd } from "./state.js";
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
 */
export function drawSource(state, drawn) {
  const { source, checked, language } = state;
  const [before, now] = [checked?.source.split("\n") ?? [], source.split("\n")];
  const lines = checked?.verdict.lines ?? [];
  const places = lines.map((line) => placeOf(line.number, before, now));
  drawEditor(source, new Set(places));
  const isOld = checked?.source !== source;
  byId("stale").hidden = !isOld;
  byId("use-fix").hidden = checked?.source !== source;
  if (!drawn || checked !== drawn.checked || language !== drawn.language) drawVerdict(state);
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
  for (const [i, button] of [...byId("lines").querySelectorAll("button")].entries()) {
    const number = places[i] || (lines[i]?.number ?? 1);
    setText(button, text(language, "line", number));
    button.onclick = () => goToLine(number);
  }
}

/** @param {State} state */
function drawVerdict({ checked, language }) {
  const verdict = checked?.verdict ?? null;

  tables.draw(verdict, language);
  if (!checked || !verdict) return;

  byId("said").dataset.verdict = { passing: "correct", failing: "wrong", declined: "" }[verdict.verdict];
  byId("said").replaceChildren(...sentences(verdict, language));
  byId("lines").replaceChildren(
    ...(verdict.lines ?? []).map((line) => lineItem(line, verdict.failing !== null, language)),
  );
  setText(byId("score"), text(language, "score", verdict.score ?? 0));
  byId("to-by-hand").hidden = verdict.verdict !== "declined";
  // With a line to look at, that is the first thing to do.
  byId("to-by-hand").classList.toggle("primary", !verdict.lines?.length);
  byId("fix").hidden = !verdict.mended;
  const changes = verdict.mended ? changesOf(checked.source, oneKindOfLineEnd(verdict.mended)) : [];
  byId("changes").replaceChildren(...changes.map((each) => changeItem(each, language)));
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

/**
 * @param {NonNullable<import("./tables.js").Verdict["lines"]>[number]} line
 * @param {boolean} hasFailedRun If not, the message already says what the line does.
 * @param {State["language"]} language
 */
function lineItem(line, hasFailedRun, language) {
  const message = make("span");
  setSentence(message, line.message);
  const why = hasFailedRun ? [make("p", {}, message, " ", inputNote(line.input, language))] : [];
  return make(
    "li",
    {},
    make("div", { class: "row" }, make("button", { type: "button" }), make("code", {}, line.text.trim())),
    ...why,
  );
}

/**
 * @param {import("./changes.js").Change} change
 * @param {State["language"]} language
 */
const changeItem = ({ line, removed, added }, language) =>
  make(
    "li",
    {},
    make("strong", {}, text(language, "line", line)),
    ...removed.map((each) => make("del", {}, `− ${each.trim()}`)),
    ...added.map((each) => make("ins", {}, `+ ${each.trim()}`)),
  );
