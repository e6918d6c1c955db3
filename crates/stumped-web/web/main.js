// Puts the app in the page, and shows the view that each place calls for.

import { Bar } from "app/bar.js";
import { DebugView } from "app/debug/view.js";
import { closeDialog } from "app/dialogs/dialog.js";
import { acceptFiles } from "app/dialogs/file.js";
import { showRules } from "app/dialogs/rules.js";
import { ignoreStrayTaps } from "app/double-tap.js";
import { EditView } from "app/edit/view.js";
import { catalogueOf } from "app/engine.js";
import { Navigation } from "app/navigation.js";
import { notices, notify } from "app/notices.js";
import { PlayView } from "app/play/view.js";
import { SolveView } from "app/solve.js";
import { migrate } from "app/store/migration.js";
import { element, isForAnother, isWithin } from "view/dom.js";

const VIEWS = { play: PlayView, edit: EditView, solve: SolveView, debug: DebugView };

migrate();
const main = element("main", { tabindex: "-1" });
const printedRules = element("p", { class: "printed" });
const navigation = new Navigation(show);
const bar = new Bar(navigation);
/** @type {PlayView | EditView | SolveView | DebugView | undefined} */
let view;
let lifetime = new AbortController();

/** @param {unknown} state */
function show(state) {
  const { place } = navigation.visit;
  const takesFocus = view !== undefined;
  closeDialog();
  lifetime.abort();
  lifetime = new AbortController();
  view = new VIEWS[place.mode](navigation, lifetime.signal);
  main.replaceChildren(view.element, printedRules);
  bar.mark(place);
  document.title = `${place.mode === "debug" ? "Debug" : navigation.title} · ${catalogueOf(place.puzzle).title} · Stumped`;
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
addEventListener("beforeprint", () => {
  const { place, opened } = navigation.visit;
  const words = place.mode === "debug" ? [] : [opened.rules, opened.variant ?? ""];
  printedRules.textContent = words.join(" ");
});
ignoreStrayTaps();
acceptFiles(
  navigation,
  (file, target) =>
    view instanceof DebugView && !document.querySelector("dialog") && view.take(file, target),
);
document.body.replaceChildren(bar.element, notices, main);
navigation.followAddress();
