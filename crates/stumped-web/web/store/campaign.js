// The player's way through a puzzle's levels.

import { ask, catalogueOf } from "app/engine.js";
import { notify } from "app/notices.js";
import { readText, writeText } from "app/store/storage.js";

/** @import { LevelWin, Place, Progress } from "protocol" */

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
  const saved = readText(key);
  const isFirstLook = !kept.has(puzzle);
  const progress = ask({ puzzle }, "progress", { saved, kept: kept.get(puzzle) ?? null, win });
  kept.set(puzzle, progress.text);
  const subject = `The saved progress in ${catalogueOf(puzzle).title} cannot be read`;
  if (progress.isDamaged) {
    writeText(`${key}/damaged`, saved ?? "");
    writeText(key, progress.text);
    notify("progress", `${subject}: ${progress.trouble}. It is set aside, and begun again.`);
  } else if (progress.trouble === null) {
    if (win !== null) writeText(key, progress.text);
  } else if (isFirstLook || win !== null) {
    notify("progress", `${subject}, so wins are not saved: ${progress.trouble}.`);
  }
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

/**
 * The best win on each level of the campaign itself, without the classic ones.
 *
 * @param {string} puzzle
 * @param {Progress} progress
 */
export function campaignResults(puzzle, { results }) {
  return results.filter((_, index) => !catalogueOf(puzzle).levels[index].isClassic);
}
