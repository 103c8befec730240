import { hasFailed } from "../shared/fetcher.js";
import { hasTable, NO_WORK } from "./saved.js";
import { ask, drop, retry, update, waitsFor } from "./waits.js";

// Which answers are graded, what their grades count for, and in what order the host hears of them.

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./state.js").Grade} Grade
 * @typedef {import("./waits.js").Wait & {kind: "grade"}} Check
 */

/**
 * A table's goal stands for an empty answer, but only while the learner can see that table.
 * @param {State} state
 * @returns {import("./waits.js").Typed}
 */
const typedNow = ({ work, scratch }) => ({
  answer: work.answer,
  table: hasTable(work) && (scratch || work.answer.trim()) ? work.table : null,
});

/**
 * What a grade is about, as text to compare.
 * @param {{id: string | undefined, typed: import("./waits.js").Typed}} check
 */
export const subjectOf = ({ id, typed }) => JSON.stringify([id, typed]);

/** @param {State} state */
export const subjectNow = (state) => subjectOf({ id: state.question?.id, typed: typedNow(state) });

/**
 * @param {State} state
 * @param {Check} check
 */
export const isStale = (state, check) => subjectOf(check) !== subjectNow(state);

/**
 * Whether the limit on attempts has closed the question. A check that is on its way holds an attempt.
 * @param {State} state
 */
export function isClosed(state) {
  const { settings, work, question } = state;
  const held = waitsFor(state, "grade").filter((each) => each.counts && each.id === question?.id && !hasFailed(each));
  return settings.attempts > 0 && (work.correct || work.attempts + held.length >= settings.attempts);
}

/**
 * The same answer is submitted once, however often it is pressed.
 * @param {State} state
 */
export function check(state) {
  const last = waitsFor(state, "grade").at(-1);
  if (last && !isStale(state, last)) return last.trouble ? retry(state, last) : state;
  return state.grade || isClosed(state) ? state : askForGrade(state, true);
}

/**
 * @param {State} state
 * @param {boolean} counts
 */
export const askForGrade = (state, counts) =>
  ask(state, {
    kind: "grade",
    asked: state.settings.asked,
    id: state.question?.id ?? "",
    typed: typedNow(state),
    solutionSeen: state.work.solutionSeen,
    counts,
  });

/**
 * A verdict shows only if its answer is still what is typed.
 * @param {State} state
 * @param {Check} check
 * @param {Grade} grade
 * @returns {State}
 */
export function graded(state, check, grade) {
  const showing = isStale(state, check) ? state : { ...state, grade };
  return check.counts && grade.verdict !== "unreadable"
    ? update(showing, check, { grade, trouble: undefined })
    : drop(showing, check);
}

/**
 * A failed check can be tried again only while it is the latest, and is of what is typed. So it never holds up
 * another.
 * @param {State} state
 */
export const dropDeadChecks = (state) =>
  waitsFor(state, "grade")
    .filter((each, i, all) => hasFailed(each) && (isStale(state, each) || i < all.length - 1))
    .reduce(drop, state);

/**
 * Grades are reported in the order of their checks, whatever the order of the replies.
 * @param {State} state
 * @returns {State}
 */
export function reportGrades(state) {
  const first = waitsFor(state, "grade").find((each) => each.counts);
  return first?.grade ? reportGrades(report(drop(state, first), first, first.grade)) : state;
}

/**
 * An answer is reported even if its question has been left. It scores only under the attributes that asked it.
 * @param {State} state
 * @param {Check} check
 * @param {Grade} grade
 * @returns {State}
 */
function report(state, check, grade) {
  const { asked = state.settings.asked, id, solutionSeen } = check;
  const isCurrent = id === state.question?.id;
  const before = (isCurrent ? state.work : state.left.find((each) => each.id === id)) ?? NO_WORK;
  const tally = { attempts: before.attempts + 1, correct: before.correct || grade.verdict === "correct" };
  const detail = gradedDetail(id, grade, { attempts: tally.attempts, solutionSeen });
  const told = { ...state, news: [...state.news, { name: "graded", detail }] };
  if (asked !== state.settings.asked) return told;
  return {
    ...told,
    origin: "learner",
    work: isCurrent ? { ...state.work, ...tally, graded: !isStale(state, check) || undefined } : state.work,
    left: state.left.map((each) => (each.id === id ? { ...each, ...tally } : each)),
    solved: state.solved + (tally.correct && !before.correct ? 1 : 0),
  };
}

/**
 * @param {string} id
 * @param {Grade} grade A readable answer's.
 * @param {{attempts: number, solutionSeen: boolean}} work
 * @returns {import("./types.js").GradedDetail}
 */
export const gradedDetail = (id, { verdict, read, mistakes }, { attempts, solutionSeen }) => ({
  id,
  verdict: verdict === "correct" ? verdict : "wrong",
  read: read ?? "",
  mistakes,
  attempts,
  solutionSeen,
});
