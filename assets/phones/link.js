// The line to the console: joining, the heartbeat, and coming back after a break.

/**
 * What the console wants this phone to show.
 * @typedef {object} Face
 * @property {number | null} seat
 * @property {string} name
 * @property {[string, string, string] | null} shades dark, mid and light
 * @property {number} emblem
 * @property {string} caption
 * @property {boolean} calls whether the console waits for this player
 * @property {Record<string, {print: string, verb: string, is_idle: boolean}>} buttons
 * @property {string | null} game the id of the one that the buttons play
 * @property {string} steering what the d-pad does
 * @property {[boolean, boolean]} sticks
 * @property {boolean} rolls whether a thumb between two buttons presses both
 * @property {Typing | null} typing
 * @property {boolean} takes_files
 * @property {boolean} vibrates
 * @property {boolean} is_calm
 *
 * @typedef {{kind: "line" | "letters", prompt: string, limit: number}} Typing
 * @typedef {{buttons: string[], sticks: number[]}} Grip
 * @typedef {{hold: Grip} | {edit: {erased: number, typed: string}} | "enter"} Said
 *
 * @typedef {object} Heard
 * @property {string} [token] it has been let in
 * @property {string} [refused]
 * @property {string} [language]
 * @property {Record<string, string>} [words]
 * @property {Face} [face]
 * @property {number} [buzz] milliseconds
 */

const HEARTBEAT_MS = 200;
/** After this long without a word from the console, a new connection is tried. */
const SILENCE_MS = 2500;
const RETRY_MS = 400;
/** How many presses are kept while a connection is being made. */
const MOST_WAITING = 8;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {"connecting" | "joined" | "asleep" | "refused"} */
  #state = "connecting";
  #lastHeard = 0;
  /** @type {Grip} */
  #grip = { buttons: [], sticks: [0, 0, 0, 0] };
  /** @type {Said[]} */
  #waiting = [];
  #hear;
  token = stored("sessionStorage");

  /** @param {(heard: Heard) => void} hear */
  constructor(hear) {
    this.#hear = hear;
    setInterval(() => this.#beat(), HEARTBEAT_MS);
    this.connect();
  }

  connect(code = "") {
    this.#hangUp("connecting");
    const socket = new WebSocket(`ws://${location.host}/pad`);
    const secret = location.hash.slice(1, 100);
    const hello = { token: this.token, spare: stored("localStorage"), secret, code };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#hangUp("connecting");
    this.#socket = socket;
  }

  /** Lets the console know at once, which pauses the game. */
  sleep() {
    if (this.#state !== "refused") this.#hangUp("asleep");
  }

  wake() {
    if (this.#state === "asleep") this.connect();
  }

  /** @param {Grip} grip */
  hold(grip) {
    this.#grip = grip;
    this.send({ hold: grip });
  }

  /** @param {Said} said */
  send(said) {
    if (this.#state === "joined") this.#socket?.send(JSON.stringify(said));
    else if (this.#waiting.length < MOST_WAITING) this.#waiting.push(said);
  }

  /** @param {Heard} heard */
  #receive(heard) {
    this.#lastHeard = performance.now();
    if (heard.token) {
      this.token = heard.token;
      store(heard.token);
      this.#enter("joined");
      for (const said of [...this.#waiting.splice(0), { hold: this.#grip }]) this.send(said);
    }
    if (heard.refused) this.#hangUp("refused");
    this.#hear(heard);
  }

  #beat() {
    const silence = performance.now() - this.#lastHeard;
    if (this.#state === "asleep" || this.#state === "refused") return;
    if (silence > (this.#socket ? SILENCE_MS : RETRY_MS)) this.connect();
    else if (this.#state === "joined") this.send({ hold: this.#grip });
  }

  /** @param {"connecting" | "asleep" | "refused"} state */
  #hangUp(state) {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#waiting = [];
    this.#lastHeard = performance.now();
    this.#enter(state);
  }

  /** @param {"connecting" | "joined" | "asleep" | "refused"} state */
  #enter(state) {
    this.#state = state;
    document.body.dataset.link = state;
  }
}

/**
 * A browser may refuse all storage. The phone is then known until the page is left.
 * @type {(storage: "sessionStorage" | "localStorage") => string}
 */
function stored(storage) {
  try {
    return window[storage].getItem("token") ?? "";
  } catch {
    return "";
  }
}

/** @type {(token: string) => void} */
function store(token) {
  try {
    sessionStorage.setItem("token", token);
    localStorage.setItem("token", token);
  } catch {
    // See stored().
  }
}
