import { isJudges } from "../shared/api.js";
import { hasFailed } from "../shared/fetcher.js";
import { edit, explanationOf, NO_BOARD } from "../site/editing.js";
import { pressed } from "../site/player.js";
import { boardQuery } from "../site/query.js";
import { browse, NO_PATH, withoutPath } from "./browsing.js";
import { fillFilm } from "./fill.js";
import { searchFilm } from "./search.js";

// Learn as one plain value, and `step`, the only way that it changes. Nothing here touches the page, the network or the clock.

/**
 * @typedef {{source: string, lines: Record<string, number>}} Program
 *
 * @typedef {object} State
 * @property {import("../shared/language.js").Language} language
 * @property {import("../site/editing.js").Editing} editing
 * @property {import("./browsing.js").Browsing} browsing
 * @property {string} panel
 * @property {string} method
 * @property {string} code The program's language.
 * @property {boolean} hides Whether the answer is kept back.
 * @property {boolean} hidesProgram
 * @property {boolean} isExact Whether a large board shows every digit, and so scrolls.
 * @property {{board: string, step: number}} at How far the replay has come, and the query of the board that this is true of.
 * @property {boolean} isPlaying
 * @property {Event[]} early Presses that are meant for a board which is still being counted.
 * @property {{token: number, query: string, reply?: Program, trouble?: import("../shared/api.js").Trouble}} program
 *
 * @typedef {{type: "edit", event: import("../site/editing.js").Edit}
 *   | {type: "browse", event: import("./browsing.js").Browse}
 *   | {type: "language" | "panel" | "method" | "code", value: string}
 *   | {type: "hides" | "hidesProgram" | "isExact", value: boolean}
 *   | import("../site/player.js").Press
 *   | {type: "retry"}
 *   | import("../shared/fetcher.js").Arrival} Event
 */

/** @type {State} */
export const INITIAL = {
  language: "en",
  editing: NO_BOARD,
  browsing: NO_PATH,
  panel: "fill",
  method: "table",
  code: "cpp",
  hides: false,
  hidesProgram: false,
  isExact: false,
  at: { board: "", step: 0 },
  isPlaying: false,
  early: [],
  program: { token: 0, query: "" },
};

/**
 * What a reload keeps. The board itself is in the address.
 * @param {State} state
 */
export const toSaved = ({ panel, method, code, hides, hidesProgram, isExact, at }) => ({
  panel,
  method,
  code,
  hides,
  hidesProgram,
  isExact,
  at,
});

/**
 * The replay of the board on show. Null until that has been counted.
 * @param {State} state
 */
export function filmOf({ editing, method, hides }) {
  const explanation = explanationOf(editing);
  return explanation && (method === "search" ? searchFilm(explanation, hides) : fillFilm(explanation, method, hides));
}

/**
 * What each Copy button gives. That is nothing while the boxes hold a board that has not been counted.
 * @param {State} state
 */
export function copies(state) {
  const explanation = state.editing.wait ? null : explanationOf(state.editing);
  return {
    paths: state.hides ? undefined : explanation?.paths,
    code: explanation && !state.hidesProgram ? state.program.reply?.source : undefined,
    link: explanation ? `?${boardQuery(explanation.board)}&lang=${state.language}` : undefined,
  };
}

/** @param {State} state */
export const programRequests = ({ program }) =>
  program.reply || hasFailed(program) ? [] : [{ token: program.token, path: `v1/program?${program.query}` }];

/**
 * @param {State} before
 * @param {Event} event
 * @returns {State}
 */
export function step(before, event) {
  if (isCounting(before) && !before.isPlaying && ["back", "forward", "play"].includes(event.type))
    return { ...before, early: [...before.early, event] };
  const state = settle(apply(before, event));
  return isCounting(state) ? state : state.early.reduce(step, { ...state, early: [] });
}

/** @param {State} state */
const isCounting = ({ editing: { wait } }) => wait !== null && !hasFailed(wait);

/**
 * Brings the replay, the path and the program into line with the board and the choices.
 * @param {State} state
 * @returns {State}
 */
function settle(state) {
  const board = state.editing.board ? boardQuery(state.editing.board) : state.at.board;
  if (board !== state.at.board) {
    const browsing = withoutPath(state.browsing);
    state = { ...state, browsing, isPlaying: false, at: { board, step: firstStep(state) } };
  }
  const steps = filmOf(state)?.steps ?? Infinity;
  if (state.at.step > steps) state = { ...state, at: { board, step: steps } };
  // One program serves every board that the judge could set.
  const own = state.editing.board && !isJudges(state.editing.board) ? `&${board}` : "";
  const query = `language=${state.code}&method=${state.method}&lang=${state.language}${own}`;
  if (query !== state.program.query) state = { ...state, program: { token: state.program.token + 1, query } };
  return state.hides ? { ...state, browsing: withoutPath(state.browsing) } : state;
}

/**
 * A replay opens at its end, unless the class is to work the answer out.
 * @param {State} state
 */
const firstStep = ({ hides }) => (hides ? 0 : Number.MAX_SAFE_INTEGER);

/** @type {(state: State, step: number, isPlaying?: boolean) => State} */
const seek = (state, step, isPlaying = false) => ({
  ...state,
  at: { ...state.at, step: Math.max(0, step) },
  isPlaying,
  browsing: withoutPath(state.browsing),
});

/**
 * @param {State} state
 * @param {Event} event
 * @returns {State}
 */
function apply(state, event) {
  const { at, program } = state;
  const film = filmOf(state);
  switch (event.type) {
    case "edit":
      return { ...state, editing: edit(state.editing, event.event) };
    case "browse": {
      const total = BigInt(explanationOf(state.editing)?.paths ?? 0);
      return { ...state, isPlaying: false, browsing: browse(state.browsing, event.event, total) };
    }
    case "language":
    case "code":
    case "hidesProgram":
    case "isExact":
      return { ...state, [event.type]: event.value };
    case "panel":
      return { ...state, panel: event.value, isPlaying: false, browsing: withoutPath(state.browsing) };
    case "method": {
      // The three tables take the same steps, so they can be compared at one.
      const isLike = ![state.method, event.value].includes("search");
      return seek({ ...state, method: event.value }, isLike ? at.step : firstStep(state));
    }
    case "hides":
      return seek({ ...state, hides: event.value }, event.value ? 0 : at.step || firstStep({ ...state, hides: false }));
    case "seek":
    case "back":
    case "forward":
    case "play":
    case "tick": {
      if (!film) return { ...state, isPlaying: false };
      const to = pressed({ step: at.step, isPlaying: state.isPlaying }, event, film);
      return seek(state, to.step, to.isPlaying);
    }
    case "retry":
      return { ...state, program: { token: program.token + 1, query: program.query } };
    case "reply":
      return event.token === program.token
        ? { ...state, program: { ...program, reply: event.reply, trouble: undefined } }
        : state;
    case "trouble":
      return event.token === program.token ? { ...state, program: { ...program, trouble: event.trouble } } : state;
  }
}
