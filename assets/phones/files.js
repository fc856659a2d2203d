// Sending files into the library, and fetching screenshots and GIFs.

import { element, find, say } from "./dom.js";

/** @import {Link} from "./link.js" */
/** @typedef {{refused: string | null, files?: (string | null)[]}} Answer */

/** How long the end of a transfer stays on the page. */
const SHOWN_MS = 6000;
/** How often the list of screenshots is asked for while it is in view. */
const REFRESH_MS = 3000;

export class Files {
  /** @type {XMLHttpRequest | null} */
  #request = null;
  #isAllowed = true;
  #isBusy = false;
  #hiding = 0;
  #refreshing = 0;
  #listed = "";
  #chooser = find("#chooser", HTMLInputElement);
  #bar = find("#transfer-bar", HTMLProgressElement);
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    this.#chooser.addEventListener("change", () => this.#send([...(this.#chooser.files ?? [])]));
    element("cancel").addEventListener("click", () => this.#request?.abort());
    for (const type of ["dragover", "dragleave", "drop"]) {
      addEventListener(type, (event) => {
        event.preventDefault();
        element("adding").classList.toggle("dropping", type === "dragover");
      });
    }
    addEventListener("drop", (event) => this.#send([...(event.dataTransfer?.files ?? [])]));
  }

  /** @param {boolean} isAllowed */
  allow(isAllowed) {
    this.#isAllowed = isAllowed;
    this.#chooser.disabled = !isAllowed || this.#isBusy;
    say(element("add-help"), isAllowed ? "add-help" : "child-mode");
  }

  /** @param {boolean} isInView */
  followCaptures(isInView) {
    clearInterval(this.#refreshing);
    if (!isInView) return;
    this.#showCaptures();
    this.#refreshing = setInterval(() => this.#showCaptures(), REFRESH_MS);
  }

  async #showCaptures() {
    const answer = await fetch(this.#url("/captures")).catch(() => null);
    if (!answer?.ok) return;
    /** @type {string[]} */
    const names = await answer.json();
    const listed = this.#url(names.join("/"));
    if (listed === this.#listed) return;
    this.#listed = listed;
    element("no-captures").hidden = names.length > 0;
    element("captures").replaceChildren(...names.map((name) => this.#capture(name)));
  }

  /** @type {(name: string) => HTMLElement} */
  #capture(name) {
    const link = document.createElement("a");
    const picture = document.createElement("img");
    picture.loading = "lazy";
    picture.alt = "";
    picture.src = link.href = this.#url(`/captures/${encodeURIComponent(name)}`);
    link.download = name;
    link.append(picture, name);
    return link;
  }

  /** @type {(files: File[]) => Promise<void>} */
  async #send(files) {
    if (files.length === 0 || this.#isBusy) return;
    this.#isBusy = this.#chooser.disabled = true;
    this.#report(await this.#transfer(files));
    this.#isBusy = false;
    this.#chooser.value = "";
    this.allow(this.#isAllowed);
  }

  /**
   * Gives the id of the words for how it ended.
   * @type {(files: File[]) => Promise<string>}
   */
  async #transfer(files) {
    list(files, [], false);
    this.#report("asking");
    const offer = await this.#ask(
      "POST",
      JSON.stringify(files.map(({ name, size }) => ({ name, size }))),
    );
    const flaws = offer?.files ?? [];
    const taken = files.filter((_, index) => !flaws[index]);
    list(files, flaws, false);
    if (!offer) return "cut-off";
    if (offer.refused || taken.length === 0) return offer.refused ?? "nothing-sent";
    this.#report("sending");
    // A browser that is stopped while it sends reads no answer, so the cause is asked for.
    const end = (await this.#ask("PUT", new Blob(taken))) ?? (await this.#ask("GET", null));
    if (!end || end.refused) return end?.refused ?? "cut-off";
    list(files, flaws, true);
    return "sent";
  }

  /** @type {(method: string, body: string | Blob | null) => Promise<Answer | null>} */
  #ask(method, body) {
    const request = new XMLHttpRequest();
    this.#request = request;
    request.open(method, this.#url("/batch"));
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => {
      if (body instanceof Blob && total > 0) this.#bar.value = loaded / total;
    };
    return new Promise((resolve) => {
      request.onloadend = () => resolve(request.response);
      request.onabort = () => resolve({ refused: "nothing-sent" });
      request.send(body);
    });
  }

  /** @param {string} id */
  #report(id) {
    const strip = element("transfer");
    const hide = () => strip.toggleAttribute("hidden", true);
    const isOver = id !== "asking" && id !== "sending";
    say(element("transfer-words"), id);
    strip.hidden = false;
    strip.classList.toggle("failed", isOver && id !== "sent");
    element("cancel").hidden = isOver;
    this.#bar.hidden = id !== "sending" && id !== "sent";
    this.#bar.value = id === "sent" ? 1 : 0;
    clearTimeout(this.#hiding);
    if (id === "sent") this.#hiding = setTimeout(hide, SHOWN_MS);
    strip.onclick = isOver ? hide : null;
  }

  /** @type {(path: string) => string} */
  #url(path) {
    return `${path}?token=${this.#link.token}`;
  }
}

/** @type {(files: File[], flaws: (string | null)[], areSent: boolean) => void} */
function list(files, flaws, areSent) {
  const rows = files.map(({ name }, index) => {
    const row = document.createElement("li");
    const flaw = flaws[index];
    row.textContent = name;
    row.classList.toggle("sent", areSent && !flaw);
    if (flaw) say(row.appendChild(document.createElement("small")), flaw);
    return row;
  });
  element("batch").replaceChildren(...rows);
}
