// The arrows and pieces of a route. Only those that are seen at the present move are in the page,
// so a step costs the same on a route of any length.

import { svgElement, wantsMotion } from "view/dom.js";

/** @import { Board } from "view/board.js" */
/** @import { Cell, Replay } from "protocol" */
/** @typedef {ReturnType<typeof unpacked>} Layer */

export class Layers {
  #replay;
  #layers;
  /** A group for each depth: the arrows, the pieces, and the player. */
  #groups;
  /** @type {Map<Layer, SVGGElement>} */
  #shown = new Map();

  /**
   * @param {Board} board
   * @param {Replay} replay
   */
  constructor(board, replay) {
    this.#replay = replay;
    this.#layers = replay.layers.map(unpacked);
    this.#groups = [board.addGroup(), board.addGroup(), board.addGroup()];
  }

  /** @param {number} move */
  show(move) {
    for (const [layer, drawn] of this.#shown) {
      if (isSeen(layer, move)) continue;
      drawn.remove();
      this.#shown.delete(layer);
    }
    for (const layer of this.#layers) {
      if (isSeen(layer, move) && !this.#shown.has(layer)) this.#add(layer);
    }
  }

  /**
   * Brings the player, who is already shown at `to`, over from where they were.
   *
   * @param {Cell} from
   * @param {Cell} to
   * @param {number} milliseconds
   */
  glide(from, to, milliseconds) {
    if (!wantsMotion()) return;
    const cell = this.#replay.background.cell;
    const away = `translate(${(from.col - to.col) * cell}px, ${(from.row - to.row) * cell}px)`;
    const timing = { duration: milliseconds, easing: "ease-out" };
    this.#groups.at(-1)?.animate({ transform: [away, "none"] }, timing);
  }

  /** @param {Layer} layer */
  #add(layer) {
    const { depth, drawing, row, col } = layer;
    const cell = this.#replay.background.cell;
    const drawn = svgElement("g", { transform: `translate(${col * cell} ${row * cell})` });
    drawn.innerHTML = this.#replay.drawings[drawing];
    this.#groups[depth].append(drawn);
    this.#shown.set(layer, drawn);
  }
}

/** @param {Replay["layers"][number]} layer */
function unpacked([firstMove, lastMove, depth, drawing, row, col]) {
  return { firstMove, lastMove, depth, drawing, row, col };
}

/**
 * @param {Layer} layer
 * @param {number} move
 */
function isSeen({ firstMove, lastMove }, move) {
  return firstMove <= move && move <= lastMove;
}
