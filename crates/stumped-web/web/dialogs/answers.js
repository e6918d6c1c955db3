// What a judge expects for a whole file, to read, copy or save.

import { row } from "app/dialogs/dialog.js";
import { copy, save } from "app/dialogs/handing.js";
import { button, element } from "view/dom.js";

/** @import { Dialog } from "app/dialogs/dialog.js" */
/** @import { Subject } from "app/engine.js" */
/** @import { OpenFile } from "app/dialogs/file.js" */

/** A browser takes seconds to set out some megabytes of text. */
const MOST_SHOWN_CHARACTERS = 50_000;

/**
 * Solves every case of `file`, and puts the answers in `box`.
 *
 * @param {Dialog} dialog
 * @param {OpenFile} file
 * @param {Required<Subject>} subject Its puzzle, and the rules to answer it by.
 * @param {HTMLElement} box
 */
export async function showAnswers(dialog, { name, bytes, reading }, subject, box) {
  box.replaceChildren();
  dialog.say("");
  const reply = await dialog.activity.run("Solving", subject, "answers", {}, bytes);
  const parts = reply.ok === undefined ? reply.parts : [...reply.parts, reply.ok];
  const answers = parts.map((part) => part.text).join("");
  if (answers === "") return dialog.say(reply.error ?? "");
  /** @param {"count" | "givenUp"} field */
  const total = (field) => parts.reduce((sum, part) => sum + part[field], 0);
  const shown = answers.slice(0, MOST_SHOWN_CHARACTERS);
  box.append(
    element("pre", { class: "answers", tabindex: "0" }, shown),
    row(
      button("Copy answers", () => copy(dialog, "the answers", answers)),
      button("Save answers", () => save(dialog, `${name.replace(/\.\w*$/, "")}.out`, answers)),
    ),
  );
  const caveats = [
    reply.error &&
      `${reply.error} These are unfinished: the first ${total("count")} of ${reading.count}.`,
    total("givenUp") > 0 && `The solver gave up on ${total("givenUp")}, marked with a ?.`,
    reading.error !== null && "These are the answers up to the error.",
    subject.rules.length > 0 && "These follow the rules that you chose, and not the contest's.",
  ].filter(Boolean);
  const standing = caveats.join(" ") || "These are the answers, as a judge expects them.";
  const cut = shown === answers ? "" : " Only the first are shown: copy or save them for the rest.";
  dialog.say(standing + cut);
  box.scrollIntoView({ block: "nearest" });
}
