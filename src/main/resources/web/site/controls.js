import { byId } from "../shared/dom.js";

/**
 * Leaves an unchanged box alone, or its caret would jump.
 * @param {{value: string}} box
 * @param {string} value
 */
export function setValue(box, value) {
  if (box.value !== value) box.value = value;
}

/**
 * @param {string} id A group of radio buttons.
 * @param {string} value
 */
export function setChosen(id, value) {
  for (const radio of byId(id).querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * Takes files that are dropped anywhere on the page. The browser would otherwise leave the page to show them.
 * @param {(transfer: DataTransfer) => void} take
 */
export function onFileDrop(take) {
  for (const type of /** @type {const} */ (["dragover", "drop"]))
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") take(event.dataTransfer);
    });
}
