import { byId, make, onPress, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { onFileDrop, setValue } from "../site/controls.js";
import { compareWithList } from "./absent.js";
import { chosen, dropped, MAX_FILES } from "./dropped.js";
import { programOf } from "./program-view.js";

/** @typedef {import("./homework.js").Row} Row */

const text = translator("teach");

/** Draws the marked class, and hands what is dropped to it. */
export class HomeworkView {
  /** @type {Map<string, {element: HTMLDetailsElement, drawn: string, verdict: string}>} A row is kept, since it may be open. */
  #rows = new Map();
  #compared = { of: "", ...compareWithList([], []) };
  #homework;

  /** @param {import("./homework.js").Homework} homework */
  constructor(homework) {
    this.#homework = homework;
    for (const kind of ["zip", "folder"]) {
      const input = byId(`${kind}-input`);
      onPress(byId(`choose-${kind}`), () => input.click());
      input.onchange = () => {
        homework.add(Promise.resolve(chosen(input.files ?? [])));
        input.value = "";
      };
    }
    onFileDrop((transfer) => {
      byId("homework").scrollIntoView();
      if (homework.room !== null) homework.add(dropped(transfer));
    });
    byId("homework-judge").onchange = () => homework.change("judge", { judge: byId("homework-judge").value });
    onPress(byId("undo-class"), () => homework.change("undo"));
    onPress(byId("new-class"), () => {
      if (confirm(byId("new-class").dataset.question)) homework.change("forget");
    });
  }

  /**
   * @param {{name: string, line: string}[]} list
   * @param {string} language
   */
  draw(list, language) {
    const { room, marked, doing, refusal } = this.#homework;
    byId("get-jar").hidden = room !== null;
    byId("marking").hidden = room === null;
    byId("marked").hidden = !marked;
    setText(byId("drop-help"), text(language, marked ? "dropMore" : "drop"));
    setText(byId("homework-error"), refusal || (doing && doing !== "sending" ? text(language, doing, MAX_FILES) : ""));
    const rows = marked?.learners ?? [];
    const done = rows.filter((row) => row.standing).length;
    const isBusy = doing === "sending" || done < rows.length;
    const progress = doing === "sending" ? text(language, doing) : text(language, "progress", done, rows.length);
    setText(byId("homework-said"), isBusy ? progress : (marked?.summary ?? ""));
    byId("homework-progress").hidden = !isBusy;
    if (doing === "sending") byId("homework-progress").removeAttribute("value");
    else byId("homework-progress").setAttribute("value", String(done / Math.max(1, rows.length)));
    byId("undo-class").hidden = !marked?.canUndo;
    byId("new-class").dataset.question = text(language, "newClassSure");
    setValue(byId("homework-judge"), marked?.judge ?? "");
    for (const what of ["report", "csv"]) {
      byId(`class-${what}`).hidden = isBusy;
      byId(`class-${what}`).setAttribute("href", this.#homework.url(what));
    }
    byId("homework-notes").replaceChildren(...(marked?.notes ?? []).map((note) => make("p", {}, note)));
    byId("commonest").hidden = !marked?.commonest.length;
    byId("commonest-list").replaceChildren(
      ...(marked?.commonest ?? []).map(({ count, title }) => make("li", {}, make("b", {}, String(count)), title)),
    );
    this.#drawList(list, rows, language);
    this.#drawRows(rows, list.length > 0, language);
  }

  /**
   * @param {{name: string, line: string}[]} list
   * @param {Row[]} rows
   * @param {string} language
   */
  #drawList(list, rows, language) {
    const names = rows.map(({ name }) => name);
    const of = JSON.stringify([list, names]);
    if (of !== this.#compared.of) {
      this.#compared = { of, ...compareWithList(list, names) };
      const { owners, guessed, absent } = this.#compared;
      const others = [...owners].filter(([row, name]) => !row.includes(name) && !guessed.includes(row));
      if (rows.length > 0) this.#homework.useList({ owners: others.map(([row, name]) => ({ row, name })), absent });
      const known = new Set([...list.map(({ name }) => name), ...names]);
      byId("known-names").replaceChildren(...[...known].map((value) => make("option", { value })));
    }
    const { absent, guessed, owners } = this.#compared;
    const sentences = [
      absent.length > 0
        ? text(language, "absent", absent.length, absent.join(text(language, "comma")))
        : guessed.length === 0 && text(language, "allIn"),
      guessed.length > 0 && text(language, "guessed", guessed.length),
      owners.size < rows.length && absent.length > 0 && text(language, "unlistedHelp", rows.length - owners.size),
    ];
    setText(byId("absent"), list.length > 0 ? sentences.filter(Boolean).join(" ") : "");
  }

  /**
   * @param {Row[]} rows
   * @param {boolean} hasList
   * @param {string} language
   */
  #drawRows(rows, hasList, language) {
    const names = new Set(rows.map(({ name }) => name));
    for (const [name, { element }] of this.#rows) {
      if (names.has(name)) continue;
      element.remove();
      this.#rows.delete(name);
    }
    for (const [i, row] of rows.entries()) {
      const own = this.#rows.get(row.name) ?? { element: make("details"), drawn: "", verdict: "" };
      const { element } = own;
      if (!this.#rows.has(row.name)) {
        this.#rows.set(row.name, own);
        element.append(make("summary"), make("div", { class: "stack" }));
        byId("class-rows").insertBefore(element, byId("class-rows").children[i] ?? null);
      }
      const owner = this.#compared.owners.get(row.name);
      const guess = this.#compared.guessed.includes(row.name) ? text(language, "perhaps", owner) : "";
      const note =
        guess || (!hasList || (owner && row.name.includes(owner)) ? "" : (owner ?? text(language, "unlisted")));
      const verdict = JSON.stringify([row, language]);
      if (own.drawn === verdict + note) continue;
      own.drawn = verdict + note;
      element.firstElementChild?.replaceChildren(
        make("span", {}, make("strong", {}, row.name), " ", make("small", { class: "aside" }, note)),
        make("b", {}, row.score || "–"),
        make("span", { "data-standing": row.standing ?? "" }, row.word ?? text(language, "waiting")),
        make("span", { class: "aside" }, row.remarks ?? ""),
      );
      if (own.verdict === verdict) continue;
      own.verdict = verdict;
      const open = async () => {
        const program = element.open && row.standing ? await this.#homework.program(row.name) : null;
        if (own.verdict !== verdict) return;
        element.lastElementChild?.replaceChildren(
          ...(program ? programOf(row.name, program, this.#homework, language) : []),
        );
      };
      element.ontoggle = open;
      open();
    }
  }
}
