// Turns the pointer and the keyboard's cursor into strokes on the board.

import { beside, directionOf, directionOfKey } from "app/directions.js";
import { clamp, svgElement } from "view/dom.js";

/** @import { Background, Cell, Touch } from "protocol" */
/** @import { Board } from "view/board.js" */

/**
 * @typedef {object} Canvas
 * @property {(touches: Touch[]) => void} paint
 * @property {() => void} finish The stroke has ended.
 * @property {(at: Cell) => void} describe The cursor has come to a cell.
 */

export class Brush {
  #board;
  #canvas;
  #cursor = svgElement("rect", { class: "cursor", rx: "12" });
  /** @type {Cell} */
  #at = { row: 0, col: 0 };
  #size = { rows: 1, cols: 1, cell: 1 };

  /**
   * @param {Board} board
   * @param {Canvas} canvas
   */
  constructor(board, canvas) {
    this.#board = board;
    this.#canvas = canvas;
    board.addGroup().append(this.#cursor);
    this.#listenToPointer();
  }

  /** @param {Background} background */
  fitTo(background) {
    this.#size = background;
    this.#cursor.setAttribute("width", String(background.cell));
    this.#cursor.setAttribute("height", String(background.cell));
    this.#moveTo(this.#at);
  }

  /**
   * Acts on a key that the board has, and returns whether it was one of the cursor's.
   *
   * @param {KeyboardEvent} event
   */
  press(event) {
    const direction = directionOfKey(event);
    const paints = event.key === " " || event.key === "Enter";
    if (direction === undefined && !paints) return false;
    this.#board.element.classList.add("by-keys");
    if (direction !== undefined) this.#moveTo(beside(this.#at, direction));
    this.#canvas.describe(this.#at);
    if (paints || event.shiftKey) {
      this.#canvas.paint([{ at: this.#at, heading: direction ?? null }]);
      this.#canvas.finish();
    }
    this.#board.follow(this.#at);
    return true;
  }

  /** @param {Cell} cell */
  #moveTo({ row, col }) {
    const { rows, cols, cell } = this.#size;
    this.#at = {
      row: clamp(row, 0, rows - 1),
      col: clamp(col, 0, cols - 1),
    };
    this.#cursor.setAttribute("x", String(this.#at.col * cell));
    this.#cursor.setAttribute("y", String(this.#at.row * cell));
  }

  /**
   * Paints every cell on the way, since a quick pointer skips some.
   *
   * @param {Cell} target
   */
  #dragTo(target) {
    const touches = [];
    while (target.row !== this.#at.row || target.col !== this.#at.col) {
      const direction = directionOf(target.col - this.#at.col, target.row - this.#at.row);
      this.#at = beside(this.#at, direction);
      touches.push({ at: this.#at, heading: direction });
    }
    if (touches.length > 0) this.#canvas.paint(touches);
    this.#moveTo(target);
  }

  /** @param {PointerEvent} event */
  #dab(event) {
    const cell = this.#board.cellAt(event);
    if (cell === null) return false;
    this.#board.element.classList.remove("by-keys");
    this.#moveTo(cell);
    this.#canvas.paint([{ at: cell, heading: null }]);
    return true;
  }

  #listenToPointer() {
    const surface = this.#board.surface;
    /** A finger on a board that scrolls may mean to scroll it, so it paints only as it lifts. @type {"up" | "dragging" | "waiting"} */
    let state = "up";
    surface.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      surface.setPointerCapture(event.pointerId);
      if (event.pointerType === "touch" && this.#board.isCropped) state = "waiting";
      else state = this.#dab(event) ? "dragging" : "up";
    });
    surface.addEventListener("pointermove", (event) => {
      const cell = state === "dragging" && event.isPrimary ? this.#board.cellAt(event) : null;
      if (cell !== null) this.#dragTo(cell);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      surface.addEventListener(type, (event) => {
        if (state === "waiting" && type === "pointerup") this.#dab(event);
        if (state !== "up") this.#canvas.finish();
        state = "up";
      });
    }
  }
}
