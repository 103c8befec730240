import { isJudges, judgeLine, ROOT } from "../shared/api.js";
import baseSheet from "../shared/base.css" with { type: "css" };
import boardSheet from "../shared/board.css" with { type: "css" };
import { BoardTable } from "../shared/board-table.js";
import { copy } from "../shared/copy.js";
import { make, onPress, setEnabled, setSentence, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { Notice } from "../shared/notice.js";
import { feedback } from "./feedback.js";
import { isClosed } from "./grading.js";
import quizSheet from "./pawn-quiz.css" with { type: "css" };
import { inputOf, programsFor } from "./programs.js";
import { hasTable, isBegun } from "./saved.js";
import { shown } from "./series.js";

/** @typedef {import("./state.js").State} State */

const quizText = translator("element");

const BUTTONS = /** @type {const} */ (["check", "scratch", "solution", "next", "back", "forward", "startOver", "undo"]);

/** What a notice says that it is about. */
const ABOUT = /** @type {const} */ ({
  open: "forOpen",
  words: "forOpen",
  next: "forNext",
  grade: "forGrade",
  solution: "forSolution",
});

/** The element's shadow tree. It draws a state, and reports what the learner does as events. */
export class QuizView {
  #fallback = make("slot");
  #prompt = make("p", { class: "prompt", part: "prompt", tabindex: "-1" });
  #line = { label: make("span"), text: make("code"), copy: make("button") };
  #lineRow = make("p", { class: "row" }, ...Object.values(this.#line));
  #keys = make("p", { class: "keys" });
  #label = make("span");
  #answer = make("input", { type: "text", autocomplete: "off", maxlength: "1000", part: "answer" });
  #feedback = make("div", { class: "feedback", part: "feedback", role: "status" });
  #toCheck = make("a", { target: "_blank" });
  #stepText = make("p", { role: "status" });
  #stepCount = make("span");
  #programs = make("div");
  #buttons = {
    check: make("button", { class: "primary" }),
    scratch: make("button"),
    solution: make("button"),
    next: make("button", { class: "next" }),
    back: make("button"),
    forward: make("button"),
    startOver: make("button", { class: "quiet" }),
    undo: make("button", { class: "quiet" }),
  };
  #solution = make(
    "div",
    { class: "solution" },
    make("div", { class: "row" }, this.#buttons.back, this.#buttons.forward, this.#stepCount),
    this.#stepText,
    this.#programs,
  );
  #answerRow = make("div", { class: "row answer" }, make("label", {}, this.#label, this.#answer), this.#buttons.check);
  #notice = new Notice(() => this.#answer.focus());
  #attempts = make("p", { class: "keys", role: "status" });
  #question = make("fieldset", { class: "question", role: "none", hidden: "" });
  #card = make("div", { class: "card", part: "card" });
  #board;
  #send;
  /** Whether the focus was asked for before there was an answer box. */
  #wantsFocus = false;

  /**
   * @param {ShadowRoot} root
   * @param {{send: (event: import("./state.js").Event) => void, onEnter: () => void, onChange: () => void}} listeners
   *   The last two are for the answer box.
   */
  constructor(root, { send, onEnter, onChange }) {
    this.#send = send;
    this.#board = new BoardTable((x, y, text) => send({ type: "cell", x, y, text }));
    const { scratch, solution, next, startOver, undo } = this.#buttons;
    for (const type of BUTTONS) {
      // Stepping quickly through a solution is not a double click.
      if (type === "back" || type === "forward") this.#buttons[type].onclick = () => send({ type });
      else onPress(this.#buttons[type], () => send({ type }));
    }
    let isChanged = false;
    this.#answer.oninput = () => {
      isChanged = true;
      send({ type: "answer", text: this.#answer.value });
    };
    const commit = () => {
      if (isChanged) onChange();
      isChanged = false;
    };
    this.#answer.onchange = commit;
    this.#notice.element.tabIndex = -1;
    // No form: a sandboxed frame cannot submit one. Safari marks an input method's Enter by 229 alone.
    this.#answer.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing || event.keyCode === 229 || event.repeat) return;
      commit();
      onEnter();
    };
    this.#question.append(
      this.#prompt,
      this.#lineRow,
      this.#board.element,
      this.#keys,
      this.#solution,
      this.#answerRow,
      this.#attempts,
      this.#feedback,
      this.#toCheck,
      make("div", { class: "row" }, scratch, solution, next, startOver, undo),
    );
    this.#card.append(this.#fallback, this.#question, this.#notice.element);
    // A host sees these keys as aimed at the element, and not at a text box, so it would take them for its shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      root.addEventListener(type, (event) => {
        const { key, target } = /** @type {KeyboardEvent} */ (event);
        const isOurs = target instanceof HTMLInputElement || /^(Arrow|Home$|End$| $)/.test(key);
        if (isOurs && !["Escape", "Tab", "Enter"].includes(key)) event.stopPropagation();
      });
    }
    root.adoptedStyleSheets = [baseSheet, boardSheet, quizSheet];
    root.append(this.#card);
  }

  /** Where the browser may show that the answer is missing. */
  get anchor() {
    return this.#question.hidden ? this.#notice.element : this.#answer;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#wantsFocus = this.#question.hidden;
    this.anchor.focus(options);
  }

  /**
   * @param {State} state
   * @param {State} before What has changed since then is brought into view.
   */
  draw(state, before) {
    const question = shown(state);
    // The button that was pressed goes.
    this.#wantsFocus ||= this.#question.querySelector(".quiet:focus") !== null && state.cleared !== before.cleared;
    this.#question.disabled = state.settings.disabled;
    this.#card.lang = state.settings.language;
    this.#fallback.hidden = question !== null;
    this.#question.hidden = question === null;
    if (question) {
      this.#drawQuestion(question, state);
      this.#drawControls(question, state);
      this.#drawBoard(question.board, state);
      this.#drawFeedback(state);
      // By now the learner may be typing somewhere else.
      if (this.#wantsFocus && (document.activeElement === document.body || this.#card.matches(":focus-within")))
        this.#answer.focus();
      this.#wantsFocus = false;
    }
    this.#drawNotice(state, before);
    if (state.solution !== before.solution || state.step !== before.step)
      this.#programs.replaceChildren(...programsFor(state));
    if (question) this.#reveal(state, before);
  }

  /**
   * @param {import("./state.js").Question} question
   * @param {State} state
   */
  #drawQuestion({ prompt, board }, { settings, work, scratch, solution, step, grade }) {
    const { language } = settings;
    const byProgram = Math.max(board.n, board.m) > 12;
    setSentence(this.#prompt, prompt);
    this.#lineRow.hidden = !byProgram || board.blocked.length > 0;
    setText(this.#line.label, quizText(language, judgeLine(board) ? "line" : "lines"));
    setText(this.#line.text, inputOf(board));
    setText(this.#line.copy, quizText(language, "copy"));
    this.#line.copy.onclick = () => copy(inputOf(board), this.#line.copy, language);
    this.#keys.hidden = !scratch || solution !== null;
    setText(this.#keys, quizText(language, "keys"));
    setText(this.#label, quizText(language, "answer"));
    // A program's answer is long, and may have a minus that a keypad of digits lacks.
    this.#answerRow.classList.toggle("long", byProgram);
    this.#answer.inputMode = byProgram ? "text" : "numeric";
    if (this.#answer.value !== work.answer) this.#answer.value = work.answer;
    // The table's goal stands for an empty box, also while the table is hidden.
    this.#answer.placeholder = work.table[board.n]?.[board.m] ?? "";
    this.#toCheck.hidden = !byProgram || !isJudges(board) || !grade || grade.verdict === "unreadable";
    this.#toCheck.href = `${settings.api || ROOT}check?lang=${language}`;
    setText(this.#toCheck, this.#toCheck.hidden ? "" : quizText(language, "toCheck"));
    this.#card.classList.toggle("wide", byProgram && (scratch || solution !== null));
    this.#solution.hidden = !solution;
    if (solution) {
      setSentence(this.#stepText, solution.steps[step]?.text ?? "");
      setText(this.#stepCount, quizText(language, "step", step + 1, solution.steps.length));
      setEnabled(this.#buttons.back, step > 0);
      setEnabled(this.#buttons.forward, step < solution.steps.length - 1);
    }
  }

  /**
   * @param {import("./state.js").Question} question
   * @param {State} state
   */
  #drawControls({ level }, state) {
    const { settings, work, scratch, solution, solved, left, cleared } = state;
    const buttons = this.#buttons;
    for (const name of BUTTONS) setText(buttons[name], quizText(settings.language, name));
    buttons.scratch.setAttribute("aria-pressed", String(scratch && !solution));
    buttons.solution.setAttribute("aria-pressed", String(solution !== null));
    buttons.solution.hidden = !settings.solution;
    buttons.check.hidden = !settings.check;
    buttons.next.hidden = level === "custom" || !settings.next;
    // A host that runs the quiz decides who may start over. On a teacher's board, an answer is simply deleted.
    const isOurs = settings.next && settings.check && !settings.attempts;
    const hasWork = solved > 0 || left.length > 0 || (level === "custom" ? hasTable(work) : isBegun(work));
    buttons.startOver.hidden = !isOurs || !hasWork;
    buttons.undo.hidden = !isOurs || !cleared;
    this.#answer.readOnly = isClosed(state);
    setEnabled(buttons.check, !isClosed(state));
    const attemptsLeft = Math.max(0, settings.attempts - work.attempts);
    this.#attempts.hidden = !settings.attempts || work.correct;
    setText(this.#attempts, settings.attempts ? quizText(settings.language, "attempts", attemptsLeft) : "");
  }

  /**
   * @param {import("../shared/api.js").Board} board
   * @param {State} state
   */
  #drawBoard(board, { work, scratch, grade, solution, step, settings: { language, hints } }) {
    if (solution) {
      const controlled = new Set(solution.controlled.map(String));
      const rows = solution.steps[step]?.rows ?? 0;
      this.#board.draw(board, { language, mode: "read", counts: true }, (x, y) => ({
        controlled: controlled.has(`${x},${y}`),
        value: x < rows ? solution.table[x]?.[y] : "",
      }));
      return;
    }
    const wrong = hints && scratch ? grade?.wrongCell : null;
    this.#board.draw(board, { language, mode: scratch ? "type" : "read", counts: scratch }, (x, y) => ({
      value: scratch ? work.table[x]?.[y] : "",
      mark: wrong?.x === x && wrong.y === y ? "wrong" : "",
    }));
  }

  /** @param {State} state */
  #drawFeedback(state) {
    const { tone, sentences } = feedback(state);
    this.#feedback.dataset.verdict = tone;
    if (this.#feedback.textContent === sentences.join("")) return;
    this.#feedback.replaceChildren(...sentences.map(() => make("p")));
    for (const [i, paragraph] of [...this.#feedback.children].entries()) setSentence(paragraph, sentences[i] ?? "");
  }

  /**
   * One notice, for the latest trouble, beside the control that caused it.
   * @param {State} state
   * @param {State} before
   */
  #drawNotice(state, before) {
    const { language } = state.settings;
    const { waits } = state;
    const wait = waits.filter((each) => each.trouble).at(-1) ?? waits.at(-1);
    const { element } = this.#notice;
    const anchor = wait?.kind === "grade" && shown(state) ? this.#answerRow : this.#question;
    if (wait && anchor.nextSibling !== element) anchor.after(element);
    const retry =
      wait?.trouble && wait.trouble !== "refused" ? () => this.#send({ type: "retry", token: wait.token }) : null;
    const trouble = wait ? (wait.trouble ?? "loading") : null;
    this.#notice.show(
      language,
      trouble,
      wait?.detail && trouble === "refused" ? wait.detail : "",
      retry,
      wait?.trouble && quizText(language, ABOUT[wait.kind]),
    );
    if (wait?.trouble && shown(state) && !before.waits.includes(wait)) element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {State} state
   * @param {State} before
   */
  #reveal({ question, left, grade, solution, step, settings, waits }, before) {
    const pressed = (/** @type {string} */ kind) =>
      before.waits.some(
        (wait) => wait.kind === kind && !waits.includes(wait) && (wait.kind !== "grade" || wait.counts),
      );
    if (left.length > before.left.length && pressed("next")) this.#prompt.focus();
    if (solution && !before.solution) this.#buttons.forward.focus();
    if (solution && question && (step !== before.step || !before.solution)) {
      // The first steps speak of the controlled points and the start, and each later one ends at its row's end.
      const rows = solution.steps[step]?.rows ?? 0;
      const [x, y] = rows > 0 ? [rows - 1, question.board.m] : (step === 0 && solution.controlled.at(-1)) || [0, 0];
      this.#board.reveal(x, y);
    }
    if (grade && !before.grade && pressed("grade")) {
      if (grade.wrongCell && settings.hints) this.#board.reveal(grade.wrongCell.x, grade.wrongCell.y);
      this.#feedback.scrollIntoView({ block: "nearest" });
    }
  }
}
