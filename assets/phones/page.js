// Joins the parts of the page, and shows who is playing, the text field and the door.

import { buzz, element, find, say, speak } from "./dom.js";
import { Files } from "./files.js";
import { Link } from "./link.js";
import { Pad } from "./pad.js";

/** @import {Face, Heard, Typing} from "./link.js" */

const CALL_MS = 60;

const link = new Link(hear);
const pad = new Pad(link);
const files = new Files(link);
const field = find("#text", HTMLInputElement);
const code = find("#code", HTMLInputElement);
/** @type {string[]} The letters that the console has from the field. */
let sent = [];
/** @type {Typing | null} */
let typing = null;

/** @type {(view: "pad" | "files" | "door") => void} */
function open(view) {
  pad.letGo();
  document.body.dataset.view = view;
  files.followCaptures(view === "files");
}

/** @type {(heard: Heard) => void} */
function hear(heard) {
  if (heard.words) speak(heard.language ?? "en", heard.words);
  if (heard.token && document.body.dataset.view === "door") open("pad");
  if (heard.refused) showDoor(heard.refused);
  if (heard.face) showFace(heard.face);
  if (heard.buzz !== undefined) buzz(heard.buzz);
}

/** @type {(refusal: string) => void} */
function showDoor(refusal) {
  say(element("door-words"), refusal);
  find("#door-pose", SVGUseElement).href.baseVal = refusal === "stranger" ? "#stand" : "#glum";
  code.value = "";
  code.hidden = refusal === "replaced" || refusal === "crowded";
  open("door");
}

/** @type {(face: Face) => void} */
function showFace(face) {
  const screen = element("screen");
  for (const [index, shade] of ["dark", "mid", "light"].entries()) {
    document.documentElement.style.setProperty(`--own-${shade}`, face.shades?.[index] ?? null);
  }
  element("seat").textContent = String(face.seat ?? "");
  element("name").textContent = face.name;
  element("caption").textContent = face.caption;
  find("#emblem", SVGUseElement).href.baseVal = face.seat ? `#emblem${face.emblem}` : "";
  find("#pose", SVGUseElement).href.baseVal = face.calls ? "#cheer" : "#stand";
  if (face.calls && face.vibrates && !screen.matches(".calling")) buzz(CALL_MS);
  screen.classList.toggle("calling", face.calls);
  screen.classList.toggle("calm", face.is_calm);
  pad.show(face);
  files.allow(face.takes_files);
  showTyping(face.typing);
}

/** @type {(wanted: Typing | null) => void} */
function showTyping(wanted) {
  if (wanted?.kind !== typing?.kind || wanted?.limit !== typing?.limit) clearField();
  typing = wanted;
  element("typing").hidden = !wanted;
  element("enter").hidden = wanted?.kind !== "line";
  field.placeholder = field.ariaLabel = wanted?.prompt ?? "";
  field.maxLength = wanted?.limit ?? 0;
}

function clearField() {
  field.value = "";
  sent = [];
}

/** Phones' keyboards send no keys and rewrite whole words, so the text is compared instead. */
function sendEdit() {
  const letters = [...field.value.normalize()];
  let same = 0;
  while (same < sent.length && sent[same] === letters[same]) same++;
  link.send({ edit: { erased: sent.length - same, typed: letters.slice(same).join("") } });
  sent = letters;
}

field.addEventListener("input", (event) => {
  sendEdit();
  const isComposing = event instanceof InputEvent && event.isComposing;
  if (typing?.kind === "letters" && !isComposing) clearField();
});
element("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  if (typing?.kind === "line") link.send("enter");
  field.blur();
});
element("joining").addEventListener("submit", (event) => {
  event.preventDefault();
  link.connect(code.value.replace(/\D/g, ""));
});
element("to-files").addEventListener("click", () => open("files"));
element("to-pad").addEventListener("click", () => open("pad"));
element("fullscreen").hidden = !document.fullscreenEnabled;
element("fullscreen").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
document.addEventListener("visibilitychange", () => {
  pad.letGo();
  if (document.hidden) link.sleep();
  else link.wake();
});
addEventListener("drop", () => document.body.dataset.view === "pad" && open("files"));
addEventListener("hashchange", () => link.connect());
