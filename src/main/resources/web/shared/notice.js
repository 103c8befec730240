import { make, setText } from "./dom.js";
import { translator } from "./language.js";

const noticeText = translator("shared");

/** Says what has become of a request, and offers to send it again. */
export class Notice {
  #text = make("span", { role: "status" });
  #retry = make("button", { type: "button", hidden: "" });
  element = make("p", { class: "notice" }, this.#text, this.#retry);

  /** @param {() => void} refocus Called if the retry button goes while it has the focus. */
  constructor(refocus) {
    this.refocus = refocus;
  }

  /**
   * @param {import("./language.js").Language} language
   * @param {import("./api.js").Trouble | null} trouble
   * @param {string} detail
   * @param {(() => void) | null} retry
   * @param {string} [what] What is tried again, as a sentence.
   */
  show(language, trouble, detail, retry, what = "") {
    this.element.dataset.trouble = trouble ?? "";
    setText(this.#text, trouble ? `${what} ${noticeText(language, trouble)} ${detail}`.trim() : "");
    setText(this.#retry, noticeText(language, "retry"));
    // The button outlasts its own request, so that a keyboard can press it again if that fails.
    if (trouble === "loading") return;
    if (!retry && this.#retry.matches(":focus")) queueMicrotask(this.refocus);
    this.#retry.hidden = !retry;
    this.#retry.onclick = retry;
  }
}
