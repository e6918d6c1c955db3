// Handing a text to the user: on the clipboard, or as a file.

import { element } from "view/dom.js";

/** @typedef {{ body: HTMLElement, say: (words: string) => void }} Panel A dialog, or part of a view. */

/** The browser has long begun the download by then. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * Copies `text`; or where the browser refuses, selects it for the user to copy.
 *
 * @param {Panel} panel
 * @param {string} what
 * @param {string} text
 */
export async function copy(panel, what, text) {
  panel.body.querySelector(".to-copy")?.remove();
  try {
    await navigator.clipboard.writeText(text);
    panel.say(`Copied ${what}.`);
  } catch {
    const field = element("textarea", { class: "to-copy", readonly: "", "aria-label": what }, text);
    panel.body.append(field);
    field.focus();
    field.select();
    panel.say(`The browser did not copy ${what}. It is selected, for you to copy.`);
  }
}

/**
 * @param {Panel} panel
 * @param {string} name
 * @param {string} text
 */
export function save(panel, name, text) {
  // A type that is not text keeps the browser from adding to the name.
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
  panel.say(`Sent ${name} to your downloads.`);
}
