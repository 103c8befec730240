/**
 * A short name for a text, the same in every browser. It is exact for a modulus up to 2⁴⁷.
 * @param {string} text
 * @param {number} modulus
 */
export const hash = (text, modulus) =>
  [...text].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % modulus, 7).toString(36);
