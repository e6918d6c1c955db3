// The four directions, as keys and as steps between cells.

import { keyOf } from "view/dom.js";

/** @import { Cell, Direction } from "protocol" */

/** @type {Record<string, Direction | undefined>} */
const KEYS = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  w: "up",
  s: "down",
  a: "left",
  d: "right",
};

/** @param {KeyboardEvent} event */
export function directionOfKey(event) {
  return KEYS[keyOf(event)];
}

/**
 * The direction that is nearest to a displacement.
 *
 * @param {number} right
 * @param {number} down
 * @returns {Direction}
 */
export function directionOf(right, down) {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/**
 * @param {Cell} cell
 * @param {Direction} direction
 * @returns {Cell}
 */
export function beside({ row, col }, direction) {
  const [down, right] = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }[direction];
  return { row: row + down, col: col + right };
}

/**
 * What Ctrl-Z and its kin ask for.
 *
 * @param {KeyboardEvent} event
 */
export function historyShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = keyOf(event);
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
