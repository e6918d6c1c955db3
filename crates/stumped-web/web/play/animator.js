// Shows a turn's moves frame by frame, and then the pieces at rest.

import { wantsMotion } from "view/dom.js";

/** @import { Turn } from "protocol" */
/** @import { Board } from "view/board.js" */

const SHAKE = { translate: ["0", "-5px", "5px", "-3px", "0"] };
const SHAKE_MILLISECONDS = 220;

export class Animator {
  #board;
  #pieces;
  #moving;
  #request = 0;

  /**
   * @param {Board} board
   * @param {AbortSignal} lifetime
   */
  constructor(board, lifetime) {
    this.#board = board;
    this.#pieces = board.addGroup();
    this.#moving = board.addGroup();
    lifetime.addEventListener("abort", () => cancelAnimationFrame(this.#request));
  }

  /**
   * Shows a turn. One that is still in motion is cut short, so that quick play never lags.
   *
   * @param {Turn} turn
   */
  show(turn) {
    cancelAnimationFrame(this.#request);
    if (!wantsMotion()) return this.#rest(turn);
    if (turn.isRefused) this.#pieces.animate(SHAKE, SHAKE_MILLISECONDS);
    this.#playClip(turn, 0, performance.now());
  }

  /**
   * @param {Turn} turn
   * @param {number} index
   * @param {number} began
   */
  #playClip(turn, index, began) {
    const clip = turn.clips.at(index);
    if (clip === undefined) return this.#rest(turn);
    if (clip.still !== null) this.#pieces.innerHTML = clip.still;
    this.#board.follow(clip.at);
    const draw = () => {
      const phase = (performance.now() - began) / clip.milliseconds;
      if (!(phase < 1)) return this.#playClip(turn, index + 1, began + clip.milliseconds);
      this.#moving.innerHTML = clip.frames[Math.floor(Math.max(0, phase) * clip.frames.length)];
      this.#request = requestAnimationFrame(draw);
    };
    draw();
  }

  /** @param {Turn} turn */
  #rest(turn) {
    this.#pieces.innerHTML = turn.pieces;
    this.#moving.innerHTML = turn.aids;
    this.#board.follow(turn.at);
  }
}
