// The draft of one puzzle, and its earlier and later versions, which undo and redo go through.

import { tryAsking } from "app/engine.js";
import { readRecord, writeRecord } from "app/storage.js";

const MOST_VERSIONS = 500;
/** The versions that are stored are the draft, and as many before it as fit in this. */
const MOST_STORED_CHARACTERS = 200_000;

export class Drafts {
  #puzzle;
  /** @type {string[]} */
  #versions;
  #index;

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    const stored = readRecord(`draft/${puzzle}`).versions;
    this.#versions = Array.isArray(stored) ? stored.map(String) : [];
    this.#index = this.#versions.length - 1;
    if (!this.#isReadable(this.#index)) this.#versions = [];
    this.#index = this.#versions.length - 1;
  }

  /** @returns {string | undefined} */
  get current() {
    return this.#versions[this.#index];
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index + 1 < this.#versions.length;
  }

  /**
   * Makes `text` the draft. The one before it can be gone back to.
   *
   * @param {string} text
   */
  add(text) {
    if (text === this.current) return;
    this.#versions = [...this.#versions.slice(0, this.#index + 1), text].slice(-MOST_VERSIONS);
    this.#index = this.#versions.length - 1;
    this.#store();
  }

  /** @param {1 | -1} way Redo, or undo. */
  step(way) {
    if (this.#isReadable(this.#index + way)) this.#index += way;
    this.#store();
  }

  /** @param {number} index */
  #isReadable(index) {
    const text = this.#versions[index];
    return (
      text !== undefined &&
      tryAsking({ puzzle: this.#puzzle, text }, "contestText", {}).ok !== undefined
    );
  }

  #store() {
    let first = this.#index;
    let room = MOST_STORED_CHARACTERS;
    while (first > 0 && (room -= this.#versions[first - 1].length) > 0) first -= 1;
    writeRecord(`draft/${this.#puzzle}`, {
      versions: this.#versions.slice(first, this.#index + 1),
    });
  }
}
