import { copy } from "../shared/copy.js";
import { byId, onPress, setEnabled } from "../shared/dom.js";
import { Fetcher } from "../shared/fetcher.js";
import { translator } from "../shared/language.js";
import { Notice } from "../shared/notice.js";
import { keep, recall } from "../shared/storage.js";
import { onFileDrop } from "../site/controls.js";
import { Site } from "../site/site.js";
import sheet from "./check.css" with { type: "css" };
import { revealLine } from "./editor.js";
import { drawHand } from "./hand-view.js";
import { fromSaved, toSaved } from "./saved.js";
import { drawSource } from "./source-view.js";
import { skeleton, WITH_A_BUG } from "./starters.js";
import { KINDS, oneKindOfLineEnd, requests, shown, step } from "./state.js";
import { WatchView } from "./watch-view.js";
import { runRequests } from "./watching.js";

// Check my program. This joins the page's state to its controls, the network and the tab's storage.

/** @typedef {import("./state.js").State} State */

const text = translator("check");
const site = new Site("check", sheet, text);
const notices = { source: new Notice(() => byId("check").focus()), hand: new Notice(() => byId("output").focus()) };
const fetcher = new Fetcher(send);
const runs = new Fetcher((event) => send({ type: "watch", event }));
const watchView = new WatchView((event) => send({ type: "watch", event }));

let state = fromSaved(recall("check"));
/** @type {State | null} */
let drawn = null;
/** The kind of the edit that the box is about to report. */
let typing = "";

/** @param {import("./state.js").Event} event */
function send(event) {
  const wasLed = event.type === "toHand" || state.waits.hand?.isAwaited === true;
  state = step(state, event);
  keep("check", toSaved(state));
  fetcher.fetch(requests(state));
  runs.fetch(runRequests(state.watching));
  drawSource(state, drawn, send);
  if (state.watching !== drawn?.watching || state.source !== drawn.source || state.language !== drawn.language)
    watchView.draw(state);
  drawHand(state, drawn, send);
  byId("source-advice").textContent = state.advice.source ? text(state.language, state.advice.source) : "";
  KINDS.forEach(drawNotice);
  for (const kind of KINDS) {
    setEnabled(byId(`undo-${kind}`), state.undo[kind].past.length > 0);
    setEnabled(byId(`redo-${kind}`), state.undo[kind].future.length > 0);
  }
  const hasNewRun = state.watching.run !== null && drawn?.watching.run === null;
  drawn = state;
  moveFocus(state.focus !== "" && wasLed);
  // Only now is the page tall enough.
  if (hasNewRun) byId("watch").scrollIntoView();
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

/** @param {boolean} isLedToHand */
function moveFocus(isLedToHand) {
  if (state.focus === "verdict-title") revealLine(state.checked?.verdict.lines?.[0]?.number ?? 1);
  if (state.focus === "output") byId("own").removeAttribute("open");
  if (state.focus) byId(state.focus).focus();
  if (isLedToHand) {
    byId("by-hand").scrollIntoView();
    byId("send").scrollIntoView({ block: "nearest" });
  }
  if (state.focus === "watch-title") byId("watch").scrollIntoView();
  if (state.advice.hand === "typeNumber" && state.focus) byId("output").select();
}

/** @param {KeyboardEvent} event */
const isEnter = (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229;

/** @param {KeyboardEvent} event */
const isControlEnter = (event) => isEnter(event) && (event.ctrlKey || event.metaKey);

/** Anything else may be the first line of a window that is being typed. */
const isWholeAnswer = () => /^-?\d+$/.test(shown(state)?.output.normalize("NFKC").trim() ?? "");

byId("source-notice").append(notices.source.element);
byId("notice").append(notices.hand.element);
for (const [id, type] of /** @type {const} */ ([
  ["output", "output"],
  ["edit-input", "input"],
  ["own-input", "ownInput"],
]))
  byId(id).oninput = () => send({ type, text: byId(id).value });
for (const [id, type] of /** @type {const} */ ([
  ["check", "check"],
  ["to-files", "judge"],
  ["to-luogu", "judge"],
  ["send", "send"],
  ["silent", "silent"],
  ["confirm", "confirm"],
  ["misread", "misread"],
  ["exact", "exact"],
  ["as-source", "asSource"],
  ["cancel", "cancel"],
  ["again", "again"],
  ["to-by-hand", "toHand"],
]))
  onPress(byId(id), () => send({ type }));
for (const failure of /** @type {const} */ (["crash", "timeout"]))
  onPress(byId(failure), () => send({ type: "failure", failure }));
onPress(byId("skeleton"), () => {
  const steps = /** @type {const} */ (["todoMarks", "todoStart", "todoFill"]).map((key) => text(state.language, key));
  send({ type: "source", text: skeleton(steps) });
  byId("source").focus();
});
onPress(byId("example"), () => {
  send({ type: "source", text: WITH_A_BUG });
  send({ type: "check" });
});
byId("tongue").onchange = ({ target }) =>
  send({ type: "tongue", tongue: /** @type {HTMLInputElement} */ (target).value === "java" ? "java" : "python" });
byId("copy-harness").onclick = () => copy(byId("harness").textContent ?? "", byId("copy-harness"), site.language);
onPress(byId("open"), () => byId("file").click());
onPress(byId("use-own"), () => send({ type: "own", text: byId("own-input").value }));
for (const kind of KINDS)
  for (const type of /** @type {const} */ (["undo", "redo"]))
    byId(`${type}-${kind}`).onclick = () => send({ type, kind });
byId("copy").onclick = () => copy(shown(state)?.input ?? "", byId("copy"), site.language);
byId("file").onchange = () => {
  openFile(byId("file").files?.[0]);
  byId("file").value = "";
};
onFileDrop((transfer) => openFile(transfer.files[0]));

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  if (/\.(zip|rar|7z)$/i.test(file.name)) return send({ type: "archive" });
  // With no type, a gateway passes the bytes on as they are.
  send({ type: "file", file: new Blob([file]) });
  // The server guesses the encoding, and only the learner can see whether the words look right.
  const bytes = new Uint8Array(await file.slice(0, 1 << 20).arrayBuffer());
  byId("encoding-choice").hidden = bytes.every((byte) => byte > 0 && byte < 0x80);
  byId("encoding").value = "";
  byId("encoding").onchange = () => {
    send({ type: "source", text: oneKindOfLineEnd(new TextDecoder(byId("encoding").value).decode(bytes)) });
    send({ type: "check" });
  };
}

byId("source").oninput = () => {
  byId("encoding-choice").hidden = true;
  send({ type: "source", text: byId("source").value, typing });
};
let isComposing = false;
byId("source").addEventListener("compositionstart", () => {
  isComposing = false;
});
byId("source").addEventListener("beforeinput", (event) => {
  const { inputType } = event;
  const { selectionStart, selectionEnd } = byId("source");
  // A row of keys is undone at once. A paste, a new line and typing over a selection are each a step.
  const isKey = /^(insert(Composition)?Text|deleteContent(Back|For)ward)$/.test(inputType);
  // An input method selects the letters that it is about to replace, which is no selection of the learner's.
  const isOverSelection = selectionStart !== selectionEnd && !(isComposing && event.isComposing);
  isComposing = inputType === "insertCompositionText";
  typing = isKey && !isOverSelection ? inputType.slice(0, 6) : "";
  // From the browser's own menu, or from shaking a phone.
  if (!inputType.startsWith("history")) return;
  event.preventDefault();
  send({ type: inputType === "historyUndo" ? "undo" : "redo", kind: "source" });
});
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const target = /** @type {Element} */ (event.target);
  // The other boxes keep the browser's own undo.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  if (target.matches("input, #output")) return;
  const kind = target.closest("#by-hand") ? "hand" : target.matches("#source") ? "source" : state.edited;
  event.preventDefault();
  send({ type: key === "y" || event.shiftKey ? "redo" : "undo", kind });
});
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
byId("by-hand").ontoggle = () => send({ type: "open", isOpen: byId("by-hand").hasAttribute("open") });
if (location.hash === "#by-hand") state = { ...state, isHandOpen: true };

site.addEventListener("language", () => send({ type: "language", language: site.language }));
send({ type: "language", language: site.language });
revealLine(state.checked?.verdict.lines?.[0]?.number ?? 1);
