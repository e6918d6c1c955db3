// Steps through one solution. The page of `explain` and the browser app both show this.

import { Board } from "view/board.js";
import { button, clamp, element, isForAnother, legend, relabel, setEnabled } from "view/dom.js";
import { Layers } from "view/layers.js";
import { MoveList } from "view/move-list.js";

/** @import { Replay } from "protocol" */

/** A long route plays faster, so that it takes about this long. */
const PLAYING_MILLISECONDS = 30_000;
const STEP_MILLISECONDS = { least: 40, most: 600 };
const GLIDE_MILLISECONDS = 180;
const KEYS = "← → step · Space plays and pauses · Home, End · + − zoom";

export class Player {
  #replay;
  #onMove;
  #board;
  #layers;
  #list;
  #move = 0;
  /** @type {number | undefined} */
  #timer;
  #status = element("p", { class: "status", role: "status" });
  #slider = element("input", {
    type: "range",
    min: "0",
    "aria-label": "Move",
    autocomplete: "off",
  });
  #first = button("Start", () => this.go(0), { icon: "first", keys: "Home" });
  #back = button("Back", () => this.go(this.#move - 1), { icon: "back", keys: "←" });
  #play = button("Play", () => this.#playOrPause(), {
    icon: "play",
    keys: "Space",
    class: "primary",
  });
  #next = button("Next", () => this.go(this.#move + 1), { icon: "next", keys: "→" });
  #last = button("End", () => this.go(Infinity), { icon: "last", keys: "End" });
  /** The column beside the board, to which a page may add. */
  side = element("div", { class: "side" });
  element = element("div", { class: "layout player" });

  /**
   * @param {Replay} replay
   * @param {(move: number) => void} onMove
   */
  constructor(replay, onMove) {
    this.#replay = replay;
    this.#onMove = onMove;
    this.#board = new Board("img", `The ${replay.noun}`);
    this.#board.show(replay.background);
    this.#layers = new Layers(this.#board, replay);
    this.#list = new MoveList(replay, (move) => this.#choose(move));
    // A row that moved between the press and the release would not be clicked.
    this.#list.element.addEventListener("pointerdown", () => this.pause());
    this.#slider.max = String(this.#lastMove);
    this.#slider.addEventListener("input", () => this.go(Number(this.#slider.value)));

    const buttons = [this.#first, this.#back, this.#play, this.#next, this.#last];
    const stepping = [element("div", { class: "toolbar" }, ...buttons), this.#slider, this.#status];
    const summary = element("p", { class: "summary", tabindex: "0" }, replay.summary);
    const keys = element("p", { class: "keys" }, KEYS);
    if (this.#lastMove === 0) this.side.append(summary, legend(replay.legend));
    else this.side.append(...stepping, this.#list.element, legend(replay.legend), keys);
    const heading = element("h2", {}, replay.title);
    const head = element("div", { class: "head" }, heading, this.#board.zoom.buttons);
    if (this.#lastMove > 0) head.append(summary);
    this.element.append(head, this.#board.element, this.side);
  }

  get #lastMove() {
    return this.#replay.steps.length - 1;
  }

  /**
   * Stops playing, and shows a move. The player must be in the page by then.
   *
   * @param {number} move
   */
  go(move) {
    this.#choose(move);
    this.#list.reveal();
  }

  focus() {
    this.#board.element.focus({ preventScroll: true });
  }

  pause() {
    if (this.#timer === undefined) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    relabel(this.#play, "Play", "play");
    this.#status.removeAttribute("aria-live");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (isForAnother(event)) return;
    const isInList = this.#list.hasFocus;
    const { key } = event;
    if (key === "ArrowLeft" || (key === "ArrowUp" && isInList)) this.go(this.#move - 1);
    else if (key === "ArrowRight" || (key === "ArrowDown" && isInList)) this.go(this.#move + 1);
    else if (key === "Home") this.go(0);
    else if (key === "End") this.go(Infinity);
    else if (key === " ") this.#playOrPause();
    else if (!this.#board.zoom.press(key)) return;
    event.preventDefault();
  }

  /**
   * Goes to a move without scrolling the list, so that a second click lands where the first did.
   *
   * @param {number} move
   */
  #choose(move) {
    this.pause();
    this.#show(move, GLIDE_MILLISECONDS);
  }

  #playOrPause() {
    if (this.#timer !== undefined || this.#lastMove === 0) return this.pause();
    if (this.#move === this.#lastMove) this.go(0);
    relabel(this.#play, "Pause", "pause");
    // A screen reader could not keep up.
    this.#status.setAttribute("aria-live", "off");
    const even = PLAYING_MILLISECONDS / this.#lastMove;
    const interval = clamp(even, STEP_MILLISECONDS.least, STEP_MILLISECONDS.most);
    this.#timer = setInterval(() => {
      this.#show(this.#move + 1, Math.min(interval, GLIDE_MILLISECONDS));
      // The list holds still for someone who is aiming at it.
      if (!this.#list.isUnderPointer) this.#list.reveal();
      if (this.#move === this.#lastMove) this.pause();
    }, interval);
  }

  /**
   * @param {number} wanted
   * @param {number} glideMilliseconds
   */
  #show(wanted, glideMilliseconds) {
    const { steps, unit } = this.#replay;
    const before = this.#move;
    const move = clamp(Math.trunc(wanted) || 0, 0, this.#lastMove);
    const { at, total, words, status } = steps[move];
    this.#move = move;
    this.#layers.show(move);
    if (Math.abs(move - before) === 1) this.#layers.glide(steps[before].at, at, glideMilliseconds);
    this.#board.follow(at);
    this.#list.mark(move);

    const place = `Move ${move} of ${this.#lastMove}`;
    const sum = `${total} ${unit}${total === 1 ? "" : "s"} so far`;
    this.#status.replaceChildren(element("b", {}, `${place}, ${sum}: `), `${words}. ${status}`);
    this.#slider.value = String(move);
    this.#slider.setAttribute("aria-valuetext", place);
    for (const control of [this.#first, this.#back]) setEnabled(control, move > 0);
    for (const control of [this.#next, this.#last]) setEnabled(control, move < this.#lastMove);
    this.#onMove(move);
  }
}
