import { byId, make, setEnabled, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";

// Steps through a run: Learn's replay of a method, and a learner's own program on Check.

/**
 * @typedef {{step: number, isPlaying: boolean}} Position From 0, when nothing has happened.
 * @typedef {object} Reel
 * @property {number} steps
 * @property {number} stride How many steps make a row.
 * @property {number} [stop] Where the play pauses by itself.
 * @typedef {{type: "seek", step: number} | {type: "play" | "tick", isCalm: boolean} | {type: "back" | "forward"}} Press
 */

const playerText = translator("site");

/** A longer run is played a row at a time. */
const MAX_SINGLE_STEPS = 400;

const TICK_MILLIS = 220;

/** With reduced motion, it plays a row a second. */
const CALM_TICK_MILLIS = 1000;

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * After the last step comes the first again.
 * @param {Position} position
 * @param {Press} press
 * @param {Reel} reel
 * @returns {Position}
 */
export function pressed({ step, isPlaying }, press, { steps, stride, stop = steps }) {
  const from = step === steps ? 0 : step;
  if (press.type !== "play" && press.type !== "tick") {
    const to = press.type === "seek" ? press.step : press.type === "back" ? step - 1 : from + 1;
    return { step: Math.max(0, Math.min(steps, to)), isPlaying: false };
  }
  if (isPlaying === (press.type === "play")) return { step, isPlaying: false };
  const end = from < stop ? stop : steps;
  const to = Math.min(end, from + (press.isCalm || steps > MAX_SINGLE_STEPS ? stride : 1));
  return { step: to, isPlaying: to < end };
}

/** The buttons, the slider and the clock. */
export class Player {
  #play;
  #back;
  #forward;
  #slider;
  #label = make("span");
  #timer = 0;
  #send;

  /**
   * @param {string} prefix Of the ids. `${prefix}player` is the element that holds the controls.
   * @param {(press: Press) => void} send
   */
  constructor(prefix, send) {
    this.#send = send;
    this.#play = make("button", { type: "button", id: `${prefix}play` });
    this.#back = make("button", { type: "button", id: `${prefix}step-back` });
    this.#forward = make("button", { type: "button", id: `${prefix}step`, class: "primary" });
    this.#slider = make("input", { id: `${prefix}filled`, type: "range", min: "0" });
    this.#play.onclick = () => send({ type: "play", isCalm: isCalm() });
    this.#back.onclick = () => send({ type: "back" });
    this.#forward.onclick = () => send({ type: "forward" });
    this.#slider.oninput = () => send({ type: "seek", step: this.#slider.valueAsNumber });
    byId(`${prefix}player`).append(this.#play, this.#back, this.#forward, make("label", {}, this.#label, this.#slider));
  }

  /**
   * @param {Position} position
   * @param {number} steps
   * @param {import("../shared/language.js").Language} language
   */
  draw({ step, isPlaying }, steps, language) {
    setText(this.#play, playerText(language, isPlaying ? "pause" : "play"));
    setText(this.#back, playerText(language, "back"));
    setText(this.#forward, playerText(language, "step"));
    setText(this.#label, playerText(language, "filled"));
    this.#slider.max = String(steps);
    this.#slider.value = String(Math.min(step, steps));
    setEnabled(this.#back, steps > 0 && step > 0);
    if (isPlaying === (this.#timer !== 0)) return;
    clearInterval(this.#timer);
    const tick = () => this.#send({ type: "tick", isCalm: isCalm() });
    this.#timer = isPlaying ? setInterval(tick, isCalm() ? CALM_TICK_MILLIS : TICK_MILLIS) : 0;
  }
}

/**
 * @param {HTMLElement} box
 * @param {string} source
 * @param {number | undefined} marked A line, from 1.
 */
export function drawListing(box, source, marked) {
  const { scrollTop } = box;
  const lines = source ? source.trimEnd().split("\n") : [];
  box.replaceChildren(...lines.map((line, i) => make(i + 1 === marked ? "mark" : "span", {}, `${line}\n`)));
  box.scrollTop = scrollTop;
  revealMark(box);
}

/** @param {HTMLElement} box It scrolls, and never the page. */
export function revealMark(box) {
  const mark = box.querySelector("mark");
  if (!mark) return;
  const [top, spare] = [mark.offsetTop - box.scrollTop, box.clientHeight - mark.offsetHeight];
  if (top < 0 || top > spare) box.scrollTop = mark.offsetTop - Math.max(0, spare) / 2;
}
