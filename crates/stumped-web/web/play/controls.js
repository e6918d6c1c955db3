// Turns keys, taps, swipes and buttons into a game's actions.

import { historyShortcut, directionOf, directionOfKey } from "app/directions.js";
import { button, element, isForAnother, isInForm, keyOf, setEnabled } from "view/dom.js";

/** @import { Action, Cell, Direction, Turn } from "protocol" */
/** @import { Board } from "view/board.js" */

/** A pointer that travels this far has swiped, and not tapped. */
const SWIPE_PIXELS = 28;

/** @type {Record<string, Action | undefined>} */
const KEYS = { u: "undo", z: "undo", backspace: "undo", y: "redo", r: "restart", h: "hint" };

export class Controls {
  #board;
  #onAction;
  /** Makes the next direction the puzzle's other action, if it has one. */
  #arm;
  /** @type {Turn["hint"]} */
  #hinted = null;
  #undo = button("Undo", () => this.#do("undo"), { icon: "undo", keys: "U" });
  #redo = button("Redo", () => this.#do("redo"), { icon: "redo", keys: "Y" });
  #restart = button("Restart", () => this.#do("restart"), { icon: "restart", keys: "R" });
  #hint = button("Hint", () => this.#do("hint"), { icon: "hint", keys: "H" });
  toolbar = element("div", { class: "toolbar" }, this.#undo, this.#redo, this.#restart, this.#hint);
  pad = element("div", { class: "pad", role: "group", "aria-label": "Directions" });

  /**
   * @param {Board} board
   * @param {string | null} otherAction
   * @param {(action: Action) => void} onAction
   * @param {(words: string) => void} say
   */
  constructor(board, otherAction, onAction, say) {
    this.#board = board;
    this.#onAction = onAction;
    this.pad.append(
      button("Left", () => this.#toward("left"), { icon: "back", isBare: true }),
      button("Up", () => this.#toward("up"), { icon: "up", isBare: true }),
      button("Down", () => this.#toward("down"), { icon: "down", isBare: true }),
      button("Right", () => this.#toward("right"), { icon: "next", isBare: true }),
    );
    if (otherAction !== null) {
      const toggle = () => {
        this.#isArmed = !this.#isArmed;
        say(this.#isArmed ? `Which side? A direction will ${otherAction}.` : "");
      };
      this.#arm = button(`Choose a side to ${otherAction}`, toggle, {
        icon: "hand",
        isBare: true,
        keys: "Space",
      });
      this.#isArmed = false;
      this.pad.append(this.#arm);
    }
    this.#listenToPointer();
  }

  /** @param {Turn} turn */
  update(turn) {
    this.#hinted = turn.hint;
    this.#undo.classList.toggle("primary", turn.isStuck);
    setEnabled(this.#undo, turn.canUndo);
    setEnabled(this.#redo, turn.canRedo);
    setEnabled(this.#restart, turn.canUndo);
    setEnabled(this.#hint, turn.win === null);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const shortcut = isInForm(event) ? undefined : historyShortcut(event);
    if (shortcut === undefined && isForAnother(event)) return;
    const direction = directionOfKey(event);
    const action = shortcut ?? KEYS[keyOf(event)];
    if (action !== undefined) this.#do(action);
    else if (direction !== undefined) this.#toward(direction, event.shiftKey);
    else if (event.key === " " || (event.key === "Escape" && this.#isArmed)) this.#arm?.click();
    else if (!this.#board.zoom.press(event.key)) return;
    event.preventDefault();
  }

  get #isArmed() {
    return this.#arm?.getAttribute("aria-pressed") === "true";
  }

  set #isArmed(isArmed) {
    this.#arm?.setAttribute("aria-pressed", String(isArmed));
  }

  /** @param {Direction} direction */
  #toward(direction, isShifted = false) {
    this.#do(isShifted || this.#isArmed ? { act: direction } : { go: direction });
  }

  /** @param {Action} action */
  #do(action) {
    this.#isArmed = false;
    this.#onAction(action);
  }

  /**
   * @param {Cell} cell
   * @returns {Action}
   */
  #meantBy(cell) {
    const hint = this.#hinted;
    const isOnArrow = hint?.arrow.row === cell.row && hint.arrow.col === cell.col;
    return isOnArrow ? hint.action : { point: cell };
  }

  /** A touch that scrolls or pinches is cancelled by the browser, and so is never released. */
  #listenToPointer() {
    const surface = this.#board.surface;
    /** @type {PointerEvent | undefined} */
    let press;
    surface.addEventListener("pointerdown", (event) => {
      press = event.isPrimary && event.button === 0 ? event : undefined;
      if (press !== undefined) surface.setPointerCapture(event.pointerId);
    });
    surface.addEventListener("pointerup", (release) => {
      if (press?.pointerId !== release.pointerId) return;
      const right = release.clientX - press.clientX;
      const down = release.clientY - press.clientY;
      const cell = this.#board.cellAt(press);
      press = undefined;
      if (Math.hypot(right, down) >= SWIPE_PIXELS) this.#toward(directionOf(right, down));
      else if (cell !== null) this.#do(this.#meantBy(cell));
    });
  }
}
