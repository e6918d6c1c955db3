// Some puzzles as the booklet that `draw` writes, to look at, print or save.

import { Dialog, row } from "app/dialogs/dialog.js";
import { save } from "app/dialogs/handing.js";
import { button, clamp, element, setEnabled } from "view/dom.js";

/** @import { Subject } from "app/engine.js" */
/** @import { BookletOptions } from "protocol" */

const MOST_NUMBER = 9999;

/**
 * @param {Subject} subject
 * @param {string} title
 * @param {BookletOptions["cases"]} cases
 */
export function showBooklet(subject, title, cases) {
  const dialog = new Dialog("Booklet");
  const titleField = element("input", { type: "text", value: title });
  const numberField = element("input", { type: "number", min: "1", value: "1" });
  const sizeField = element("input", {
    type: "number",
    min: "1",
    step: "0.5",
    placeholder: "to suit",
  });
  const keyBox = element("input", { type: "checkbox" });
  const preview = element("iframe", {
    title: "The booklet",
    sandbox: "allow-same-origin allow-modals",
  });
  let booklet = "";
  const controls = [
    button("Print", () => preview.contentWindow?.print(), { class: "primary" }),
    button("Save booklet", () => save(dialog, `${subject.puzzle}-booklet.html`, booklet)),
  ];
  const draw = async () => {
    for (const control of controls) setEnabled(control, false);
    const order = {
      title: titleField.value,
      cases,
      hasKey: keyBox.checked,
      firstNumber: clamp(Math.trunc(numberField.valueAsNumber) || 1, 1, MOST_NUMBER),
      cellSize: sizeField.valueAsNumber >= 1 ? sizeField.valueAsNumber : null,
    };
    const reply = await dialog.activity.run("Drawing", subject, "booklet", order);
    dialog.say(reply.error ?? "");
    if (reply.error !== undefined) return;
    booklet = reply.ok;
    preview.srcdoc = booklet;
  };
  preview.addEventListener("load", () => {
    for (const control of controls) setEnabled(control, booklet !== "");
  });
  for (const field of [titleField, numberField, sizeField]) field.addEventListener("input", draw);
  keyBox.addEventListener("change", draw);
  dialog.show(
    element(
      "div",
      { class: "fields wide" },
      element("label", {}, element("span", {}, "Title"), titleField),
      element("label", {}, element("span", {}, "First number"), numberField),
      element("label", {}, element("span", {}, "Side of a cell, in mm"), sizeField),
    ),
    row(...controls, element("label", { class: "check" }, keyBox, " With the answers")),
    preview,
  );
  draw();
}
