// The stars of a win.

import { element } from "view/dom.js";

export const MOST_STARS = 3;

/** @param {number} count */
export function stars(count) {
  const label = `${count} of ${MOST_STARS} stars`;
  const marks = "★".repeat(count) + "☆".repeat(MOST_STARS - count);
  return element("span", { class: "stars", role: "img", "aria-label": label }, marks);
}
