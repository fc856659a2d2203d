// The pad: which buttons are shown, and what the thumbs on it hold.

import { all, buzz, element, find, isOn, makeSwitch } from "./dom.js";

/** @import {Face, Grip, Link} from "./link.js" */
/** @typedef {{home: HTMLElement, x: number, y: number}} Thumb where it came down, and where it is */

/** The middle of the d-pad that presses nothing, as a part of its radius. */
const DEAD_ZONE = 0.14;
/** A direction joins the nearer one from this slope on, so diagonals are the narrower sectors. */
const DIAGONAL = 0.55;
/** A thumb lies on two buttons while the further one is less than this many times as far. */
const BETWEEN = 1.25;
const CLICK_MS = 8;
/** The least time between two messages that only move a stick. */
const STICK_MS = 16;
const STANDARD = ["a", "b", "x", "y", "l", "r", "start", "select"];
/** @type {Record<string, string>} A laptop's keys, as the console's second set has them. */
const KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "a",
  Space: "a",
  Backspace: "b",
  KeyK: "x",
  KeyL: "y",
  KeyI: "l",
  KeyO: "r",
  KeyP: "start",
  KeyM: "select",
  Escape: "menu",
};

export class Pad {
  /** @type {Map<number, Thumb>} */
  #thumbs = new Map();
  /** @type {Set<string>} */
  #keys = new Set();
  /** @type {Grip} */
  #grip = { buttons: [], sticks: [0, 0, 0, 0] };
  #sentAt = 0;
  #later = 0;
  /** @type {Face | null} */
  #face = null;
  /** The buttons that a game has used so far. They stay, so that none moves under a thumb. */
  #used = { game: "", names: new Set(["a"]) };
  #buttons = all("[data-button]");
  #zones = [element("left-zone"), element("right-zone")];
  #stickSwitches = [element("left-stick"), element("right-stick")];
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    const pad = element("controller");
    pad.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#slide(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", (event) => this.#lift(event));
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("keyup", (event) => this.#key(event));
    addEventListener("blur", () => this.letGo());
    // Safari zooms, selects and magnifies unless the touches themselves are cancelled.
    for (const type of ["touchstart", "touchmove", "touchend", "contextmenu", "gesturestart"]) {
      pad.addEventListener(type, cancelOnPad, { passive: false });
    }
    for (const button of [element("all-buttons"), ...this.#stickSwitches]) {
      makeSwitch(button, () => this.#face && this.show(this.#face));
    }
  }

  /** @param {Face} face */
  show(face) {
    this.#face = face;
    const showsAll = isOn(element("all-buttons"));
    const shown = this.#namesToShow(face);
    for (const button of this.#buttons) {
      const name = nameOf(button);
      const wanted = face.buttons[name];
      button.hidden = !shown.has(name) && !(showsAll && STANDARD.includes(name));
      button.classList.toggle("idle", wanted?.is_idle ?? true);
      if (button.closest("#dpad")) continue;
      find("b", HTMLElement, button).textContent = wanted?.print ?? name.toUpperCase();
      find("span", HTMLElement, button).textContent = wanted?.verb ?? "";
    }
    element("steering").textContent = face.steering;
    element("faces").dataset.shown = shownFaces().map(nameOf).join("");
    for (const [side, button] of this.#stickSwitches.entries()) {
      button.hidden = !face.sticks[side];
      this.#zones[side]?.classList.toggle("as-stick", isOn(button));
    }
  }

  letGo() {
    this.#thumbs.clear();
    this.#keys.clear();
    this.#update();
  }

  /** @type {(face: Face) => Set<string>} */
  #namesToShow({ game, buttons }) {
    if (!game) return new Set(Object.keys(buttons));
    if (game !== this.#used.game) this.#used = { game, names: new Set() };
    for (const name of Object.keys(buttons)) this.#used.names.add(name);
    return this.#used.names;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const target = event.target instanceof Element ? event.target : null;
    const home = target?.closest(".zone") ?? target?.closest("[data-button]");
    if (!(home instanceof HTMLElement)) return;
    this.#link.wake();
    this.#thumbs.set(event.pointerId, { home, x: event.clientX, y: event.clientY });
    this.#update();
  }

  /** @param {PointerEvent} event */
  #slide(event) {
    const thumb = this.#thumbs.get(event.pointerId);
    if (!thumb) return;
    thumb.x = event.clientX;
    thumb.y = event.clientY;
    this.#update();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (this.#thumbs.delete(event.pointerId)) this.#update();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const name = KEYS[event.code];
    const isElsewhere =
      event.target instanceof HTMLInputElement || document.body.dataset.view !== "pad";
    if (!name) return;
    if (event.type === "keyup") this.#keys.delete(name);
    else if (isElsewhere || event.repeat || event.ctrlKey || event.metaKey) return;
    else this.#keys.add(name);
    if (!isElsewhere) event.preventDefault();
    this.#update();
  }

  /** Tells the console first, and shows it afterwards. */
  #update() {
    const grip = this.#measure();
    const before = this.#grip;
    const isSame = String(grip.buttons) === String(before.buttons);
    if (isSame && String(grip.sticks) === String(before.sticks)) return;
    if (isSame && performance.now() - this.#sentAt < STICK_MS) {
      this.#updateLater();
      return;
    }
    this.#grip = grip;
    this.#sentAt = performance.now();
    this.#link.hold(grip);
    const isPress = grip.buttons.some((name) => !before.buttons.includes(name));
    if (isPress && this.#face?.vibrates) buzz(CLICK_MS);
    for (const button of this.#buttons) {
      button.classList.toggle("down", grip.buttons.includes(nameOf(button)));
    }
    for (const [side, zone] of this.#zones.entries()) {
      zone.style.setProperty("--x", String(grip.sticks[2 * side]));
      zone.style.setProperty("--y", String(grip.sticks[2 * side + 1]));
    }
  }

  #updateLater() {
    clearTimeout(this.#later);
    this.#later = setTimeout(() => this.#update(), STICK_MS);
  }

  /** @returns {Grip} */
  #measure() {
    const buttons = [...this.#keys];
    const sticks = [0, 0, 0, 0];
    for (const thumb of this.#thumbs.values()) {
      const side = this.#zones.indexOf(thumb.home);
      if (side < 0) buttons.push(nameOf(thumb.home));
      else if (thumb.home.matches(".as-stick")) sticks.splice(2 * side, 2, ...leaning(thumb));
      else if (side === 0) buttons.push(...directions(thumb));
      else buttons.push(...faceButtons(thumb, this.#face?.rolls ?? false));
    }
    return { buttons: [...new Set(buttons)].sort(), sticks };
  }
}

/** @type {(button: HTMLElement) => string} */
const nameOf = (button) => button.dataset.button ?? "";

/** @type {() => HTMLElement[]} */
const shownFaces = () => all("#faces [data-button]:not([hidden])");

/** @type {(event: Event) => void} */
function cancelOnPad(event) {
  const isForm = event.target instanceof Element && event.target.closest("form, .switch");
  if (!isForm && event.cancelable) event.preventDefault();
}

/**
 * How far the thumb is from the middle of `target`, where its edge is 1.
 * @type {(thumb: Thumb, target: Element) => [number, number]}
 */
function offset(thumb, target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return [(2 * (thumb.x - left)) / width - 1, (2 * (thumb.y - top)) / height - 1];
}

/** @type {(thumb: Thumb) => string[]} */
function directions(thumb) {
  const [x, y] = offset(thumb, element("dpad"));
  const held = [];
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  if (Math.abs(x) > DIAGONAL * Math.abs(y)) held.push(x < 0 ? "left" : "right");
  if (Math.abs(y) > DIAGONAL * Math.abs(x)) held.push(y < 0 ? "up" : "down");
  return held;
}

/** @type {(thumb: Thumb, rolls: boolean) => string[]} */
function faceButtons(thumb, rolls) {
  const near = shownFaces()
    .map((button) => ({ name: nameOf(button), distance: Math.hypot(...offset(thumb, button)) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, rolls ? 2 : 1);
  const reach = BETWEEN * (near[0]?.distance ?? 0);
  return near.filter(({ distance }) => distance <= reach).map(({ name }) => name);
}

/** @type {(thumb: Thumb) => number[]} */
function leaning(thumb) {
  const [x, y] = offset(thumb, find(".stick", HTMLElement, thumb.home));
  const reach = Math.max(0.6, Math.hypot(x, y));
  return [x, y].map((along) => Math.round((100 * along) / reach) || 0);
}
