import { setText } from "./dom.js";
import { translator } from "./language.js";

const copyText = translator("shared");
const SHOWN_MILLIS = 2000;

/**
 * Copies text, and says so on the button that was pressed.
 * @param {string} text
 * @param {HTMLElement} button
 * @param {import("./language.js").Language} language
 */
export async function copy(text, button, language) {
  // There is no clipboard object on plain HTTP, which a classroom's server is.
  const copied = await (navigator.clipboard?.writeText(text).then(() => true) ?? Promise.reject()).catch(() =>
    copyBySelecting(text, button),
  );
  const label = button.dataset.label ?? button.textContent ?? "";
  button.dataset.label = label;
  button.setAttribute("aria-live", "polite");
  setText(button, copyText(language, copied ? "copied" : "notCopied"));
  const shown = button.textContent;
  setTimeout(() => {
    if (button.textContent === shown) setText(button, label);
    delete button.dataset.label;
  }, SHOWN_MILLIS);
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
function copyBySelecting(text, button) {
  const box = document.createElement("textarea");
  box.value = text;
  box.style.cssText = "position: fixed; top: 0; opacity: 0";
  // Beside the button, because all that is outside a modal dialog is inert.
  button.after(box);
  box.focus({ preventScroll: true });
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  button.focus();
  return copied;
}
