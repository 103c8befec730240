import { keep, recall } from "../shared/storage.js";

// A frame is told its host's origin, but not which page holds it, nor that this page was reloaded. So its work belongs
// to a visit. Back finds the visit in the frame's own history. A reload is known by its signs: the same frame has
// just been left with its page, and the tab's history has not grown. Where we cannot tell, the learner is asked.

const RELOAD_MILLIS = 5000;

/** A history of this length no longer grows. */
const FULL_HISTORY = 50;

/** @typedef {{name: string, entries: number, left: number, worked: string}} Left `worked` names the last visit with work. */

/** One stay of a frame on one host page. */
export class Visit {
  name;
  /** Another visit to the same link that has work, or an empty string. */
  former;

  /**
   * @param {string} frame Tells this frame from the others of its page.
   * @param {() => boolean} hasWork
   */
  constructor(frame, hasWork) {
    const key = `visit ${frame} ${document.referrer}`;
    const last = /** @type {Left | null} */ (recall(key));
    const isReload =
      last?.entries === history.length &&
      last.entries < FULL_HISTORY &&
      performance.timeOrigin - last.left < RELOAD_MILLIS;
    this.name = history.state?.visit ?? (isReload ? last.name : Math.random().toString(36).slice(2));
    this.former = (last?.worked !== this.name && last?.worked) || "";
    const [timing] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    // After Back, a new page takes the place of a later one, so the history need not grow.
    let cameBack = timing?.type === "back_forward";
    // A frame that its page removes gets no beforeunload. An iPhone never sends one.
    let entries = "onbeforeunload" in window ? 0 : history.length;
    history.replaceState({ visit: this.name }, "");
    addEventListener("pageshow", (event) => {
      cameBack ||= event.persisted;
    });
    addEventListener("beforeunload", () => {
      entries = history.length;
    });
    addEventListener("pagehide", () => {
      const { name, former } = this;
      keep(key, { name, entries: cameBack ? 0 : entries, left: Date.now(), worked: hasWork() ? name : former });
    });
  }

  resume() {
    [this.name, this.former] = [this.former, ""];
    history.replaceState({ visit: this.name }, "");
  }
}
