// The Rust code, for the questions that it answers at once.

import { bindings, built } from "app/built.js";

/** @import { Catalogue, Questions, Reply, Subject } from "app/protocol.js" */

export const PUZZLES = ["laurel-creek", "dice-maze", "dungeon-arcade"];
export const NO_FILE = new Uint8Array();

export const module = await compile();
await bindings({ module_or_path: module });

/** @type {Map<string, Catalogue>} */
const catalogues = new Map();

async function compile() {
  const packed = Uint8Array.from(atob(built.wasm), (character) => character.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * @template {keyof Questions} Kind
 * @param {Subject} subject
 * @param {Kind} kind
 * @param {Questions[Kind][0]} details
 */
export function request({ puzzle, text = "", rules = [] }, kind, details) {
  return JSON.stringify({ puzzle, text, rules, ask: { [kind]: details } });
}

/**
 * @template {keyof Questions} Kind
 * @param {Subject} subject
 * @param {Kind} kind
 * @param {Questions[Kind][0]} details
 * @returns {Reply<Questions[Kind][1]>}
 */
export function tryAsking(subject, kind, details) {
  return JSON.parse(bindings.answer(request(subject, kind, details), NO_FILE));
}

/**
 * Asks what cannot be refused.
 *
 * @template {keyof Questions} Kind
 * @param {Subject} subject
 * @param {Kind} kind
 * @param {Questions[Kind][0]} details
 * @returns {Questions[Kind][1]}
 */
export function ask(subject, kind, details) {
  const reply = tryAsking(subject, kind, details);
  if (reply.refusal !== undefined) throw new Error(reply.refusal);
  return reply.ok;
}

/** @param {string} puzzle */
export function catalogueOf(puzzle) {
  const catalogue = catalogues.get(puzzle) ?? ask({ puzzle }, "catalogue", {});
  catalogues.set(puzzle, catalogue);
  return catalogue;
}
