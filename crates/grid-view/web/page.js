// The page that `explain` writes: a choice of case, and the player. Its address names the case, and
// its entry in the history the move.

import { clamp, isForAnother, keyOf } from "view/dom.js";
import { PlaceKeeper } from "view/history.js";
import { Player } from "view/player.js";

const chooser = /** @type {HTMLSelectElement} */ (document.querySelector("select"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const replays = document.querySelectorAll('script[type="application/json"]');
const keeper = new PlaceKeeper();
/** @type {Player | undefined} */
let player;
let chosen = 0;

/**
 * @param {number} index
 * @param {number} move
 */
function choose(index, move) {
  const hadFocus = main.contains(document.activeElement);
  chosen = clamp(index, 0, replays.length - 1);
  chooser.selectedIndex = chosen;
  player?.pause();
  const replay = JSON.parse(replays[chosen].textContent);
  player = new Player(replay, (shown) => keeper.keep({ move: shown }, String(chosen + 1)));
  main.replaceChildren(player.element);
  player.go(move);
  if (hadFocus) player.focus();
}

function restore() {
  choose(Math.trunc(Number(location.hash.slice(1))) - 1 || 0, Number(history.state?.move));
}

chooser.hidden = replays.length === 1;
chooser.addEventListener("change", () => choose(chooser.selectedIndex, 0));
addEventListener("popstate", restore);
addEventListener("keydown", (event) => {
  const step = { n: 1, p: -1 }[keyOf(event)];
  if (step === undefined || isForAnother(event)) player?.press(event);
  else if (replays[chosen + step] !== undefined) choose(chosen + step, 0);
});
restore();
