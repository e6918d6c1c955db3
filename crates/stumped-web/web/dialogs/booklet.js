// Some puzzles as the booklet that `draw` writes, to look at, print or save.

import { Dialog, row } from "app/dialogs/dialog.js";
import { save } from "app/dialogs/handing.js";
import { button, element, setEnabled } from "view/dom.js";

/** @import { Subject } from "app/engine.js" */
/** @import { BookletOptions } from "protocol" */

/**
 * @param {Subject} subject
 * @param {string} title
 * @param {BookletOptions["cases"]} cases
 */
export function showBooklet(subject, title, cases) {
  const dialog = new Dialog("Booklet");
  const titleField = element("input", { type: "text", value: title });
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
    const order = { title: titleField.value, cases, hasKey: keyBox.checked };
    const reply = await dialog.activity.run("Drawing", subject, "booklet", order);
    dialog.say(reply.error ?? "");
    if (reply.error !== undefined) return;
    booklet = reply.ok;
    preview.srcdoc = booklet;
  };
  preview.addEventListener("load", () => {
    for (const control of controls) setEnabled(control, booklet !== "");
  });
  titleField.addEventListener("input", draw);
  keyBox.addEventListener("change", draw);
  dialog.show(
    element(
      "div",
      { class: "fields wide" },
      element("label", {}, element("span", {}, "Title"), titleField),
    ),
    row(...controls, element("label", { class: "check" }, keyBox, " With the answers")),
    preview,
  );
  draw();
}
