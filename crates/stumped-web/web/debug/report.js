// What an output has shown: the smallest case that is wrong, its cause, its right route, and the likely mistake.

import { Activity } from "app/activity.js";
import { row } from "app/dialogs/dialog.js";
import { copy } from "app/dialogs/handing.js";
import { button, element } from "view/dom.js";
import { Player } from "view/player.js";

/** @import { DebugAction, DebugReport, Debugging, Fault } from "protocol" */

const SOLVING_SECONDS = 15;
const WELCOME =
  "Run your program on the input, in your own editor or an online compiler, and bring back what it prints. " +
  "You will see the smallest case that it gets wrong, and the likely mistake. Nothing leaves this page.";
const FORGIVING = "If your judge forgives spaces and blank lines, tick the box that does.";
const STILL_WRONG = "Your program is wrong on the case below.";

export class Report {
  #puzzle;
  #activity;
  #onAction;
  /** @type {Player | undefined} */
  #player;
  #verdict = element("h3", { class: "verdict", tabindex: "-1" });
  element = element("section", { class: "report" });

  /**
   * @param {string} puzzle
   * @param {AbortSignal} lifetime
   * @param {(action: DebugAction) => void} onAction
   */
  constructor(puzzle, lifetime, onAction) {
    this.#puzzle = puzzle;
    this.#activity = new Activity(lifetime);
    this.#onAction = onAction;
    lifetime.addEventListener("abort", () => this.#player?.pause());
  }

  /** @param {Debugging} debugging */
  show({ report, earlier }) {
    this.#activity.stop();
    this.#player?.pause();
    const { fault, cause } = report?.evidence ?? earlier;
    const isEmpty = report === null && fault === null;
    this.#verdict.textContent = report?.summary ?? STILL_WRONG;
    this.#verdict.classList.toggle("right", report?.isRight === true);
    this.element.classList.toggle("welcome", isEmpty);
    this.element.replaceChildren(
      isEmpty ? element("p", {}, WELCOME) : this.#verdict,
      cause === null
        ? ""
        : element("p", { class: "cause" }, element("b", {}, "Cause: "), cause.description),
      ...(report === null ? [] : this.#findings(report)),
      ...(fault === null ? [] : this.#fault(fault)),
    );
  }

  focus() {
    this.#verdict.focus({ preventScroll: true });
    this.#verdict.scrollIntoView({ block: "start" });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (this.#player?.element.contains(document.activeElement)) this.#player.press(event);
  }

  /** @param {DebugReport} report */
  #findings({ mistake, advice, next, offersAlone, offersSmaller }) {
    const offers = [
      next === null
        ? ""
        : button(`Next round: ${next}`, () => this.#onAction("next"), { class: "primary" }),
      offersAlone ? button("Send the case alone", () => this.#onAction("alone")) : "",
      offersSmaller ? button("Try smaller variants", () => this.#onAction("smaller")) : "",
    ];
    return [
      mistake === null
        ? ""
        : element(
            "div",
            { class: "mistake" },
            element("p", {}, element("b", {}, `Likely mistake: ${mistake.description}`)),
            element("p", {}, `The rule: ${mistake.rule}`),
            element("p", { class: "summary" }, mistake.evidence),
          ),
      advice === "" ? "" : element("p", { class: "advice" }, advice),
      row(...offers),
    ];
  }

  /** @param {Fault} fault */
  #fault({ text, input, expected, got, detail, isOfFormat }) {
    const route = element("div", {}, this.#activity.element);
    this.#showRoute(text, route);
    const outcome = element("span", { class: "summary", role: "status" });
    const panel = {
      body: element("div", {}),
      /** @param {string} words */
      say: (words) => void (outcome.textContent = words),
    };
    panel.body.append(
      row(
        button("Copy this case", () => copy(panel, "the case", input)),
        outcome,
      ),
    );
    return [
      element("h3", {}, "The smallest case that is wrong"),
      element("p", {}, detail),
      element(
        "div",
        { class: "beside" },
        listing("Input", input),
        listing("Expected", expected),
        listing("Got", got.trim() === "" ? "(nothing)" : got),
      ),
      isOfFormat ? element("p", { class: "summary" }, FORGIVING) : "",
      panel.body,
      route,
    ];
  }

  /**
   * @param {string} text
   * @param {HTMLElement} holder
   */
  async #showRoute(text, holder) {
    const subject = { puzzle: this.#puzzle, text };
    const reply = await this.#activity.run("Solving", subject, "explain", {
      seconds: SOLVING_SECONDS,
      known: null,
    });
    if (reply.error !== undefined) return holder.replaceChildren(reply.error);
    this.#player = new Player({ ...reply.ok.replay, title: "The right answer" }, () => {});
    holder.className = "route";
    holder.replaceChildren(this.#player.element);
    this.#player.go(0);
  }
}

/**
 * @param {string} label
 * @param {string} text
 */
function listing(label, text) {
  return element(
    "div",
    {},
    element("h4", {}, label),
    element("pre", { class: label.toLowerCase(), tabindex: "0" }, text),
  );
}
