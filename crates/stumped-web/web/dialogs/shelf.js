// Puzzles to choose from, each with its picture.

import { tryAsking } from "app/engine.js";
import { button, element } from "view/dom.js";

/** @import { Subject } from "app/engine.js" */

/**
 * @param {Subject} subject
 * @param {string} label
 * @param {() => void} choose
 */
export function card(subject, label, choose) {
  const made = button(label, choose, { class: "card" });
  // As an image of its own, each picture keeps its ids to itself.
  const svg = tryAsking(subject, "thumbnail", {}).ok ?? "";
  made.prepend(element("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
  return made;
}

/**
 * A card with some controls, and a button that deletes it and then can bring it back.
 *
 * @param {string} name
 * @param {HTMLElement[]} contents
 * @param {{ remove: () => void, restore: () => void }} actions
 */
export function deletable(name, contents, { remove, restore }) {
  const holder = element("div", { class: "kept" });
  const undo = button("Undo", () => {
    restore();
    holder.replaceChildren(...contents, deleter);
    deleter.focus();
  });
  const deleter = button("Delete", () => {
    remove();
    holder.replaceChildren(element("p", { role: "status" }, `${name} is deleted.`), undo);
    undo.focus();
  });
  deleter.ariaLabel = `Delete ${name}`;
  holder.append(...contents, deleter);
  return holder;
}

/** @param {HTMLElement[]} cards */
export function shelf(cards) {
  return element("div", { class: "levels" }, ...cards);
}
