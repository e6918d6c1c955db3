// What an output has shown: the smallest case that is wrong, its right route, and the likely mistake.

import { Activity } from "app/activity.js";
import { row } from "app/dialogs/dialog.js";
import { button, element } from "view/dom.js";
import { Player } from "view/player.js";

/** @import { DebugAction, DebugReport, Debugging, Fault } from "protocol" */

const SOLVING_SECONDS = 15;
const WELCOME =
  "Run your program on the input, in your own editor or an online compiler, and bring back what it prints. " +
  "You will see the smallest case that it gets wrong, and the likely mistake. Nothing leaves this page.";
const ALL_PASSED =
  "Your program has none of the known mistakes. The command “stress” tries thousands more, and times them.";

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
  show({ round, report, earlier }) {
    this.#activity.stop();
    this.#player?.pause();
    const { fault } = report?.evidence ?? earlier;
    this.element.classList.toggle("welcome", report === null && fault === null);
    this.element.replaceChildren(
      ...(report === null ? [] : this.#findings(report, round.kind === "own")),
      ...(fault === null ? [] : this.#fault(fault, Boolean(report?.mistake))),
      report === null && fault === null ? element("p", {}, WELCOME) : "",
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

  /**
   * @param {DebugReport} report
   * @param {boolean} isOfOwnInput
   */
  #findings({ summary, isRight, evidence, mistake, next }, isOfOwnInput) {
    this.#verdict.textContent = summary;
    this.#verdict.classList.toggle("right", isRight);
    const hasFault = evidence.fault !== null;
    const isNextBest = mistake === null && !isOfOwnInput;
    const offers = [
      next === null || isOfOwnInput
        ? ""
        : button(`Next round: ${next}`, () => this.#onAction("next"), {
            class: isNextBest ? "primary" : "",
          }),
      hasFault ? button("Try smaller variants", () => this.#onAction("smaller")) : "",
    ];
    const parts = [this.#verdict];
    if (mistake !== null) {
      parts.push(
        element(
          "div",
          { class: "mistake" },
          element("p", {}, element("b", {}, `Likely mistake: ${mistake.description}`)),
          element("p", {}, `The rule: ${mistake.rule}`),
          element("p", { class: "summary" }, mistake.evidence),
        ),
      );
    } else if (hasFault && next !== null && !isOfOwnInput) {
      parts.push(element("p", {}, "No mistake can be named yet. Another round may tell."));
    } else if (isRight && !hasFault && next === null) {
      parts.push(element("p", {}, ALL_PASSED));
    }
    return [...parts, row(...offers)];
  }

  /**
   * @param {Fault} fault
   * @param {boolean} isExplained
   */
  #fault({ text, input, expected, got, detail, isOfFormat, hasForerunners }, isExplained) {
    const route = element("div", {}, this.#activity.element);
    this.#showRoute(text, route);
    const advice = isOfFormat
      ? "If your judge forgives spaces and blank lines, tick the box that does."
      : hasForerunners &&
        !isExplained &&
        "If your program gets it right alone, something is left over from an earlier case.";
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
      advice ? element("p", { class: "summary" }, advice) : "",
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
