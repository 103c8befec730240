import { translator } from "../shared/language.js";

export const pageText = translator("playground");

/** @param {string | number | bigint} number Or the question mark of a hidden one. */
export const grouped = (number) => (number === "?" ? number : BigInt(number).toLocaleString("en"));

/**
 * Writes a count in about four characters, as the language does: 56B, or 560亿.
 * @param {string} language
 */
export function rounder(language) {
  const format = new Intl.NumberFormat(language, {
    notation: "compact",
    maximumSignificantDigits: 2,
    useGrouping: false,
  });
  return (/** @type {string} */ count) => (count.length > 4 ? format.format(BigInt(count)) : count);
}
