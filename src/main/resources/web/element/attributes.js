// The element's attributes, and the properties that mirror them.

const MIRRORED = [
  ...["level", "seed", "board", "question-id", "hints", "solution", "next", "attempts"],
  ...["name", "required", "disabled", "storage", "storage-key", "api"],
];

export const ATTRIBUTES = [...MIRRORED, "check", "value", "form", "lang"];

/** @param {string} attribute */
const propertyOf = (attribute) => attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value Null or undefined removes it.
 */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @param {HTMLElement} prototype */
export function mirrorAttributes(prototype) {
  for (const name of MIRRORED) {
    const isFlag = name === "required" || name === "disabled";
    Object.defineProperty(prototype, propertyOf(name), {
      configurable: true,
      get() {
        if (isFlag) return this.hasAttribute(name);
        return name === "attempts" ? Number(this.getAttribute(name)) || 0 : (this.getAttribute(name) ?? "");
      },
      set(value) {
        if (isFlag) this.toggleAttribute(name, value === "" || Boolean(value));
        else setAttribute(this, name, value);
      },
    });
  }
}

/**
 * A property that was set before the element was defined is the element's own, and hides the class's.
 * @param {HTMLElement} element
 */
export function takeEarlyProperties(element) {
  for (const [name, value] of Object.entries(element)) {
    if (!ATTRIBUTES.some((attribute) => propertyOf(attribute) === name)) continue;
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
