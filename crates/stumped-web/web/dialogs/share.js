// The ways to take a puzzle out of the app: a link, contest text, a picture and a booklet.

import { showBooklet } from "app/dialogs/booklet.js";
import { Dialog, row } from "app/dialogs/dialog.js";
import { copy, save } from "app/dialogs/handing.js";
import { ask, catalogueOf } from "app/engine.js";
import { titleOf } from "app/navigation.js";
import { button, element } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */

const FROM_DISK =
  "This page was opened from your disk. Someone else can paste the link into their own copy of it.";

/** @param {Navigation} navigation */
export function showShare(navigation) {
  const { place } = navigation.visit;
  const { puzzle } = place;
  const dialog = new Dialog("Share and save");
  const [address] = location.href.split("#");
  const link = `${address}#${navigation.link}`;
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
    if (reply.error === undefined) hand(reply.ok);
    else dialog.say(reply.error);
  };
  const entry = { text: place.text, name: titleOf(navigation.visit) };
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
    element("h3", {}, "Contest text"),
    element("pre", { tabindex: "0" }, text),
    row(
      button("Copy text", () => copy(dialog, "the text", text)),
      button("Save text", () => save(dialog, `${puzzle}.in`, text)),
    ),
    element("h3", {}, "Picture and print"),
    row(
      button("Copy SVG", () => draw(false, (svg) => copy(dialog, "the picture", svg))),
      button("Save SVG", () => draw(false, (svg) => save(dialog, `${puzzle}.svg`, svg))),
      button("Save the solution", () =>
        draw(true, (svg) => save(dialog, `${puzzle}-solved.svg`, svg)),
      ),
      button("Print booklet", () => showBooklet(place, catalogueOf(puzzle).title, [entry])),
    ),
  );
}
