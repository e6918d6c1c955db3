// What the whole app has to say, in a line under its bar until that is closed.

import { button, element } from "view/dom.js";

export const notices = element("div", { class: "notices", role: "alert" });

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic A notice replaces the one before it on the same topic.
 * @param {string} words
 */
export function notify(topic, words) {
  withdraw(topic);
  const close = button("Close this notice", () => withdraw(topic), { icon: "close", isBare: true });
  const notice = element("div", { class: "notice" }, element("p", {}, words), close);
  shown.set(topic, notice);
  notices.append(notice);
}

/** @param {string} topic */
export function withdraw(topic) {
  if (shown.get(topic)?.contains(document.activeElement)) document.querySelector("main")?.focus();
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** @param {string} topic */
export function isShown(topic) {
  return shown.has(topic);
}
