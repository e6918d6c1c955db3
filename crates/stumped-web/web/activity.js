// Shows that a search is running and how it is going, and lets the user cancel it.

import { search } from "app/search.js";
import { button, element } from "view/dom.js";

/** @import { Answers, Questions, Reply, Subject } from "app/engine.js" */

/** A quicker search is never shown. */
const DELAY_MILLISECONDS = 250;

export class Activity {
  #label = element("span", { role: "status" });
  #progress = element("small");
  #cancel = () => {};
  #lifetime;
  #running = new AbortController();
  /** What had the focus when the search began. @type {Element | null} */
  #asker = null;
  element = element(
    "div",
    { class: "activity", hidden: "" },
    element("span", { class: "spinner" }),
    element("p", {}, this.#label, this.#progress),
    button("Cancel", () => this.#cancel()),
  );

  /** @param {AbortSignal} lifetime It ends any search. */
  constructor(lifetime) {
    this.#lifetime = lifetime;
    lifetime.addEventListener("abort", () => this.stop());
  }

  /**
   * Runs a search in place of any earlier one, whose reply then never comes. If the user cancels
   * it, that is its error. With either come the `parts` of the answer that were handed over on the way.
   *
   * @template {keyof Questions} Kind
   * @param {string} label
   * @param {Subject} subject
   * @param {Kind} kind
   * @param {Questions[Kind]} details
   * @param {Uint8Array} [file]
   * @returns {Promise<Reply<Answers[Kind]> & { parts: Answers[Kind][] }>}
   */
  async run(label, subject, kind, details, file) {
    if (this.#lifetime.aborted) return new Promise(() => {});
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#asker = document.activeElement;
    const timer = setTimeout(() => this.#show(label), DELAY_MILLISECONDS);
    signal.addEventListener("abort", () => clearTimeout(timer));
    this.#progress.textContent = "";
    /** @param {string} words */
    const onProgress = (words) => (this.#progress.textContent = words);
    /** @type {Promise<{ error: string }>} */
    const cancelled = new Promise((resolve) => {
      this.#cancel = () => resolve({ error: "The search was cancelled." });
    });
    /** @type {Answers[Kind][]} */
    const parts = [];
    const reply = await Promise.race([
      cancelled,
      search(subject, kind, details, {
        signal,
        file,
        onProgress,
        onPart: (part) => parts.push(part),
      }),
    ]);
    this.stop();
    return { ...reply, parts };
  }

  /** Ends any search, whose reply then never comes. */
  stop() {
    this.#running.abort();
    if (this.element.contains(document.activeElement)) {
      const around = this.element.closest("dialog, main");
      const isAskerInside = around !== this.#asker && around?.contains(this.#asker);
      const next = isAskerInside ? this.#asker : (around?.querySelector(".viewport") ?? around);
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    }
    this.element.hidden = true;
    this.#label.textContent = "";
  }

  /** @param {string} label */
  #show(label) {
    this.element.hidden = false;
    this.#label.textContent = `${label}…`;
  }
}
