import { forget, keep, recall } from "../shared/storage.js";

/** @typedef {import("./state.js").State} State */

/** The places that elements on the page hold now. */
const held = new Set();

/** A fragment is part of the page's name, as a route, unless it only points at something on the page. */
function pageNow() {
  const isAnchor = document.querySelector(":target") || document.getElementById(location.hash.slice(1));
  return location.pathname + location.search + (isAnchor ? "" : location.hash);
}

/** Where the tab keeps one element's work: under the host's key, or else under its page and its spot on that page. */
export class Place {
  /** Empty under a key. */
  #page;
  #spot;
  /** Whether the host has named it, so that another element can come back to it. */
  #isNamed;
  /** What version 1 called it. */
  #formerly;
  /** @type {Set<string>} */
  #written = new Set();

  /**
   * @param {HTMLElement & {place: string}} element
   * @param {string} key
   */
  constructor(element, key) {
    const index = [...document.querySelectorAll("pawn-quiz")].findIndex((each) => each.isSameNode(element));
    const given = key || element.place;
    const spot = given || element.id || element.getAttribute("name") || String(index);
    this.#page = given ? "" : pageNow();
    this.#isNamed = Boolean(given || element.id);
    this.#formerly = element.place || `${location.pathname}${location.search}#${element.id || index}`;
    this.#spot = spot;
    for (let twin = 2; held.has(this.#name()); twin++) this.#spot = `${spot} (${twin})`;
    held.add(this.#name());
  }

  #name(page = this.#page) {
    return JSON.stringify([page, this.#spot]);
  }

  /**
   * @param {string} asked
   * @returns {State | null}
   */
  recall(asked) {
    const kept = /** @type {State | null} */ (recall(`quiz 2 ${this.#name()} ${asked}`));
    if (kept?.waits) return kept;
    const former = /** @type {State | null} */ (recall(`quiz 1 ${this.#formerly} ${asked}`));
    forget(`quiz 1 ${this.#formerly} ${asked}`);
    // Version 1 left no trail, and took any state of one of its questions for its own.
    return former?.waits ? { ...former, trail: [...former.left, former.question].map((each) => each?.id ?? "") } : null;
  }

  /** @param {State} state */
  keep(state, page = this.#page) {
    const key = `quiz 2 ${this.#name(page)} ${state.settings.asked}`;
    this.#written.add(key);
    if (state.settings.storage) keep(key, { ...state, solution: null, cleared: null });
    else forget(key);
  }

  get isLeft() {
    return this.#page !== "" && this.#page !== pageNow();
  }

  /**
   * The address may have changed round the element, and a reload will look under the new one.
   * @param {State} state
   */
  keepForReload(state) {
    if (this.#page) this.keep(state, pageNow());
  }

  /** An element that is taken off its page takes its work along. One that goes with its page leaves it there. */
  release() {
    held.delete(this.#name());
    if (!this.#isNamed && this.#page === pageNow()) this.#written.forEach(forget);
  }
}
