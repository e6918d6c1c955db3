// The bar at the top: the puzzles, the things to do with one, and the dialogs.

import { showFile } from "app/dialogs/file.js";
import { showRules } from "app/dialogs/rules.js";
import { showShare } from "app/dialogs/share.js";
import { MODES, PUZZLES, catalogueOf } from "app/engine.js";
import { button, element, picture } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Place } from "protocol" */

export class Bar {
  /** The buttons of the puzzles and the modes, by their names in a link. @type {Map<string, HTMLButtonElement>} */
  #tabs = new Map();
  element = element("header", { class: "bar app-bar" });

  /** @param {Navigation} navigation */
  constructor(navigation) {
    const puzzles = PUZZLES.map((puzzle) => {
      const { title, emblem } = catalogueOf(puzzle);
      const tab = this.#addTab(puzzle, title, () => navigation.goToPuzzle(puzzle));
      tab.prepend(picture(emblem));
      tab.title = title;
      return tab;
    });
    const modes = MODES.map((mode) =>
      this.#addTab(mode, mode[0].toUpperCase() + mode.slice(1), () => navigation.goToMode(mode)),
    );
    const dialogs = [
      button("Rules", () => showRules(navigation), { icon: "rules", keys: "?" }),
      button("Open", () => showFile(navigation), { icon: "open" }),
      button("Share", () => showShare(navigation), { icon: "share" }),
    ];
    this.element.append(
      element("h1", {}, "Stumped"),
      element("nav", { class: "puzzles", "aria-label": "Puzzle" }, ...puzzles),
      element("nav", { class: "modes", "aria-label": "Mode" }, ...modes),
      element("div", { class: "extras" }, ...dialogs),
    );
  }

  /** @param {Place} place */
  mark({ puzzle, mode }) {
    for (const [name, tab] of this.#tabs) {
      tab.setAttribute("aria-current", String(name === puzzle || name === mode));
    }
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {() => void} action
   */
  #addTab(name, label, action) {
    const tab = button(label, action);
    this.#tabs.set(name, tab);
    return tab;
  }
}
