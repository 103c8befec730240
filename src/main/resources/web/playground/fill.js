import { grouped, pageText } from "./page.js";

/**
 * @typedef {import("../site/editing.js").Explanation} Explanation
 *
 * @typedef {object} Frame One step of a method.
 * @property {import("../shared/api.js").Point} point Where it is.
 * @property {string} line The name of the program's line that runs.
 * @property {string} statement That line, with this step's numbers in it.
 * @property {(language: string) => string} sentence
 * @property {(x: number, y: number) => import("../shared/board-table.js").Look} lookAt
 * @property {{name: string, cells: {text: string, mark: string}[]}[]} arrays
 *
 * @typedef {object} Film
 * @property {number} steps
 * @property {number} stride How many steps make a row.
 * @property {(step: number) => Frame} at From 0, when nothing has happened, to `steps`.
 * @property {(language: string) => string} cost
 */

/**
 * The table's fill, in reading order, showing only what the method still holds.
 * @param {Explanation} explanation
 * @param {string} method
 * @param {boolean} hides Keeps back the goal's count.
 * @returns {Film}
 */
export function fillFilm({ board, table, controlled, memory, searchSteps }, method, hides) {
  const width = board.m + 1;
  const steps = table.length * width;
  const closed = new Set(controlled.map(String));
  const count = (/** @type {number} */ x, /** @type {number} */ y) =>
    hides && x === board.n && y === board.m ? "?" : (table[x]?.[y] ?? "0");
  /** @type {(x: number, y: number) => string} What the program calls a point's count. */
  const name = (x, y) => (method === "one-row" ? `f[${y}]` : `f[${method === "table" ? x : x % 2}][${y}]`);

  /** @param {number} step */
  function at(step) {
    const [row, column] = step > 0 ? [Math.floor((step - 1) / width), (step - 1) % width] : [0, 0];
    const [above, left, here] = [count(row - 1, column), count(row, column - 1), count(row, column)];
    let line = row === 0 ? "top" : column === 0 ? "side" : "sum";
    if (step === 1) line = "start";
    if (closed.has(`${row},${column}`)) line = "zero";
    if (step === 0) line = "";
    const adds = ["top", "side", "sum"].includes(line);
    const [target, fromAbove, fromLeft] = [name(row, column), name(row - 1, column), name(row, column - 1)];
    const from =
      { top: `${fromLeft} = `, side: `${fromAbove} = `, sum: `${fromAbove} + ${fromLeft} = ${above} + ${left} = ` }[
        line
      ] ?? "";
    let statement = line && `${target} = ${from}${here}`;
    if (method === "one-row" && adds) {
      // One row has no line for its edges. Column 0 keeps its count, and row 0 adds to a 0.
      statement =
        column > 0 ? `${target} += ${fromLeft}  →  ${above} + ${left} = ${here}` : `j == 0  →  ${target} == ${here}`;
      line = column > 0 ? "sum" : "side";
    }
    const kind = step === 0 ? "empty" : adds ? "sum" : line === "zero" ? "zero" : "start";

    /** @type {Frame["lookAt"]} */
    const lookAt = (x, y) => {
      const age = step - 1 - (x * width + y);
      const held = age >= 0 && age < (memory[method] ?? 0);
      const isSource = adds && ((x === row - 1 && y === column) || (x === row && y === column - 1));
      const mark =
        step < steps && age === 0
          ? "current"
          : step < steps && isSource
            ? "source"
            : age >= 0 && !held
              ? "forgotten"
              : "";
      return { controlled: closed.has(`${x},${y}`), value: held ? count(x, y) : "", mark };
    };

    const kept = method === "table" ? 0 : method === "two-rows" ? 2 : 1;
    const arrays = Array.from({ length: kept }, (_, slot) => ({
      name: kept === 1 ? "f" : `f[${slot}]`,
      cells: Array.from({ length: width }, (_, y) => {
        // The last row that has reached this column, among those that use this array.
        const reached = step > 0 && y <= column ? row : row - 1;
        const x = reached - ((reached - slot + kept) % kept);
        const written = step > 0 && x === row && y === column;
        const read = adds && ((x === row && y === column - 1) || (x === row - 1 && y === column));
        return {
          text: written ? `${count(x - kept, y)} → ${here}` : count(x, y),
          mark: written ? "written" : read ? "read" : "",
        };
      }),
    }));
    const sentence = (/** @type {string} */ language) =>
      pageText(language, kind, row, column, ...[above, left, here].map(grouped));
    return { point: /** @type {[number, number]} */ ([row, column]), line, statement, sentence, lookAt, arrays };
  }
  return {
    steps,
    stride: width,
    at,
    cost: (language) =>
      pageText(language, "memory", grouped(memory[method] ?? 0), grouped(steps), grouped(searchSteps)),
  };
}
