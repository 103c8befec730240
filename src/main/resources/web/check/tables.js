import { BoardTable } from "../shared/board-table.js";
import { make, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";

/**
 * @typedef {{controlled: import("../shared/api.js").Point[], table: string[][]}} Working
 *
 * @typedef {{shape: "plain" | "words" | "window" | "unclear" | "other" | "source", answer: string | null, words?: string, seconds?: number}} Reading
 *
 * @typedef {{number: number, text: string, input: string | null, message: string}} Line
 * @typedef {{input: string, code: string | null, lines: Line[], idea: string, mended: string | null}} Bug
 *
 * @typedef {object} Verdict The reply of /v1/check.
 * @property {string | null} next
 * @property {"passing" | "failing" | "declined"} verdict
 * @property {{input: string} | null} failing
 * @property {{code: string, message: string, input?: string}[]} mistakes
 * @property {string} message
 * @property {import("../shared/api.js").Board} [board]
 * @property {Working} [right]
 * @property {Working} [yours]
 * @property {boolean} [fromGoal]
 * @property {import("../shared/api.js").Point} [wrongPoint]
 * @property {Line[]} [lines]
 * @property {Bug[]} [bugs]
 * @property {string[]} [batch]
 * @property {string | null} [mended]
 * @property {number | null} [score]
 * @property {string} [source]
 * @property {number} [runsLeft]
 * @property {Reading[]} [read]
 */

const text = translator("check");

/** A table under its heading. */
function card(/** @type {"right" | "yours"} */ name) {
  const [table, heading, help] = [new BoardTable(() => {}), make("h2"), make("p", { class: "aside" })];
  return { name, table, heading, help, element: make("div", { class: `card ${name}` }, heading, table.element, help) };
}

/**
 * @param {"right" | "yours"} name
 * @param {string} point
 * @param {import("../shared/api.js").Point | undefined} wrong
 * @param {import("../shared/api.js").Point | undefined} current
 */
function markAt(name, point, wrong, current) {
  if (point === String(wrong)) return name === "yours" ? "wrong" : "source";
  return point === String(current) ? "current" : "";
}

/** The failing board's right table, and beside it the program's own. */
export class Tables {
  #cards = [card("right"), card("yours")];
  #holder;
  #help;

  /**
   * @param {HTMLElement} holder
   * @param {"yoursHelp" | "realHelp" | "watchHelp"} help What the program's table is.
   */
  constructor(holder, help) {
    this.#holder = holder;
    this.#help = help;
    holder.append(...this.#cards.map(({ element }) => element));
  }

  /**
   * @param {Pick<Verdict, "board" | "right" | "yours" | "fromGoal" | "wrongPoint" | "failing"> | null} verdict
   * @param {import("../shared/language.js").Language} language
   * @param {import("../shared/api.js").Point} [current] The point that has just been written, in a run that is watched.
   */
  draw(verdict, language, current) {
    for (const { name, element } of this.#cards) element.hidden = !verdict?.[name];
    const board = verdict?.board;
    if (!board) return;
    this.#holder.classList.toggle("wide", board.m > 6);
    const wrong = verdict.wrongPoint;
    const [row = board.n, column = board.m] = current ?? wrong ?? [];
    for (const { name, table, heading, help } of this.#cards) {
      const working = verdict[name];
      if (!working) continue;
      const title = `${text(language, name)} · ${verdict.failing?.input}`;
      setText(heading, title);
      /** @type {Parameters<typeof text>[1][]} */
      const notes =
        name === "yours" ? (wrong ? [this.#help, "framed"] : [this.#help]) : verdict.fromGoal ? ["fromGoal"] : [];
      setText(help, notes.map((key) => text(language, key)).join(" "));
      const digits = (working.table[0] ?? []).map((_, y) =>
        Math.max(...working.table.map((counts) => counts[y]?.length ?? 0)),
      );
      const controlled = new Set(working.controlled.map(String));
      table.draw(board, { language, mode: "read", counts: true, digits, name: title }, (x, y) => {
        const value = working.table[x]?.[y];
        return {
          // A program may put a count on a point that it has marked, and that must show.
          controlled: controlled.has(`${x},${y}`) && value === "0",
          value,
          mark: markAt(name, String([x, y]), wrong, current),
        };
      });
      table.reveal(row, column);
    }
  }
}
