import { make, setText } from "./dom.js";
import { translator } from "./language.js";

/**
 * @typedef {object} Look How one point is drawn, besides its piece.
 * @property {boolean} [controlled]
 * @property {string} [value] Its count, or in an input what the learner typed.
 * @property {"current" | "source" | "forgotten" | "wrong" | ""} [mark]
 * @property {string} [move] D or R, if a path leaves it.
 *
 * @typedef {"read" | "pick" | "type"} Mode
 */

const boardText = translator("shared");

const SHAPES = {
  start: "M-4.5-1h9L2.5 1 5 7h2.5v3h-15V7H-5l2.5-6zM0-10.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 1 1 0-9",
  goal: "M-7 11v-22l17 6-14.5 6v10z",
  horse: "M-7 11C-7 5-1 3-1-1l-4 2-2 2-4-3 6-8v-4l3 3C7-9 10-1 9 11z",
  blocked: "M-12-12h24v24h-24z",
  controlled: "M-9-6l3-3 6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6z",
};

/** @param {keyof typeof SHAPES} name */
function shape(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "-15 -15 30 30");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", name);
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", SHAPES[name]);
  return svg;
}

/**
 * The width of the row numbers and of each column, in digits. It depends on the size alone, so that nothing
 * moves when pieces or counts change: no count in column y exceeds C(n + y, y), that of an empty board.
 * @param {number} n
 * @param {number} m
 * @param {boolean} counts
 * @param {number[]} digits
 * @param {number} least
 */
function columnWidths(n, m, counts, digits, least) {
  const widths = [3.6];
  for (let y = 0, most = 1n; y <= m; y++, most = (most * BigInt(n + y)) / BigInt(y)) {
    // The start and the goal stand beside their counts.
    widths.push(
      Math.max(least, counts ? Math.max(String(most).length, digits[y] ?? 0) + (y === 0 || y === m ? 3.8 : 1.2) : 0),
    );
  }
  return widths;
}

/** @param {number} width */
function column(width) {
  const col = make("col");
  col.style.width = `${width}ch`;
  return col;
}

/**
 * How far to scroll to show a cell, and the neighbour before it if there is room.
 * @param {number} start
 * @param {number} end
 * @param {number} viewStart
 * @param {number} viewEnd
 */
const scrollFor = (start, end, viewStart, viewEnd) =>
  Math.max(end + 4 - viewEnd, Math.min(0, 2 * start - end - viewStart));

/** A board as a real table. When its points can be picked or typed in, it is a grid with one tab stop. */
export class BoardTable {
  element = make("div", { class: "board", part: "board" });
  /** @type {HTMLElement[][]} What takes the focus at each point: its cell, or its input. */
  #targets = [];
  #layout = "";
  #act;

  /** @param {(x: number, y: number, typed: string) => void} act A point was picked or typed in. */
  constructor(act) {
    this.#act = act;
  }

  /**
   * Cells are reused while the size and mode stay, so the focus and the caret do too.
   * @param {import("./api.js").Board} board
   * @param {{language: import("./language.js").Language, mode: Mode, counts: boolean, digits?: number[], least?: number, name?: string | null}} options
   *   `counts` leaves room for them, `digits` for each column's longest wrong one, `least` is a column's least width, and `name` tells apart two tables of one board.
   * @param {(x: number, y: number) => Look} lookAt
   */
  draw(board, { language, mode, counts, digits = [], least, name: title }, lookAt) {
    const layout = [board.n, board.m, language, mode, counts, digits, title].join();
    if (layout !== this.#layout)
      this.#build(
        board,
        title || boardText(language, "caption", board.n, board.m),
        mode,
        columnWidths(board.n, board.m, counts, digits, least || (Math.max(board.n, board.m) > 12 ? 4 : 5)),
      );
    this.#layout = layout;
    /** @type {Map<string, keyof typeof SHAPES>} */
    const pieces = new Map([
      [`${board.n},${board.m}`, "goal"],
      ["0,0", "start"],
    ]);
    for (const point of board.blocked) pieces.set(point.join(), "blocked");
    for (const point of board.horses) pieces.set(point.join(), "horse");
    for (const [x, row] of this.#targets.entries()) {
      for (const [y, target] of row.entries()) {
        const look = lookAt(x, y);
        const piece = pieces.get(`${x},${y}`);
        const crossed = look.controlled && piece !== "horse" && piece !== "blocked" && "controlled";
        const words = /** @type {const} */ ([piece, crossed, look.mark, look.move && "onPath"]);
        const name = [boardText(language, "point", x, y), ...words.map((key) => key && boardText(language, key))];
        if (mode !== "type" && !look.controlled) name.push(look.value);
        target.setAttribute("aria-label", name.filter(Boolean).join(", "));
        paint(target, crossed || piece, look);
      }
    }
  }

  /**
   * Scrolls the board, and never the page, until the point is in view and clear of the row and column numbers.
   * @param {number} x
   * @param {number} y
   */
  reveal(x, y) {
    const [view, corner] = [this.element.firstElementChild, this.element.querySelector("thead td")];
    const cell = this.#targets[x]?.[y]?.closest("td")?.getBoundingClientRect();
    if (!view || !corner || !cell) return;
    const frame = view.getBoundingClientRect();
    const { right, bottom } = corner.getBoundingClientRect();
    view.scrollLeft += scrollFor(cell.left, cell.right, right, frame.left + view.clientWidth);
    view.scrollTop += scrollFor(cell.top, cell.bottom, bottom, frame.top + view.clientHeight);
  }

  /**
   * @param {import("./api.js").Board} board
   * @param {string} caption
   * @param {Mode} mode
   * @param {number[]} widths
   */
  #build({ n, m }, caption, mode, widths) {
    const columns = Array.from({ length: m + 1 }, (_, y) => y);
    const body = make("tbody");
    this.#targets = Array.from({ length: n + 1 }, (_, x) => {
      const row = body.appendChild(make("tr", {}, make("th", { scope: "row" }, String(x))));
      return columns.map((y) => {
        const value =
          mode === "type"
            ? make("input", {
                inputmode: "numeric",
                autocomplete: "off",
                placeholder: " ",
                size: "1",
                maxlength: "200",
              })
            : make("span");
        const cell = row.appendChild(make("td", {}, make("i"), make("div", {}, value)));
        const target = mode === "type" ? value : cell;
        if (mode !== "read") this.#listen(target, x, y);
        return target;
      });
    });
    const head = make("tr", {}, make("td"), ...columns.map((y) => make("th", { scope: "col" }, String(y))));
    const table = make(
      "table",
      mode === "read" ? {} : { role: "grid", class: mode === "type" ? "typed" : "" },
      make("caption", {}, caption),
      make("colgroup", {}, ...widths.map(column)),
      make("thead", {}, head),
      body,
    );
    this.element.style.setProperty("--columns", String(widths.reduce((sum, width) => sum + width)));
    this.element.style.setProperty("--rows", String(n + 1));
    this.element.classList.toggle("large", Math.max(n, m) > 12);
    // A keyboard must be able to scroll a board that has nothing to focus.
    this.element.replaceChildren(
      make("div", mode === "read" ? { tabindex: "0", role: "group", "aria-label": caption } : {}, table),
    );
  }

  /**
   * @param {HTMLElement} target
   * @param {number} x
   * @param {number} y
   */
  #listen(target, x, y) {
    target.tabIndex = x + y === 0 ? 0 : -1;
    target.onfocus = () => {
      this.element.querySelector("table [tabindex='0']")?.setAttribute("tabindex", "-1");
      target.tabIndex = 0;
    };
    if (target instanceof HTMLInputElement) target.oninput = () => this.#act(x, y, target.value);
    else target.onclick = () => this.#act(x, y, "");
    target.onkeydown = (event) => this.#press(event, x, y);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} x
   * @param {number} y
   */
  #press(event, x, y) {
    const { key, ctrlKey, target } = event;
    if (event.isComposing || event.shiftKey || event.altKey || event.metaKey) return;

    const lastRow = this.#targets.length - 1;
    const lastColumn = (this.#targets[0]?.length ?? 1) - 1;
    if (target instanceof HTMLInputElement) {
      // Sideways keys belong to the caret until it is at that end of the text.
      if (["ArrowLeft", "Home"].includes(key) && !ctrlKey && target.selectionStart !== 0) return;
      if (["ArrowRight", "End"].includes(key) && !ctrlKey && target.selectionEnd !== target.value.length) return;
    } else if (key === "Enter" || key === " ") {
      event.preventDefault();
      this.#act(x, y, "");
      return;
    }
    /** @type {Record<string, [number, number]>} */
    const moves = {
      ArrowUp: [x - 1, y],
      ArrowDown: [x + 1, y],
      ArrowLeft: [x, y - 1],
      ArrowRight: [x, y + 1],
      Home: [ctrlKey ? 0 : x, 0],
      End: [ctrlKey ? lastRow : x, lastColumn],
      Enter: y < lastColumn ? [x, y + 1] : [x + 1, 0],
    };
    const move = moves[key];
    if (!move) return;
    event.preventDefault();
    const next = this.#targets[move[0]]?.[move[1]];
    next?.focus();
    this.reveal(...move);
    if (next instanceof HTMLInputElement) next.select();
  }
}

/**
 * @param {HTMLElement} target
 * @param {keyof typeof SHAPES | undefined} piece
 * @param {Look} look
 */
function paint(target, piece, { value = "", controlled, mark = "", move = "" }) {
  const cell = /** @type {HTMLElement} */ (target.closest("td"));
  const drawn = cell.querySelector("svg");
  if (drawn?.getAttribute("class") !== piece) {
    drawn?.remove();
    if (piece) cell.lastElementChild?.prepend(shape(piece));
  }
  cell.dataset.piece = piece ?? "";
  cell.dataset.mark = mark;
  cell.dataset.move = move;
  if (target instanceof HTMLInputElement) {
    if (target.value !== value) target.value = value;
    target.setAttribute("aria-invalid", String(mark === "wrong"));
  } else {
    setText(/** @type {Element} */ (cell.querySelector("span")), controlled ? "" : value);
  }
  cell.classList.toggle("counted", value !== "" && !controlled);
}
