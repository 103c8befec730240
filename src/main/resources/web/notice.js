import { make, setText } from "./dom.js";
import { translator } from "./language.js";

const noticeText = translator({
  loading: ["Loading…", "加载中…", "載入中…"],
  slow: ["This is taking longer than usual.", "响应比平时慢。", "回應比平時慢。"],
  busy: [
    "The server is busy. Wait a moment, then try again.",
    "服务器繁忙，请稍后重试。",
    "伺服器忙碌中，請稍後再試。",
  ],
  failed: [
    "The server could not be reached. What you typed is kept.",
    "无法连接服务器，已输入的内容仍然保留。",
    "無法連上伺服器，已輸入的內容仍然保留。",
  ],
  refused: ["This cannot be shown: ", "无法显示：", "無法顯示："],
  retry: ["Try again", "重试", "重試"],
});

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
   */
  show(language, trouble, detail, retry) {
    this.element.dataset.trouble = trouble ?? "";
    setText(this.#text, trouble ? noticeText(language, trouble) + detail : "");
    // The button outlasts its own request, so that a keyboard can press it again if that fails.
    if (trouble === "loading") return;
    if (!retry && this.#retry.matches(":focus")) queueMicrotask(this.refocus);
    this.#retry.hidden = !retry;
    this.#retry.textContent = noticeText(language, "retry");
    this.#retry.onclick = retry;
  }
}
