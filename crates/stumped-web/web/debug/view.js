// Debug: the student carries an input to their own program, and brings back its output.

import { Activity } from "app/activity.js";
import { Report } from "app/debug/report.js";
import { row } from "app/dialogs/dialog.js";
import { copy, save } from "app/dialogs/handing.js";
import { ask, catalogueOf } from "app/engine.js";
import { debuggingKey, readDebugging, updateDebugging } from "app/store/debugging.js";
import { watch } from "app/store/storage.js";
import { button, element, relabel } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { DebugAction, Debugging } from "protocol" */

const MOST_MEBIBYTES = 16;

export class DebugView {
  #puzzle;
  #activity;
  #report;
  /** @type {Debugging} */
  #debugging;
  /** The output, if it came as a file. It may be in any encoding. @type {Uint8Array | undefined} */
  #file;
  #round = element("h3", { tabindex: "-1" });
  #input = field("Input");
  #output = field("Your program's output");
  #forgives = element("input", { type: "checkbox" });
  #outcome = element("p", { class: "outcome", role: "status" });
  #panel = {
    body: element("section", { class: "steps" }),
    /** @param {string} words */
    say: (words) => void (this.#outcome.textContent = words),
  };
  #copy = button("Copy input", () => copy(this.#panel, "the input", this.#input.value), {
    class: "primary",
  });
  #handing = row(
    this.#copy,
    button("Save input", () => save(this.#panel, "test.in", this.#input.value)),
  );
  #switch = button("", () => this.#switchInput());
  element = element("div", { class: "debug" });

  /**
   * @param {Navigation} navigation
   * @param {AbortSignal} lifetime
   */
  constructor(navigation, lifetime) {
    const { puzzle } = navigation.visit.place;
    this.#puzzle = puzzle;
    this.#activity = new Activity(lifetime);
    this.#report = new Report(puzzle, lifetime, (action) => this.#beginRound(action));
    this.#debugging = this.#stored();
    watch((key) => key === debuggingKey(puzzle) && this.#show(this.#stored()), lifetime);

    const picker = element("input", { type: "file", hidden: "" });
    picker.addEventListener("change", () => {
      if (picker.files?.[0] !== undefined) this.take(picker.files[0]);
      picker.value = "";
    });
    this.#input.addEventListener("input", () => this.#keep(this.#fresh()));
    this.#output.addEventListener("input", () => (this.#file = undefined));
    this.#forgives.addEventListener("change", () => {
      if (this.#file !== undefined || this.#output.value !== "") this.#check();
    });
    this.#panel.body.append(
      element("h2", {}, `Debug your solution to ${catalogueOf(puzzle).title}`),
      this.#round,
      this.#input,
      this.#handing,
      element("h3", {}, "Paste or drop its output here"),
      this.#output,
      row(
        button("Check", () => this.#check(), { class: "primary" }),
        button("Choose a file", () => picker.click()),
        picker,
        element("label", { class: "check" }, this.#forgives, "Forgive spaces and blank lines"),
      ),
      this.#activity.element,
      this.#outcome,
      row(
        button("Start again", () => this.#arrive(this.#fresh())),
        this.#switch,
      ),
      element("p", { class: "summary" }, "Start again whenever you have changed your program."),
    );
    this.element.append(this.#panel.body, this.#report.element);
  }

  begin() {
    this.#show(this.#debugging);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.#report.press(event);
  }

  /**
   * Takes a file that was dropped, or a text that was pasted, as the output; or as the input, if that is wanted.
   *
   * @param {File | string} source
   */
  take(source) {
    this.#read(source);
    return true;
  }

  get #isOwn() {
    return readDebugging(this.#puzzle).shown === "own";
  }

  #stored() {
    const kept = readDebugging(this.#puzzle);
    const debugging = kept[kept.shown];
    if (debugging === null) return this.#fresh("");
    return ask({ puzzle: this.#puzzle }, "debug", { debugging, action: "look" });
  }

  /** A first round, of our tests or of the user's `input`. */
  #fresh(input = this.#input.value) {
    const action = this.#isOwn ? { own: { input } } : "look";
    return ask({ puzzle: this.#puzzle }, "debug", { debugging: null, action });
  }

  /** @param {Debugging} debugging */
  #keep(debugging) {
    this.#debugging = debugging;
    updateDebugging(this.#puzzle, this.#isOwn ? { own: debugging } : { tests: debugging });
  }

  #switchInput() {
    updateDebugging(this.#puzzle, { shown: this.#isOwn ? "tests" : "own" });
    this.#arrive(this.#stored());
  }

  /** @param {File | string} source */
  async #read(source) {
    if (this.#debugging.round.kind === "own" && this.#input.value === "") {
      this.#input.value = typeof source === "string" ? source : await source.text();
      return this.#keep(this.#fresh());
    }
    if (typeof source !== "string" && source.size > MOST_MEBIBYTES << 20) {
      return this.#panel.say(
        `${source.name} is over ${MOST_MEBIBYTES} MiB, which no right output is.`,
      );
    }
    this.#file =
      typeof source === "string" ? undefined : new Uint8Array(await source.arrayBuffer());
    this.#output.value = typeof source === "string" ? source : "";
    this.#output.placeholder = typeof source === "string" ? "" : source.name;
    this.#check();
  }

  /**
   * @param {DebugAction} action
   * @param {Uint8Array} [output]
   */
  async #after(action, output) {
    const debugging = this.#debugging;
    this.#panel.say("");
    const subject = { puzzle: this.#puzzle };
    const reply = await this.#activity.run(
      "Working",
      subject,
      "debug",
      { debugging, action },
      output,
    );
    if (reply.error !== undefined) {
      this.#panel.say(reply.error);
      this.#outcome.scrollIntoView({ block: "nearest" });
    }
    return reply.ok;
  }

  /** @param {DebugAction} action */
  async #beginRound(action) {
    const debugging = await this.#after(action);
    if (debugging !== undefined) this.#arrive(debugging);
  }

  /** @param {Debugging} debugging It has a new round. */
  #arrive(debugging) {
    this.#activity.stop();
    this.#file = undefined;
    this.#output.value = "";
    this.#output.placeholder = "";
    this.#panel.say("");
    this.#keep(debugging);
    this.#show(debugging);
    (debugging.round.kind === "own" ? this.#input : this.#copy).focus();
    this.element.scrollTo(0, 0);
  }

  async #check() {
    const output = this.#file ?? new TextEncoder().encode(this.#output.value);
    const action = { check: { ignoresWhitespace: this.#forgives.checked } };
    const after = await this.#after(action, output);
    if (after === undefined) return;
    this.#keep(after);
    this.#show(after);
    this.#report.focus();
  }

  /** @param {Debugging} debugging */
  #show(debugging) {
    const { number, kind, contents, input } = debugging.round;
    this.#debugging = debugging;
    relabel(this.#switch, this.#isOwn ? "Back to our tests" : "Use my own input");
    this.#round.textContent =
      kind === "own"
        ? "Paste an input of your own"
        : `Round ${number}: run your program on ${contents}`;
    this.#input.value = input;
    this.#input.readOnly = kind !== "own";
    this.#handing.hidden = kind === "own";
    this.#report.show(debugging);
  }
}

/** @param {string} label */
function field(label) {
  return element("textarea", {
    "aria-label": label,
    rows: "5",
    spellcheck: "false",
    wrap: "off",
    autocapitalize: "off",
  });
}
