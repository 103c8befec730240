/**
 * @typedef {[number, number]} Point
 * @typedef {{n: number, m: number, horses: Point[], blocked: Point[]}} Board
 * @typedef {"loading" | "slow" | "busy" | "failed" | "refused"} Trouble
 */

/**
 * The function's own address, under whatever stage or base path served this file. A host's bundler would take
 * `new URL` here for an asset.
 */
export const ROOT = (import.meta.url ?? "").replace(/[^/?#]*([?#].*)?$/, "");

/** Advice on how to call the API is of no use to a learner. */
const FOR_CALLERS = /curl|JSON|\/v1\/|\?\w+=/;

const SLOW_MILLIS = 4000;
const GIVE_UP_MILLIS = 20_000;

/** The mean waits before each further try. A class that was refused together must not come back together. */
const RETRY_MILLIS = [300, 700, 1500];

/**
 * The judge's line, or an empty string if the board is not one horse alone.
 * @param {Board} board
 */
export const judgeLine = ({ n, m, horses, blocked }) =>
  horses.length === 1 && blocked.length === 0 ? [n, m, horses].flat(2).join(" ") : "";

/**
 * Whether the judge could set this board.
 * @param {Board} board
 */
export const isJudges = (board) => judgeLine(board) !== "" && Math.max(board.n, board.m, ...board.horses.flat()) <= 20;

/**
 * @typedef {{reply: any} | {trouble: Trouble, detail: string}} Outcome
 *
 * @typedef {object} Options
 * @property {AbortSignal} signal
 * @property {string} [api] The function's address, if it is not `ROOT`.
 * @property {object} [body] It is posted as plain text, which needs no preflight. A Blob is posted as it is.
 * @property {boolean} [file] Whether the reply is a file to save, and not JSON.
 * @property {() => void} onSlow
 */

/**
 * Asks the API. Any failure but its own refusal is tried again a few times first. That is always safe, since
 * the server keeps nothing.
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<Outcome>}
 */
export async function request(path, options) {
  const slow = setTimeout(() => options.signal.aborted || options.onSlow(), SLOW_MILLIS);
  let outcome = await tryOnce(path, options);
  for (const millis of RETRY_MILLIS) {
    if ("reply" in outcome || outcome.trouble === "refused") break;
    await new Promise((resolve) => setTimeout(resolve, millis * (0.5 + Math.random())));
    if (options.signal.aborted) break;
    outcome = await tryOnce(path, options);
  }
  clearTimeout(slow);
  return outcome;
}

/**
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<Outcome>}
 */
async function tryOnce(path, { signal, api, body, file }) {
  const controller = new AbortController();
  const stop = () => controller.abort();
  signal.addEventListener("abort", stop);
  const timer = setTimeout(stop, GIVE_UP_MILLIS);
  try {
    const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
    const response = await fetch(new URL((api || ROOT) + path, document.baseURI), {
      signal: controller.signal,
      credentials: "omit",
      ...post,
    });
    if (response.ok) return { reply: file ? await asFile(response) : await response.json() };
    if (response.status === 429 || response.status >= 500) return { trouble: "busy", detail: "" };
    const problem = await response.json();
    // Only our own refusal is final. A gateway's or a firewall's may pass.
    return problem.code && problem.detail
      ? { trouble: "refused", detail: FOR_CALLERS.test(problem.detail) ? "" : problem.detail }
      : { trouble: "failed", detail: "" };
  } catch {
    return { trouble: "failed", detail: "" };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

/** @param {Response} response */
const asFile = async (response) =>
  new File([await response.blob()], response.headers.get("content-disposition")?.match(/"(.+)"/)?.[1] ?? "pawn-paths");
