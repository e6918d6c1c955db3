// A board as the terminal shows it, for someone who cannot see its picture.

import { element } from "view/dom.js";

export class TextBoard {
  #text = element("pre", { tabindex: "0" });
  element = element("details", {}, element("summary", {}, "The board as text"), this.#text);

  /** @param {string} text */
  show(text) {
    this.#text.textContent = text;
  }
}
