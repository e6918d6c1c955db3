// The table of a route's moves. It is one stop for the Tab key, and its rows are made only when
// they come near the view.

import { element } from "view/dom.js";

/** @import { Replay } from "protocol" */

const ROWS_A_BLOCK = 50;
/** About how high a row is, which is what a block takes until it is filled. */
const ROW_HEIGHT_REM = 2;

export class MoveList {
  element = element("div", { class: "moves" });
  isUnderPointer = false;
  #steps;
  /** @type {HTMLTableSectionElement[]} */
  #blocks = [];
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();
  #current = 0;

  /**
   * @param {Replay} replay
   * @param {(move: number) => void} onChoice
   */
  constructor({ steps, unit }, onChoice) {
    this.#steps = steps;
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { isIntersecting, target } of entries) {
          if (isIntersecting) this.#fill(this.#blocks.findIndex((block) => block === target));
        }
      },
      { root: this.element, rootMargin: "300px" },
    );
    for (let first = 0; first < steps.length; first += ROWS_A_BLOCK) {
      const filler = element("tr", { "aria-hidden": "true" }, element("td", { colspan: "3" }));
      filler.style.height = `${ROW_HEIGHT_REM * Math.min(ROWS_A_BLOCK, steps.length - first)}rem`;
      const block = element("tbody", {}, filler);
      this.#blocks.push(block);
      observer.observe(block);
    }
    const headings = ["Move", "What happens", `Total ${unit}s`];
    const cells = headings.map((heading) => element("th", { scope: "col" }, heading));
    const head = element("thead", {}, element("tr", { "aria-rowindex": "1" }, ...cells));
    const attributes = { "aria-label": "Moves", "aria-rowcount": String(steps.length + 1) };
    this.element.append(element("table", attributes, head, ...this.#blocks));
    // Unlike `:hover`, this does not linger where a finger was lifted.
    this.element.addEventListener("pointerenter", () => (this.isUnderPointer = true));
    this.element.addEventListener("pointerleave", () => (this.isUnderPointer = false));
    this.element.addEventListener("click", ({ target }) => {
      const move = target instanceof Element ? target.closest("tr")?.dataset.move : undefined;
      if (move !== undefined) onChoice(Number(move));
    });
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /**
   * Marks the present move. The focus goes with it, if the list has it.
   *
   * @param {number} move
   */
  mark(move) {
    const hadFocus = this.hasFocus;
    const before = this.#buttonOf(this.#current);
    before.tabIndex = -1;
    before.removeAttribute("aria-current");
    const now = this.#buttonOf(move);
    now.tabIndex = 0;
    now.setAttribute("aria-current", "step");
    if (hadFocus) now.focus({ preventScroll: true });
    this.#current = move;
  }

  /** Scrolls the list just far enough to show the present move. */
  reveal() {
    const block = Math.floor(this.#current / ROWS_A_BLOCK);
    // Were these filled later, they would push the row out of view again.
    this.#fill(block - 1);
    this.#fill(block + 1);
    const row = this.#buttonOf(this.#current).getBoundingClientRect();
    const view = this.element.getBoundingClientRect();
    const top = view.top + (this.element.querySelector("thead")?.offsetHeight ?? 0);
    if (row.top < top) this.element.scrollTop -= top - row.top;
    else if (row.bottom > view.bottom) this.element.scrollTop += row.bottom - view.bottom + 2;
    // The list itself may be partly out of view, and the focus must never be.
    if (this.hasFocus) this.#buttonOf(this.#current).scrollIntoView({ block: "nearest" });
  }

  /** @param {number} move */
  #buttonOf(move) {
    this.#fill(Math.floor(move / ROWS_A_BLOCK));
    return /** @type {HTMLButtonElement} */ (this.#buttons.get(move));
  }

  /** @param {number} block */
  #fill(block) {
    const first = block * ROWS_A_BLOCK;
    if (block < 0 || block >= this.#blocks.length || this.#buttons.has(first)) return;
    const rows = this.#steps.slice(first, first + ROWS_A_BLOCK).map(({ words, total }, index) => {
      const move = first + index;
      const choice = element("button", { type: "button", tabindex: "-1" }, words);
      this.#buttons.set(move, choice);
      const cells = [String(move), choice, String(total)].map((cell) => element("td", {}, cell));
      return element(
        "tr",
        { "data-move": String(move), "aria-rowindex": String(move + 2) },
        ...cells,
      );
    });
    this.#blocks[block].replaceChildren(...rows);
  }
}
