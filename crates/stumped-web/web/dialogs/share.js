// The ways to take a puzzle out of the app: a link, text, a picture and a booklet. And all of one's work.

import { showBooklet } from "app/dialogs/booklet.js";
import { Dialog, row } from "app/dialogs/dialog.js";
import { copy, save } from "app/dialogs/handing.js";
import { ask, catalogueOf } from "app/engine.js";
import { noteSolutionSeen, wouldCostAStar } from "app/store/games.js";
import { allWork } from "app/store/work.js";
import { button, element } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Mode } from "protocol" */

const OTHER_LINKS = { edit: "Copy a link to edit it", solve: "Copy a link to its solution" };
const COSTS_A_STAR = "To save the solution counts as a hint, and costs this game a star.";
const WORK =
  "A browser may delete what it has stored, as Safari does after a week away. This file has every win, game and draft, and Open adds them to any copy of the app.";
const FROM_DISK =
  "This page was opened from your disk. Someone else can paste the link into their own copy of it.";

/** @param {Navigation} navigation */
export function showShare(navigation) {
  const visit = navigation.failing ?? navigation.visit;
  const { place, opened } = visit;
  const { puzzle } = place;
  const dialog = new Dialog("Share and save");
  const [address] = location.href.split("#");
  /** @param {Mode} mode */
  const linkTo = (mode) => `${address}#${ask(place, "writeLink", { mode })}`;
  // Edit and Solve give the puzzle away, so a link leads there only if that is asked for.
  const link = linkTo(place.mode === "debug" ? "debug" : "play");
  const text = ask(place, "contestText", {});
  const field = element("input", { type: "text", readonly: "", "aria-label": "Link", value: link });
  field.addEventListener("focus", () => field.select());

  /**
   * @param {boolean} isSolved
   * @param {(svg: string) => void} hand
   */
  const draw = async (isSolved, hand) => {
    const reply = await dialog.activity.run("Drawing", place, "picture", { isSolved });
    if (reply.error !== undefined) return dialog.say(reply.error);
    if (isSolved) noteSolutionSeen(visit);
    hand(reply.ok);
  };
  const { noun, ruleChoices } = catalogueOf(puzzle);
  const chosen = ruleChoices
    .flatMap(({ others }) => others)
    .filter(({ key }) => place.rules.includes(key));
  const flags = chosen.map(({ flag }) => flag);
  const stem = [puzzle, ...place.rules].join("-");
  const command = [puzzle, ...flags, `${stem}.in`].join(" ");
  const caveat = flags.length === 0 ? "" : `, which needs ${flags.join(" ")}`;
  const rules = [
    element("p", {}, `${opened.variant} The text cannot say so, but the program can be told:`),
    element("pre", { tabindex: "0" }, command),
    row(button("Copy command", () => copy(dialog, "the command", command))),
  ];
  const isInContestFormat = opened.form === noun;
  const ownText = [
    element("h3", {}, `As a ${opened.form}`),
    element("pre", { tabindex: "0" }, place.text),
    row(
      button(`Copy the ${opened.form}`, () =>
        copy(dialog, `the ${opened.form}${caveat}`, place.text),
      ),
      button(`Save the ${opened.form}`, () => save(dialog, `${stem}.txt`, place.text)),
    ),
  ];
  // The booklet names a puzzle that has no name.
  const isNamed = navigation.failing === undefined && navigation.title !== opened.title;
  const entry = { text: place.text, name: isNamed ? navigation.title : undefined };
  dialog.show(
    element("h3", {}, "Link"),
    field,
    row(
      button("Copy link", () => copy(dialog, "the link", link), { class: "primary" }),
      place.mode === "edit" || place.mode === "solve"
        ? button(OTHER_LINKS[place.mode], () => copy(dialog, "the link", linkTo(place.mode)))
        : "",
    ),
    location.protocol === "file:" ? element("p", { class: "summary" }, FROM_DISK) : "",
    ...(isInContestFormat ? [] : ownText),
    element("h3", {}, "Contest text"),
    element("pre", { class: "contest", tabindex: "0" }, text),
    row(
      button("Copy text", () => copy(dialog, `the text${caveat}`, text)),
      button("Save text", () => save(dialog, `${stem}.in`, text)),
    ),
    ...(flags.length === 0 ? [] : rules),
    element("h3", {}, "Picture and print"),
    row(
      button("Copy SVG", () => draw(false, (svg) => copy(dialog, "the picture", svg))),
      button("Save SVG", () => draw(false, (svg) => save(dialog, `${stem}.svg`, svg))),
      button("Save the solution", () =>
        draw(true, (svg) => save(dialog, `${stem}-solved.svg`, svg)),
      ),
      button("Print booklet", () => showBooklet(place, catalogueOf(puzzle).title, [entry])),
    ),
    wouldCostAStar(visit) ? element("p", { class: "summary" }, COSTS_A_STAR) : "",
    element("h3", {}, "All your work"),
    element("p", { class: "summary" }, WORK),
    row(button("Save all my work", () => save(dialog, "stumped-work.json", allWork()))),
  );
}
