import { hasFailed } from "../shared/fetcher.js";
import { boardQuery } from "../site/query.js";

// One path at a time. People count them from 1, and the API from 0.

/**
 * @typedef {import("../site/editing.js").Explanation} Explanation
 *
 * @typedef {object} Browsing
 * @property {{number: bigint, moves: string} | null} path What is drawn.
 * @property {string} typed
 * @property {boolean} isOutOfRange
 * @property {{token: number, number: bigint, trouble?: import("../shared/api.js").Trouble} | null} wait
 * @property {number} tokens
 *
 * @typedef {{type: "next" | "previous" | "go" | "hide" | "retry"}
 *   | {type: "number", text: string}
 *   | {type: "random", chance: bigint}
 *   | import("../shared/fetcher.js").Arrival} Browse
 */

/** @type {Browsing} */
export const NO_PATH = { path: null, typed: "", isOutOfRange: false, wait: null, tokens: 0 };

/** @param {Browsing} browsing */
export const withoutPath = ({ tokens }) => ({ ...NO_PATH, tokens });

/** @type {(browsing: Browsing, explanation: Explanation | null) => import("../shared/fetcher.js").Wanted[]} */
export const pathRequests = ({ wait }, explanation) =>
  wait && explanation && !hasFailed(wait)
    ? [{ token: wait.token, path: `v1/path?${boardQuery(explanation.board)}&index=${wait.number - 1n}` }]
    : [];

/**
 * @param {Browsing} browsing
 * @param {Browse} event
 * @param {bigint} total
 * @returns {Browsing}
 */
export function browse(browsing, event, total) {
  const { wait, path } = browsing;
  // Quick presses add up, though their paths have yet to arrive.
  const at = (wait && !hasFailed(wait) ? wait : path)?.number ?? 0n;
  const token = browsing.tokens + 1;
  const go = (/** @type {bigint} */ number) =>
    number < 1n || number > total
      ? { ...browsing, isOutOfRange: true }
      : { path, typed: String(number), isOutOfRange: false, wait: { token, number }, tokens: token };
  switch (event.type) {
    case "next":
      return go(at < total ? at + 1n : 1n);
    case "previous":
      return go(at > 1n ? at - 1n : total);
    case "random":
      return go(total && (event.chance % total) + 1n);
    case "number":
      return { ...browsing, typed: event.text };
    case "go": {
      const digits = browsing.typed.replace(/[０-９，]/g, (wide) => wide.normalize("NFKC")).trim();
      if (digits === "") return withoutPath(browsing);
      return go(/^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? BigInt(digits.replaceAll(",", "")) : 0n);
    }
    case "hide":
      return withoutPath(browsing);
    case "retry":
      return wait ? go(wait.number) : browsing;
    case "reply":
      if (event.token !== wait?.token) return browsing;
      return { ...browsing, path: { number: wait.number, moves: event.reply.moves }, wait: null };
    case "trouble": {
      if (event.token !== wait?.token) return browsing;
      const typed = event.trouble === "slow" ? browsing.typed : String(path?.number ?? "");
      return { ...browsing, typed, wait: { ...wait, trouble: event.trouble } };
    }
  }
}
