// How large a board is shown, and the buttons that change that.

import { button, clamp, element, setEnabled } from "view/dom.js";

/** @import { Background } from "protocol" */

const STEP = 1.4;
/** A board whose cells fit at this many pixels needs no buttons. */
const AMPLE_PIXELS = 40;
/** A board is shrunk by up to this many pixels more, if then it need not scroll. */
const SQUEEZE_PIXELS = 80;
/** A board that must scroll has no need of its smallest cells. */
const SCROLLING_SCALE = 1.4;
/** In a game, a board scrolls if its cells would be smaller than this. */
const LEAST_PLAYING_PIXELS = 22;
/** And a small board may grow so much more, to fill the screen. */
const PLAYING_SCALE = 1.7;
/** With smaller cells than this, the whole board shows nothing. */
const LEAST_OVERVIEW_PIXELS = 6;

export class Zoom {
  /** The pixels of a cell that were asked for, or else the board chooses. @type {number | null} */
  #wanted = null;
  #fitting = 1;
  #usual = 1;
  #most = 1;
  #isOverview = false;
  #onChange;
  #isForPlay;
  #out = button("Zoom out", () => this.step(-1), { icon: "minus", isBare: true, keys: "−" });
  #in = button("Zoom in", () => this.step(1), { icon: "plus", isBare: true, keys: "+" });
  #fit = button("Show the whole board, or come closer", () => this.#fitOrEnlarge(), {
    class: "fit",
    icon: "fit",
    isBare: true,
    keys: "0",
  });
  buttons = element(
    "div",
    { class: "zoom", role: "group", "aria-label": "Zoom" },
    this.#out,
    this.#fit,
    this.#in,
  );

  /**
   * @param {() => void} onChange
   * @param {boolean} isForPlay
   */
  constructor(onChange, isForPlay) {
    this.#isForPlay = isForPlay;
    this.#onChange = onChange;
  }

  /** The pixels that a cell takes. They are whole, so that no seam shows between two. */
  get pixels() {
    const isWhole = this.#isOverview && this.#fitting >= LEAST_OVERVIEW_PIXELS;
    return clamp(
      this.#wanted ?? (isWhole ? this.#fitting : this.#usual),
      Math.min(this.#fitting, this.#most),
      this.#most,
    );
  }

  /**
   * Takes the measure of a board, and of the room that it has.
   *
   * @param {Background} background
   * @param {{ width: number, height: number }} room
   */
  measure({ frame, cell, pixels }, room) {
    const scale = Math.min(room.width / frame.width, room.height / frame.height);
    this.#fitting = Math.max(1, Math.floor(scale * cell));
    const cells = Math.max(frame.width, frame.height) / cell;
    const least = Math.max(pixels.start, this.#isForPlay ? LEAST_PLAYING_PIXELS : 0);
    const fits = (least - scale * cell) * cells <= (this.#isForPlay ? 0 : SQUEEZE_PIXELS);
    this.#usual = fits ? this.#fitting : Math.round(least * SCROLLING_SCALE);
    this.#most = Math.round(pixels.end * (this.#isForPlay ? PLAYING_SCALE : 1));
    this.buttons.hidden = this.#wanted === null && this.#fitting >= AMPLE_PIXELS;
    const isCropped = this.pixels > this.#fitting;
    setEnabled(this.#out, isCropped);
    setEnabled(this.#in, this.pixels < this.#most);
  }

  /** @param {boolean} isOverview Whether to show all of a large board, until a size is asked for. */
  showOverview(isOverview) {
    if (isOverview === this.#isOverview) return;
    this.#isOverview = isOverview;
    this.#onChange();
  }

  /** @param {1 | -1} way In, or out. */
  step(way) {
    this.#ask(Math.round(this.pixels * STEP ** way) + way);
  }

  /**
   * Acts on a key, and returns whether it was one for zooming.
   *
   * @param {string} key
   */
  press(key) {
    if (key === "+" || key === "=") this.step(1);
    else if (key === "-") this.step(-1);
    else if (key === "0") this.#ask(0);
    else return false;
    return true;
  }

  #fitOrEnlarge() {
    const closer = Math.max(this.#usual, Math.round(this.#fitting * STEP));
    this.#ask(this.pixels > this.#fitting ? 0 : closer);
  }

  /** @param {number} pixels */
  #ask(pixels) {
    this.#wanted = pixels;
    this.#onChange();
  }
}
