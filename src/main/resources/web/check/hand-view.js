import { byId, make, onPress, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { setChosen, setValue } from "../site/controls.js";
import { harnessFor } from "./batch.js";
import { doubtOf } from "./doubts.js";
import { sentences } from "./source-view.js";
import { doubtOnRuns, shown } from "./state.js";
import { Tables } from "./tables.js";

// Draws the check by hand: the learner runs each input themselves, and the server says what the runs show.

/**
 * @typedef {import("./state.js").State} State
 * @typedef {(event: import("./state.js").Event) => void} Send
 */

const text = translator("check");
const tables = new Tables(byId("tables"), "yoursHelp");

/**
 * @param {State} state
 * @param {State | null} drawn What is on the page.
 * @param {Send} send
 */
export function drawHand(state, drawn, send) {
  const { language, runs, undo, found, advice } = state;
  if (state.isHandOpen !== drawn?.isHandOpen) byId("by-hand").toggleAttribute("open", state.isHandOpen);
  const draft = shown(state);
  byId("ask").hidden = !draft?.input && draft?.kind !== "own" && draft?.kind !== "correction";
  byId("done").hidden = draft !== null || !found;
  if (draft) drawDraft(draft, state);
  drawReading(state);
  const batch = found?.verdict.batch;
  byId("many").hidden = !batch || runs.length > 0;
  setChosen("tongue", state.tongue);
  setText(byId("many-how"), text(language, state.tongue === "java" ? "manyJava" : "manyPython"));
  setText(byId("harness"), batch ? harnessFor(state.tongue, batch) : "");
  const warning = advice.hand ?? (draft?.isOld && "old");
  setText(byId("hand-advice"), warning ? text(language, warning) : "");
  setValue(byId("own-input"), state.ownInput);
  setText(byId("own-advice"), advice.own ? text(language, advice.own) : "");
  byId("history").hidden = runs.length + undo.hand.past.length + undo.hand.future.length === 0;
  byId("again").hidden = runs.length === 0;
  const doubt = doubtOnRuns(state);
  if (
    drawn &&
    found === drawn.found &&
    runs === drawn.runs &&
    language === drawn.language &&
    doubt === doubtOnRuns(drawn)
  )
    return;
  const verdict = found?.verdict ?? null;
  const isPass = verdict?.verdict === "passing" && !verdict.next;
  // A failure was seen, whatever has happened since. A pass holds only for the program that was run.
  const said = verdict && runs.length > 0 && (verdict.failing || !doubt) ? sentences(verdict, language) : [];
  if (verdict?.next && verdict.mistakes.length > 0) said.push(make("p", {}, text(language, "goOn")));
  if (doubt === "runsOld" || (doubt && isPass)) said.push(make("p", {}, text(language, doubt)));
  byId("finding").dataset.verdict = verdict?.failing ? "wrong" : isPass && !doubt ? "correct" : "";
  byId("finding").replaceChildren(...said);
  tables.draw(verdict, language);
  byId("runs").replaceChildren(...runs.map((_, index) => runItem(state, index, send)));
}

/**
 * @param {import("./drafts.js").Draft} draft
 * @param {State} state
 */
function drawDraft({ kind, input, output, replaces = 0 }, { language, runs, found }) {
  const titles = {
    asked: text(language, "step", runs.length + 1, runs.length + Math.max(1, found?.verdict.runsLeft ?? 1)),
    again: text(language, "againStep"),
    own: text(language, "ownStep"),
    correction: text(language, "correcting", replaces + 1),
  };
  const isTheirs = kind === "own" || kind === "correction";
  setText(byId("step"), titles[kind]);
  setText(byId("input"), input);
  setValue(byId("edit-input"), input);
  setValue(byId("output"), output);
  byId("output").setAttribute("rows", String(Math.min(8, Math.max(2, output.split("\n").length))));
  byId("input").hidden = isTheirs;
  byId("edit-input").hidden = !isTheirs;
  byId("cancel").hidden = kind === "asked";
}

/** @param {State} state */
function drawReading({ reading, answers, language }) {
  byId("reading").hidden = !reading;
  if (!reading) return;
  const { shape, answer, words = "", seconds = 0 } = reading;
  const doubt = doubtOf(reading, answers);
  const key = shape === "source" ? "readSource" : shape === "other" ? "readOther" : "readNothing";
  const question =
    doubt === "time" ? text(language, "askTime", seconds) : text(language, "askWords", answer ?? "", words);
  setText(byId("reading-text"), doubt ? question : text(language, key));
  setText(byId("exact"), text(language, doubt === "time" ? "slow" : doubt ? "exact" : "exactAlone"));
  setText(byId("confirm"), text(language, doubt === "time" ? "typed" : "confirm"));
  byId("exact").classList.toggle("primary", doubt !== null);
  byId("confirm").hidden = !doubt;
  byId("misread").hidden = doubt !== "words";
  byId("exact").hidden = shape === "source";
  byId("as-source").hidden = shape !== "source";
}

/**
 * @param {State} state
 * @param {number} index
 * @param {Send} send
 */
function runItem({ runs, found, language }, index, send) {
  const { input = "", output = "", exact, failure } = runs[index] ?? {};
  const read = (!exact && found?.verdict.read?.[index]?.answer) || output.trim().slice(-40);
  const result = failure ? text(language, failure) : read || text(language, "silent");
  const buttons = /** @type {const} */ (["correct", "remove"]).map((type) => {
    const button = make("button", { type: "button", "aria-describedby": `run-${index}` }, text(language, type));
    onPress(button, () => send({ type, index }));
    return button;
  });
  return make(
    "li",
    {},
    make("div", { class: "row" }, make("code", { id: `run-${index}` }, `${input} → ${result}`), ...buttons),
  );
}
