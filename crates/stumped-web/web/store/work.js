// All of the user's work as one file. Opening such a file adds to what is stored, and loses nothing.

import { PUZZLES, ask } from "app/engine.js";
import { progressOf } from "app/store/campaign.js";
import { draftKey, newDraft, texts } from "app/store/drafts.js";
import {
  keysAfter,
  readRecord,
  readText,
  recordIn,
  writeRecord,
  writeText,
} from "app/store/storage.js";

const FORMAT = "stumped-work";
const VERSION = 1;
const OPENING = /^\s*\{\s*"format"\s*:\s*"stumped-work"/;
const OPENING_BYTES = 100;

/** How each kind of record is added. Each gives whether the result was stored. */
const KINDS = { progress: addProgress, draft: addDraft, game: addGame, debugging: addIfAbsent };

/** The text of the file. */
export function allWork() {
  // Wins that storage has refused are still known to this page.
  const wins = PUZZLES.map((puzzle) => [`progress/${puzzle}`, progressOf(puzzle).text]);
  const keys = keysAfter("").filter((key) => Object.hasOwn(KINDS, key.split("/")[0]));
  const records = Object.fromEntries([...keys.map((key) => [key, readText(key)]), ...wins]);
  return JSON.stringify({ format: FORMAT, version: VERSION, records });
}

/** @param {Blob} file */
export async function isWork(file) {
  return OPENING.test(
    await file
      .slice(0, OPENING_BYTES)
      .text()
      .catch(() => ""),
  );
}

/**
 * Adds a file's work to what is stored, and says how that went.
 *
 * @param {string} text
 */
export function addWork(text) {
  /** @type {{ version?: unknown, records?: unknown }} */
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "That file of work is damaged, or was cut short. Nothing was changed.";
  }
  if (file.version !== VERSION) {
    return `That file is in format ${file.version}, and this version of Stumped reads format ${VERSION}.`;
  }
  const results = Object.entries(Object(file.records)).map(([key, record]) => {
    const [kind, puzzle] = key.split("/");
    const add = Object.entries(KINDS).find(([name]) => name === kind)?.[1];
    const isStored = PUZZLES.includes(puzzle) && add?.(key, String(record), puzzle) === true;
    return { kind, isStored };
  });
  /** @param {string} noun */
  const counted = (noun) => {
    const { length } = results.filter(({ kind, isStored }) => kind === noun && isStored);
    return `${length} ${noun}${length === 1 ? "" : "s"}`;
  };
  const failed = results.filter(({ isStored }) => !isStored).length;
  const rest =
    failed === 0 ? "" : ` Of its records, ${failed} could not be read or stored, so keep the file.`;
  return `Opened ${counted("draft")} and ${counted("game")} from the file, with any wins.${rest}`;
}

/**
 * The better win on each level is kept.
 *
 * @param {string} key
 * @param {string} text
 * @param {string} puzzle
 */
function addProgress(key, text, puzzle) {
  if (key !== `progress/${puzzle}`) return addIfAbsent(key, text);
  const ours = progressOf(puzzle);
  const both = ask({ puzzle }, "progress", { saved: text, kept: ours.text, win: null });
  return ours.trouble === null && both.trouble === null && writeText(key, both.text);
}

/**
 * The later of two copies of a draft is kept, if it has come from the earlier. If not, both are.
 *
 * @param {string} key
 * @param {string} text
 * @param {string} puzzle
 */
function addDraft(key, text, puzzle) {
  const theirs = recordIn(text);
  if (readText(key) === null || theirs.version === undefined) return addIfAbsent(key, text);
  /** @param {Record<string, unknown>} draft */
  const contents = ({ versions, index }) => Object(versions)[Number(index)];
  const [earlier, later] = byTime(theirs, readRecord(key));
  if (texts(later.versions).includes(contents(earlier))) return writeRecord(key, later);
  const drafts = keysAfter(`draft/${puzzle}/`).map((id) => readRecord(draftKey({ puzzle, id })));
  if (drafts.some((draft) => contents(draft) === contents(theirs))) return true;
  const copy = newDraft({ puzzle, text: "" });
  return writeRecord(draftKey(copy), { ...theirs, name: `${theirs.name}, from the file` });
}

/**
 * The later game is kept, with the better of the two wins.
 *
 * @param {string} key
 * @param {string} text
 */
function addGame(key, text) {
  const theirs = recordIn(text);
  if (theirs.version === undefined) return false;
  const games = byTime(readRecord(key), theirs);
  const wins = games.flatMap(({ best }) => (typeof best === "number" ? [best] : []));
  const best = wins.length === 0 ? undefined : Math.min(...wins);
  return writeRecord(key, { ...games[0], ...games[1], best });
}

/** @param {Record<string, unknown>[]} records */
function byTime(...records) {
  return records.sort((a, b) => Number(a.time ?? 0) - Number(b.time ?? 0));
}

/**
 * @param {string} key
 * @param {string} text
 */
function addIfAbsent(key, text) {
  return readText(key) === null ? writeText(key, text) : true;
}
