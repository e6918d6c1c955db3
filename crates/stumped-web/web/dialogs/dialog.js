// A dialog over the page. There is at most one.

import { Activity } from "app/activity.js";
import { button, element } from "view/dom.js";

/** @type {Dialog | undefined} */
let shown;

export function closeDialog() {
  shown?.close();
}

export class Dialog {
  #lifetime = new AbortController();
  #outcome = element("p", { role: "status", class: "outcome" });
  #element = element("dialog", { "aria-labelledby": "dialog-title", tabindex: "-1" });
  body = element("div", { class: "dialog-body" });
  /** It is aborted when the dialog closes. */
  lifetime = this.#lifetime.signal;
  /** Its search, which ends when it closes. */
  activity = new Activity(this.lifetime);

  /** @param {string} title */
  constructor(title) {
    const close = button("Close", () => this.close(), { icon: "close", isBare: true, keys: "Esc" });
    const head = element(
      "div",
      { class: "dialog-head" },
      element("h2", { id: "dialog-title" }, title),
      close,
    );
    const foot = element("div", { class: "dialog-foot" }, this.activity.element, this.#outcome);
    this.#element.append(head, this.body, foot);
    this.#element.addEventListener("close", () => this.close());
    // Its parts fill it, so only the backdrop is the dialog itself. A drag out of a part also ends
    // in a click on the dialog, so the press must have been on the backdrop too.
    let isPressedOutside = false;
    this.#element.addEventListener("pointerdown", (event) => {
      isPressedOutside = event.target === this.#element;
    });
    this.#element.addEventListener("click", (event) => {
      if (isPressedOutside && event.target === this.#element) this.close();
    });
  }

  /** @param {(Node | string)[]} contents */
  show(...contents) {
    closeDialog();
    shown = this;
    this.body.append(...contents);
    document.body.append(this.#element);
    this.#element.showModal();
  }

  /**
   * Says how the user's latest request ended.
   *
   * @param {string} words
   */
  say(words) {
    this.#outcome.textContent = words;
  }

  close() {
    this.#lifetime.abort();
    this.#element.close();
    this.#element.remove();
  }
}

/** @param {(Node | string)[]} controls */
export function row(...controls) {
  return element("div", { class: "row" }, ...controls);
}
