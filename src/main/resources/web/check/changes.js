// The lines in which two sources differ.

/** @typedef {{line: number, removed: string[], added: string[]}} Change `line` is its place in the old source, from 1. */

/**
 * They keep the most lines that can be kept.
 * @param {string} before
 * @param {string} after
 * @returns {Change[]}
 */
export function changesOf(before, after) {
  const [a, b] = [before.trimEnd().split("\n"), after.trimEnd().split("\n")];
  // How many lines can be kept from a[i] and b[j] on.
  const kept = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  const at = (/** @type {number} */ i, /** @type {number} */ j) => kept[i]?.[j] ?? 0;
  for (const [i, row] of [...kept.entries()].slice(0, -1).reverse())
    for (let j = b.length - 1; j >= 0; j--)
      row[j] = a[i] === b[j] ? at(i + 1, j + 1) + 1 : Math.max(at(i + 1, j), at(i, j + 1));
  /** @type {Change[]} */
  const changes = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; i++, j++) {
    const [from, to] = [i, j];
    while ((i < a.length || j < b.length) && a[i] !== b[j]) {
      if (j === b.length || (i < a.length && at(i + 1, j) >= at(i, j + 1))) i++;
      else j++;
    }
    if (i > from || j > to) changes.push({ line: from + 1, removed: a.slice(from, i), added: b.slice(to, j) });
  }
  return changes;
}
