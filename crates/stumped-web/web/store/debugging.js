// Where each puzzle's debugging stands: that with our tests, and that with the user's own input.

import { readRecord, writeRecord } from "app/store/storage.js";

/**
 * @typedef {object} Kept
 * @property {"tests" | "own"} shown
 * @property {unknown} tests The Rust code reads this and the next.
 * @property {unknown} own
 * @property {string} testsOutput What is in the box for the output. It is empty if that was too long to store.
 * @property {string} ownOutput
 * @property {boolean} forgives Whether spaces and blank lines are forgiven.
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
  const record = readRecord(debuggingKey(puzzle));
  const { shown, tests = null, own = null, testsOutput = "", ownOutput = "", forgives } = record;
  return {
    shown: shown === "own" ? "own" : "tests",
    tests,
    own,
    testsOutput: String(testsOutput),
    ownOutput: String(ownOutput),
    forgives: forgives === true,
  };
}

/**
 * @param {string} puzzle
 * @param {Partial<Kept>} changes
 */
export function updateDebugging(puzzle, changes) {
  writeRecord(debuggingKey(puzzle), { ...readDebugging(puzzle), ...changes });
}
