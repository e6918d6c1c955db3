// What is kept between visits. Where the browser refuses that, it is kept until the page closes.

import { notify } from "app/notices.js";

/** The format of the records. Progress has a version of its own. */
const VERSION = 1;
const PREFIX = "stumped/";

/** What could not be stored. @type {Map<string, string>} */
const unstored = new Map();
let hasWarned = false;

/** @param {string} key */
export function readText(key) {
  return unstored.get(key) ?? storedText(key);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeText(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
    warn("This browser is not saving your progress or your draft. A link still holds a puzzle.");
  }
}

/**
 * The fields of a record, which may be anything. There are none if it cannot be read.
 *
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function readRecord(key) {
  const record = parsed(readText(key));
  return record.version === VERSION ? record : {};
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} fields
 */
export function writeRecord(key, fields) {
  const text = JSON.stringify({ version: VERSION, ...fields });
  if (Number(parsed(storedText(key)).version) > VERSION) {
    unstored.set(key, text);
    warn(
      "A later version of Stumped has saved here, so this one does not save your place or draft.",
    );
  } else {
    writeText(key, text);
  }
}

/** @param {string} key */
function storedText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string | null} text
 * @returns {Record<string, unknown>}
 */
function parsed(text) {
  try {
    return Object(JSON.parse(text ?? "null"));
  } catch {
    return {};
  }
}

/** @param {string} words */
function warn(words) {
  if (!hasWarned) notify("storage", words);
  hasWarned = true;
}
