// Making elements. Strings become text, and only what is called markup is ever parsed.

/** @import { LegendEntry } from "protocol" */
/** @typedef {Node | string} Child */

const SVG = "http://www.w3.org/2000/svg";

/** The outlines of the buttons' pictures, on a grid of 24. */
const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7z",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 114 13",
  hint: "M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 006 9c0 4 3 5 3 8z",
  hand: "M12 4v10M8 8l4-4 4 4M4 19h16",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  rules: "M8.5 8.5A3.5 3.5 0 1112 12v2.5M12 19v.01",
  open: "M3 19V5h6l2 3h10v11z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  save: "M12 3v12M8 11l4 4 4-4M5 20h14",
  close: "M6 6l12 12M18 6L6 18",
};

/** @typedef {keyof typeof ICONS} Icon */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 */
export function svgElement(tag, attributes = {}) {
  const made = document.createElementNS(SVG, tag);
  setAttributes(made, attributes);
  return made;
}

/**
 * @param {Element} target
 * @param {Record<string, string>} attributes
 */
function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    target.setAttribute(name, value);
  }
}

/** @param {Icon} name */
export function icon(name) {
  const picture = svgElement("svg", {
    class: "glyph",
    viewBox: "0 0 24 24",
    "aria-hidden": "true",
  });
  picture.append(svgElement("path", { d: ICONS[name] }));
  return picture;
}

/** @param {string} markup A whole `<svg>`. */
export function picture(markup) {
  const holder = element("span", { class: "picture" });
  holder.innerHTML = markup;
  return holder;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {{ icon?: Icon, isBare?: boolean, keys?: string, class?: string }} [options] A bare
 *   button shows only its icon.
 */
export function button(label, action, options = {}) {
  const made = element("button", { type: "button", class: options.class ?? "" });
  relabel(made, label, options.icon, options.isBare);
  if (options.keys !== undefined || options.isBare) {
    made.title = options.keys === undefined ? label : `${label} (${options.keys})`;
  }
  made.addEventListener("click", () => {
    if (made.getAttribute("aria-disabled") !== "true") action();
  });
  return made;
}

/**
 * @param {HTMLButtonElement} target
 * @param {string} label
 * @param {Icon} [name]
 */
export function relabel(target, label, name, isBare = false) {
  const words = element("span", { class: isBare ? "unseen" : "label" }, label);
  target.replaceChildren(...(name === undefined ? [] : [icon(name)]), words);
}

/**
 * A button that is truly `disabled` loses the focus, so it is only marked.
 *
 * @param {HTMLButtonElement} target
 * @param {boolean} isEnabled
 */
export function setEnabled(target, isEnabled) {
  target.setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {LegendEntry[]} entries What a board's pictures mean. */
export function legend(entries) {
  const items = entries.map((entry) => element("li", {}, picture(entry.icon), entry.words));
  return element("ul", { class: "legend", "aria-label": "Legend" }, ...items);
}

/**
 * Whether a key belongs to the browser, or to the control that has the focus.
 *
 * @param {KeyboardEvent} event
 */
export function isForAnother(event) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return true;
  const presses = event.key === " " || event.key === "Enter";
  // A radio button takes only arrows and Space.
  const isChoosing = isWithin(event, "[type=radio]") && !isWithin(event, "dialog");
  if (isChoosing) return presses || event.key.startsWith("Arrow");
  return isInForm(event) || (presses && isWithin(event, "button, a, summary"));
}

/**
 * The key's name in lower case. A letter of another alphabet counts as the Latin one in its place.
 *
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const isForeign = /^[^ -~]$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

/** @param {Event} event */
export function isInForm(event) {
  return isWithin(event, "input, select, textarea, dialog");
}

/**
 * @param {Event} event
 * @param {string} selector
 */
export function isWithin(event, selector) {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

export function wantsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
