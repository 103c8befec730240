import { ROOT } from "../shared/api.js";
import baseSheet from "../shared/base.css" with { type: "css" };
import boardSheet from "../shared/board.css" with { type: "css" };
import { make, setText } from "../shared/dom.js";
import { chooseLanguage, LANGUAGES, translator } from "../shared/language.js";
import { linkedBoard } from "./query.js";
import siteSheet from "./site.css" with { type: "css" };

const siteText = translator("site");

/** The site's pages: each one's key in the text, and its path. */
const PAGES = /** @type {const} */ ([
  ["learn", ""],
  ["practise", "quiz"],
  ["check", "check"],
  ["teach", "teach"],
]);

/** What a teacher's link has set for Practise. Every page hands it on. */
export const practice = () =>
  String(
    new URLSearchParams(
      [...new URLSearchParams(location.search)].filter(([name]) =>
        /^(level|seed|hints|solution|next|attempts)$/.test(name),
      ),
    ),
  );

/** What every page of the site has: the header, the language, and the words of its own HTML.
 * It sends the event `language` when that changes. */
export class Site extends EventTarget {
  language = chooseLanguage(new URLSearchParams(location.search).get("lang"));
  #board = linkedBoard(new URLSearchParams(location.search));
  #name = make("strong");
  #problem = make("small", { class: "aside" });
  #links = PAGES.map(() => make("a"));
  #languages = make("select", { "aria-label": "Language · 语言" });
  #page;
  #text;

  /**
   * @param {(typeof PAGES)[number][0]} page
   * @param {CSSStyleSheet} sheet The page's own styles.
   * @param {(language: string, key: never) => string} text Fills each element that has `data-text`.
   */
  constructor(page, sheet, text) {
    super();
    this.#page = page;
    this.#text = text;
    document.adoptedStyleSheets = [baseSheet, boardSheet, siteSheet, sheet];
    this.#languages.append(
      ...LANGUAGES.map((tag) => make("option", { value: tag, lang: tag }, siteText(tag, "language"))),
    );
    this.#languages.onchange = () => {
      this.language = this.#languages.value;
      const address = new URL(location.href);
      address.searchParams.set("lang", this.language);
      history.replaceState(null, "", address);
      this.draw();
      this.dispatchEvent(new Event("language"));
    };
    document.body.prepend(
      make("header", {}, make("div", {}, this.#name, this.#problem), make("nav", {}, ...this.#links), this.#languages),
    );
    document.querySelector("main")?.removeAttribute("hidden");
    this.draw();
  }

  /** @param {string} board A query, which the links take to the other pages. It may be empty. */
  carry(board) {
    if (board === this.#board) return;
    this.#board = board;
    this.draw();
  }

  /** @param {string} board A query. It takes the place of the board in the page's address, and in the links. */
  setBoard(board) {
    history.replaceState(null, "", `?${[board, practice(), `lang=${this.language}`].filter(Boolean).join("&")}`);
    this.carry(board);
  }

  draw() {
    const { language } = this;
    document.documentElement.lang = language;
    document.title = `${siteText(language, this.#page)} · ${siteText(language, "name")}`;
    setText(this.#name, siteText(language, "name"));
    setText(this.#problem, siteText(language, "problem"));
    this.#languages.value = language;
    for (const [i, [page, path]] of PAGES.entries()) {
      const link = /** @type {HTMLAnchorElement} */ (this.#links[i]);
      setText(link, siteText(language, page));
      link.href = `${ROOT}${path}?${[this.#board, practice(), `lang=${language}`].filter(Boolean).join("&")}`;
      if (page === this.#page) link.setAttribute("aria-current", "page");
    }
    for (const element of document.querySelectorAll("[data-text]")) {
      setText(element, this.#text(language, /** @type {never} */ (element.getAttribute("data-text"))));
    }
  }
}
