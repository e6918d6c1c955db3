// Handing a text to the user: on the clipboard, or as a file.

import { element } from "view/dom.js";

/** @import { Dialog } from "app/dialogs/dialog.js" */

/** The browser has long begun the download by then. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * Copies `text`; or where the browser refuses, selects it for the user to copy.
 *
 * @param {Dialog} dialog
 * @param {string} what
 * @param {string} text
 */
export async function copy(dialog, what, text) {
  dialog.body.querySelector(".to-copy")?.remove();
  try {
    await navigator.clipboard.writeText(text);
    dialog.say(`Copied ${what}.`);
  } catch {
    const field = element("textarea", { class: "to-copy", readonly: "", "aria-label": what }, text);
    dialog.body.append(field);
    field.focus();
    field.select();
    dialog.say(`The browser did not copy ${what}. It is selected, for you to copy.`);
  }
}

/**
 * @param {Dialog} dialog
 * @param {string} name
 * @param {string} text
 */
export function save(dialog, name, text) {
  // A type that is not text keeps the browser from adding to the name.
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
  dialog.say(`Sent ${name} to your downloads.`);
}
