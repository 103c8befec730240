import { Channel } from "../shared/api.js";
import { copy } from "../shared/copy.js";
import { byId, make, onPress, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { Notice } from "../shared/notice.js";
import { keep, recall } from "../shared/storage.js";
import { site } from "./page.js";
import { Tables } from "./tables.js";

// The check by hand: the learner runs each input themselves, and the server says what the runs show.

/**
 * @typedef {{input: string, output?: string, failure?: "crash" | "timeout"}} Run
 *
 * @typedef {object} Work All that a reload must keep.
 * @property {Run[]} runs
 * @property {string} output What is typed in the box.
 * @property {string} own An input of the learner's own, which replaces the one that we ask for.
 * @property {number} correcting Which run is being corrected, or -1.
 * @property {Run[]} cleared The runs before "Start again", until a new one is made.
 */

const MAX_RUNS = 12;
const MAX_OUTPUT = 65_536;

const text = translator("check");
const kept = /** @type {Partial<Work> | null} */ (recall("check"));
/** @type {Work} */
const work = { runs: [], output: "", own: "", correcting: -1, cleared: [], ...(Array.isArray(kept?.runs) ? kept : {}) };
/** @type {import("./tables.js").Verdict | null} Null until the server has seen `work.runs`. */
let verdict = null;

const tables = new Tables(byId("tables"), "yoursHelp");
site.addEventListener("language", () => {
  draw();
  if (verdict) submit(work.runs);
});
const notice = new Notice(() => byId("output").focus());
const channel = new Channel((...trouble) => notice.show(site.language, ...trouble));

const currentInput = () => work.runs[work.correcting]?.input ?? (work.own || verdict?.next) ?? "";

/** @param {Partial<Work>} change */
function update(change) {
  Object.assign(work, change);
  keep("check", work);
  draw();
}

/**
 * The runs change only once the server has taken them, so a refusal or a lost connection loses nothing.
 * @param {Run[]} runs
 * @param {Partial<Work>} [change] What else changes then.
 */
function submit(runs, change) {
  channel.send(
    `v1/check?lang=${site.language}`,
    (/** @type {import("./tables.js").Verdict} */ reply) => {
      verdict = reply;
      update({ runs, ...change });
      drawVerdict();
      if (change) byId(currentInput() ? "step" : "done").focus();
    },
    { body: { runs } },
  );
}

/** @param {Omit<Run, "input">} result */
function record(result) {
  const runs = [...work.runs];
  runs[work.correcting < 0 ? runs.length : work.correcting] = { input: currentInput(), ...result };
  submit(runs, { output: "", own: "", correcting: -1, cleared: [] });
}

function sendOutput() {
  if (work.output.trim()) record({ output: work.output.slice(-MAX_OUTPUT) });
  else notice.say(text(site.language, "empty"));
}

function draw() {
  const { language } = site;
  const { runs, correcting, own } = work;
  const input = currentInput();
  byId("ask").hidden = !input;
  byId("done").hidden = input !== "" || !verdict;
  byId("cancel").hidden = correcting < 0 && !own;
  setText(
    byId("step"),
    correcting >= 0
      ? text(language, "correcting", correcting + 1)
      : own
        ? text(language, "ownStep")
        : text(language, "step", runs.length + 1, MAX_RUNS),
  );
  setText(byId("input"), input);
  if (byId("output").value !== work.output) byId("output").value = work.output;
  byId("history").hidden = runs.length + work.cleared.length === 0;
  setText(byId("again"), text(language, runs.length > 0 ? "again" : "undo"));
  notice.translate(language);
}

function drawVerdict() {
  const { language } = site;
  const worthSaying =
    verdict && work.runs.length > 0 ? [verdict.message, ...verdict.mistakes.map((mistake) => mistake.message)] : [];
  if (verdict?.next && verdict.mistakes.length > 0) worthSaying.push(text(language, "goOn"));
  byId("finding").dataset.verdict = verdict?.failing ? "wrong" : verdict?.next ? "" : "correct";
  byId("finding").replaceChildren(...worthSaying.map((words) => make("p", {}, words)));
  tables.draw(verdict, language);
  byId("runs").replaceChildren(...work.runs.map(runItem));
}

/**
 * @param {Run} run
 * @param {number} index
 */
function runItem({ input, output, failure }, index) {
  const { language } = site;
  const result = failure ? text(language, failure) : output?.trim().slice(-40) || text(language, "silent");
  const about = { type: "button", "aria-describedby": `run-${index}` };
  const [correct, remove] = [
    make("button", about, text(language, "correct")),
    make("button", about, text(language, "remove")),
  ];
  onPress(correct, () => {
    update({ correcting: index, own: "", output: output ?? "" });
    byId("output").focus();
  });
  onPress(remove, () =>
    submit(
      work.runs.filter((_, i) => i !== index),
      { correcting: -1 },
    ),
  );
  return make(
    "li",
    {},
    make("div", { class: "row" }, make("code", { id: `run-${index}` }, `${input} → ${result}`), correct, remove),
  );
}

function useOwn() {
  const own = byId("own-input").value.trim();
  if (!own) return;
  update({ own, correcting: -1 });
  byId("own").removeAttribute("open");
  byId("output").focus();
}

/** @param {KeyboardEvent} event */
const isEnter = (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229;

byId("notice").append(notice.element);
byId("output").oninput = () => {
  // A request on its way, or a retry of it, would record what is no longer in the box.
  if (verdict) channel.cancel();
  update({ output: byId("output").value });
};
byId("output").onkeydown = (event) => {
  if (!isEnter(event)) return;
  event.preventDefault();
  if (!event.repeat) sendOutput();
};
byId("own-input").onkeydown = (event) => {
  if (!isEnter(event)) return;
  event.preventDefault();
  useOwn();
};
byId("copy").onclick = () => copy(currentInput(), byId("copy"), site.language);
onPress(byId("send"), sendOutput);
onPress(byId("crash"), () => record({ failure: "crash" }));
onPress(byId("timeout"), () => record({ failure: "timeout" }));
onPress(byId("silent"), () => record({ output: "" }));
onPress(byId("use-own"), useOwn);
onPress(byId("cancel"), () => submit(work.runs, { output: "", own: "", correcting: -1 }));
onPress(byId("again"), () =>
  submit(work.runs.length > 0 ? [] : work.cleared, { cleared: work.runs, output: "", own: "", correcting: -1 }),
);

draw();
drawVerdict();
// Most learners never open this, so it asks the server for nothing until then.
byId("by-hand").ontoggle = () => verdict || !byId("by-hand").hasAttribute("open") || submit(work.runs);
if (work.runs.length > 0 || work.output || work.own || location.hash === "#by-hand")
  byId("by-hand").setAttribute("open", "");

/** Opens the check by hand, and takes the learner there. */
export function showByHand() {
  byId("by-hand").setAttribute("open", "");
  byId("by-hand").querySelector("summary")?.focus();
  byId("by-hand").scrollIntoView();
}
