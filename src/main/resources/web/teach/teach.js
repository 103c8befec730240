import { ROOT } from "../shared/api.js";
import { copy } from "../shared/copy.js";
import { byId, make } from "../shared/dom.js";
import { Fetcher } from "../shared/fetcher.js";
import { translator } from "../shared/language.js";
import { keep, recall } from "../shared/storage.js";
import { requestsOf } from "../site/editing.js";
import { boardQuery, linkedBoard } from "../site/query.js";
import { Site } from "../site/site.js";
import { Homework } from "./homework.js";
import { HomeworkView } from "./homework-view.js";
import { classList, fromSaved, learnersOf, requests, step, toSaved } from "./state.js";
import sheet from "./teach.css" with { type: "css" };
import { View } from "./view.js";

// Teach. This joins the page's state to its controls, the network, the address and the tab's storage.

const EXAMPLE = "n=6&m=6&horse=3,3";

const site = new Site("teach", sheet, translator("teach"));
const view = new View(send);
const boards = new Fetcher((event) => send({ type: "edit", event }));
const fetcher = new Fetcher(send);
const linked = linkedBoard(new URLSearchParams(location.search));
let state = { ...fromSaved(recall("teach"), recall("names")), language: site.language };

const homework = new Homework(() => site.language, draw);
const homeworkView = new HomeworkView(homework);
/** A link to the teacher's own 127.0.0.1 would lead a learner nowhere. */
const root = () => homework.room || ROOT;

function draw() {
  view.draw(state, root());
  homeworkView.draw(homework.marked ? classList(state) : [], state.language);
  byId("shut-out").hidden = homework.room !== "" || !state.forms.links.names?.trim();
}

/** @param {import("./state.js").Event} event */
function send(event) {
  const before = state.editing.board;
  state = step(state, event);
  const { editing, effect } = state;
  keep("teach", toSaved(state));
  draw();
  if (before && editing.board && editing.board !== before) {
    site.setBoard(boardQuery(editing.board));
    keep("teach board", boardQuery(editing.board));
  }
  boards.fetch(requestsOf(editing));
  fetcher.fetch(requests(state));
  if (effect && "open" in effect) location.assign(ROOT + effect.open);
  if (effect && "save" in effect) save(effect.save);
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

for (const form of /** @type {const} */ (["sheets", "links", "tests", "bank"])) {
  byId(form).oninput = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    send({ type: "field", form, name, value });
  };
  byId(form)
    .querySelector("button")
    ?.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  byId(form).onsubmit = (event) => {
    event.preventDefault();
    if (form === "sheets") send({ type: "print", chance: Math.random().toString(36).slice(2, 8) });
    else if (form !== "links") send({ type: "ask", job: form });
  };
}
byId("homework-names").oninput = () =>
  send({ type: "field", form: "links", name: "names", value: byId("homework-names").value });
byId("convert").onclick = () => {
  send({ type: "convert" });
  byId("names").focus();
};
byId("catches").ontoggle = () => send({ type: "catches", isOpen: byId("catches").hasAttribute("open") });
// Two columns, to paste into a spreadsheet. A name that it would run, or take for a quotation, gets an apostrophe.
byId("copy-links").onclick = () => {
  const rows = learnersOf(state).filter((row) => row.isLearner);
  const lines = rows.map(({ name, path }) => `${name.replace(/^[=+@"-]/, "'$&")}\t${root()}${path}`);
  if (lines.length > 0) copy(lines.join("\n"), byId("copy-links"), site.language);
};
site.addEventListener("language", () => {
  send({ type: "language", language: site.language });
  homework.refresh();
});
// The teacher may have been at the jar's window, and have let the classroom in.
addEventListener("focus", () => homework.look());
homework.look();
send({ type: "edit", event: { type: "link", query: linked || String(recall("teach board") ?? EXAMPLE) } });
