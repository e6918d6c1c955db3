// The player's way through a puzzle's levels.

import { ask, catalogueOf } from "app/engine.js";
import { notify } from "app/notices.js";
import { readText, writeText } from "app/storage.js";
import { element } from "view/dom.js";

/** @import { LevelWin, Place } from "app/protocol.js" */

const MOST_STARS = 3;

/** Each puzzle's progress on this page, in case what is stored cannot be added to. @type {Map<string, string>} */
const kept = new Map();

/**
 * The progress so far, after any new `win` has been saved.
 *
 * @param {string} puzzle
 * @param {LevelWin | null} win
 */
export function progressOf(puzzle, win = null) {
  const key = `progress/${puzzle}`;
  const progress = ask({ puzzle }, "progress", {
    saved: readText(key),
    kept: kept.get(puzzle) ?? null,
    win,
  });
  kept.set(puzzle, progress.text);
  if (win === null) return progress;
  if (progress.trouble === null) writeText(key, progress.text);
  else
    notify(
      "progress",
      `This win is not saved, as the saved progress cannot be read: ${progress.trouble}.`,
    );
  return progress;
}

/**
 * @param {string} puzzle
 * @param {number} index
 * @returns {Place}
 */
export function levelPlace(puzzle, index) {
  return { puzzle, mode: "play", text: catalogueOf(puzzle).levels[index].text, rules: [] };
}

/** @param {number} count */
export function stars(count) {
  const label = `${count} of ${MOST_STARS} stars`;
  const marks = "★".repeat(count) + "☆".repeat(MOST_STARS - count);
  return element("span", { class: "stars", role: "img", "aria-label": label }, marks);
}
