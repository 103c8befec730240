// Which learner of the class list has handed in which homework.

/** @param {string} text Its runs of Chinese, of other letters and of digits. Case and accents are dropped. */
const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/\p{sc=Han}+|[^\P{L}\p{sc=Han}]+|\d+/gu) ?? /** @type {string[]} */ ([]);

/** A shorter number is more likely a class, a task or a version, unless it is the whole name. */
const LONG_NUMBER = 5;

/** What a fit is worth if it is no guess. */
const SURE = 1000;

/**
 * How well a row of the list fits a homework's name, or 0. A longer name fits better, so 张三丰's work is not 张三's.
 * @param {{name: string[], numbers: string[]}} learner
 * @param {string[]} words
 */
function fit({ name, numbers }, words) {
  const own = words.filter((word) => /^\d/.test(word) && numbers.includes(String(BigInt(word))));
  const isAlone = words.filter((word) => !/^[号號]$/.test(word)).length === 1;
  // The family name may come first or last, and a platform may join the two.
  const forms = name.map((_, i) => [...name.slice(i), ...name.slice(0, i)].join(""));
  const whole = name.join("");
  const isNamed = words.some((_, i) =>
    [0, 1, 2, 3].some((more) => forms.includes(words.slice(i, i + more + 1).join(""))),
  );
  // Chinese has no spaces, so the name may be followed by the task's, or be a part of someone else's.
  const isInside = /^\p{sc=Han}+$/u.test(whole) && words.join("").includes(whole);
  const byName = isNamed || isInside ? whole.length + (isNamed || own.length > 0 ? SURE : 0) + own.length : 0;
  return byName + (own.some((word) => isAlone || word.length >= LONG_NUMBER) ? 2 * SURE : 0);
}

/**
 * @param {{name: string, line: string}[]} list
 * @param {string[]} handedIn The names of the homework.
 * @returns {{owners: Map<string, string>, guessed: string[], absent: string[]}} Whose each homework is, if we can tell.
 */
export function compareWithList(list, handedIn) {
  const numbersOf = list.map(({ line }) =>
    wordsOf(line).flatMap((word) => (/^\d/.test(word) ? String(BigInt(word)) : [])),
  );
  /** @type {Map<string, number>} */
  const times = new Map();
  for (const number of numbersOf.flatMap((own) => [...new Set(own)])) times.set(number, (times.get(number) ?? 0) + 1);
  const learners = list.map(({ name, line }, i) => ({
    shown: name,
    line,
    name: wordsOf(name),
    numbers: numbersOf[i]?.filter((number) => times.get(number) === 1) ?? [],
  }));
  const absent = new Set(learners);
  const owners = new Map();
  const guessed = [];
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
    if (most < SURE) guessed.push(homework);
  }
  const isTwin = (/** @type {string} */ name) => list.filter((each) => each.name === name).length > 1;
  return { owners, guessed, absent: [...absent].map(({ shown, line }) => (isTwin(shown) ? line : shown)) };
}
