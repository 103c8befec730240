import { request } from "../shared/api.js";

/**
 * @typedef {import("../shared/api.js").Trouble} Trouble
 * @typedef {import("../shared/api.js").Options} Options
 */

/** One kind of request, of which only the newest is ever answered. */
export class Channel {
  #controller = new AbortController();
  #report;

  /** @param {(trouble: Trouble | null, detail: string, retry: (() => void) | null) => void} report */
  constructor(report) {
    this.#report = report;
  }

  cancel() {
    this.#controller.abort();
    this.#report(null, "", null);
  }

  /**
   * A reply goes to `use`, and all else to the report.
   * @template T
   * @param {string} path
   * @param {(reply: T) => void} use
   * @param {Pick<Options, "body" | "file">} [options]
   */
  async send(path, use, options) {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const retry = () => this.send(path, use, options);
    this.#report("loading", "", null);
    const outcome = await request(path, { ...options, signal, onSlow: () => this.#report("slow", "", retry) });
    if (signal.aborted) return;
    if ("reply" in outcome) {
      this.#report(null, "", null);
      use(outcome.reply);
    } else {
      this.#report(outcome.trouble, outcome.detail, outcome.trouble === "refused" ? null : retry);
    }
  }
}
