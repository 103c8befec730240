/** @typedef {"en" | "zh-Hans" | "zh-Hant"} Language */

/** @type {Language[]} */
const LANGUAGES = ["en", "zh-Hans", "zh-Hant"];

/**
 * The first of these tags that we have, or else of the browser's, or else English.
 * @param {(string | null | undefined)[]} tags
 * @returns {Language}
 */
export function chooseLanguage(...tags) {
  for (const tag of [...tags, ...navigator.languages]) {
    const parts = (tag ?? "").trim().toLowerCase().split(/[-_]/);
    if (parts[0] === "en") return "en";
    if (parts[0] === "zh") {
      const traditional = parts.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
      return traditional && !parts.includes("hans") ? "zh-Hant" : "zh-Hans";
    }
  }
  return "en";
}

/**
 * A reader of `messages`. Their type makes a missing translation an error.
 * @template {string} Key
 * @param {Record<Key, [string, string, string]>} messages English, Simplified and Traditional.
 * @returns {(language: Language, key: Key, ...values: unknown[]) => string}
 */
export function translator(messages) {
  return (language, key, ...values) =>
    (messages[key][LANGUAGES.indexOf(language)] ?? "").replace(/\{(\d)\}/g, (_, i) => String(values[i]));
}
