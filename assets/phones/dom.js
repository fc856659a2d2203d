// Finding the page's elements, and giving them words. All words go in as text, never as markup.

/** @type {Record<string, string>} */
let words = {};

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/** @type {(id: string) => HTMLElement} */
export const element = (id) => find(`#${id}`, HTMLElement);

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);

/**
 * Gives an element the words with that id, now and after a change of language.
 * @type {(target: HTMLElement, id: string) => void}
 */
export function say(target, id) {
  target.dataset.words = id;
  target.textContent = words[id] ?? "";
}

/** @type {(language: string, table: Record<string, string>) => void} */
export function speak(language, table) {
  words = table;
  document.documentElement.lang = language;
  for (const target of all("[data-words]")) say(target, target.dataset.words ?? "");
  for (const target of all("[data-label]")) {
    target.title = words[target.dataset.label ?? ""] ?? "";
    target.setAttribute("aria-label", target.title);
  }
}

/**
 * Makes a button switch something on and off.
 * @type {(button: HTMLElement, changed: () => void) => void}
 */
export function makeSwitch(button, changed) {
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", String(!isOn(button)));
    changed();
  });
}

/** @type {(button: HTMLElement) => boolean} */
export const isOn = (button) => !button.hidden && button.getAttribute("aria-pressed") === "true";

/**
 * Browsers allow it only after the first touch, and iPhones never.
 * @type {(milliseconds: number) => void}
 */
export function buzz(milliseconds) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}
