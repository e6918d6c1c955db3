// The ways to take a puzzle out of the app: a link, text, a picture and a booklet.

import { showBooklet } from "app/dialogs/booklet.js";
import { Dialog, row } from "app/dialogs/dialog.js";
import { copy, save } from "app/dialogs/handing.js";
import { ask, catalogueOf } from "app/engine.js";
import { noteSolutionSeen } from "app/store/games.js";
import { button, element } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */

const FROM_DISK =
  "This page was opened from your disk. Someone else can paste the link into their own copy of it.";

/** @param {Navigation} navigation */
export function showShare(navigation) {
  const visit = navigation.failing ?? navigation.visit;
  const { place, opened } = visit;
  const { puzzle } = place;
  const dialog = new Dialog("Share and save");
  const [address] = location.href.split("#");
  const link = `${address}#${ask(place, "writeLink", { mode: place.mode })}`;
  const toPlay = `${address}#${ask(place, "writeLink", { mode: "play" })}`;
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
  const entry = { text: place.text, name: navigation.failing?.opened.title ?? navigation.title };
  dialog.show(
    element("h3", {}, "Link"),
    field,
    row(
      button("Copy link", () => copy(dialog, "the link", link), { class: "primary" }),
      place.mode === "play"
        ? ""
        : button("Copy a link to play it", () => copy(dialog, "the link", toPlay)),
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
  );
}
