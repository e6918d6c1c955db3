// What has been done at each place: a game's record, or the move that is shown. It is kept for every
// place while the page is open, and stored for the latest of each puzzle and mode.

import { tryAsking } from "app/engine.js";
import { readRecord, writeRecord } from "app/storage.js";

/** @import { Mode, Place } from "protocol" */

/** By link. The browser's history may lag behind these. @type {Map<string, unknown>} */
const states = new Map();
/** The links of games that have yet to be told that their solution was seen. @type {Set<string>} */
const givenAway = new Set();

/** @param {{ puzzle: string, mode: Mode }} place */
function storageKey({ puzzle, mode }) {
  return `visit/${puzzle}/${mode}`;
}

/**
 * The link that was last open for a puzzle and mode, or else for any. It may be no link at all.
 *
 * @param {{ puzzle: string, mode: Mode }} [place]
 */
export function lastLink(place) {
  return String(readRecord(place === undefined ? "last" : storageKey(place)).link);
}

/**
 * @param {Place} place
 * @param {string} link Its link.
 * @param {unknown} state
 */
export function remember(place, link, state) {
  if (state === null) states.delete(link);
  else states.set(link, state);
  writeRecord(storageKey(place), { link, state });
  writeRecord("last", { link });
}

/**
 * What was last done at a place: on this page, or else as the history or storage has it.
 *
 * @param {Place} place
 * @param {string} link Its link.
 * @param {unknown} [inHistory]
 */
export function recall(place, link, inHistory) {
  const stored = readRecord(storageKey(place));
  const inStorage = stored.link === link ? stored.state : null;
  const state = states.get(link) ?? inHistory ?? inStorage ?? null;
  if (!givenAway.delete(link)) return state;
  const turn = tryAsking(place, "play", { record: state, best: null, action: "peek" });
  return turn.ok?.record ?? null;
}

/** @param {string} link That of a game. */
export function noteSolutionSeen(link) {
  givenAway.add(link);
}
