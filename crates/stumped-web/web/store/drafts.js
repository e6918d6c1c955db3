// A record for each draft, with its name and the versions of it that undo and redo go through.

import { tryAsking, usualRules } from "app/engine.js";
import { keysAfter, readRecord, remove, writeRecord } from "app/store/storage.js";

/** @import { Place } from "protocol" */

const MOST_VERSIONS = 500;
/** For one draft's versions. Browsers store about five million in all. */
const MOST_CHARACTERS = 150_000;

/**
 * @typedef {object} Draft
 * @property {string} puzzle
 * @property {string} id
 * @property {string} name
 * @property {string[]} versions Oldest first.
 * @property {number} index Which of them it now is.
 * @property {number} time When it was last changed.
 * @property {string[]} [rules] Without these it has the usual ones.
 * @property {string} [follows] The id of the draft that was cleared to begin it.
 */

/** @param {{ puzzle: string, id: string }} draft */
export function draftKey({ puzzle, id }) {
  return `draft/${puzzle}/${id}`;
}

/** @param {Draft} draft */
export function textOf({ versions, index }) {
  return versions[index];
}

/**
 * @param {Draft} draft
 * @returns {Place}
 */
export function placeOf(draft) {
  const subject = { puzzle: draft.puzzle, text: textOf(draft) };
  return { ...subject, mode: "edit", rules: draft.rules ?? usualRules(subject) };
}

/**
 * @param {string} puzzle
 * @param {string} id
 * @returns {Draft | undefined}
 */
export function readDraft(puzzle, id) {
  const { name, versions, index, time, rules, follows } = readRecord(draftKey({ puzzle, id }));
  const draft = {
    puzzle,
    id,
    name: String(name),
    versions: texts(versions),
    index: Number(index),
    time: Number(time),
    rules: rules === undefined ? undefined : texts(rules),
    follows: typeof follows === "string" ? follows : undefined,
  };
  return isReadable(draft) ? draft : undefined;
}

/**
 * A puzzle's drafts, the latest first.
 *
 * @param {string} puzzle
 */
export function draftsOf(puzzle) {
  const drafts = keysAfter(`draft/${puzzle}/`).flatMap((id) => readDraft(puzzle, id) ?? []);
  return drafts.sort((a, b) => b.time - a.time);
}

/**
 * A draft that has yet to be saved.
 *
 * @param {Pick<Draft, "puzzle" | "rules"> & { text: string }} subject
 * @returns {Draft}
 */
export function newDraft({ puzzle, text, rules }) {
  const numbers = draftsOf(puzzle).map(({ name }) => Number(/^Draft (\d+)$/.exec(name)?.[1] ?? 0));
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const name = `Draft ${Math.max(0, ...numbers) + 1}`;
  return { puzzle, id, name, versions: [text], index: 0, time: Date.now(), rules };
}

/**
 * Returns whether it was stored.
 *
 * @param {Draft} draft
 */
export function saveDraft(draft) {
  const { name, versions, index, time, rules, follows } = draft;
  return writeRecord(draftKey(draft), { name, versions, index, time, rules, follows });
}

/** @param {Draft} draft */
export function removeDraft(draft) {
  remove(draftKey(draft));
}

/**
 * The draft with a new version, in place of any that were undone.
 *
 * @param {Draft} draft
 * @param {string} text
 * @returns {Draft}
 */
export function changed(draft, text) {
  const versions = [...draft.versions.slice(0, draft.index + 1), text].slice(-MOST_VERSIONS);
  let characters = versions.join("").length;
  while (versions.length > 2 && characters > MOST_CHARACTERS) {
    characters -= versions[0].length;
    versions.shift();
  }
  return { ...draft, versions, index: versions.length - 1, time: Date.now() };
}

/**
 * The draft after a redo or an undo, if there is one to make.
 *
 * @param {Draft} draft
 * @param {1 | -1} way
 */
export function stepped(draft, way) {
  const after = { ...draft, index: draft.index + way, time: Date.now() };
  return isReadable(after) ? after : undefined;
}

/** @param {Draft} draft */
export function isReadable(draft) {
  const text = textOf(draft);
  return text !== undefined && tryAsking({ ...draft, text }, "contestText", {}).ok !== undefined;
}

/** @param {unknown} stored */
export function texts(stored) {
  return Array.isArray(stored) ? stored.map(String) : [];
}
