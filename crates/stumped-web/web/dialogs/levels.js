// Choosing what to play: one of the campaign's levels, or a new puzzle.

import { levelPlace, progressOf, stars } from "app/campaign.js";
import { showBooklet } from "app/dialogs/booklet.js";
import { Dialog, row } from "app/dialogs/dialog.js";
import { catalogueOf } from "app/engine.js";
import { button, element } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */

/** @param {Navigation} navigation */
export function showLevels(navigation) {
  const { place, opened } = navigation.visit;
  const { puzzle } = place;
  const { title, levels } = catalogueOf(puzzle);
  const { results, firstOpen } = progressOf(puzzle);
  const choices = levels.map(({ name, par }, index) => {
    const result = results[index];
    const choose = () => navigation.play(levelPlace(puzzle, index));
    const choice = button(`${index + 1}. ${name}`, choose);
    const yours = result === null || result.cost === par ? "" : `, yours ${result.cost}`;
    choice.append(element("small", {}, ` par ${par}${yours} `), stars(result?.stars ?? 0));
    choice.classList.toggle("done", result !== null);
    choice.setAttribute("aria-current", String(index === opened.level));
    return choice;
  });
  const won = results.filter((result) => result !== null).length;
  new Dialog(`${title}: ${won} of ${levels.length} won`).show(
    element("div", { class: "levels" }, ...choices),
    row(
      button("New puzzle", () => showNewPuzzle(navigation), { icon: "plus" }),
      button("Print all as a booklet", () => showBooklet({ puzzle }, title, levels)),
    ),
  );
  choices[opened.level ?? firstOpen].focus();
}

/** @param {Navigation} navigation */
export function showNewPuzzle(navigation) {
  const { puzzle } = navigation.visit.place;
  const { noun, difficulties } = catalogueOf(puzzle);
  const dialog = new Dialog("New puzzle");
  /** @param {number} difficulty */
  const make = async (difficulty) => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    dialog.say("");
    const reply = await dialog.activity.run(`Making a ${noun}`, { puzzle }, "make", {
      difficulty,
      seed,
    });
    if (reply.error !== undefined) dialog.say(reply.error);
    else navigation.play({ puzzle, mode: "play", text: reply.ok, rules: [] });
  };
  const choices = difficulties.map(({ name, words }, index) => {
    const choice = button(name, () => make(index));
    choice.append(element("small", {}, ` ${words}`));
    return choice;
  });
  dialog.show(
    element("p", {}, "Each has just one best route, and no useless piece."),
    element("div", { class: "levels" }, ...choices),
  );
  choices[0].focus();
}
