import { INITIAL, programOf } from "./state.js";

// What a reload keeps.

/**
 * @typedef {import("./state.js").State} State
 * @typedef {Pick<State, "source" | "judge" | "answers" | "checked" | "runs" | "undo" | "isHandOpen" | "failed" | "ownInput" | "drafts"> & Partial<Pick<State, "watching" | "tongue">> & {version: 3}} Saved
 * @typedef {Omit<Saved, "version" | "judge" | "answers" | "undo" | "isHandOpen"> & {version: 2, cleared: State["runs"]}} SecondSaved
 *   `cleared` is the runs before "Start again".
 *
 * @typedef {object} FirstSaved Version 1, which had no source.
 * @property {undefined} [version]
 * @property {State["runs"]} runs
 * @property {State["runs"]} cleared
 * @property {string} output
 * @property {string} own
 * @property {number} correcting
 */

/**
 * @param {State} state
 * @returns {Saved}
 */
export const toSaved = ({
  source,
  judge,
  answers,
  checked,
  runs,
  undo,
  isHandOpen,
  failed,
  ownInput,
  drafts,
  watching,
  tongue,
}) => ({
  version: 3,
  source,
  judge,
  answers,
  checked,
  runs,
  undo,
  isHandOpen,
  failed,
  ownInput,
  drafts,
  tongue,
  // A run may be long, so it is asked for again.
  watching: {
    ...watching,
    run: null,
    isPlaying: false,
    asked: watching.asked && { ...watching.asked, trouble: undefined },
  },
});

/**
 * @param {unknown} kept
 * @returns {State}
 */
export function fromSaved(kept) {
  const saved = /** @type {Saved | SecondSaved | FirstSaved | null} */ (kept);
  if (!saved || !Array.isArray(saved.runs)) return INITIAL;
  if (saved.version === 3) return { ...INITIAL, ...saved };
  const { runs, cleared = [] } = saved;
  const state = saved.version === 2 ? { ...INITIAL, ...saved } : { ...INITIAL, runs, drafts: firstDrafts(saved) };
  return {
    ...state,
    runs: runs.map((run) => ({ ...run, program: programOf(state.source) })),
    undo: { ...state.undo, hand: { past: cleared.length > 0 ? [cleared] : [], future: [] } },
    isHandOpen: runs.length + cleared.length + state.drafts.length > 0,
  };
}

/**
 * @param {FirstSaved} saved
 * @returns {State["drafts"]}
 */
function firstDrafts({ runs, output = "", own = "", correcting }) {
  const corrected = runs[correcting];
  if (corrected) return [{ kind: "correction", input: corrected.input, output, replaces: correcting }];
  return own || output ? [{ kind: own ? "own" : "asked", input: own, output }] : [];
}
