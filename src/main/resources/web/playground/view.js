import { judgeLine, ROOT } from "../shared/api.js";
import { BoardTable } from "../shared/board-table.js";
import { byId, make, setEnabled, setText } from "../shared/dom.js";
import { Notice } from "../shared/notice.js";
import { BoardForm } from "../site/board-form.js";
import { setChosen, setValue } from "../site/controls.js";
import { explanationOf } from "../site/editing.js";
import { Player } from "../site/player.js";
import { boardQuery } from "../site/query.js";
import { grouped, pageText, rounder } from "./page.js";
import { drawReplay } from "./replay-view.js";
import { movesByPoint } from "./search.js";
import { copies, filmOf } from "./state.js";

/** @typedef {import("./state.js").State} State */

/** The statement's own example. */
export const SAMPLE = { input: "6 6 3 3", output: "6" };

/** With more steps from the start to the goal, the counts are too long for one screen. Up to a side, they fit it if they are rounded. */
const MAX_EXACT = 24;
const MAX_ROUNDED = 20;
/** In digits. */
const ROUNDED_WIDTH = 6.2;

/** Draws Learn's state. */
export class View {
  #form;
  #table;
  #player;
  #programNotice = new Notice(() => byId("source").focus());
  #pathNotice = new Notice(() => byId("index").focus());
  #send;

  /** @param {(event: import("./state.js").Event) => void} send */
  constructor(send) {
    this.#send = send;
    this.#player = new Player("", send);
    this.#form = new BoardForm((event) => send({ type: "edit", event }));
    this.#table = new BoardTable((x, y) => send({ type: "edit", event: { type: "pick", point: [x, y] } }));
    byId("board").before(this.#form.size);
    byId("board").append(this.#table.element);
    this.#form.size.lastElementChild?.before(this.#form.pieces);
    byId("source").before(this.#programNotice.element);
    byId("moves").before(this.#pathNotice.element);
  }

  /**
   * @param {State} state
   * @param {State} before
   */
  draw(state, before) {
    const { language, editing, program } = state;
    const film = filmOf(state);
    const frame = film?.at(state.at.step);
    setChosen("panel", state.panel);
    for (const panel of byId("panels").children) panel.toggleAttribute("hidden", panel.id !== `${state.panel}-panel`);
    this.#form.draw(editing, language);
    this.#drawBoard(state, frame);
    drawTotal(state);
    for (const [what, text] of Object.entries(copies(state))) setEnabled(byId(`copy-${what}`), text !== undefined);
    this.#programNotice.show(
      language,
      program.trouble ?? null,
      "",
      program.trouble ? () => this.#send({ type: "retry" }) : null,
    );
    this.#programNotice.element.hidden = !program.trouble || state.hidesProgram;
    this.#player.draw({ step: state.at.step, isPlaying: state.isPlaying }, film?.steps ?? 0, language);
    drawReplay(state, film, frame);
    this.#drawPaths(state);
    setText(byId("sample-input"), SAMPLE.input);
    const isSample = editing.board !== null && judgeLine(editing.board) === SAMPLE.input;
    setText(byId("sample-output"), state.hides && isSample ? "?" : SAMPLE.output);
    byId("quiz-link").setAttribute(
      "href",
      `${ROOT}quiz?${editing.board ? `${boardQuery(editing.board)}&` : ""}lang=${language}`,
    );
    // A board that has been clicked holds still under the pointer.
    const isStep = state.at.board === before.at.board && state.at.step !== before.at.step && editing === before.editing;
    const isNew =
      before.editing.board &&
      editing.counted !== before.editing.counted &&
      before.editing.wait?.ifRefused !== "badPiece";
    if (frame && (isStep || isNew)) this.#table.reveal(...frame.point);
  }

  /**
   * @param {State} state
   * @param {import("./fill.js").Frame | undefined} frame
   */
  #drawBoard({ editing: { board }, browsing: { path }, language, isExact }, frame) {
    if (!board) return;
    const moves = path && movesByPoint(path.moves);
    const canRound = board.n + board.m > MAX_EXACT && Math.max(board.n, board.m) <= MAX_ROUNDED;
    byId("exact-choice").hidden = !canRound;
    byId("exact").checked = isExact;
    const round = canRound && !isExact ? rounder(language) : null;
    byId("board").classList.toggle("rounded", round !== null);
    this.#table.draw(board, { language, mode: "pick", counts: !round, least: round ? ROUNDED_WIDTH : 0 }, (x, y) => {
      const look = frame?.lookAt(x, y) ?? {};
      if (moves) return { controlled: look.controlled, move: moves.get(`${x},${y}`) };
      return round ? { ...look, value: round(look.value ?? "") } : look;
    });
  }

  /** @param {State} state */
  #drawPaths({ editing, browsing: { path, typed, isOutOfRange, wait }, hides, language }) {
    const total = explanationOf(editing)?.paths;
    for (const id of ["previous", "next", "random"]) setEnabled(byId(id), !hides && Number(total) > 0);
    setEnabled(byId("hide-path"), path !== null);
    setValue(byId("index"), typed);
    byId("index").disabled = hides;
    const retry = () => this.#send({ type: "browse", event: { type: "retry" } });
    this.#pathNotice.show(language, wait?.trouble ?? null, "", wait?.trouble ? retry : null);
    this.#pathNotice.element.hidden = !wait?.trouble;
    let text = "";
    if (hides) text = pageText(language, "pathsHidden");
    else if (total === "0") text = pageText(language, "noPath");
    else if (total && isOutOfRange) text = pageText(language, "range", grouped(total));
    else if (total && path) {
      const arrows = path.moves.replaceAll("D", "↓").replaceAll("R", "→");
      text = pageText(language, "path", grouped(path.number), grouped(total), arrows);
    }
    setText(byId("moves"), text);
  }
}

/** @param {State} state */
function drawTotal({ editing, hides, language }) {
  const { board } = editing;
  const paths = explanationOf(editing)?.paths;
  byId("hide-answer").checked = hides;

  setText(byId("goal"), board ? pageText(language, "paths", board.n, board.m) : "");
  const text = paths === undefined ? "…" : hides ? "?" : grouped(paths);
  if (byId("paths").textContent === text) return;
  byId("paths").classList.toggle("long", text.length > 15);
  // A long count may break, but only between groups of digits.
  byId("paths").replaceChildren(...text.split(",").flatMap((group, i) => (i ? [",", make("wbr"), group] : [group])));
}
