// Going back to one of the user's drafts.

import { Dialog } from "app/dialogs/dialog.js";
import { Drafts } from "app/edit/drafts.js";
import { tryAsking } from "app/engine.js";
import { button, element } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */

/** Enough of a draft's text to know it by. */
const PREVIEW = { lines: 12, characters: 24 };

/** @param {Navigation} navigation */
export function showDrafts(navigation) {
  const { place } = navigation.visit;
  const choices = new Drafts(place.puzzle).all.flatMap((text, index) => {
    if (tryAsking({ ...place, text }, "contestText", {}).error !== undefined) return [];
    const choice = button(`Draft ${index + 1}`, () => navigation.go({ ...place, text }));
    choice.append(element("code", {}, preview(text)));
    choice.setAttribute("aria-current", String(text === place.text));
    return [choice];
  });
  const words =
    choices.length === 0
      ? "There is none yet. A puzzle becomes a draft when you first change it."
      : "The newest is first. A draft is set aside here when you clear it, or change another puzzle.";
  new Dialog("Your drafts").show(
    element("p", {}, words),
    element("div", { class: "levels drafts" }, ...choices),
  );
  choices[0]?.focus();
}

/** @param {string} text */
function preview(text) {
  const lines = text.split("\n", PREVIEW.lines);
  return lines.map((line) => line.slice(0, PREVIEW.characters)).join("\n");
}
