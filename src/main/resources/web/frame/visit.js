import { keep, recall } from "../shared/storage.js";

// A frame is told its host's origin, but not which page holds it, nor that this page was reloaded. So its work belongs
// to a visit. Back finds the visit in the frame's own history. A reload is known by its signs: the same frame has
// just been left, and the tab's history has not grown.

const RELOAD_MILLIS = 5000;

/**
 * @param {string} frame Tells this frame from the others of its page.
 * @returns {string} A name for this visit.
 */
export function nameVisit(frame) {
  const key = `visit ${frame} ${document.referrer}`;
  const last = /** @type {{name: string, entries: number, left: number} | null} */ (recall(key));
  const isReload = last?.entries === history.length && performance.timeOrigin - last.left < RELOAD_MILLIS;
  const name = history.state?.visit ?? (isReload ? last.name : Math.random().toString(36).slice(2));
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // After Back, a new page takes the place of a later one, so the history need not grow.
  let cameBack = timing?.type === "back_forward";
  let entries = history.length;
  history.replaceState({ visit: name }, "");
  addEventListener("pageshow", (event) => {
    cameBack ||= event.persisted;
  });
  addEventListener("beforeunload", () => {
    entries = history.length;
  });
  addEventListener("pagehide", () => keep(key, { name, entries: cameBack ? 0 : entries, left: Date.now() }));
  return name;
}
