// Where the user last was: in all, and in each puzzle and mode.

import { readRecord, writeRecord } from "app/store/storage.js";

/** @import { Mode, Place } from "protocol" */

/** This tab's own latest visits, which come before those that another tab has stored. @type {Map<string, Record<string, unknown>>} */
const ownVisits = new Map();

/** @param {{ puzzle: string, mode: Mode }} place */
export function visitKey({ puzzle, mode }) {
  return `visit/${puzzle}/${mode}`;
}

/**
 * The link that was last open for a puzzle and mode, or else for any. It may be no link at all.
 *
 * @param {{ puzzle: string, mode: Mode }} [place]
 */
export function lastLink(place) {
  const key = place === undefined ? "last" : visitKey(place);
  return String((ownVisits.get(key) ?? readRecord(key)).link);
}

/**
 * @param {Place} place
 * @param {string} link Its link.
 * @param {unknown} state The move that is shown, or the draft that is open. A game has a record of
 *   its own.
 */
export function remember(place, link, state) {
  const visit = { link, state: place.mode === "play" ? null : state };
  ownVisits.set(visitKey(place), visit);
  // A record of version 1 is still there only if there was no room to migrate its game.
  if (readRecord(visitKey(place), 1).link !== undefined) return;
  writeRecord(visitKey(place), visit);
  writeRecord("last", { link });
}

/**
 * @param {Place} place
 * @param {string} link Its link.
 */
export function recall(place, link) {
  const stored = ownVisits.get(visitKey(place)) ?? readRecord(visitKey(place));
  return stored.link === link ? stored.state : null;
}
