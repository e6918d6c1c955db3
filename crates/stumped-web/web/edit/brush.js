// Turns the pointer and the keyboard's cursor into strokes on the board.

import { beside, directionOf, directionOfKey } from "app/directions.js";
import { clamp, svgElement } from "view/dom.js";

/** @import { Background, Cell, Touch } from "protocol" */
/** @import { Settings } from "app/edit/settings.js" */
/** @import { Board } from "view/board.js" */

/**
 * @typedef {object} Canvas
 * @property {Pick<Settings, "isBeingTyped" | "commit">} fields
 * @property {(touches: Touch[]) => void} paint
 * @property {() => void} finish The stroke has ended.
 * @property {() => void} abandon What was painted of the stroke is to be taken back.
 * @property {(at: Cell) => void} describe The cursor has come to a cell.
 */

export class Brush {
  #board;
  #canvas;
  #cursor = svgElement("rect", { class: "cursor unprinted", rx: "12" });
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

  /** @param {Cell} cell */
  #dab(cell) {
    this.#board.element.classList.remove("by-keys");
    this.#moveTo(cell);
    this.#canvas.paint([{ at: cell, heading: null }]);
  }

  /**
   * A finger may have come to scroll or to pinch. So it paints only once it lifts or drags, and a
   * second finger takes its stroke back.
   */
  #listenToPointer() {
    const surface = this.#board.surface;
    /** @type {{ first: Cell, hasBegun: boolean, mayDrag: boolean } | undefined} */
    let stroke;
    const begin = () => {
      if (stroke === undefined || stroke.hasBegun) return;
      stroke.hasBegun = true;
      this.#dab(stroke.first);
    };
    const abandon = () => {
      if (stroke?.hasBegun) this.#canvas.abandon();
      stroke = undefined;
    };
    surface.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) return abandon();
      const first = this.#board.cellAt(event);
      if (event.button !== 0 || first === null) return;
      // What was typed comes first. That may move the board under the pointer, so no drag follows.
      const mayDrag = !this.#canvas.fields.isBeingTyped;
      if (!this.#canvas.fields.commit()) return;
      if (first.row >= this.#size.rows || first.col >= this.#size.cols) return;
      surface.setPointerCapture(event.pointerId);
      stroke = { first, hasBegun: false, mayDrag };
      if (event.pointerType !== "touch") begin();
    });
    surface.addEventListener("pointermove", (event) => {
      const cell = event.isPrimary ? this.#board.cellAt(event) : null;
      if (!stroke?.mayDrag || cell === null) return;
      const hasLeft = cell.row !== stroke.first.row || cell.col !== stroke.first.col;
      if (hasLeft && !this.#board.isCropped) begin();
      if (stroke.hasBegun) this.#dragTo(cell);
    });
    surface.addEventListener("pointerup", () => {
      begin();
      if (stroke !== undefined) this.#canvas.finish();
      stroke = undefined;
    });
    surface.addEventListener("pointercancel", abandon);
  }
}
