import { hash } from "../shared/hash.js";
import { linkedBoard } from "../site/query.js";

// The page keeps its question's `id` in its URL, so that the URL can be shared. Beside it, `at` holds the round
// and a hash of the rest of the link. That tells our own id from a teacher's, and shows when the link was edited.

/** The fields that are the element's attributes as they stand. */
export const SETTINGS = ["level", "seed", "hints", "solution", "next", "attempts", "storage", "storage-key"];

/** @param {URLSearchParams} link */
const checksum = (link) =>
  hash([link.get("level"), link.get("seed"), link.get("from"), linkedBoard(link)].join("&"), 1_679_609);

/** A browser writes a frame's query in its host page's encoding, and on older Chinese sites that is GBK. */
export function linkInUtf8() {
  if (/%EF%BF%BD/i.test(location.search) || !String(new URLSearchParams(location.search)).includes("%EF%BF%BD")) return;
  const decode = (/** @type {string} */ escapes) =>
    new TextDecoder("gbk").decode(
      Uint8Array.from(escapes.match(/%\w\w|./g) ?? [], (one) => Number.parseInt(one.slice(1), 16) || one.charCodeAt(0)),
    );
  // The second byte of a character may be written as a letter.
  const query = location.search.replace(/(%[89a-f]\w(%\w\w|.))+/gi, (escapes) => encodeURIComponent(decode(escapes)));
  history.replaceState(history.state, "", query);
}

/**
 * @param {URLSearchParams} link
 * @returns {{attributes: Record<string, string | null>, place: {id: string, round: number | null} | null}}
 *   What the link asks of the element, and where in the series we had got to.
 */
export function readLink(link) {
  const [round, check] = link.get("at")?.split(".") ?? [];
  const id = link.get("id");
  const attributes = {
    ...Object.fromEntries(SETTINGS.map((name) => [name, link.get(name)])),
    board: linkedBoard(link),
    "question-id": check ? link.get("from") : id,
  };
  return { attributes, place: id && check === checksum(link) ? { id, round: round ? Number(round) : null } : null };
}

/** @param {import("../element/saved.js").Saved} state */
export function writeLink({ id, series }) {
  const link = new URLSearchParams(location.search);
  if (!link.has("at") && link.get("id")) {
    // A teacher's id stays as it is until the learner moves on, and is then kept as where the series starts from.
    if (!series?.round) return;
    link.set("from", link.get("id") ?? "");
  }
  if (linkedBoard(link)) return;
  link.set("id", id);
  link.set("at", `${series?.round ?? ""}.${checksum(link)}`);
  history.replaceState(history.state, "", `${location.pathname}?${link}`);
}
