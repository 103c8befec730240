import { copy } from "../shared/copy.js";
import { byId, onPress } from "../shared/dom.js";
import { Fetcher } from "../shared/fetcher.js";
import { translator } from "../shared/language.js";
import { Notice } from "../shared/notice.js";
import { keep, recall } from "../shared/storage.js";
import { Site } from "../site/site.js";
import sheet from "./check.css" with { type: "css" };
import { revealLine } from "./editor.js";
import { drawHand } from "./hand-view.js";
import { fromSaved, toSaved } from "./saved.js";
import { drawSource } from "./source-view.js";
import { KINDS, requests, shown, step } from "./state.js";

// Check my program. This joins the page's state to its controls, the network and the tab's storage.

/** @typedef {import("./state.js").State} State */

const text = translator("check");
const site = new Site("check", sheet, text);
const notices = { source: new Notice(() => byId("check").focus()), hand: new Notice(() => byId("output").focus()) };
const fetcher = new Fetcher(send);

let state = fromSaved(recall("check"));
/** @type {State | null} */
let drawn = null;

/** @param {import("./state.js").Event} event */
function send(event) {
  state = step(state, event);
  keep("check", toSaved(state));
  fetcher.fetch(requests(state));
  drawSource(state, drawn);
  drawHand(state, drawn, send);
  byId("source-advice").textContent = state.advice.source ? text(state.language, state.advice.source) : "";
  KINDS.forEach(drawNotice);
  drawn = state;
  moveFocus();
}

/**
 * A refusal is put in the page's own words, since the server's are for callers of the API.
 * @param {import("./state.js").Kind} kind
 */
function drawNotice(kind) {
  const { language, waits } = state;
  const wait = waits[kind];
  const isRefused = wait?.trouble === "refused";
  notices[kind].show(
    language,
    wait && (wait.trouble ?? "loading"),
    isRefused ? text(language, kind === "source" ? "notSource" : "badInput") : "",
    wait?.trouble && !isRefused ? () => send({ type: "retry", kind }) : null,
  );
}

function moveFocus() {
  if (state.focus === "verdict-title") {
    byId("mend").removeAttribute("open");
    revealLine(state.checked?.verdict.lines?.[0]?.number ?? 1);
  }
  if (state.focus === "output") byId("own").removeAttribute("open");
  if (state.focus) byId(state.focus).focus();
  if (state.advice.hand === "typeNumber" && state.focus) byId("output").select();
}

/** @param {KeyboardEvent} event */
const isEnter = (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229;

/** @param {KeyboardEvent} event */
const isControlEnter = (event) => isEnter(event) && (event.ctrlKey || event.metaKey);

/** Anything else may be the first line of a window that is being typed, and so may the input's first number. */
function isWholeAnswer() {
  const { input = "", output = "" } = shown(state) ?? {};
  const typed = output.normalize("NFKC").trim();
  return /^-?\d+$/.test(typed) && !input.startsWith(`${typed} `);
}

byId("source-notice").append(notices.source.element);
byId("notice").append(notices.hand.element);
for (const [id, type] of /** @type {const} */ ([
  ["source", "source"],
  ["output", "output"],
  ["edit-input", "input"],
  ["own-input", "ownInput"],
]))
  byId(id).oninput = () => send({ type, text: byId(id).value });
for (const [id, type] of /** @type {const} */ ([
  ["check", "check"],
  ["use-mend", "mend"],
  ["send", "send"],
  ["silent", "silent"],
  ["confirm", "confirm"],
  ["misread", "misread"],
  ["exact", "exact"],
  ["as-source", "asSource"],
  ["cancel", "cancel"],
  ["again", "again"],
]))
  onPress(byId(id), () => send({ type }));
for (const failure of /** @type {const} */ (["crash", "timeout"]))
  onPress(byId(failure), () => send({ type: "failure", failure }));
onPress(byId("open"), () => byId("file").click());
onPress(byId("use-own"), () => send({ type: "own", text: byId("own-input").value }));
onPress(byId("to-by-hand"), () => {
  byId("by-hand").setAttribute("open", "");
  byId("by-hand").querySelector("summary")?.focus();
  byId("by-hand").scrollIntoView();
});
byId("copy").onclick = () => copy(shown(state)?.input ?? "", byId("copy"), site.language);
byId("file").onchange = () => {
  const [file] = byId("file").files ?? [];
  // With no type, a gateway passes the bytes on as they are.
  if (file) send({ type: "file", file: new Blob([file]) });
  byId("file").value = "";
};
byId("source").onkeydown = (event) => {
  if (isControlEnter(event) && !event.repeat) send({ type: "check" });
};
byId("output").onkeydown = (event) => {
  if (!isControlEnter(event) && !(isEnter(event) && isWholeAnswer())) return;
  event.preventDefault();
  if (!event.repeat) send({ type: "send" });
};
byId("own-input").onkeydown = (event) => {
  if (!isEnter(event)) return;
  event.preventDefault();
  send({ type: "own", text: byId("own-input").value });
};
// Most learners never open this, so it asks the server for nothing until then.
byId("by-hand").ontoggle = () => send({ type: "open" });
if (state.isHandOpen || location.hash === "#by-hand") byId("by-hand").setAttribute("open", "");

site.addEventListener("language", () => send({ type: "language", language: site.language }));
send({ type: "language", language: site.language });
revealLine(state.checked?.verdict.lines?.[0]?.number ?? 1);
