import { hasFailed } from "../shared/fetcher.js";
import { edit, NO_BOARD } from "../site/editing.js";
import { readNames } from "./names.js";
import { readRoster, tagOf } from "./roster.js";

// Teach as one plain value, and `step`, the only way that it changes. Nothing here touches the page or the network.

/**
 * @typedef {keyof typeof FORMS} Form
 * @typedef {"catches" | "tests" | "bank"} Job The list of what the tests catch, or the download of that form.
 * @typedef {{token: number, path: string, trouble?: import("../shared/api.js").Trouble}} Wait
 *
 * @typedef {object} State
 * @property {import("../shared/language.js").Language} language
 * @property {Record<Form, Record<string, string>>} forms What is typed, by each field's name.
 * @property {Record<string, boolean>} ticks The teacher's own word on whether a row of the list is a learner.
 * @property {import("../site/editing.js").Editing} editing
 * @property {boolean} showsCatches
 * @property {{path: string, tests: {input: string, catches: string}[]} | null} catches
 * @property {Partial<Record<Job, Wait>>} waits
 * @property {number} tokens
 * @property {{open: string} | {save: File} | null} effect What the last step asks of the browser.
 *
 * @typedef {{type: "edit", event: import("../site/editing.js").Edit}
 *   | {type: "language", language: import("../shared/language.js").Language}
 *   | {type: "field", form: Form, name: string, value: string}
 *   | {type: "tick", name: string, isLearner: boolean}
 *   | {type: "convert"}
 *   | {type: "catches", isOpen: boolean}
 *   | {type: "print", chance: string}
 *   | {type: "ask", job: Job}
 *   | import("../shared/fetcher.js").Arrival} Event
 */

const FORMS = {
  sheets: { level: "easy", count: "40", seed: "", v: "2" },
  links: { level: "easy", seed: "", v: "3", names: "", column: "" },
  tests: { format: "plain", seed: "" },
  bank: { format: "moodle", level: "easy", count: "40", seed: "" },
};

export const MAX_COUNT = { sheets: 60, bank: 200 };

export const MAX_LINKS = 1000;

/**
 * @param {unknown} saved What `toSaved` gave, or null.
 * @param {unknown} names Version 1 saved only these.
 * @returns {State}
 */
export function fromSaved(saved, names) {
  /** @type {Pick<State, "forms" | "ticks" | "showsCatches">} */
  const { forms, ...rest } = {
    forms: { ...FORMS, links: { ...FORMS.links, v: "1", names: String(names ?? "") } },
    ticks: {},
    showsCatches: false,
    .../** @type {object | null} */ (saved),
  };
  // An old version is kept only for a list that has been made with it.
  const links = { ...FORMS.links, ...forms.links, ...(forms.links.names?.trim() ? {} : { v: FORMS.links.v }) };
  return {
    ...rest,
    forms: { ...forms, links },
    language: "en",
    editing: NO_BOARD,
    catches: null,
    waits: {},
    tokens: 0,
    effect: null,
  };
}

/**
 * What a reload keeps. The board is in the address.
 * @param {State} state
 */
export const toSaved = ({ forms, ticks, showsCatches }) => ({ forms, ticks, showsCatches });

/**
 * A form's fields as a query. They are trimmed, because a wide space from a Chinese keyboard would make another seed.
 * @param {State} state
 * @param {Record<string, string>} fields
 */
const queryOf = ({ language }, fields) =>
  new URLSearchParams([...Object.entries(fields).map(([name, value]) => [name, value.trim()]), ["lang", language]]);

/**
 * @param {State} state
 * @param {keyof typeof MAX_COUNT} form
 */
export function hasGoodCount({ forms }, form) {
  const count = forms[form].count?.normalize("NFKC").trim() ?? "";
  return /^\d+$/.test(count) && Number(count) >= 1 && Number(count) <= MAX_COUNT[form];
}

/**
 * The class list as a table. Null for an old version, which has no columns.
 * @param {State} state
 */
export function rosterOf({ forms: { links } }) {
  return links.v === FORMS.links.v
    ? readRoster(links.names ?? "", links.column ? Number(links.column) : undefined)
    : null;
}

/**
 * Each row of the class list, with the path of its quiz.
 * @param {State} state
 */
export function learnersOf(state, roster = rosterOf(state)) {
  const { level = "", seed = "", v = "", names = "" } = state.forms.links;
  const rows = roster?.rows ?? readNames(names, v).map(({ name, isHeading }) => ({ name, isLearner: !isHeading }));
  return rows.map(({ name, isLearner }) => ({
    name,
    isLearner: Object.hasOwn(state.ticks, name) ? state.ticks[name] === true : isLearner,
    path: `quiz?${queryOf(state, { level, seed: `${seed.trim()} ${roster ? tagOf(name) : name}`, ...(v !== "1" && { v }) })}`,
  }));
}

/**
 * The learners who should hand in homework. No link depends on these, so a list of any version is read as a table.
 * @param {State} state
 */
export function classList(state) {
  const pasted = state.forms.links.names ?? "";
  const named = (rosterOf(state) ?? readRoster(pasted)).rows.filter(({ name, isLearner }) =>
    Object.hasOwn(state.ticks, name) ? state.ticks[name] : isLearner,
  );
  // A link may not hold a long number, but homework may well be named by one.
  const numbered = (pasted.normalize("NFKC").match(/^\s*\d+\s*$/gm) ?? []).map((line) => ({ name: line.trim(), line }));
  return (named.length > 0 ? named : numbered).slice(0, MAX_LINKS);
}

/** @type {(state: State, job: Job) => string} */
const pathOf = (state, job) =>
  job === "bank"
    ? `v1/quiz/export?${queryOf(state, state.forms.bank)}`
    : `v1/judge/export?${queryOf(state, { ...state.forms.tests, ...(job === "catches" && { format: "json" }) })}`;

/** @param {State} state */
const waitsOf = ({ waits }) => /** @type {[Job, Wait][]} */ (Object.entries(waits));

/** @param {State} state */
export const requests = (state) =>
  waitsOf(state)
    .filter(([, wait]) => !hasFailed(wait))
    .map(([job, { token, path }]) => ({ token, path, file: job !== "catches" }));

/** @type {(state: State, job: Job) => State} */
function ask(state, job) {
  const token = state.tokens + 1;
  return { ...state, tokens: token, waits: { ...state.waits, [job]: { token, path: pathOf(state, job) } } };
}

/**
 * Whatever is no longer true of what is typed goes, whether it is on show or on its way.
 * @param {State} before
 * @param {Event} event
 * @returns {State}
 */
export function step(before, event) {
  const after = apply({ ...before, effect: null }, event);
  const state = {
    ...after,
    catches: after.catches?.path === pathOf(after, "catches") ? after.catches : null,
    waits: Object.fromEntries(waitsOf(after).filter(([job, wait]) => wait.path === pathOf(after, job))),
  };
  return state.showsCatches && !state.catches && !state.waits.catches ? ask(state, "catches") : state;
}

/** @type {(state: State, form: Form, name: string, value: string) => State} */
const withField = (state, form, name, value) => ({
  ...state,
  forms: { ...state.forms, [form]: { ...state.forms[form], [name]: value } },
});

/**
 * Whether the chosen column still holds one of its names. If not, the choice was made for another list.
 * @param {State} before
 * @param {State} after
 */
function isSameClass(before, after) {
  const names = new Set(rosterOf(before)?.rows.map(({ name, isLearner }) => isLearner && name));
  return rosterOf(after)?.rows.some(({ name }) => names.has(name));
}

/**
 * @param {State} state
 * @param {Event} event
 * @returns {State}
 */
function apply(state, event) {
  switch (event.type) {
    case "edit":
      return { ...state, editing: edit(state.editing, event.event) };
    case "language":
      return { ...state, language: event.language };
    case "field": {
      const changed = withField(state, event.form, event.name, event.value);
      return event.name === "names" && !isSameClass(state, changed)
        ? withField(changed, "links", "column", "")
        : changed;
    }
    case "convert": {
      const converted = withField(state, "links", "v", FORMS.links.v);
      // The teacher's ticks were for whole rows.
      const ticked = rosterOf(converted)?.rows.filter(({ line }) => Object.hasOwn(state.ticks, line)) ?? [];
      const ticks = Object.fromEntries(ticked.map(({ name, line }) => [name, state.ticks[line] === true]));
      return { ...converted, ticks: { ...state.ticks, ...ticks } };
    }
    case "tick":
      return { ...state, ticks: { ...state.ticks, [event.name]: event.isLearner } };
    case "catches":
      return { ...state, showsCatches: event.isOpen };
    case "print": {
      if (!hasGoodCount(state, "sheets")) return state;
      // A seed that we pick is shown like one that was typed, so that the same sheets can be printed again.
      const seeded = withField(state, "sheets", "seed", state.forms.sheets.seed?.trim() || event.chance);
      return { ...seeded, effect: { open: `worksheet?${queryOf(seeded, seeded.forms.sheets)}` } };
    }
    case "ask": {
      const wait = state.waits[event.job];
      const isNeedless = (wait && !wait.trouble) || (event.job === "bank" && !hasGoodCount(state, "bank"));
      return isNeedless ? state : ask(state, event.job);
    }
    case "reply":
    case "trouble": {
      const [job, wait] = waitsOf(state).find(([, each]) => each.token === event.token) ?? [];
      if (!job || !wait) return state;
      if (event.type === "trouble")
        return { ...state, waits: { ...state.waits, [job]: { ...wait, trouble: event.trouble } } };
      const { [job]: _, ...waits } = state.waits;
      if (job !== "catches") return { ...state, waits, effect: { save: event.reply } };
      return { ...state, waits, catches: { path: wait.path, tests: event.reply.tests } };
    }
  }
}
