// The choice of a tool.

import { element, picture } from "view/dom.js";

/** @import { Catalogue } from "protocol" */

/** The key of each tool, in order. */
const KEYS = "123456789G";

export class Palette {
  #tools;
  #radios;
  element = element("div", { class: "palette", role: "radiogroup", "aria-label": "Tool" });

  /**
   * @param {Catalogue["tools"]} tools
   * @param {(help: string) => void} onChoice
   */
  constructor(tools, onChoice) {
    this.#tools = tools;
    this.#radios = tools.map(({ name, help, icon }, index) => {
      const radio = element("input", { type: "radio", name: "tool" });
      radio.addEventListener("change", () => onChoice(`${name}: ${help}`));
      const title = `${name} (${KEYS[index]})`;
      this.element.append(
        element("label", { title }, radio, picture(icon), element("span", {}, name)),
      );
      return radio;
    });
    this.#radios[0].checked = true;
  }

  get index() {
    return this.#radios.findIndex((radio) => radio.checked);
  }

  get tool() {
    return this.#tools[this.index];
  }

  /**
   * Chooses the tool that has this key, and returns whether there is one.
   *
   * @param {string} key
   */
  press(key) {
    const radio = key.length === 1 ? this.#radios[KEYS.indexOf(key.toUpperCase())] : undefined;
    radio?.click();
    return radio !== undefined;
  }
}
