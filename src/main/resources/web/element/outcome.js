import { hasFailed } from "../shared/fetcher.js";
import { gradedDetail, subjectNow, subjectOf } from "./grading.js";
import { waitsFor } from "./waits.js";

/**
 * What has become of a check, just after a step.
 * @param {import("./state.js").State} state
 * @param {string} subject What was checked.
 * @param {import("./state.js").State} before
 * @returns {import("./types.js").GradedDetail | Error | null | "waiting"} Null if nothing was graded.
 */
export function outcomeOf(state, subject, before) {
  const wait = waitsFor(state, "grade").find((each) => subjectOf(each) === subject);
  if (wait) return hasFailed(wait) ? new Error(wait.detail || "The answer could not be graded.") : "waiting";
  // The last step has reported the first of the checks that count, in their order.
  const turn = waitsFor(before, "grade")
    .filter((each) => each.counts)
    .findIndex((each) => subjectOf(each) === subject);
  const report = state.news.filter(({ name }) => name === "graded")[turn];
  if (report) return /** @type {import("./types.js").GradedDetail} */ (report.detail);
  const { grade, question, work } = state;
  const isGraded = grade && question && grade.verdict !== "unreadable" && subjectNow(state) === subject;
  return isGraded ? gradedDetail(question.id, grade, work) : null;
}
