// Work is kept for the tab alone, because school computers are shared. A browser may block storage, or
// have none left; the page then works as before, and only forgets on a reload.

/**
 * @param {string} key
 * @returns {unknown} Null if nothing is kept.
 */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`pawn-paths ${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    sessionStorage.setItem(`pawn-paths ${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    sessionStorage.removeItem(`pawn-paths ${key}`);
  } catch {
    // See above.
  }
}
