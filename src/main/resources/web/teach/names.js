// A class list, as it is pasted from a spreadsheet or a chat.

/** What a chat puts before a name: a number in a list, or an at sign. */
const PREFIX = /^(?:\d+\s*[.、．)）]|[（(]\d+[)）]|[①-⑳])?\s*@?/;

const HEADING =
  /^(?:#|(?:(?:学生|學生)?姓\s*名|名字|[学學序座编編][号號]|(?:student |first |last |full )?names?|id|no\.?)[:：]?$)/i;

/**
 * @typedef {object} Row
 * @property {string} name The cells of its row. A repeated name has a number after it, and so its own questions.
 * @property {boolean} isHeading As far as we can tell.
 */

/**
 * Tabs part the cells of one learner's row. So do commas, if there is a number among the cells, or if they are plain
 * commas in a list of several lines. Otherwise commas part names, and so do spaces between Chinese names.
 * @param {string} line
 * @param {boolean} isAlone
 * @returns {string[]}
 */
function learnersIn(line, isAlone) {
  if (line.includes("\t")) return [line];
  // A numbered list may have lost its line ends.
  const entries = line.split(/\s+(?=\d+[.、．)）]|@)/).map((entry) => entry.replace(PREFIX, ""));
  return entries.flatMap((entry) => {
    const parts = entry.split(isAlone ? /[,，、;；]/ : /[，、;；]/).map((part) => part.trim());
    const numbers = parts.filter((part) => /^\d+$/.test(part)).length;
    if ((numbers > 0 && numbers < parts.length) || isHeading(entry)) return [entry];
    return parts.flatMap((part) =>
      /^\p{sc=Han}{2,4}(\s+\p{sc=Han}{2,4})+$/u.test(part) && isAlone ? part.split(/\s+/) : [part],
    );
  });
}

/** @param {string} row */
const isHeading = (row) => [row, ...row.split(/[\t,，]|\s+/)].some((cell) => HEADING.test(cell.trim()));

/**
 * @param {string} pasted
 * @returns {Row[]}
 */
export function readNames(pasted) {
  const lines = pasted
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  /** @type {Map<string, number>} */
  const times = new Map();
  return lines
    .flatMap((line) => learnersIn(line, lines.length === 1))
    .map((row) => row.trim().replace(/\s+/g, " "))
    .filter(Boolean)
    .map((name) => {
      const time = (times.get(name) ?? 0) + 1;
      times.set(name, time);
      return { name: time > 1 ? `${name} (${time})` : name, isHeading: isHeading(name) };
    });
}
