import { hasFailed } from "../shared/fetcher.js";
import { hash } from "../shared/hash.js";
import { runsIn } from "./batch.js";
import { answered, doubtOf, NO_ANSWERS, resultOf } from "./doubts.js";
import { asRun, inputOf, isTyped } from "./drafts.js";
import { NOTHING_TO_UNDO, noted, travel } from "./undo.js";
import { asking, NOT_WATCHING, watch } from "./watching.js";

// The page as one plain value. `step` is the only way that it changes, and `waits` says what it has asked the server.
// Nothing here touches the page, the network or the clock.

/**
 * @typedef {import("./drafts.js").Draft} Draft
 * @typedef {import("./drafts.js").Run} Run
 * @typedef {import("./tables.js").Verdict} Verdict
 * @typedef {import("../shared/language.js").Language} Language
 * @typedef {typeof KINDS[number]} Kind
 * @typedef {{token: number, trouble?: import("../shared/api.js").Trouble}} Progress
 * @typedef {"luogu" | "files"} Judge
 * @typedef {Progress & {source: string, file?: Blob, isQuiet?: boolean}} SourceWait
 *   A file is sent as its bytes, since the server knows GBK too. A quiet wait only translates a verdict.
 * @typedef {Progress & {runs: Run[], recorded?: number, isConfirmed?: boolean, isAwaited?: boolean}} HandWait
 *   `recorded` is where the first draft stands among those runs, if it does. The learner is taken to an awaited one.
 *
 * @typedef {object} State
 * @property {Language} language
 * @property {string} source What is in the box.
 * @property {{source: string, language: Language, verdict: Verdict} | null} checked The last source that was checked.
 * @property {Judge} judge
 * @property {import("./doubts.js").Answers} answers What the learner has told us about their windows.
 * @property {import("./watching.js").Watching} watching
 * @property {import("./batch.js").Tongue} tongue Of the program that is checked by hand.
 * @property {boolean} isHandOpen
 * @property {Run[]} runs
 * @property {{source: import("./undo.js").Undo<string>, hand: import("./undo.js").Undo<Run[]>}} undo
 *   The page keeps its own, since a browser's goes wrong once a script has changed the box.
 * @property {string} typing The kind of the last edit of the source, while more of that kind would be undone with it.
 * @property {Kind} edited Which of the two changed last.
 * @property {string} failed The input that was last known to fail, if any.
 * @property {string} ownInput What is in the box for a test of the learner's own.
 * @property {Draft[]} drafts The first is on show, and the others wait behind it.
 * @property {{language: Language, verdict: Verdict} | null} found What the server makes of `runs`.
 * @property {import("./tables.js").Reading | null} reading What it has read in the first draft, if that leaves a question.
 * @property {{source: SourceWait | null, hand: HandWait | null}} waits
 * @property {number} tokens How many requests have been made.
 * @property {{source?: "noSource" | "tooLong" | "notSource" | "archive", hand?: "empty" | "badInput" | "typeNumber", own?: "badInput"}} advice The keys of what the page itself has to say.
 * @property {string} focus The id of what the last step has moved the learner to, if any.
 *
 * @typedef {{type: "language", language: Language}
 *   | {type: "source", text: string, typing?: string}
 *   | {type: "undo" | "redo", kind: Kind}
 *   | {type: "open", isOpen: boolean}
 *   | {type: "output" | "input" | "ownInput" | "own", text: string}
 *   | {type: "file", file: Blob}
 *   | {type: "archive"}
 *   | {type: "correct" | "remove", index: number}
 *   | {type: "failure", failure: "crash" | "timeout"}
 *   | {type: "fix", bug?: number}
 *   | {type: "watch", event: import("./watching.js").Watch}
 *   | {type: "tongue", tongue: import("./batch.js").Tongue}
 *   | {type: "check" | "judge" | "toHand" | "send" | "silent" | "confirm" | "misread" | "exact" | "asSource" | "cancel" | "again"}
 *   | {type: "retry", kind: Kind}
 *   | import("../shared/fetcher.js").Arrival} Event
 */

const MAX_SOURCE = 65_536;
const MAX_RUNS = 50;

/** The two checks. Each has at most one request at a time. */
export const KINDS = /** @type {const} */ (["source", "hand"]);

/** @type {State} */
export const INITIAL = {
  language: "en",
  source: "",
  checked: null,
  judge: "luogu",
  answers: NO_ANSWERS,
  watching: NOT_WATCHING,
  tongue: "python",
  isHandOpen: false,
  runs: [],
  undo: { source: NOTHING_TO_UNDO, hand: NOTHING_TO_UNDO },
  typing: "",
  edited: "source",
  failed: "",
  ownInput: "",
  drafts: [],
  found: null,
  reading: null,
  waits: { source: null, hand: null },
  tokens: 0,
  advice: {},
  focus: "",
};

/**
 * The input that the learner is asked about, and what they have typed for it.
 * @param {State} state
 * @returns {Draft | null}
 */
export function shown({ drafts, found }) {
  const next = found?.verdict.next;
  return drafts[0] ?? (next ? { kind: "asked", input: next, output: "" } : null);
}

/** @param {string} source */
export const programOf = (source) => hash(source.trim(), 2 ** 47 - 115);

/**
 * Why the runs by hand cannot stand for the program in the box, if they cannot.
 * @param {State} state
 */
export function doubtOnRuns({ runs, source, checked }) {
  if (runs.some(({ program }) => program && program !== programOf(source))) return "runsOld";
  return checked?.source === source && checked.verdict.verdict === "failing" ? "runsOutweighed" : null;
}

/**
 * What the state needs from the server now. A request that has failed waits to be tried again.
 * @param {State} state
 * @returns {import("../shared/fetcher.js").Wanted[]}
 */
export function requests({ waits, language, judge }) {
  const bodies = {
    source: waits.source?.file ?? { source: waits.source?.source },
    hand: { runs: waits.hand?.runs.map(({ program: _, ...run }) => run) },
  };
  return KINDS.flatMap((kind) => {
    const wait = waits[kind];
    return wait && !hasFailed(wait)
      ? [
          {
            token: wait.token,
            path: `v1/check?lang=${language}${kind === "source" ? `&judge=${judge}` : ""}`,
            body: bodies[kind],
          },
        ]
      : [];
  });
}

/**
 * @param {State} before
 * @param {Event} event
 * @returns {State}
 */
export function step(before, event) {
  const keepsAdvice = ["reply", "trouble", "retry", "language", "watch"].includes(event.type);
  const state = noteUndo(before, act({ ...before, focus: "", advice: keepsAdvice ? before.advice : {} }, event), event);
  const { checked, found, language, waits } = state;
  // The server words its verdicts, so another language needs another request.
  const translated =
    checked && checked.language !== language && !waits.source
      ? askSource(state, { source: checked.source, isQuiet: true })
      : state;
  return state.isHandOpen && found?.language !== language && !waits.hand
    ? askHand(translated, { runs: state.runs })
    : translated;
}

/**
 * Whatever changes the source or the runs can be undone, so no event has to see to that itself.
 * @param {State} before
 * @param {State} state
 * @param {Event} event
 * @returns {State}
 */
function noteUndo(before, state, event) {
  if (event.type === "undo" || event.type === "redo") return { ...state, typing: "" };
  const typing = event.type === "source" ? (event.typing ?? "") : "";
  const isNewEdit = state.source !== before.source && !(typing && typing === before.typing);
  const areNewRuns = JSON.stringify(state.runs) !== JSON.stringify(before.runs);
  return {
    ...state,
    typing,
    edited: areNewRuns ? "hand" : state.source === before.source ? state.edited : "source",
    undo: {
      source: isNewEdit ? noted(state.undo.source, before.source) : state.undo.source,
      hand: areNewRuns ? noted(state.undo.hand, before.runs) : state.undo.hand,
    },
  };
}

/**
 * @param {State} state
 * @param {Omit<SourceWait, "token"> | null} wait
 * @returns {State}
 */
const askSource = ({ tokens, waits, ...rest }, wait) => ({
  ...rest,
  tokens: tokens + 1,
  waits: { ...waits, source: wait && { ...wait, token: tokens + 1, trouble: undefined } },
});

/**
 * @param {State} state
 * @param {Omit<HandWait, "token"> | null} wait
 * @returns {State}
 */
const askHand = ({ tokens, waits, ...rest }, wait) => ({
  ...rest,
  tokens: tokens + 1,
  waits: { ...waits, hand: wait && { ...wait, token: tokens + 1, trouble: undefined } },
});

/**
 * A draft on its way to the server, or a reading of it, would be about what is no longer on show.
 * @param {State} state
 * @param {Draft[]} drafts
 * @returns {State}
 */
const withDrafts = (state, drafts) => ({
  ...(state.waits.hand?.recorded === undefined ? state : askHand(state, null)),
  drafts,
  reading: null,
});

/**
 * @param {State} state
 * @param {Event} event
 * @returns {State}
 */
function act(state, event) {
  const { source, checked, runs, drafts, waits } = state;
  const draft = shown(state);
  switch (event.type) {
    case "language": {
      const { language } = event;
      const { asked } = state.watching;
      const watching = asked ? asking(state.watching, { ...asked, language }) : state.watching;
      return language === state.language
        ? state
        : askHand(askSource({ ...state, language, watching }, waits.source), waits.hand);
    }
    case "source":
      return withSource(state, event.text);
    case "undo":
    case "redo":
      return undone(state, event.kind, event.type);
    case "check":
      return check(state);
    case "fix": {
      const mended = (event.bug === undefined ? checked?.verdict : checked?.verdict.bugs?.[event.bug])?.mended;
      return checked?.source === source && mended
        ? check({ ...state, source: oneKindOfLineEnd(mended), focus: "check" })
        : state;
    }
    case "watch":
      return {
        ...state,
        watching: watch(state.watching, event.event, state),
        focus: event.event.type === "start" && event.event.input ? "watch-title" : "",
      };
    case "tongue":
      return { ...state, tongue: event.tongue };
    case "judge":
      // The old verdict is another judge's.
      return check({
        ...askSource(state, null),
        judge: state.judge === "luogu" ? "files" : "luogu",
        checked: null,
        focus: "check",
      });
    case "archive":
      return { ...state, advice: { source: "archive" } };
    case "file":
      return event.file.size === 0 || event.file.size > MAX_SOURCE
        ? { ...state, advice: { source: event.file.size ? "tooLong" : "noSource" } }
        : askSource(state, { source: "", file: event.file });
    case "reply":
      if (event.token === waits.source?.token) return sourceChecked(askSource(state, null), waits.source, event.reply);
      return event.token === waits.hand?.token ? runsChecked(askHand(state, null), waits.hand, event.reply) : state;
    case "trouble": {
      const kind = KINDS.find((each) => waits[each]?.token === event.token);
      return kind ? { ...state, waits: { ...waits, [kind]: { ...waits[kind], trouble: event.trouble } } } : state;
    }
    case "retry":
      return event.kind === "source" ? askSource(state, waits.source) : askHand(state, waits.hand);
    case "open":
      return { ...state, isHandOpen: event.isOpen };
    case "toHand": {
      const open = { ...state, isHandOpen: true };
      if (state.found) return { ...open, focus: draft ? "step" : "done" };
      return askHand({ ...open, focus: "hand-title" }, { runs, ...waits.hand, isAwaited: true });
    }
    case "output":
    case "input": {
      if (!draft) return state;
      const edited = { ...draft, isOld: false, [event.type]: event.text };
      return withDrafts(state, [...(edited.kind === "asked" && !edited.output ? [] : [edited]), ...drafts.slice(1)]);
    }
    case "ownInput":
      return { ...state, ownInput: event.text };
    case "misread":
      return { ...state, reading: null, focus: "output", advice: { hand: "typeNumber" } };
    case "own": {
      const input = inputOf(event.text);
      if (!input) return { ...state, advice: { own: "badInput" } };
      return {
        ...withDrafts(state, [
          { kind: "own", input, output: "" },
          ...drafts.filter((each) => each.kind === "again" || isTyped(each, runs)),
        ]),
        focus: "output",
      };
    }
    case "correct": {
      const run = runs[event.index];
      if (!run) return state;
      /** @type {Draft} */
      const correction = drafts.find((each) => each.replaces === event.index) ?? {
        kind: "correction",
        input: run.input,
        output: run.output ?? "",
        replaces: event.index,
      };
      return {
        ...withDrafts(state, [
          correction,
          ...drafts.filter(
            (each) => each !== correction && (each.kind === "again" || each.kind === "own" || isTyped(each, runs)),
          ),
        ]),
        focus: "output",
      };
    }
    case "cancel":
      return draft && draft.kind !== "asked" ? { ...withDrafts(state, drafts.slice(1)), focus: "step" } : state;
    case "remove":
      return withRuns(
        state,
        runs.filter((_, i) => i !== event.index),
      );
    case "again":
      return runs.length > 0 ? startAgain(state) : state;
    case "send": {
      const batch = runsIn(draft?.output ?? "")
        .slice(-MAX_RUNS)
        .map((run) => ({ ...run, program: programOf(source) }));
      if (batch.length > 0) return askHand(state, { runs: batch, recorded: 0, isConfirmed: true });
      return draft?.output.trim()
        ? record(state, { output: draft.output }, false)
        : { ...state, advice: { hand: "empty" } };
    }
    case "silent":
      return record(state, { output: "" }, true);
    case "failure":
      return record(state, { failure: event.failure }, true);
    case "confirm":
    case "exact": {
      const { reading } = state;
      if (!draft || !reading) return state;
      const isYes = event.type === "exact";
      const doubt = doubtOf(reading, state.answers);
      if (!doubt) return isYes ? record(state, { output: draft.output, exact: true }, true) : state;
      if (doubt === "time" && isYes) return record(state, { failure: "timeout" }, true);
      return settle({ ...state, answers: answered(state.answers, reading, doubt, isYes) }, reading);
    }
    case "asSource":
      return state.reading?.shape === "source" ? moveToSource(state) : state;
  }
}

/**
 * A check that is on its way is of the old text.
 * @param {State} state
 * @param {string} source
 * @returns {State}
 */
const withSource = (state, source) => ({ ...(state.waits.source?.isQuiet ? state : askSource(state, null)), source });

/**
 * @param {State} state
 * @param {Kind} kind
 * @param {"undo" | "redo"} way
 * @returns {State}
 */
function undone(state, kind, way) {
  if (kind === "source") {
    const to = travel(state.undo.source, state.source, way);
    return to ? { ...withSource(state, to.value), undo: { ...state.undo, source: to.undo } } : state;
  }
  const to = travel(state.undo.hand, state.runs, way);
  return to ? { ...withRuns(state, to.value), undo: { ...state.undo, hand: to.undo } } : state;
}

/** @param {string} text A textarea has no other. */
export const oneKindOfLineEnd = (text) => text.replace(/\r\n?/g, "\n");

/**
 * @param {State} state
 * @returns {State}
 */
function check(state) {
  const { source } = state;
  if (source.trim() && source.length <= MAX_SOURCE) return askSource(state, { source });
  return { ...state, advice: { source: source.trim() ? "tooLong" : "noSource" } };
}

/**
 * A file fills the box only now, when the server has said what its bytes mean. So does a paste that it has cleaned.
 * @param {State} state
 * @param {SourceWait} wait
 * @param {Verdict} verdict
 * @returns {State}
 */
function sourceChecked(state, wait, verdict) {
  if (wait.file && verdict.source === undefined) return { ...state, advice: { source: "notSource" } };

  const source = oneKindOfLineEnd(verdict.source ?? wait.source);
  return {
    ...state,
    source: wait.isQuiet ? state.source : source,
    checked: { source, language: state.language, verdict },
    focus: wait.isQuiet ? "" : "verdict-title",
  };
}

/**
 * The runs change only once the server has read the new one, so a lost connection loses nothing.
 * @param {State} state
 * @param {Omit<Run, "input">} result
 * @param {boolean} isConfirmed
 * @returns {State}
 */
function record(state, result, isConfirmed) {
  const draft = shown(state);
  const run = draft && asRun(draft, result);
  if (!draft || !run) return draft ? { ...state, advice: { hand: "badInput" } } : state;
  const runs = [...state.runs];
  const recorded = draft.replaces ?? runs.length;
  runs[recorded] = { ...run, program: programOf(state.source) };
  return askHand(state, { runs, recorded, isConfirmed });
}

/**
 * @param {State} state
 * @param {HandWait} wait
 * @param {Verdict} verdict
 * @returns {State}
 */
function runsChecked(state, { runs, recorded, isConfirmed, isAwaited }, verdict) {
  const found = { language: state.language, verdict };
  const failed = verdict.failing?.input ?? "";
  if (recorded === undefined) {
    // Version 1 saved what was typed without its input, which was the one that the server asked for.
    const drafts = state.drafts.map((each) =>
      each.input || each.kind !== "asked"
        ? each
        : { ...each, input: verdict.next ?? "", kind: verdict.next ? each.kind : /** @type {const} */ ("own") },
    );
    const loaded = { ...state, found, failed, drafts };
    return isAwaited ? { ...loaded, focus: shown(loaded) ? "step" : "done" } : loaded;
  }
  const reading = verdict.read?.[recorded];
  if (reading?.answer && (reading.words || reading.seconds) && !isConfirmed) return settle(state, reading);
  if (reading && reading.shape !== "plain" && !reading.answer && !isConfirmed) {
    const unsure = { ...state, reading, focus: "reading-text" };
    return reading.shape === "source" && !state.source.trim() ? moveToSource(unsure) : unsure;
  }
  const done = { ...state, runs, found, failed, drafts: state.drafts.slice(1), reading: null };
  return { ...done, focus: shown(done) ? "step" : "done" };
}

/**
 * Asks what is still in doubt about the first draft, or else records it as the learner has explained it.
 * @param {State} state
 * @param {import("./tables.js").Reading} reading
 * @returns {State}
 */
function settle(state, reading) {
  if (doubtOf(reading, state.answers)) return { ...state, reading, focus: "reading-text" };
  return record({ ...state, reading: null }, resultOf(reading, shown(state)?.output ?? "", state.answers), true);
}

/**
 * @param {State} state
 * @returns {State}
 */
function moveToSource(state) {
  const moved = act({ ...state, source: state.drafts[0]?.output ?? "" }, { type: "output", text: "" });
  return { ...check(moved), focus: "source" };
}

/**
 * A correction follows its run. If that has gone, what was typed stays, as a test of the learner's own.
 * @param {State} state
 * @param {Run[]} runs
 * @returns {State}
 */
function withRuns(state, runs) {
  const drafts = state.drafts.flatMap((draft) => {
    const run = state.runs[draft.replaces ?? -1];
    if (run && runs.includes(run)) return [{ ...draft, replaces: runs.indexOf(run) }];
    if (!isTyped(draft, state.runs))
      return draft.kind === "own" || (draft.kind === "again" && runs.length < state.runs.length) ? [draft] : [];
    return [run ? { kind: /** @type {const} */ ("own"), input: draft.input, output: draft.output } : draft];
  });
  return {
    ...askHand(state, null),
    runs,
    drafts,
    found: null,
    reading: null,
    focus: runs.length > 0 ? "history-title" : "hand-title",
  };
}

/**
 * A recheck starts with the input that failed.
 * @param {State} state
 * @returns {State}
 */
function startAgain(state) {
  const fresh = withRuns({ ...state, answers: NO_ANSWERS }, []);
  const drafts = fresh.drafts.map((each) => ({ ...each, isOld: each.output !== "" }));
  const input = state.failed;
  return input
    ? { ...fresh, drafts: [{ kind: "again", input, output: "" }, ...drafts], focus: "step" }
    : { ...fresh, drafts };
}
