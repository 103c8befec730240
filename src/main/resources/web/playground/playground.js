import { ROOT } from "../shared/api.js";
import { copy } from "../shared/copy.js";
import { byId } from "../shared/dom.js";
import { Fetcher } from "../shared/fetcher.js";
import { keep, recall } from "../shared/storage.js";
import { explanationOf, requestsOf } from "../site/editing.js";
import { revealMark } from "../site/player.js";
import { boardQuery, linkedBoard } from "../site/query.js";
import { Site } from "../site/site.js";
import { pathRequests } from "./browsing.js";
import { pageText } from "./page.js";
import sheet from "./playground.css" with { type: "css" };
import { copies, INITIAL, programRequests, step, toSaved } from "./state.js";
import { SAMPLE, View } from "./view.js";

// Learn. This joins the page's state to its controls, the network, the address and the tab's storage.

const EXAMPLE = "n=8&m=8&horse=3,4";

const site = new Site("learn", sheet, pageText);
const view = new View(send);
const boards = new Fetcher((event) => send({ type: "edit", event }));
const paths = new Fetcher((event) => send({ type: "browse", event }));
const programs = new Fetcher(send);
const linked = linkedBoard(new URLSearchParams(location.search));

/** @type {import("./state.js").State} */
let state = { ...INITIAL, .../** @type {object | null} */ (recall("learn")), language: site.language };

/** @param {import("./state.js").Event} event */
function send(event) {
  const before = state;
  state = step(before, event);
  keep("learn", toSaved(state));
  view.draw(state, before);
  const { board } = state.editing;
  // The example is nobody's choice, so it does not follow to the other pages.
  if (board && (linked || before.editing.board) && board !== before.editing.board) site.setBoard(boardQuery(board));
  boards.fetch(requestsOf(state.editing));
  paths.fetch(pathRequests(state.browsing, explanationOf(state.editing)));
  programs.fetch(programRequests(state));
}

for (const type of /** @type {const} */ (["panel", "method", "code"]))
  byId(type).onchange = ({ target }) => send({ type, value: /** @type {HTMLInputElement} */ (target).value });
for (const [id, type] of /** @type {const} */ ([
  ["hide-answer", "hides"],
  ["hide-program", "hidesProgram"],
  ["exact", "isExact"],
]))
  byId(id).onchange = () => send({ type, value: byId(id).checked });
byId("show-sample").onclick = () =>
  send({ type: "edit", event: { type: "line", text: SAMPLE.input, isFinished: true } });

for (const type of /** @type {const} */ (["next", "previous"]))
  byId(type).onclick = () => send({ type: "browse", event: { type } });
byId("hide-path").onclick = () => send({ type: "browse", event: { type: "hide" } });
byId("index").oninput = () => send({ type: "browse", event: { type: "number", text: byId("index").value } });
byId("index").onchange = () => send({ type: "browse", event: { type: "go" } });
byId("random").onclick = () => {
  const chance = crypto.getRandomValues(new BigUint64Array(5)).reduce((all, word) => (all << 64n) | word);
  send({ type: "browse", event: { type: "random", chance } });
};

for (const what of /** @type {const} */ (["paths", "code", "link"])) {
  byId(`copy-${what}`).onclick = () => {
    const text = copies(state)[what];
    if (text) copy(what === "link" ? ROOT + text : text, byId(`copy-${what}`), site.language);
  };
}
addEventListener("resize", () => revealMark(byId("source")));
site.addEventListener("language", () => send({ type: "language", value: site.language }));
send({ type: "edit", event: { type: "link", query: linked || EXAMPLE } });
