import { hasFailed } from "../shared/fetcher.js";
import { pressed } from "../site/player.js";
import { inputOf } from "./drafts.js";

// Watch my program: one run of the learner's source, and how far they have stepped through it.

/**
 * @typedef {import("../shared/api.js").Point} Point
 * @typedef {import("../shared/language.js").Language} Language
 *
 * @typedef {object} Run The reply of /v1/run.
 * @property {string} message
 * @property {{line: number, point: Point, value: string, element: string}[]} writes
 * @property {import("../shared/api.js").Board} board
 * @property {import("./tables.js").Working} right
 * @property {boolean} fromGoal
 * @property {Point} [wrongPoint]
 * @property {string} [source]
 *
 * @typedef {object} Watching
 * @property {string} typed What is in the box for the input.
 * @property {{source: string, input: string, language: Language, token: number, trouble?: import("../shared/api.js").Trouble} | null} asked
 * @property {Run | null} run The reply to that.
 * @property {number} step
 * @property {boolean} isPlaying
 * @property {"" | "badInput"} advice
 *
 * @typedef {{type: "typed", text: string}
 *   | {type: "start", input?: string}
 *   | {type: "retry" | "toWrong"}
 *   | import("../site/player.js").Press
 *   | import("../shared/fetcher.js").Arrival} Watch
 */

/** @type {Watching} */
export const NOT_WATCHING = { typed: "6 6 3 3", asked: null, run: null, step: 0, isPlaying: false, advice: "" };

/**
 * The step after which the first wrong point has its wrong value. One that is never written is wrong at the end.
 * @param {Run} run
 */
export function wrongStep({ writes, wrongPoint }) {
  if (!wrongPoint) return undefined;
  const index = writes.map(({ point }) => String(point)).lastIndexOf(String(wrongPoint));
  return index < 0 ? writes.length : index + 1;
}

/**
 * The counts after so many writes. A program with one row leaves a count in place, so it stands in the next row too.
 * @param {Run} run
 * @param {number} step
 */
export function tableAfter({ right, writes, fromGoal }, step) {
  const table = right.table.map((row) => row.map(() => ""));
  for (const { point, value } of writes.slice(0, step)) (table[point[0]] ?? [])[point[1]] = value;
  const elements = new Map(writes.map(({ point, element }) => [String(point), element]));
  const isOneRow = writes.some(({ point: [x, y], element }) => elements.get(`${x + 1},${y}`) === element);
  const [lastRow, lastColumn] = writes[step - 1]?.point ?? [0, 0];
  for (const [x, row] of isOneRow && !fromGoal ? table.slice(0, lastRow + 1).entries() : [])
    for (const y of row.keys()) if (x < lastRow || y < lastColumn) row[y] ||= table[x - 1]?.[y] ?? "";
  return table;
}

/** @param {Watching} watching */
export const runRequests = ({ asked, run }) =>
  asked && !run && !hasFailed(asked)
    ? [
        {
          token: asked.token,
          path: `v1/run?lang=${asked.language}`,
          body: { source: asked.source, input: asked.input },
        },
      ]
    : [];

/**
 * @param {Watching} watching
 * @param {Pick<NonNullable<Watching["asked"]>, "source" | "input" | "language">} what
 * @returns {Watching}
 */
export const asking = (watching, { source, input, language }) => ({
  ...watching,
  asked: { source, input, language, token: (watching.asked?.token ?? 0) + 1 },
  run: null,
  isPlaying: false,
  advice: "",
});

/**
 * @param {Watching} watching
 * @param {Watch} event
 * @param {{source: string, language: Language}} page
 * @returns {Watching}
 */
export function watch(watching, event, { source, language }) {
  const { asked, run } = watching;
  switch (event.type) {
    case "typed":
      return { ...watching, typed: event.text, advice: "" };
    case "start": {
      const typed = event.input ?? watching.typed;
      const input = inputOf(typed);
      if (!input) return { ...watching, advice: "badInput" };
      return asking({ ...watching, typed, step: 0 }, { source, input, language });
    }
    case "retry":
      return asked ? asking(watching, asked) : watching;
    case "reply":
      return event.token === asked?.token ? { ...watching, run: event.reply } : watching;
    case "trouble":
      return event.token === asked?.token ? { ...watching, asked: { ...asked, trouble: event.trouble } } : watching;
    case "toWrong":
      return { ...watching, step: (run && wrongStep(run)) ?? watching.step, isPlaying: false };
    default:
      return run
        ? {
            ...watching,
            ...pressed(watching, event, { steps: run.writes.length, stride: run.board.m + 1, stop: wrongStep(run) }),
          }
        : watching;
  }
}
