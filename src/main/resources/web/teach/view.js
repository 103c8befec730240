import { BoardTable } from "../shared/board-table.js";
import { byId, make, setEnabled, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { Notice } from "../shared/notice.js";
import { BoardForm } from "../site/board-form.js";
import { setValue } from "../site/controls.js";
import { explanationOf } from "../site/editing.js";
import { boardQuery } from "../site/query.js";
import { drawSnippets } from "./share.js";
import { hasGoodCount, learnersOf, MAX_COUNT, MAX_LINKS, rosterOf } from "./state.js";

/** @typedef {import("./state.js").State} State */

const text = translator("teach");

const JOBS = /** @type {const} */ (["catches", "tests", "bank"]);

/** Draws Teach's state. */
export class View {
  #form;
  #table;
  #notices = JOBS.map((job) => ({
    job,
    notice: new Notice(() => /** @type {HTMLElement} */ (byId(job).querySelector("summary, button")).focus()),
  }));
  /** What the lists were last made from. They are not made again for nothing, since they may have the focus. */
  #drawn = { snippets: "", learners: "", columns: "" };
  #send;

  /** @param {(event: import("./state.js").Event) => void} send */
  constructor(send) {
    this.#send = send;
    this.#form = new BoardForm((event) => send({ type: "edit", event }));
    this.#table = new BoardTable((x, y) => send({ type: "edit", event: { type: "pick", point: [x, y] } }));
    byId("board").append(this.#form.size, this.#table.element, this.#form.pieces);
    for (const { job, notice } of this.#notices) byId(job).append(notice.element);
  }

  /**
   * @param {State} state
   * @param {string} root The address at which learners reach the site.
   */
  draw(state, root) {
    const { language, forms, waits, catches } = state;
    for (const [form, fields] of Object.entries(forms)) {
      for (const [name, value] of Object.entries(fields).filter(([name]) => name !== "column"))
        setValue(/** @type {HTMLInputElement} */ (byId(form).querySelector(`[name=${name}]`)), value);
    }
    for (const form of /** @type {const} */ (["sheets", "bank"]))
      setText(byId(`${form}-error`), hasGoodCount(state, form) ? "" : text(language, "countRange", MAX_COUNT[form]));
    byId("lemon-help").hidden = forms.tests.format !== "lemon";
    for (const { job, notice } of this.#notices) {
      const trouble = waits[job] ? (waits[job].trouble ?? "loading") : null;
      notice.show(language, trouble, "", waits[job]?.trouble ? () => this.#send({ type: "ask", job }) : null);
    }
    byId("catches").toggleAttribute("open", state.showsCatches);
    byId("test-list").replaceChildren(
      ...(catches?.tests ?? []).map((test) => make("li", {}, make("code", {}, `[${test.input}]`), ` ${test.catches}`)),
    );
    setValue(byId("homework-names"), forms.links.names ?? "");
    this.#drawLearners(state, root);
    this.#drawBoard(state, root);
  }

  /**
   * @param {State} state
   * @param {string} root
   */
  #drawLearners(state, root) {
    const roster = rosterOf(state);
    const all = learnersOf(state, roster);
    this.#drawColumns(roster);
    byId("old-list").hidden = roster !== null;
    const rows = all.length > MAX_LINKS ? [] : all;
    const count = rows.filter((row) => row.isLearner).length;
    const found = rows === all ? text(state.language, "found", count) : text(state.language, "tooMany", MAX_LINKS);
    const twins = rows.filter((row, i) => row.isLearner && rows.findIndex(({ path }) => path === row.path) < i);
    const sentences = [
      all.length > 0 && found,
      roster?.nameless && text(state.language, "nameless", roster.nameless),
      twins.length > 0 && text(state.language, "twins", [...new Set(twins.map(({ name }) => name))].join(", ")),
    ];
    setText(byId("found"), sentences.filter(Boolean).join(" "));
    setEnabled(byId("copy-links"), count > 0);
    const paths = JSON.stringify(rows.map((row) => row.name));
    if (paths !== this.#drawn.learners) {
      this.#drawn.learners = paths;
      byId("learner-links").replaceChildren(
        ...rows.map(({ name }) => {
          const box = make("input", { type: "checkbox", "aria-label": name });
          box.onchange = () => this.#send({ type: "tick", name, isLearner: box.checked });
          return make("li", {}, box, make("a", {}, name));
        }),
      );
    }
    for (const [i, { isLearner, path }] of rows.entries()) {
      const [box, link] = byId("learner-links").children[i]?.children ?? [];
      /** @type {HTMLInputElement} */ (box).checked = isLearner;
      if (isLearner) link?.setAttribute("href", root + path);
      else link?.removeAttribute("href");
    }
  }

  /** @param {import("./roster.js").Roster | null} roster */
  #drawColumns(roster) {
    const columns = roster?.columns ?? [];
    byId("column-choice").hidden = columns.length === 0;
    if (JSON.stringify(columns) !== this.#drawn.columns) {
      this.#drawn.columns = JSON.stringify(columns);
      byId("column").replaceChildren(
        ...columns.map(({ index, label }) => make("option", { value: String(index) }, label)),
      );
    }
    setValue(byId("column"), String(roster?.column ?? ""));
  }

  /**
   * @param {State} state
   * @param {string} root
   */
  #drawBoard({ editing, language }, root) {
    const { board } = editing;
    this.#form.draw(editing, language);
    const controlled = new Set(explanationOf(editing)?.controlled.map(String));
    if (board)
      this.#table.draw(board, { language, mode: "pick", counts: false }, (x, y) => ({
        controlled: controlled.has(`${x},${y}`),
      }));
    const query = board ? boardQuery(board) : "";
    if (this.#drawn.snippets === language + root + query) return;
    this.#drawn.snippets = language + root + query;
    drawSnippets(query, root, language);
  }
}
