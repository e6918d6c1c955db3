// The Rust code, for the questions that it answers at once.

import { bindings, packedWasm } from "app/built.js";

/** @import { Answer, Catalogue, Mode, Opened, Place, Question, Request } from "protocol" */

/**
 * Joins variants that are each `{ kind: contents }` into one table of the contents by kind.
 *
 * @template Enum
 * @typedef {{ [Variant in Enum as keyof Variant]: Variant[keyof Variant] }} ByKind
 */
/** @typedef {ByKind<Question>} Questions */
/** @typedef {ByKind<Answer>} Answers */
/** @typedef {Pick<Request, "puzzle"> & Partial<Pick<Request, "text" | "rules">>} Subject */
/**
 * @template Value
 * @typedef {{ ok: Value, error?: undefined } | { ok?: undefined, error: string }} Reply
 */

/** @typedef {{ place: Place, opened: Opened }} Visit */

/** @type {Mode[]} */
export const MODES = ["play", "edit", "solve", "debug"];
export const NO_FILE = new Uint8Array();

export const module = await WebAssembly.compile(await unpacked(packedWasm).arrayBuffer());
await bindings({ module_or_path: module });

export const PUZZLES = bindings.slugs();

/** @type {Map<string, Catalogue>} */
const catalogues = new Map();

/** @param {string} text Bytes that were compressed with zlib, in Base64. */
export function unpacked(text) {
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
}

/**
 * @template {keyof Questions} Kind
 * @param {Subject} subject
 * @param {Kind} kind
 * @param {Questions[Kind]} details
 */
export function request({ puzzle, text = "", rules = [] }, kind, details) {
  return JSON.stringify({ puzzle, text, rules, question: { [kind]: details } });
}

/**
 * @template {keyof Questions} Kind
 * @param {string} json
 * @param {Kind} kind
 * @returns {Reply<Answers[Kind]>}
 */
export function replyIn(json, kind) {
  const reply = JSON.parse(json);
  return "Err" in reply ? { error: reply.Err } : { ok: reply.Ok[kind] };
}

/**
 * @template {keyof Questions} Kind
 * @param {Subject} subject
 * @param {Kind} kind
 * @param {Questions[Kind]} details
 * @returns {Reply<Answers[Kind]>}
 */
export function tryAsking(subject, kind, details) {
  return replyIn(bindings.answer(request(subject, kind, details), NO_FILE), kind);
}

/**
 * Asks what cannot be refused.
 *
 * @template {keyof Questions} Kind
 * @param {Subject} subject
 * @param {Kind} kind
 * @param {Questions[Kind]} details
 * @returns {Answers[Kind]}
 */
export function ask(subject, kind, details) {
  const reply = tryAsking(subject, kind, details);
  if (reply.error !== undefined) throw new Error(reply.error);
  return reply.ok;
}

/** @param {string} puzzle */
export function catalogueOf(puzzle) {
  const catalogue = catalogues.get(puzzle) ?? ask({ puzzle }, "catalogue", {});
  catalogues.set(puzzle, catalogue);
  return catalogue;
}

/**
 * A place, with its text as the Rust code writes it, and its puzzle.
 *
 * @param {Place} place
 * @returns {Reply<Visit>}
 */
export function visitTo(place) {
  const reply = tryAsking(place, "open", {});
  if (reply.error !== undefined) return reply;
  return { ok: { place: { ...place, text: reply.ok.text }, opened: reply.ok } };
}

/**
 * The rules that a puzzle has unless others are chosen.
 *
 * @param {{ puzzle: string, text: string }} subject
 */
export function usualRules({ puzzle, text }) {
  return tryAsking({ puzzle, text }, "open", {}).ok?.usualRules ?? [];
}

/** @param {Visit} visit */
export function hasUsualRules({ place, opened }) {
  return place.rules.toSorted().join() === opened.usualRules.toSorted().join();
}

/**
 * The visit that a link's fragment names.
 *
 * @param {string} fragment
 */
export function visitOf(fragment) {
  // A link names its own puzzle, so any may be asked.
  const place = tryAsking({ puzzle: PUZZLES[0] }, "readLink", { fragment });
  return place.error === undefined ? visitTo(place.ok) : place;
}
