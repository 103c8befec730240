// What only the learner can tell about a window that they have pasted. Each question is asked once.

/**
 * @typedef {import("./tables.js").Reading} Reading
 * @typedef {object} Answers
 * @property {[string, boolean][]} words Whether the program printed words of each kind.
 * @property {number} typing The most seconds that they have said were spent on typing.
 */

/** @type {Answers} */
export const NO_ANSWERS = { words: [], typing: 0 };

/** A time that is so many times longer than the one that they explained is a new question. */
const SLOWER = 3;

/** @param {Reading} reading Its numbers change from run to run. */
const kindOf = ({ words = "" }) => words.replace(/[\d\s.]+/g, "");

/**
 * @param {Reading} reading
 * @param {Answers} answers
 */
const isPrinted = (reading, { words }) => words.find(([kind]) => kind === kindOf(reading))?.[1];

/**
 * @param {Reading} reading
 * @param {Answers} answers
 */
export function doubtOf(reading, answers) {
  if ((reading.seconds ?? 0) > SLOWER * answers.typing) return "time";
  return reading.words && isPrinted(reading, answers) === undefined ? "words" : null;
}

/**
 * @param {Answers} answers
 * @param {Reading} reading
 * @param {"time" | "words"} doubt
 * @param {boolean} isTheProgram
 * @returns {Answers}
 */
export const answered = (answers, reading, doubt, isTheProgram) =>
  doubt === "time"
    ? { ...answers, typing: reading.seconds ?? 0 }
    : { ...answers, words: [...answers.words, [kindOf(reading), isTheProgram]] };

/**
 * What to send for a window whose questions have all been answered.
 * @param {Reading} reading
 * @param {string} output
 * @param {Answers} answers
 */
export function resultOf(reading, output, answers) {
  const hasOwnWords = reading.words ? isPrinted(reading, answers) : reading.shape === "words";
  return hasOwnWords ? { output, exact: true } : { output: reading.answer ?? "" };
}
