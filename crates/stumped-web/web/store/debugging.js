// Where each puzzle's debugging stands: that with our tests, and that with the user's own input.

import { readRecord, writeRecord } from "app/store/storage.js";

/**
 * @typedef {object} Kept
 * @property {"tests" | "own"} shown
 * @property {unknown} tests The Rust code reads this and the next.
 * @property {unknown} own
 */

/** @param {string} puzzle */
export function debuggingKey(puzzle) {
  return `debugging/${puzzle}`;
}

/**
 * @param {string} puzzle
 * @returns {Kept}
 */
export function readDebugging(puzzle) {
  const { shown, tests = null, own = null } = readRecord(debuggingKey(puzzle));
  return { shown: shown === "own" ? "own" : "tests", tests, own };
}

/**
 * @param {string} puzzle
 * @param {Partial<Kept>} changes
 */
export function updateDebugging(puzzle, changes) {
  writeRecord(debuggingKey(puzzle), { ...readDebugging(puzzle), ...changes });
}
