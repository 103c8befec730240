import { ROOT } from "../shared/api.js";
import { forget, keep, recall } from "../shared/storage.js";
import { bodyOf, MAX_FILES } from "./dropped.js";

// The class that is being marked. The jar holds it, and this tab keeps only its id, so a reload loses nothing.

/**
 * @typedef {{name: string, standing?: string, word?: string, score?: string, file?: string, remarks?: string}} Row
 * @typedef {object} Marked
 * @property {string} id
 * @property {string} judge
 * @property {boolean} canUndo
 * @property {string} summary
 * @property {string[]} notes
 * @property {{title: string, count: number}[]} commonest
 * @property {Row[]} learners One with no standing is still being checked.
 *
 * @typedef {{text: string, file: string, files: string[], verdict: import("../check/tables.js").Verdict}} Program
 * @typedef {"" | "sending" | "stopped" | "unreadable" | "tooManyFiles"} Doing
 */

const POLL_MILLIS = 400;
const RETRY_MILLIS = 2000;

/** Only there can the jar be asked. Elsewhere, a request would be spent for nothing. */
export const isOwnComputer = () => ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

export class Homework {
  /** @type {string | null} The classroom's address, which is empty while it is shut out. Null unless the jar serves us. */
  room = null;
  /** @type {Marked | null} */
  marked = null;
  /** @type {Doing} */
  doing = "";
  /** The server's own words. */
  refusal = "";
  #id = String(recall("homework") ?? "");
  #timer = 0;
  /** Requests go one after another, so an old reply can never follow a newer one. */
  #last = Promise.resolve();
  #language;
  #draw;

  /**
   * @param {() => string} language
   * @param {() => void} draw
   */
  constructor(language, draw) {
    this.#language = language;
    this.#draw = draw;
  }

  /**
   * @param {string} action
   * @param {Record<string, string>} [fields]
   */
  url(action, fields = {}) {
    const path = ["local/homework", this.#id, this.#id && action].filter(Boolean).join("/");
    return `${ROOT}${path}?${new URLSearchParams({ ...fields, lang: this.#language() })}`;
  }

  /** Asks whether the jar serves this page, and whether the classroom is let in. */
  async look() {
    const response = isOwnComputer() ? await fetch(`${ROOT}local/room`).catch(() => null) : null;
    if (response?.ok) this.room = (await response.json()).url;
    this.#draw();
    this.refresh();
  }

  refresh() {
    if (this.room !== null) this.#ask("", {});
  }

  /** @param {Promise<import("./dropped.js").Dropped[]>} reading */
  async add(reading) {
    const all = await reading.catch(() => null);
    if (all?.length === 0) return;
    this.refusal = "";
    this.doing = !all ? "unreadable" : all.length > MAX_FILES ? "tooManyFiles" : "sending";
    this.#draw();
    if (all && this.doing === "sending") this.#ask("add", {}, bodyOf(all));
  }

  /**
   * @param {"choose" | "give" | "remove" | "judge" | "undo" | "forget"} action
   * @param {Record<string, string>} [fields]
   */
  change(action, fields = {}) {
    this.refusal = "";
    this.#ask(action, fields);
  }

  /** @param {{owners: {row: string, name: string}[], absent: string[]}} list For the report and the marks. */
  useList(list) {
    this.#ask("list", {}, JSON.stringify(list));
  }

  /**
   * @param {string} name
   * @returns {Promise<Program | null>} Null if it cannot be had just now.
   */
  async program(name) {
    const response = await fetch(this.url("learner", { name })).catch(() => null);
    return response?.ok ? response.json() : null;
  }

  /**
   * @param {string} action
   * @param {Record<string, string>} fields
   * @param {Blob | string} [body]
   */
  #ask(action, fields, body) {
    this.#last = this.#last.then(async () => {
      const isDrop = action === "add";
      if (!this.#id && !isDrop) return;
      clearTimeout(this.#timer);
      let wait = POLL_MILLIS;
      try {
        const response = await fetch(this.url(action, fields), { method: action ? "POST" : "GET", body });
        const reply = await response.json();
        if (response.ok || reply.code === "gone") this.#hold(response.ok && action !== "forget" ? reply : null);
        if (!response.ok) this.refusal = reply.detail;
        if (isDrop || this.doing === "stopped") this.doing = "";
      } catch {
        // A browser fails in the same way when it cannot read a file that it is sending.
        const isServed = isDrop && (await fetch(`${ROOT}local/room`).catch(() => null));
        this.doing = isServed ? "unreadable" : "stopped";
        wait = RETRY_MILLIS;
      }
      if (this.doing === "stopped" || this.marked?.learners.some((row) => !row.standing))
        this.#timer = setTimeout(() => this.refresh(), wait);
      this.#draw();
    });
  }

  /** @param {Marked | null} marked */
  #hold(marked) {
    this.marked = marked;
    this.#id = marked?.id ?? "";
    if (marked) keep("homework", marked.id);
    else forget("homework");
  }
}
