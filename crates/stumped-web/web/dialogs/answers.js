// What a judge expects for a whole file, to read, copy or save.

import { row } from "app/dialogs/dialog.js";
import { copy, save } from "app/dialogs/handing.js";
import { button, element } from "view/dom.js";

/** @import { Dialog } from "app/dialogs/dialog.js" */
/** @import { OpenFile } from "app/dialogs/file.js" */

/** A browser takes seconds to set out some megabytes of text. */
const MOST_SHOWN_CHARACTERS = 50_000;

/**
 * Solves every case of `file`, and puts the answers in `box`.
 *
 * @param {Dialog} dialog
 * @param {OpenFile} file
 * @param {HTMLElement} box
 */
export async function showAnswers(dialog, { name, subject, bytes, reading }, box) {
  box.replaceChildren();
  dialog.say("");
  const reply = await dialog.activity.run("Solving", subject, "answers", {}, bytes);
  if (reply.error !== undefined) return dialog.say(reply.error);
  const answers = reply.ok;
  const shown = answers.slice(0, MOST_SHOWN_CHARACTERS);
  box.append(
    element("pre", { class: "answers", tabindex: "0" }, shown),
    row(
      button("Copy answers", () => copy(dialog, "the answers", answers)),
      button("Save answers", () => save(dialog, `${name.replace(/\.\w*$/, "")}.out`, answers)),
    ),
  );
  const extent = reading.hasFault ? "up to the error" : "as a judge expects them";
  const cut = shown === answers ? "" : " Only the first are shown: copy or save them for the rest.";
  dialog.say(`These are the answers, ${extent}.${cut}`);
  box.scrollIntoView({ block: "nearest" });
}
