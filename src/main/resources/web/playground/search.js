import { grouped, pageText } from "./page.js";

/** A longer search is not played. */
const MAX_STEPS = 3000;

/** Roughly what a compiled program does. */
const STEPS_PER_SECOND = 1e8;

const UNIVERSE_YEARS = 1.4e10;

/**
 * The search, as it stands on one free point after another. Each point shows how often it has been visited.
 * @param {import("../site/editing.js").Explanation} explanation
 * @returns {import("./fill.js").Film}
 */
export function searchFilm({ board: { n, m }, controlled, searchSteps }) {
  const closed = new Set(controlled.map(String));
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
    const isShut = !tooLong && visits.length === 0;
    const kind = tooLong ? "tooLong" : step === 0 ? "empty" : isShut ? "noStart" : atGoal ? "found" : "visit";
    const line = step === 0 ? "" : isShut ? "zero" : atGoal ? "goal" : "sum";
    const result = isShut ? 0 : atGoal ? 1 : `walk(${x + 1}, ${y}) + walk(${x}, ${y + 1})`;
    return {
      point: [x, y],
      line,
      statement: line && `walk(${x}, ${y}) = ${result}`,
      sentence: (language) => pageText(language, kind, x, y, times.get(`${x},${y}`), duration(language, seconds)),
      lookAt: (i, j) => ({
        controlled: closed.has(`${i},${j}`),
        value: String(times.get(`${i},${j}`) ?? ""),
        mark: step > 0 && i === x && j === y ? "current" : "",
        move: path.get(`${i},${j}`),
      }),
      arrays: [],
    };
  }

  /** @param {string} language */
  const cost = (language) => pageText(language, "searchCost", grouped(searchSteps), grouped((n + 1) * (m + 1)));
  // A search that is not played still has a last step, at which a hidden answer shows.
  return { steps: Math.max(1, visits.length), stride: Math.ceil(visits.length / 40) || 1, at, cost };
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
