// A game's cost so far, its par, and the player's own best.

import { element } from "view/dom.js";

export class Score {
  cost = element("b");
  par = element("b");
  #best = element("b");
  #bestEntry = entry("your best", this.#best);
  element;

  /** @param {string} unit */
  constructor(unit) {
    const entries = [entry(`${unit}s`, this.cost), entry("par", this.par), this.#bestEntry];
    this.element = element("p", { class: "score" }, ...entries);
  }

  /** @param {number | undefined} cost */
  showBest(cost) {
    this.#best.textContent = String(cost ?? "");
    this.#bestEntry.hidden = cost === undefined;
  }
}

/**
 * @param {string} label
 * @param {HTMLElement} value
 */
function entry(label, value) {
  return element("span", {}, element("small", {}, `${label} `), value);
}
