/**
 * @typedef {object} Settings What the element's attributes say.
 * @property {string} query Asks for the first question.
 * @property {string} asked That query with the seed. Work belongs to it, and to nothing else.
 * @property {string} seed
 * @property {import("../shared/language.js").Language} language
 * @property {boolean} hints
 * @property {boolean} solution
 * @property {boolean} next
 * @property {boolean} check
 * @property {number} attempts 0 is no limit.
 * @property {boolean} disabled
 * @property {boolean} storage
 * @property {string} key The host's name for this learner's work, or an empty string.
 * @property {number} [route] How often the page has become another round the element.
 * @property {string} api With a slash at its end, or empty for the server of the script.
 */

/**
 * @param {(name: string) => string | null} attribute
 * @param {import("../shared/language.js").Language} language
 * @param {boolean} [disabled] A fieldset can say this too.
 * @returns {Settings}
 */
export function readSettings(attribute, language, disabled = false) {
  const text = (/** @type {string} */ name) => attribute(name)?.trim() ?? "";
  const [id, board, level, seed] = [text("question-id"), text("board"), text("level"), text("seed")];
  const query = board.includes("=")
    ? board
    : String(new URLSearchParams(board ? { board } : id ? { id } : { level, seed }));
  const offers = (/** @type {string} */ name) => !/^(off|false|no|0)$/i.test(text(name));
  const asked = id && !board ? `${query}&${new URLSearchParams({ seed })}` : query;
  return {
    query,
    asked,
    seed,
    language,
    hints: offers("hints"),
    solution: offers("solution"),
    next: offers("next"),
    check: offers("check"),
    attempts: Math.max(0, Number.parseInt(text("attempts").normalize("NFKC"), 10) || 0),
    disabled,
    storage: offers("storage"),
    key: text("storage-key"),
    api: text("api").replace(/([^/])$/, "$1/"),
  };
}

/** @param {Settings} settings */
export const isOwnBoard = ({ query }) => !/^(level|id)=/.test(query);

/** @param {string} query */
const numbersIn = (query) => String([...new URLSearchParams(query).values()].join().normalize("NFKC").match(/\d+/g));

/**
 * Whether a saved state may belong to these settings. One from the first release does not say what it was asked
 * for, so its question must be of the level, or be the question, that is asked for now. Until a teacher's
 * own board has an id, it is compared by its numbers, which are the same however it is written.
 * @param {import("./saved.js").Saved} saved
 * @param {Settings} settings
 */
export function mayBelong({ id, series }, settings) {
  if (isOwnBoard(settings)) return id[1] === "c" && (!series || numbersIn(series.asked) === numbersIn(settings.asked));
  if (series) return series.asked === settings.asked;
  const asked = new URLSearchParams(settings.query);
  const level = asked.get("level")?.toLowerCase();
  // An id's second letter is its level's.
  if (level) return id[1] === (level === "expert" ? "x" : level[0]);
  return asked.has("id") ? id === asked.get("id")?.toLowerCase() : !settings.seed || id[1] === "e";
}
