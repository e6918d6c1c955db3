// The draft of one puzzle, the versions of it that undo and redo go through, and earlier drafts.
// Storage is read again before each change, since another tab may have written there.

import { tryAsking } from "app/engine.js";
import { readRecord, writeRecord } from "app/storage.js";

const MOST_VERSIONS = 500;
const MOST_EARLIER_DRAFTS = 20;
/** For the versions, and again for the earlier drafts. Browsers store about five million in all. */
const MOST_CHARACTERS = 500_000;

export class Drafts {
  #puzzle;
  /** Oldest first. @type {string[]} */
  #versions = [];
  /** Which of them is the draft. */
  #index = -1;
  /** Oldest first. @type {string[]} */
  #earlier = [];

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.reload();
  }

  /** @returns {string | undefined} */
  get current() {
    return this.#versions[this.#index];
  }

  /** The draft and those before it, newest first. */
  get all() {
    const earlier = this.#earlier.filter((text) => text !== this.current).reverse();
    return this.current === undefined ? earlier : [this.current, ...earlier];
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index + 1 < this.#versions.length;
  }

  reload() {
    const stored = readRecord(`draft/${this.#puzzle}`);
    this.#earlier = texts(stored.earlier);
    this.#versions = texts(stored.versions);
    this.#index = Number(stored.index);
    if (!this.#isReadable(this.#index)) {
      this.#versions = [];
      this.#index = -1;
    }
  }

  /**
   * Notes a change. If `before` is not the draft, the draft is set aside and a new one begins.
   *
   * @param {string} before
   * @param {string} after
   */
  change(before, after) {
    this.reload();
    if (before !== this.current) {
      this.#addToEarlier();
      this.#earlier = this.#earlier.filter((text) => text !== before);
      this.#versions = [before];
      this.#index = 0;
    }
    this.#versions = [...this.#versions.slice(0, this.#index + 1), after];
    this.#versions = newest(this.#versions, MOST_VERSIONS);
    this.#index = this.#versions.length - 1;
    this.#store();
  }

  /** Keeps the draft, as it is now, among the earlier ones. */
  setAside() {
    this.reload();
    this.#addToEarlier();
    this.#store();
  }

  /** @param {1 | -1} way Redo, or undo. */
  step(way) {
    if (!this.#isReadable(this.#index + way)) return;
    this.#index += way;
    this.#store();
  }

  #addToEarlier() {
    const { current } = this;
    if (current === undefined) return;
    const others = this.#earlier.filter((text) => text !== current);
    this.#earlier = newest([...others, current], MOST_EARLIER_DRAFTS);
  }

  /** @param {number} index */
  #isReadable(index) {
    const text = this.#versions[index];
    if (text === undefined) return false;
    return tryAsking({ puzzle: this.#puzzle, text }, "contestText", {}).ok !== undefined;
  }

  #store() {
    writeRecord(`draft/${this.#puzzle}`, {
      versions: this.#versions,
      index: this.#index,
      earlier: this.#earlier,
    });
  }
}

/** @param {unknown} stored */
function texts(stored) {
  return Array.isArray(stored) ? stored.map(String) : [];
}

/**
 * As many of the last texts as there is room for, but at least two and at most `most`.
 *
 * @param {string[]} all
 * @param {number} most
 */
function newest(all, most) {
  const kept = all.slice(-most);
  let characters = kept.reduce((sum, text) => sum + text.length, 0);
  while (kept.length > 2 && characters > MOST_CHARACTERS) {
    characters -= kept[0].length;
    kept.shift();
  }
  return kept;
}
