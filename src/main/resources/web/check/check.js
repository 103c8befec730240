import { Channel } from "../shared/api.js";
import { byId, make, onPress, setSentence, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { Notice } from "../shared/notice.js";
import { keep, recall } from "../shared/storage.js";
import { showByHand } from "./by-hand.js";
import { drawEditor, goToLine, revealLine } from "./editor.js";
import { site } from "./page.js";
import { Tables } from "./tables.js";

// Check my program: the learner pastes a source, and the server runs it.

/**
 * @typedef {import("./tables.js").Verdict} Verdict
 *
 * @typedef {object} Work All that a reload must keep.
 * @property {string} source What is in the box.
 * @property {{source: string, language: string, verdict: Verdict} | null} checked The last source that was checked.
 */

const MAX_SOURCE = 65_536;

const text = translator("check");
const kept = /** @type {Partial<Work> | null} */ (recall("check source"));
/** @type {Work} */
const work = { source: "", checked: null, ...(typeof kept?.source === "string" ? kept : {}) };

const tables = new Tables(byId("source-tables"), "realHelp");
const notice = new Notice(() => byId("check").focus());
const channel = new Channel((...trouble) => notice.show(site.language, ...trouble));

/** @param {Partial<Work>} change */
function update(change) {
  Object.assign(work, change);
  keep("check source", work);
  draw();
}

/**
 * @param {string} source
 * @param {{file?: Blob, quietly?: boolean}} [options] A file is sent as its bytes, since the server knows GBK too.
 */
function check(source, { file, quietly } = {}) {
  const { language } = site;
  channel.send(
    `v1/check?lang=${language}`,
    (/** @type {Verdict} */ verdict) => {
      // A textarea has only one kind of line end.
      const read = (verdict.source ?? source).replace(/\r\n?/g, "\n");
      update({ checked: { source: read, language, verdict }, ...(file ? { source: read } : {}) });
      drawVerdict();
      if (quietly) return;
      byId("mend").removeAttribute("open");
      revealLine(verdict.lines?.[0]?.number ?? 1);
      byId("verdict-title").focus();
    },
    { body: file ?? { source } },
  );
}

function checkWhatIsTyped() {
  if (!work.source.trim()) notice.say(text(site.language, "noSource"));
  else if (work.source.length > MAX_SOURCE) notice.say(text(site.language, "tooLong"));
  else check(work.source);
}

/** A mark stays only while its line says what was checked. */
function draw() {
  const { source, checked } = work;
  const now = source.split("\n");
  const marked = (checked?.verdict.lines ?? []).filter((line) => now[line.number - 1] === line.text);
  drawEditor(source, new Set(marked.map((line) => line.number)));
  byId("stale").hidden = !checked || checked.source === source;
  byId("use-mend").hidden = checked?.source !== source;
  notice.translate(site.language);
}

function drawVerdict() {
  const { language } = site;
  const verdict = work.checked?.verdict ?? null;
  byId("verdict").hidden = !verdict;
  tables.draw(verdict, language);
  if (!verdict) return;
  setText(byId("verdict-title"), text(language, verdict.verdict));
  byId("said").dataset.verdict = { passing: "correct", failing: "wrong", declined: "" }[verdict.verdict];
  byId("said").replaceChildren(
    make("p", {}, verdict.message),
    ...verdict.mistakes.map(({ message, input }) => make("p", {}, `${message} `, inputNote(input))),
  );
  byId("lines").replaceChildren(...(verdict.lines ?? []).map((line) => lineItem(line, verdict.verdict)));
  byId("to-by-hand").hidden = verdict.verdict !== "declined";
  byId("mend").hidden = !verdict.mended;
  const after = verdict.mended?.split(/\r\n?|\n/) ?? [];
  const before = work.checked?.source.split("\n") ?? [];
  byId("changes").replaceChildren(
    ...after.flatMap((line, i) => (line === before[i] ? [] : [change(i + 1, before[i] ?? "", line)])),
  );
}

/** @param {string | null | undefined} input */
const inputNote = (input) =>
  make("span", { class: "aside point" }, input ? text(site.language, "withInput", input) : "");

/**
 * @param {NonNullable<Verdict["lines"]>[number]} line
 * @param {Verdict["verdict"]} verdict The message of a declined source already says what its line does.
 */
function lineItem(line, verdict) {
  const button = make("button", { type: "button" }, text(site.language, "line", line.number));
  button.onclick = () => goToLine(line.number);
  const message = make("span");
  setSentence(message, line.message);
  const why = verdict === "declined" ? [] : [make("p", {}, message, " ", inputNote(line.input))];
  return make("li", {}, make("div", { class: "row" }, button, make("code", {}, line.text.trim())), ...why);
}

/**
 * @param {number} number
 * @param {string} before
 * @param {string} after
 */
const change = (number, before, after) =>
  make(
    "li",
    {},
    make("strong", {}, text(site.language, "line", number)),
    make("del", {}, `− ${before.trim()}`),
    make("ins", {}, `+ ${after.trim()}`),
  );

async function openFile() {
  const [file] = byId("file").files ?? [];
  byId("file").value = "";
  if (!file) return;
  if (file.size > MAX_SOURCE) return notice.say(text(site.language, "tooLong"));
  const source = await file.text();
  update({ source: source.replace(/\r\n?/g, "\n") });
  // With no type, a gateway passes the bytes on as they are.
  if (source.trim().includes("\n")) check(source, { file: new Blob([file]) });
  else checkWhatIsTyped();
}

/** The server has worded the verdict, so another language needs another request. */
function translateVerdict() {
  draw();
  drawVerdict();
  if (work.checked && work.checked.language !== site.language) check(work.checked.source, { quietly: true });
}

byId("source-notice").append(notice.element);
byId("source").oninput = () => {
  // A reply on its way would be about what is no longer in the box.
  channel.cancel();
  update({ source: byId("source").value });
};
byId("source").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) checkWhatIsTyped();
};
byId("file").onchange = openFile;
onPress(byId("open"), () => byId("file").click());
onPress(byId("check"), checkWhatIsTyped);
onPress(byId("to-by-hand"), showByHand);
onPress(byId("use-mend"), () => {
  update({ source: work.checked?.verdict.mended?.replace(/\r\n?/g, "\n") ?? work.source });
  checkWhatIsTyped();
});
site.addEventListener("language", translateVerdict);
translateVerdict();
revealLine(work.checked?.verdict.lines?.[0]?.number ?? 1);
