// A board in a window that zooms, scrolls, and follows the player. All that it shows is drawn by
// the Rust code.

import { clamp, element, svgElement } from "view/dom.js";
import { Zoom } from "view/zoom.js";

/** @import { Background, Cell } from "protocol" */

/** The share of the window, on each side, that a followed cell is kept out of. */
const MARGIN = 0.25;

export class Board {
  /** The window. */
  element = element("div", { class: "viewport", tabindex: "0" });
  zoom;
  #isForPlay;
  // The scenery is a drawing of its own, so that a move does not repaint it.
  #scenery = svgElement("svg", { class: "board", "aria-hidden": "true" });
  #overlay = svgElement("svg", { class: "board overlay", "aria-hidden": "true" });
  /** The board itself, without the window's scroll bars. */
  surface = element("div", { class: "canvas" }, this.#scenery, this.#overlay);
  /** @type {Background | null} */
  #background = null;
  /** @type {Cell | null} */
  #followed = null;

  /**
   * @param {string} role
   * @param {string} label
   * @param {{ isForPlay?: boolean }} [options] A board that is played on has no numbers round it,
   *   and cells that a finger can hit.
   */
  constructor(role, label, { isForPlay = false } = {}) {
    this.#isForPlay = isForPlay;
    this.zoom = new Zoom(() => this.#resize(), isForPlay);
    this.element.setAttribute("role", role);
    this.element.setAttribute("aria-label", label);
    this.element.append(this.surface);
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#resize()));
    observer.observe(this.element, { box: "border-box" });
  }

  /** Adds a group over the scenery, and over all earlier groups. */
  addGroup() {
    return this.#overlay.appendChild(svgElement("g"));
  }

  /** @param {Background} whole */
  show(whole) {
    const background = this.#isForPlay ? withoutNumbers(whole) : whole;
    const { left, top, width, height } = background.frame;
    for (const drawing of [this.#scenery, this.#overlay]) {
      drawing.setAttribute("viewBox", `${-left} ${-top} ${width} ${height}`);
    }
    this.surface.style.setProperty("--ratio", String(width / height));
    const isResized =
      width !== this.#background?.frame.width || height !== this.#background.frame.height;
    if (background.svg !== this.#background?.svg) this.#scenery.innerHTML = background.svg;
    this.#background = background;
    if (isResized) this.#resize();
  }

  /** Whether some of the board is out of view. */
  get isCropped() {
    return this.element.classList.contains("cropped");
  }

  /**
   * The cell under a pointer, or at the board's margin the nearest.
   *
   * @param {{ clientX: number, clientY: number }} point
   * @returns {Cell | null}
   */
  cellAt({ clientX, clientY }) {
    if (this.#background === null) return null;
    const { frame, cell, rows, cols } = this.#background;
    const box = this.surface.getBoundingClientRect();
    const scale = frame.width / box.width;
    const col = ((clientX - box.left) * scale - frame.left) / cell;
    const row = ((clientY - box.top) * scale - frame.top) / cell;
    if (row < -0.5 || col < -0.5 || row > rows + 0.5 || col > cols + 0.5) return null;
    return { row: clamp(Math.floor(row), 0, rows - 1), col: clamp(Math.floor(col), 0, cols - 1) };
  }

  /**
   * Scrolls until a cell is well in view, and keeps it so when the board is zoomed.
   *
   * @param {Cell} followed
   */
  follow(followed) {
    this.#followed = followed;
    if (this.#background === null || !this.isCropped) return;
    const { frame, cell } = this.#background;
    const view = this.element;
    const pixels = this.zoom.pixels;
    const x = (frame.left / cell + followed.col + 0.5) * pixels;
    const y = (frame.top / cell + followed.row + 0.5) * pixels;
    view.scrollTo(
      scrollToShow(x, view.scrollLeft, view.clientWidth),
      scrollToShow(y, view.scrollTop, view.clientHeight),
    );
  }

  #resize() {
    if (this.#background === null) return;
    const { frame, cell } = this.#background;
    // Scroll bars are counted in, or their coming and going would change the measure.
    const room = { width: this.element.offsetWidth, height: this.element.offsetHeight };
    this.zoom.measure(this.#background, room);
    const width = (frame.width * this.zoom.pixels) / cell;
    const height = (frame.height * this.zoom.pixels) / cell;
    this.surface.style.width = `${width}px`;
    this.surface.style.height = `${height}px`;
    this.element.classList.toggle("cropped", width > room.width || height > room.height);
    if (this.#followed !== null) this.follow(this.#followed);
  }
}

/**
 * @param {Background} background
 * @returns {Background}
 */
function withoutNumbers(background) {
  const { frame, cell, rows, cols } = background;
  const margin = frame.width - frame.left - cols * cell;
  const width = cols * cell + 2 * margin;
  const height = rows * cell + 2 * margin;
  return { ...background, frame: { left: margin, top: margin, width, height } };
}

/**
 * The nearest scroll position at which `place` is clear of a window's margins.
 *
 * @param {number} place
 * @param {number} scrolled
 * @param {number} extent
 */
function scrollToShow(place, scrolled, extent) {
  return clamp(scrolled, place - (1 - MARGIN) * extent, place - MARGIN * extent);
}
