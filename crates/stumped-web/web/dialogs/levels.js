// Choosing what to play: one of the campaign's levels, a puzzle that was played before, or a new one.

import { showBooklet } from "app/dialogs/booklet.js";
import { Dialog, row } from "app/dialogs/dialog.js";
import { card, deletable, shelf } from "app/dialogs/shelf.js";
import { catalogueOf, visitTo } from "app/engine.js";
import { titleOf } from "app/navigation.js";
import { stars } from "app/play/stars.js";
import { campaignResults, levelPlace, progressOf } from "app/store/campaign.js";
import { gamesOf, removeGame, standingAt, updateGame } from "app/store/games.js";
import { button, element } from "view/dom.js";

/** @import { Visit } from "app/engine.js" */
/** @import { Navigation } from "app/navigation.js" */
/** @import { Game } from "app/store/games.js" */
/** @import { Place } from "protocol" */

/** @param {Navigation} navigation */
export function showLevels(navigation) {
  const { place, opened } = navigation.visit;
  const { puzzle } = place;
  const { title, levels } = catalogueOf(puzzle);
  const progress = progressOf(puzzle);
  const { results, firstOpen } = progress;
  const count = campaignResults(puzzle, progress).length;
  const games = gamesOf(puzzle).flatMap(({ place, ...game }) => {
    const visit = game.time === undefined ? undefined : visitTo(place).ok;
    const level = place.rules.length === 0 ? visit?.opened.level : null;
    return visit === undefined ? [] : [{ visit, game, level }];
  });
  const choices = levels.map(({ number, name, par }, index) => {
    const result = results[index];
    const level = levelPlace(puzzle, index);
    const choice = card(level, `${number}. ${name}`, () => navigation.play(level));
    const yours = result === null ? "" : `, your best ${result.cost}`;
    choice.append(element("small", {}, ` par ${par}${yours} `), stars(result?.stars ?? 0));
    const played = games.find((game) => game.level === index);
    if (played !== undefined) choice.append(begun(played.visit.place));
    choice.classList.toggle("done", result !== null);
    choice.setAttribute("aria-current", String(index === opened.level));
    return choice;
  });
  const others = games.flatMap(({ visit, game, level }) =>
    level === null ? [ownPuzzle(navigation, visit, game)] : [],
  );
  const won = results.slice(0, count).filter((result) => result !== null).length;
  new Dialog(`${title}: ${won} of ${count} won`).show(
    row(
      button("New puzzle", () => showNewPuzzle(navigation), { icon: "plus" }),
      others.length === 0
        ? ""
        : button("Your puzzles", () => others[0].querySelector("button")?.focus()),
      button("Print all as a booklet", () =>
        showBooklet({ puzzle }, title, levels.slice(0, count)),
      ),
    ),
    shelf(choices.slice(0, count)),
    ...(others.length === 0 ? [] : [element("h3", {}, "Your puzzles"), shelf(others)]),
    element("h3", {}, "The classic levels"),
    shelf(choices.slice(count)),
  );
  const own = opened.level === null ? others[0]?.querySelector("button") : undefined;
  (own ?? choices[opened.level ?? firstOpen]).focus();
}

/**
 * The mark of a game that is half played.
 *
 * @param {Place} place
 */
function begun(place) {
  const turn = standingAt(place);
  return turn?.canUndo && turn.win === null ? element("b", { class: "begun" }, "In play") : "";
}

/**
 * @param {Navigation} navigation
 * @param {Visit} visit
 * @param {Game} game
 */
function ownPuzzle(navigation, visit, game) {
  const { place, opened } = visit;
  const name = titleOf(visit);
  const choice = card(place, name, () => navigation.play(place));
  const standing = game.best === undefined ? "not yet won" : `your best ${game.best}`;
  choice.append(
    element("small", {}, ` ${standing} `),
    element("small", {}, opened.variant ?? ""),
    begun(place),
  );
  return deletable(name, [choice], {
    remove: () => removeGame(place),
    restore: () => updateGame(place, game),
  });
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
    if (reply.error !== undefined) return dialog.say(reply.error);
    /** @type {Place} */
    const place = { puzzle, mode: "play", text: reply.ok.text, rules: [] };
    updateGame(place, { name: reply.ok.name });
    navigation.play(place);
  };
  const choices = difficulties.map(({ name, words }, index) => {
    const choice = button(name, () => make(index));
    choice.append(element("small", {}, ` ${words}`));
    return choice;
  });
  dialog.show(
    element("p", {}, "Each is tricky, with just one best route and no useless piece."),
    shelf(choices),
  );
  choices[0].focus();
}
