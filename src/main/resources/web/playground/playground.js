import { boardQuery, Channel, linkedBoard, ROOT } from "../shared/api.js";
import { BoardTable } from "../shared/board-table.js";
import { copy } from "../shared/copy.js";
import { byId, make, setEnabled } from "../shared/dom.js";
import { Notice } from "../shared/notice.js";
import { Site } from "../site/site.js";
import { CodePanel } from "./code.js";
import { Editor } from "./editor.js";
import { pageText } from "./page.js";
import { PathBrowser } from "./paths.js";
import sheet from "./playground.css" with { type: "css" };
import { Replay } from "./replay.js";

// The playground: one board, kept in the URL, and the panels that show it.

const EXAMPLE = "n=8&m=8&horse=3,4";

/** @type {import("./page.js").Explanation | null} Null while it is on its way, so no count is ever another board's. */
let explanation = null;
/** @type {string | null} What was asked for last. */
let asked = null;

const site = new Site("learn", sheet, pageText);
const notice = new Notice(() => byId("n").focus());
const newChannel = () => new Channel((...trouble) => notice.show(site.language, ...trouble));
const explanations = newChannel();
byId("quiz-link").setAttribute("href", `${ROOT}quiz`);
const code = new CodePanel(site);
const editor = new Editor(explain);
const table = new BoardTable((x, y) => editor.pick(x, y));
const replay = new Replay(() => {
  paths.hide();
  draw();
  if (replay.frame) table.reveal(...replay.frame.point);
});
const paths = new PathBrowser(newChannel(), () => {
  replay.pause();
  draw();
});

/** Draws what the replay and the path change. */
function draw() {
  const { language } = site;
  replay.draw(language);
  paths.draw(language);
  code.draw(replay.frame?.line ?? "");
  drawCount();
  const { board } = editor;
  if (!board) return;
  byId("stage").classList.toggle("wide", board.m > 12);
  const onPath = paths.moves.size > 0;
  table.draw(board, { language, mode: "pick", counts: true }, (x, y) => {
    const look = replay.frame?.lookAt(x, y) ?? {};
    return onPath ? { controlled: look.controlled, move: paths.moves.get(`${x},${y}`) } : look;
  });
}

function drawCount() {
  setEnabled(byId("copy-paths"), explanation !== null);
  // A long count may break, but only between groups of digits.
  const groups =
    explanation && !replay.hidesAnswer()
      ? BigInt(explanation.paths).toLocaleString("en").split(/(?=,)/)
      : [explanation ? "?" : "…"];
  if (byId("paths").textContent === groups.join("")) return;
  byId("paths").replaceChildren(...groups.flatMap((group, i) => (i ? [",", make("wbr"), group.slice(1)] : [group])));
}

/** Draws what follows the board and the language. */
function drawPage() {
  const { language } = site;
  const { board } = editor;
  editor.draw(language);
  notice.translate(language);
  // A line that the server has yet to read, or has refused, is not the board that is still drawn.
  byId("board").style.visibility = board ? "" : "hidden";
  if (board) {
    const query = `${boardQuery(board)}&lang=${language}`;
    byId("quiz-link").setAttribute("href", `${ROOT}quiz?${query}`);
    site.carry(editor.isExample ? "" : boardQuery(board));
    if (!editor.isExample) history.replaceState(null, "", `?${query}`);
  }
  draw();
}

/** @param {import("./page.js").Explanation | null} reply */
function show(reply) {
  explanation = reply;
  if (reply && !editor.board) editor.show(reply.board);
  replay.load(reply);
  paths.load(reply);
  drawPage();
}

/** @param {string | null} query */
function explain(query) {
  asked = query;
  explanations.cancel();
  show(null);
  if (query !== null) explanations.send(`v1/explain?${query}&lang=${site.language}`, show);
}

site.addEventListener("language", () => (explanation ? drawPage() : explain(asked)));
byId("copy-paths").onclick = () => explanation && copy(explanation.paths, byId("copy-paths"), site.language);
byId("board").append(table.element);
byId("notice").append(notice.element);
byId("copy-link").onclick = () =>
  editor.board && copy(`${ROOT}?${boardQuery(editor.board)}&lang=${site.language}`, byId("copy-link"), site.language);

const linked = linkedBoard(new URLSearchParams(location.search));
editor.isExample = !linked;
editor.open(linked || EXAMPLE);
