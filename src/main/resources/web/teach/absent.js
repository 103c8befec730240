// Which learner of the class list has handed in which homework. The list never leaves the browser.

/** @param {string} text Its runs of Chinese, of other letters and of digits. Case and accents are dropped. */
const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/\p{sc=Han}+|[^\P{L}\p{sc=Han}]+|\d+/gu) ?? /** @type {string[]} */ ([]);

/** A shorter number is more likely a class, a task or a version, unless it is the whole name. */
const LONG_NUMBER = 5;

/**
 * How well a row of the list fits a homework's name, or 0. A longer name fits better, so 张三丰's work is not 张三's.
 * @param {{name: string[], numbers: string[]}} learner
 * @param {string[]} words
 */
function fit({ name, numbers }, words) {
  const isOwn = (/** @type {string} */ word) =>
    /^\d/.test(word) && numbers.includes(String(BigInt(word))) && (word.length >= LONG_NUMBER || words.length === 1);
  // The family name may come first or last, and a platform may join the two.
  const forms = name.map((_, i) => [...name.slice(i), ...name.slice(0, i)].join(""));
  const whole = name.join("");
  const isNamed = /^\p{sc=Han}+$/u.test(whole)
    ? words.join("").includes(whole)
    : words.some((_, i) => name.some((_, more) => forms.includes(words.slice(i, i + more + 1).join(""))));
  return (isNamed ? whole.length : 0) + (words.some(isOwn) ? 1000 : 0);
}

/**
 * @param {{name: string, line: string}[]} list
 * @param {string[]} handedIn The names of the homework.
 * @returns {{owners: Map<string, string>, absent: string[]}} Whose each homework is, if we can tell.
 */
export function compareWithList(list, handedIn) {
  const numbersOf = list.map(({ line }) =>
    wordsOf(line).flatMap((word) => (/^\d/.test(word) ? String(BigInt(word)) : [])),
  );
  /** @type {Map<string, number>} */
  const times = new Map();
  for (const number of numbersOf.flatMap((own) => [...new Set(own)])) times.set(number, (times.get(number) ?? 0) + 1);
  const learners = list.map(({ name }, i) => ({
    shown: name,
    name: wordsOf(name),
    numbers: numbersOf[i]?.filter((number) => times.get(number) === 1) ?? [],
  }));
  const absent = new Set(learners);
  const owners = new Map();
  for (const homework of handedIn) {
    const words = wordsOf(homework);
    const fits = learners.map((learner) => fit(learner, words));
    const most = Math.max(1, ...fits);
    const best = learners.filter((_, i) => fits[i] === most);
    // Of two learners with one name, each takes one homework.
    const owner = best.find((learner) => absent.has(learner)) ?? best[0];
    if (!owner) continue;
    absent.delete(owner);
    owners.set(homework, owner.shown);
  }
  return { owners, absent: [...absent].map(({ shown }) => shown) };
}
