// The rules of the puzzle that is shown, how to play it, and the points that may be chosen.

import { packedLicences } from "app/built.js";
import { Dialog } from "app/dialogs/dialog.js";
import { catalogueOf, unpacked } from "app/engine.js";
import { readDraft, saveDraft } from "app/store/drafts.js";
import { button, element, legend } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Catalogue } from "protocol" */

const STARS =
  "A win earns a star, a win at par two, and par without a hint three. A look at the solution is one hint, and to ask twice in one place is one.";

/** @param {Navigation} navigation */
export function showRules(navigation) {
  const { place, opened } = navigation.visit;
  const catalogue = catalogueOf(place.puzzle);
  new Dialog(`${catalogue.title}: the rules`).show(
    element("p", {}, `${opened.rules} ${opened.variant ?? ""}`),
    legend(opened.legend),
    element("h3", {}, "Playing"),
    element(
      "p",
      {},
      `${catalogue.pointing} A swipe is one step, unless the board scrolls. ${STARS}`,
    ),
    keyTable(catalogue),
    ...variants(navigation, catalogue),
    licences(),
  );
}

/** Those of the app, and of all that it holds. */
function licences() {
  const text = element("pre", { tabindex: "0" });
  unpacked(packedLicences)
    .text()
    .then((all) => text.append(all));
  return element("details", {}, element("summary", {}, "Licences"), text);
}

/** @param {Catalogue} catalogue */
function keyTable({ action }) {
  const keys = [
    ["Arrows, or W A S D", "move"],
    ...(action === null ? [] : [["Shift and a direction, or Space and then one", action]]),
    ["U, Y, R", "undo, redo, restart"],
    ["H", "hint"],
    ["N, M, G", "next level, all levels, new puzzle"],
    ["+ − 0", "zoom in, out, and to the whole board"],
  ];
  const entries = keys.map(([key, use]) =>
    element("div", {}, element("dt", {}, key), element("dd", {}, use)),
  );
  return element("dl", { class: "findings" }, ...entries);
}

/**
 * @param {Navigation} navigation
 * @param {Catalogue} catalogue
 */
function variants(navigation, { ruleChoices }) {
  if (ruleChoices.length === 0) return [];
  const { place } = navigation.visit;
  const fields = element("div", { class: "fields wide" });
  const selects = ruleChoices.map(({ label, usual, others }) => {
    const options = others.map((rule) => new Option(rule.label, rule.key));
    const select = element("select", {}, new Option(usual, ""), ...options);
    select.value = options.find((option) => place.rules.includes(option.value))?.value ?? "";
    fields.append(element("label", {}, element("span", {}, label), select));
    return select;
  });
  const apply = () => {
    const rules = selects.map((select) => select.value).filter((key) => key !== "");
    const state = place.mode === "edit" ? navigation.state : undefined;
    const draft = readDraft(place.puzzle, String(state));
    if (draft !== undefined) saveDraft({ ...draft, rules, time: Date.now() });
    navigation.go({ ...place, rules }, { state });
  };
  return [
    element("h3", {}, "Other rules"),
    element("p", {}, "Stars are given only under the usual ones."),
    fields,
    button("Use these rules", apply),
  ];
}
