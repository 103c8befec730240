import { grouped, pageText } from "./page.js";

/** A longer search is not played. The samples of the judges are shorter. */
const MAX_STEPS = 20_000;

/** Roughly what a compiled program does. */
const STEPS_PER_SECOND = 1e8;

const UNIVERSE_YEARS = 1.4e10;

/**
 * The search, as it stands on one free point after another. Each point shows how often it has been visited. One more
 * step ends it, and is the only step of a search that is too long to play.
 * @param {import("../site/editing.js").Explanation} explanation
 * @param {boolean} hides Keeps back the visits to the goal, since they add up to the answer.
 * @returns {import("./fill.js").Film}
 */
export function searchFilm({ board: { n, m }, controlled, searchSteps, paths }, hides) {
  const closed = new Set(controlled.map(String));
  const answer = hides ? "?" : paths;
  const tooLong = Number(searchSteps) > MAX_STEPS;
  /** @type {{x: number, y: number, moves: string}[]} */
  const visits = [];
  /** @type {(x: number, y: number, moves: string) => void} */
  const walk = (x, y, moves) => {
    if (x > n || y > m || closed.has(`${x},${y}`)) return;
    visits.push({ x, y, moves });
    walk(x + 1, y, `${moves}D`);
    walk(x, y + 1, `${moves}R`);
  };
  if (!tooLong) walk(0, 0, "");
  const seconds = Number(searchSteps) / STEPS_PER_SECOND;

  /**
   * @param {number} step
   * @returns {import("./fill.js").Frame}
   */
  function at(step) {
    const times = new Map();
    for (const { x, y } of visits.slice(0, step)) times.set(`${x},${y}`, (times.get(`${x},${y}`) ?? 0) + 1);
    const { x, y, moves } = visits[step - 1] ?? { x: 0, y: 0, moves: "" };
    const path = movesByPoint(moves);
    const atGoal = x === n && y === m;
    const isOver = step > visits.length;
    const tally = (/** @type {number} */ i, /** @type {number} */ j) => {
      const count = String(times.get(`${i},${j}`) ?? "");
      return count && hides && i === n && j === m ? "?" : count;
    };
    /** @param {string} language */
    function sentence(language) {
      if (tooLong) return pageText(language, "tooLong", duration(language, seconds));
      if (isOver) return pageText(language, "ended", grouped(answer));
      const kind = step === 0 ? "empty" : !atGoal ? "visit" : hides ? "foundOne" : "found";
      return pageText(language, kind, x, y, tally(x, y));
    }
    const line = step === 0 ? "" : closed.has("0,0") ? "zero" : atGoal ? "goal" : "sum";
    const result = isOver ? answer : atGoal ? 1 : `walk(${x + 1}, ${y}) + walk(${x}, ${y + 1})`;
    return {
      point: [x, y],
      line,
      statement: line && `walk(${x}, ${y}) = ${result}`,
      sentence,
      lookAt: (i, j) => ({
        controlled: closed.has(`${i},${j}`),
        value: tally(i, j),
        mark: step > 0 && !isOver && i === x && j === y ? "current" : "",
        move: path.get(`${i},${j}`),
      }),
      arrays: [],
    };
  }

  /** @param {string} language */
  const cost = (language) => pageText(language, "searchCost", grouped(searchSteps), grouped((n + 1) * (m + 1)));
  return { steps: visits.length + 1, stride: Math.ceil(visits.length / 40) || 1, at, cost };
}

/**
 * The move that leaves each point of a path.
 * @param {string} moves
 * @returns {Map<string, string>}
 */
export function movesByPoint(moves) {
  let downs = 0;
  return new Map([...moves].map((move, steps) => [`${downs},${steps - (move === "D" ? downs++ : downs)}`, move]));
}

/**
 * @param {string} language
 * @param {number} seconds
 */
function duration(language, seconds) {
  const units = Object.entries({ year: 31_557_600, day: 86_400, hour: 3600, minute: 60, second: 1 });
  const [unit, length] = units.find(([, each]) => seconds >= each) ?? ["millisecond", 0.001];
  const amount = seconds / length;
  if (amount > UNIVERSE_YEARS) return pageText(language, "forEver");
  const style = /** @type {const} */ ({ style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 2 });
  return pageText(language, "about", amount.toLocaleString(language, style));
}
