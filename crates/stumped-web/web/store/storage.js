// The one owner of what is kept between visits. Where the browser refuses to store something, it is
// kept until the page closes. Nothing is cached, since another tab may write at any time.

import { isShown, notify, withdraw } from "app/notices.js";

/** The format of the records. Progress has a version of its own. */
const VERSION = 2;
const PREFIX = "stumped/";
/** The keys of what is worth troubling the user for. */
const PRECIOUS = /^(draft|progress)\//;

const REFUSED =
  "This browser is not saving your progress or your drafts. A link still holds a puzzle.";
const FULL =
  "This browser's storage is full, so your latest work is not saved. Delete some drafts or puzzles.";
const LATER = "A later version of Stumped has saved here, so this one does not save over it.";

/** What is not stored. @type {Map<string, string>} */
const unstored = new Map();
/** The keys of those that storage had no room for. @type {Set<string>} */
const waiting = new Set();
let warning = "";
let hasAskedToLast = false;

/** @param {string} key */
export function readText(key) {
  return unstored.get(key) ?? storedText(key);
}

/**
 * Returns whether it was stored.
 *
 * @param {string} key
 * @param {string} text
 */
export function writeText(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    unstored.set(key, text);
    waiting.add(key);
    warn(isFull ? FULL : REFUSED);
    return false;
  }
  forget(key);
  if (PRECIOUS.test(key)) askToLast();
  return true;
}

/** A browser may delete a site's storage unless it has agreed not to. Some put the question to the user. */
function askToLast() {
  if (!hasAskedToLast) navigator.storage?.persist?.().catch(() => {});
  hasAskedToLast = true;
}

/**
 * The fields of a record, which may be anything. There are none if it cannot be read.
 *
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function readRecord(key, version = VERSION) {
  return recordIn(readText(key), version);
}

/**
 * The same, from a record's text.
 *
 * @param {string | null} text
 * @returns {Record<string, unknown>}
 */
export function recordIn(text, version = VERSION) {
  const record = parsed(text);
  return record.version === version ? record : {};
}

/**
 * Returns whether it was stored. One that `isFleeting` is kept only until the page closes.
 *
 * @param {string} key
 * @param {Record<string, unknown>} fields
 */
export function writeRecord(key, fields, { isFleeting = false } = {}) {
  const text = JSON.stringify({ ...fields, version: VERSION });
  const isOfLaterVersion = Number(parsed(storedText(key)).version) > VERSION;
  if (!isOfLaterVersion && !isFleeting) return writeText(key, text);
  unstored.set(key, text);
  if (isOfLaterVersion) warn(LATER);
  return false;
}

/**
 * Removes a record, and gives its room to any that are waiting.
 *
 * @param {string} key
 */
export function remove(key) {
  forget(key);
  if (storedText(key) !== null) localStorage.removeItem(PREFIX + key);
  for (const other of [...waiting]) writeText(other, unstored.get(other) ?? "");
}

/**
 * What follows `start` in each key that begins with it.
 *
 * @param {string} start
 */
export function keysAfter(start) {
  const keys = new Set([...storedKeys(), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/**
 * Calls `listener` with the key of each record that another tab changes.
 *
 * @param {(key: string) => void} listener
 * @param {AbortSignal} signal
 */
export function watch(listener, signal) {
  /** @param {StorageEvent} event */
  const tell = ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    if (!waiting.has(key.slice(PREFIX.length))) unstored.delete(key.slice(PREFIX.length));
    listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", tell, { signal });
}

/** @param {string} key */
function forget(key) {
  unstored.delete(key);
  if (waiting.delete(key) && waiting.size === 0) {
    withdraw("storage");
    warning = "";
  }
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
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
  // Work is at risk for as long as storage is full, so that is said again each time.
  if (words !== warning || (words === FULL && !isShown("storage"))) notify("storage", words);
  warning = words;
}
