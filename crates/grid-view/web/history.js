// Keeps a page's place in its entry of the browser's history, so that Back and reload return to it.

/** Browsers refuse changes that come much faster than this. */
const LEAST_INTERVAL_MILLISECONDS = 350;

export class PlaceKeeper {
  /** @type {{ state: unknown, fragment: string } | null} */
  #unwritten = null;
  /** @type {number | undefined} */
  #timer;

  constructor() {
    // By then the entry is another one.
    addEventListener("popstate", () => (this.#unwritten = null));
    addEventListener("beforeunload", () => this.flush());
    addEventListener("pagehide", () => this.flush());
  }

  /**
   * @param {unknown} state
   * @param {string} fragment What follows the `#` of the address.
   */
  keep(state, fragment) {
    this.#unwritten = { state, fragment };
    if (this.#timer === undefined) this.#writeAndWait();
  }

  /** Writes at once what is waiting. */
  flush() {
    if (this.#unwritten === null) return;
    const { state, fragment } = this.#unwritten;
    this.#unwritten = null;
    try {
      history.replaceState(state, "", `#${fragment}`);
    } catch {
      // A sandboxed frame has no history of its own, and then only the place is lost.
    }
  }

  #writeAndWait() {
    this.#timer = undefined;
    if (this.#unwritten === null) return;
    this.flush();
    this.#timer = setTimeout(() => this.#writeAndWait(), LEAST_INTERVAL_MILLISECONDS);
  }
}
