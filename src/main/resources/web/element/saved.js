/**
 * @typedef {object} Work What a learner has done on one question.
 * @property {string} answer
 * @property {string[][]} table
 * @property {number} attempts
 * @property {boolean} correct
 * @property {boolean} solutionSeen
 * @property {true} [graded]
 *
 * @typedef {import("./types.js").State} Saved Hosts store this: version 1 must open for ever. Its `series` says where
 *   a learner is: what the attributes `asked` for, how many draws lie before this question, and the ids left behind.
 *   The first release wrote none.
 */

/** @type {Work} */
export const NO_WORK = { answer: "", table: [], attempts: 0, correct: false, solutionSeen: false };

/** @param {Work} work */
export const hasTable = ({ table }) => table.flat().some((cell) => cell.trim());

/** @param {Work} work */
export const isBegun = (work) => work.attempts > 0 || work.answer !== "" || hasTable(work);

/** @param {Saved | null} saved */
export const isWorkedOn = (saved) => saved !== null && (saved.solved > 0 || isBegun(saved));

/**
 * @param {unknown} saved An object, or JSON.
 * @returns {Saved | null} Null if it is not a state.
 */
export function readSaved(saved) {
  try {
    const { version, id, solved, answer, table, attempts, correct, solutionSeen, series, owner, graded } =
      typeof saved === "string" ? JSON.parse(saved) : saved;
    if (version !== 1 || !/^1[0-9a-z]+-[0-9a-v]{3}$/.test(id) || typeof answer !== "string") return null;
    return {
      version,
      id,
      solved: Number(solved) || 0,
      answer,
      table: table.map((/** @type {unknown[]} */ row) => row.map((cell) => String(cell ?? ""))),
      attempts: Number(attempts) || 0,
      correct: correct === true,
      solutionSeen: solutionSeen === true,
      ...(graded === true && { graded }),
      ...(owner && { owner: String(owner) }),
      ...(series && {
        series: {
          asked: String(series.asked),
          round: Number.isInteger(series.round) ? series.round : null,
          seen: series.seen.map(String),
        },
      }),
    };
  } catch {
    return null;
  }
}
