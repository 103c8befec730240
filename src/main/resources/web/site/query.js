/**
 * The board as the API and the page's own URL both write it.
 * @param {import("../shared/api.js").Board} board
 */
export const boardQuery = ({ n, m, horses, blocked }) =>
  [`n=${n}&m=${m}`, ...horses.map((point) => `horse=${point}`), ...blocked.map((point) => `blocked=${point}`)].join(
    "&",
  );

/**
 * The board in a page's URL, as a query for the API; empty if it has none. Links pick up other fields.
 * @param {URLSearchParams} address
 */
export const linkedBoard = (address) =>
  String(new URLSearchParams([...address].filter(([name]) => /^(n|m|x|y|horses?|blocked|board)$/i.test(name))));
