import { translator } from "../shared/language.js";

export const pageText = translator("playground");

/** @param {string | number | bigint} number */
export const grouped = (number) => BigInt(number).toLocaleString("en");
