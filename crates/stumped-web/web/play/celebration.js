// Cheering a win, and the end of a campaign.

import { Dialog, row } from "app/dialogs/dialog.js";
import { showLevels, showNewPuzzle } from "app/dialogs/levels.js";
import { catalogueOf } from "app/engine.js";
import { MOST_STARS } from "app/play/stars.js";
import { button, element, picture, wantsMotion } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Progress } from "protocol" */

const COLOURS = ["#e69f00", "#56b4e9", "#009e73", "#d55e00", "#cc79a7"];
const FLIGHT_MILLISECONDS = 1600;

/**
 * Throws so many scraps of confetti over the page.
 *
 * @param {number} count
 * @param {HTMLElement} over
 */
export function throwConfetti(count, over) {
  if (!wantsMotion()) return;
  for (let index = 0; index < count; index++) {
    const scrap = element("span", { class: "confetti" });
    scrap.style.background = COLOURS[index % COLOURS.length];
    over.append(scrap);
    const aside = 90 * Math.random() - 45;
    const flight = [
      { translate: "0 0", rotate: "0turn", easing: "ease-out" },
      {
        translate: `${0.7 * aside}vw ${-10 - 35 * Math.random()}vh`,
        offset: 0.3,
        easing: "ease-in",
      },
      { translate: `${aside}vw 55vh`, rotate: `${6 * Math.random() - 3}turn` },
    ];
    const animation = scrap.animate(flight, FLIGHT_MILLISECONDS * (0.7 + 0.6 * Math.random()));
    animation.onfinish = () => scrap.remove();
  }
}

/**
 * @param {Navigation} navigation
 * @param {Progress["results"]} results They have a win on every level.
 */
export function showEnding(navigation, results) {
  const { title, emblem } = catalogueOf(navigation.visit.place.puzzle);
  const earned = results.reduce((sum, result) => sum + (result?.stars ?? 0), 0);
  const most = MOST_STARS * results.length;
  const dialog = new Dialog(`You have finished ${title}!`);
  const another = button("New puzzle", () => showNewPuzzle(navigation), { class: "primary" });
  dialog.show(
    element(
      "div",
      { class: "ending" },
      picture(emblem),
      element("p", { class: "stars" }, `★ ${earned} of ${most}`),
      element("p", {}, `You have won all ${results.length} levels.`),
      element(
        "p",
        {},
        earned === most ? "Not one could be bettered." : "Some still have stars to give.",
      ),
    ),
    row(
      another,
      button("Levels", () => showLevels(navigation)),
    ),
  );
  another.focus();
  throwConfetti(150, dialog.body);
}
