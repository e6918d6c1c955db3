// The fields for a draft's size, and for whatever else its puzzle has that is not a cell.

import { clamp, element } from "view/dom.js";

/** @import { Change, Opened } from "protocol" */

export class Settings {
  /** The numbers and the short choices, which fit in one row. */
  element = element("div", { class: "fields compact" });
  others = element("div", { class: "fields wide" });
  /** What a field holds that the draft has not yet been given. @type {{ field: HTMLElement, change: () => Change } | undefined} */
  #typed;
  #onChange;
  /** A field stays in the page while it is wanted, so that it keeps the focus. @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  #fields = new Map();
  #size = { rows: 1, cols: 1 };

  /** @param {(change: Change) => boolean} onChange It says whether the change was taken. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isBeingTyped() {
    return this.#typed !== undefined;
  }

  /** Gives the draft what is being typed, and returns whether all is well. */
  commit() {
    if (this.#typed === undefined) return true;
    const { field, change } = this.#typed;
    this.#typed = undefined;
    field.removeAttribute("aria-invalid");
    const isTaken = this.#onChange(change());
    if (!isTaken && field.matches("[type=text]")) field.setAttribute("aria-invalid", "true");
    return isTaken;
  }

  /** @param {Opened} opened */
  show({ size, settings }) {
    if (size !== null) {
      this.#size = size;
      this.#sizeField("Rows", "rows").value = String(size.rows);
      this.#sizeField("Columns", "cols").value = String(size.cols);
    }
    for (const { label, value, choices } of settings) {
      const field =
        this.#fields.get(label) ??
        this.#add(
          label,
          choices.length > 0 ? element("select") : element("input", { type: "text" }),
          (text) => ({ set: { label, value: text } }),
        );
      field.replaceChildren(...choices.map((choice) => element("option", {}, choice)));
      // A text that was refused stays, to be mended.
      if (!field.hasAttribute("aria-invalid")) field.value = value;
      const isCompact = choices.length > 0 && choices.every(({ length }) => length === 1);
      if (!isCompact && field.parentElement?.parentElement === this.element)
        this.others.append(field.parentElement);
    }
    const wanted = [
      ...(size === null ? [] : ["Rows", "Columns"]),
      ...settings.map(({ label }) => label),
    ];
    for (const [label, field] of this.#fields) {
      field.parentElement?.toggleAttribute("hidden", !wanted.includes(label));
    }
  }

  /**
   * @param {string} label
   * @param {"rows" | "cols"} extent
   */
  #sizeField(label, extent) {
    return (
      this.#fields.get(label) ??
      this.#add(
        label,
        element("input", { type: "number", min: "1", inputmode: "numeric" }),
        (text) => {
          const count = clamp(Math.round(Number(text)), 0, 2 ** 31);
          return { resize: { ...this.#size, [extent]: count } };
        },
      )
    );
  }

  /**
   * @param {string} label
   * @param {HTMLInputElement | HTMLSelectElement} field
   * @param {(text: string) => Change} changeFor
   */
  #add(label, field, changeFor) {
    field.addEventListener(
      "input",
      () => (this.#typed = { field, change: () => changeFor(field.value) }),
    );
    field.addEventListener("blur", () => this.commit());
    field.addEventListener("change", () => this.commit());
    this.#fields.set(label, field);
    this.element.append(element("label", {}, element("span", {}, label), field));
    return field;
  }
}
