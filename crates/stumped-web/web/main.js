// Puts the app in the page, and shows the view that each place calls for.

import { Bar } from "app/bar.js";
import { closeDialog } from "app/dialogs/dialog.js";
import { acceptFiles } from "app/dialogs/file.js";
import { showRules } from "app/dialogs/rules.js";
import { EditView } from "app/edit/view.js";
import { catalogueOf } from "app/engine.js";
import { Navigation, titleOf } from "app/navigation.js";
import { notices, notify } from "app/notices.js";
import { PlayView } from "app/play/view.js";
import { SolveView } from "app/solve.js";
import { element, isForAnother, isWithin } from "view/dom.js";

const VIEWS = { play: PlayView, edit: EditView, solve: SolveView };

const main = element("main", { tabindex: "-1" });
const navigation = new Navigation(show);
const bar = new Bar(navigation);
/** @type {PlayView | EditView | SolveView | undefined} */
let view;
let lifetime = new AbortController();

/** @param {unknown} state */
function show(state) {
  const { place } = navigation.visit;
  const takesFocus = view !== undefined && !bar.element.contains(document.activeElement);
  closeDialog();
  lifetime.abort();
  lifetime = new AbortController();
  view = new VIEWS[place.mode](navigation, lifetime.signal);
  main.replaceChildren(view.element);
  bar.mark(place);
  document.title = `${titleOf(navigation.visit)} · ${catalogueOf(place.puzzle).title} · Stumped`;
  view.begin(state);
  if (takesFocus) focusBoard();
}

function focusBoard() {
  const board = main.querySelector(".viewport");
  (board instanceof HTMLElement ? board : main).focus({ preventScroll: true });
}

addEventListener("keydown", (event) => {
  if (event.key === "?" && !isForAnother(event)) showRules(navigation);
  else view?.press(event);
});
// In a game, Space must stay the board's after a button has been clicked.
addEventListener("mousedown", (event) => {
  if (!isWithin(event, ".game button, .app-bar button")) return;
  event.preventDefault();
  // This also ends the typing in any field.
  focusBoard();
});
addEventListener("error", (event) => notify("error", `Something went wrong: ${event.message}`));
addEventListener("unhandledrejection", (event) => {
  notify("error", `Something went wrong: ${event.reason}`);
});
acceptFiles(navigation);
document.body.replaceChildren(bar.element, notices, main);
navigation.followAddress();
