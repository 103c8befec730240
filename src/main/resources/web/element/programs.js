import { isJudges, judgeLine } from "../shared/api.js";
import { copy } from "../shared/copy.js";
import { make } from "../shared/dom.js";
import { translator } from "../shared/language.js";

// What a question gives a learner who answers it with a program.

const programText = translator("element");

/**
 * The judge's line, or else n, m and the number of horses, and then a line for each horse.
 * @param {import("../shared/api.js").Board} board
 */
export const inputOf = (board) =>
  judgeLine(board) ||
  [[board.n, board.m, board.horses.length], ...board.horses].map((line) => line.join(" ")).join("\n");

/**
 * A solution ends with the programs, if they can solve its board.
 * @param {import("./state.js").State} state
 * @returns {HTMLElement[]}
 */
export function programsFor({ question, solution, step, settings: { language } }) {
  if (!question || !solution || step !== solution.steps.length - 1) return [];
  if (!isJudges(question.board))
    return question.level === "expert" ? [make("p", {}, programText(language, "bigProgram"))] : [];
  return Object.entries({ cpp: "C++", python: "Python", java: "Java" }).map(([code, name], i) => {
    const source = solution.programs[code] ?? "";
    const button = make("button", {}, programText(language, "copy"));
    button.onclick = () => copy(source, button, language);
    return make(
      "details",
      i === 0 ? { open: "" } : {},
      make("summary", {}, programText(language, "program", name)),
      make("pre", { tabindex: "0" }, source),
      button,
    );
  });
}
