import { Channel, linkedBoard } from "./api.js";
import baseSheet from "./base.css" with { type: "css" };
import boardSheet from "./board.css" with { type: "css" };
import { BoardTable } from "./board-table.js";
import { setText } from "./dom.js";
import { chooseLanguage } from "./language.js";
import { Notice } from "./notice.js";
import pageSheet from "./playground.css" with { type: "css" };
import { boardQuery, byId, chosen } from "./playground-page.js";
import { PathBrowser } from "./playground-paths.js";
import { Replay } from "./playground-replay.js";
import { drawSnippets } from "./playground-share.js";
import { pageText } from "./playground-text.js";

// The playground: one board, kept in the URL, and the panels that show it.

const FIRST_BOARD = "n=8&m=8&horse=3,4";

const address = new URLSearchParams(location.search);
let language = chooseLanguage(address.get("lang"));
/** @type {import("./api.js").Board | null} Null until the server has read the URL's board. */
let board = null;

function newChannel() {
  const notice = new Notice(() => byId("n").focus());
  byId("notice").append(notice.element);
  return new Channel((...trouble) => notice.show(language, ...trouble));
}

const explanations = newChannel();
const replay = new Replay(() => {
  paths.hide();
  draw();
});
const paths = new PathBrowser(newChannel(), () => {
  replay.pause();
  draw();
});
const table = new BoardTable((x, y) => {
  if (!board) return;
  const elsewhere = (/** @type {import("./api.js").Point} */ point) => point[0] !== x || point[1] !== y;
  const kind = chosen("piece") === "horses" ? "horses" : "blocked";
  const next = { ...board, horses: board.horses.filter(elsewhere), blocked: board.blocked.filter(elsewhere) };
  if (board[kind].every(elsewhere)) next[kind].push([x, y]);
  change(next);
});

function draw() {
  replay.draw(language);
  paths.draw(language);
  if (!board) return;
  const onPath = paths.moves.size > 0;
  table.draw(board, { language, mode: "pick" }, (x, y) => {
    const look = replay.lookAt(x, y);
    return onPath ? { controlled: look.controlled, move: paths.moves.get(`${x},${y}`) } : look;
  });
}

/** Draws what follows the board and the language, but not the replay. */
function drawPage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    setText(
      element,
      pageText(language, /** @type {Parameters<typeof pageText>[1]} */ (element.getAttribute("data-text"))),
    );
  }
  byId("language").value = language;
  byId("bank-language").value = language;
  /** @type {HTMLAnchorElement} */ (document.getElementById("quiz-link")).search = `lang=${language}`;
  if (board) {
    drawSnippets(board, language);
    history.replaceState(null, "", `?${boardQuery(board)}${address.has("lang") ? `&lang=${language}` : ""}`);
  }
  draw();
}

/** @param {import("./playground-page.js").Explanation | null} explanation Null while it is on its way. */
function showExplanation(explanation) {
  // Never the last board's count beside this one.
  setText(byId("paths"), explanation ? BigInt(explanation.paths).toLocaleString("en") : "…");
  if (explanation) {
    if (!board) setSize(explanation.board);
    board = explanation.board;
  }
  replay.load(explanation);
  paths.load(explanation);
  drawPage();
}

/** @param {import("./api.js").Board} size */
function setSize({ n, m }) {
  byId("n").value = String(n);
  byId("m").value = String(m);
}

/** @param {string} query */
function explain(query) {
  showExplanation(null);
  explanations.send(`v1/explain?${query}`, showExplanation);
}

/** @param {import("./api.js").Board} next */
function change(next) {
  board = next;
  explain(boardQuery(next));
}

/** Pieces that the new size leaves outside are kept: typing 12 passes through 1. */
function resize() {
  const invalid = [byId("n"), byId("m")].find((side) => !side.validity.valid);
  if (invalid?.value) invalid.reportValidity();
  if (invalid) return;
  change({ horses: [], blocked: [], ...board, n: byId("n").valueAsNumber, m: byId("m").valueAsNumber });
}

for (const side of [byId("n"), byId("m")]) {
  side.oninput = resize;
  side.onchange = () => side.reportValidity();
}
byId("clear").onclick = () => {
  const { n, m } = board ?? { n: 8, m: 8 };
  const empty = { n, m, horses: [], blocked: [] };
  setSize(empty);
  change(empty);
};
byId("language").onchange = () => {
  language = chooseLanguage(byId("language").value);
  address.set("lang", language);
  drawPage();
};

document.adoptedStyleSheets = [baseSheet, boardSheet, pageSheet];
byId("board").append(table.element);
for (const part of document.querySelectorAll("body > [hidden]")) part.removeAttribute("hidden");
explain(linkedBoard(address) || FIRST_BOARD);
