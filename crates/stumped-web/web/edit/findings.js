// What the solver makes of a draft, kept up to date as it is drawn.

import { Activity } from "app/activity.js";
import { element } from "view/dom.js";

/** @import { Analysis, Place } from "protocol" */
/** @import { Board } from "view/board.js" */

/** A search waits this long for the next change, since to cancel it costs a worker. */
const LULL_MILLISECONDS = 60;

export class Findings {
  #crosses;
  #activity;
  /** @type {number | undefined} */
  #timer;
  #best = element("dd");
  #unique = element("dd");
  #useless = element("dd");
  #all = element("dl", { class: "findings" });
  #headlines = element(
    "dl",
    { class: "headlines" },
    entry("Best route", this.#best),
    entry("Unique", this.#unique),
    entry("Useless pieces", this.#useless),
  );
  details = element("details", { open: "" }, element("summary", {}, "All findings"), this.#all);
  element = element("div", {}, element("div", { role: "status" }, this.#headlines));

  /**
   * @param {Board} board
   * @param {AbortSignal} lifetime
   */
  constructor(board, lifetime) {
    this.#crosses = board.addGroup();
    this.#crosses.classList.add("unprinted");
    this.#activity = new Activity(lifetime);
    this.element.append(this.#activity.element);
    lifetime.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {Place} draft */
  update(draft) {
    this.#activity.stop();
    this.#crosses.replaceChildren();
    this.#setStale(true);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const reply = await this.#activity.run("Analysing", draft, "analyze", {});
      const findings = [{ label: "unknown", words: reply.error ?? "" }];
      this.#show(
        reply.ok ?? { best: "unknown", isUnique: null, useless: null, crosses: "", findings },
      );
    }, LULL_MILLISECONDS);
  }

  /** @param {boolean} isStale */
  #setStale(isStale) {
    for (const list of [this.#headlines, this.#all])
      list.setAttribute("aria-busy", String(isStale));
  }

  /** @param {Analysis} analysis */
  #show({ best, isUnique, useless, crosses, findings }) {
    this.#best.textContent = best;
    this.#unique.textContent = isUnique === null ? "–" : isUnique ? "yes" : "no";
    this.#useless.textContent =
      useless === null ? "–" : useless === 0 ? "none" : `${useless}, marked ×`;
    this.#crosses.innerHTML = crosses;
    this.#all.replaceChildren(
      ...findings.map(({ label, words }) => entry(label, element("dd", {}, words))),
    );
    this.#setStale(false);
  }
}

/**
 * @param {string} label
 * @param {HTMLElement} value
 */
function entry(label, value) {
  return element("div", {}, element("dt", {}, label), value);
}
