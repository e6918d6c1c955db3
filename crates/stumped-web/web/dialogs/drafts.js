// The user's drafts: going back to one, naming or deleting it, and beginning another.

import { Dialog, row } from "app/dialogs/dialog.js";
import { card, deletable, shelf } from "app/dialogs/shelf.js";
import { catalogueOf, usualRules } from "app/engine.js";
import { draftsOf, placeOf, readDraft, removeDraft, saveDraft, textOf } from "app/store/drafts.js";
import { button, element } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Draft } from "app/store/drafts.js" */

/** The state of a visit that belongs to no draft, though one may look the same. */
export const NO_DRAFT = "new";

/**
 * @param {Navigation} navigation
 * @param {string | undefined} openId
 * @param {() => void} onClose
 */
export function showDrafts(navigation, openId, onClose) {
  const { place } = navigation.visit;
  const starters = catalogueOf(place.puzzle).blanks.map(({ form, text }) =>
    button(
      `New ${form}`,
      () =>
        navigation.go(
          { ...place, text, rules: usualRules({ ...place, text }) },
          { state: NO_DRAFT },
        ),
      {
        icon: "plus",
      },
    ),
  );
  const entries = draftsOf(place.puzzle).map((draft) =>
    entry(navigation, draft, draft.id === openId),
  );
  const none = element(
    "p",
    {},
    "There is none yet. A puzzle becomes a draft when you first change it.",
  );
  const dialog = new Dialog("Your drafts");
  dialog.lifetime.addEventListener("abort", onClose);
  dialog.show(row(...starters), entries.length === 0 ? none : shelf(entries));
  (entries[0]?.querySelector("button") ?? starters[0]).focus();
}

/**
 * @param {Navigation} navigation
 * @param {Draft} listed
 * @param {boolean} isOpen
 */
function entry(navigation, listed, isOpen) {
  let draft = listed;
  const latest = () => (draft = readDraft(draft.puzzle, draft.id) ?? draft);
  const open = () => navigation.go(placeOf(latest()), { state: draft.id });
  const choice = card({ ...draft, text: textOf(draft) }, draft.name, open);
  choice.setAttribute("aria-current", String(isOpen));
  const field = element("input", {
    type: "text",
    value: draft.name,
    "aria-label": "Name of the draft",
  });
  const label = choice.querySelector(".label");
  label?.classList.add("unseen");
  field.addEventListener("input", () => {
    const name = field.value.trim() || listed.name;
    saveDraft({ ...latest(), name, time: Date.now() });
    label?.replaceChildren(name);
  });
  return deletable(draft.name, [choice, field], {
    remove: () => removeDraft(latest()),
    restore: () => saveDraft(draft),
  });
}
