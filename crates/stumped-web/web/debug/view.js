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
/** A longer output is not stored, as it would take the room of drafts and games. */
const MOST_STORED_CHARACTERS = 200_000;

export class DebugView {
  #navigation;
  #puzzle;
  #activity;
  #report;
  /** @type {Debugging} */
  #debugging;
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
  #again = button("", () => this.#arrive(this.#fresh()));
  #switch = button("", () => this.#switchInput());
  element = element("div", { class: "debug" });

  /**
   * @param {Navigation} navigation
   * @param {AbortSignal} lifetime
   */
  constructor(navigation, lifetime) {
    const { puzzle } = navigation.visit.place;
    this.#navigation = navigation;
    this.#puzzle = puzzle;
    this.#activity = new Activity(lifetime);
    this.#report = new Report(puzzle, lifetime, (action) => this.#beginRound(action));
    this.#debugging = this.#stored();
    watch((key) => key === debuggingKey(puzzle) && this.#restore(), lifetime);

    const picker = element("input", { type: "file", hidden: "" });
    picker.addEventListener("change", () => {
      if (picker.files?.[0] !== undefined) this.take(picker.files[0], this.#output);
      picker.value = "";
    });
    this.#input.addEventListener("input", () => this.#takeInput(this.#input.value));
    this.#output.addEventListener("input", () => this.#keepOutput());
    // An output that is pasted or dropped is a whole one, and is not to be added to the last.
    this.#output.addEventListener("paste", (event) => this.#replace(event, event.clipboardData));
    for (const box of [this.#input, this.#output]) {
      box.addEventListener("drop", (event) => this.#replace(event, event.dataTransfer));
    }
    this.#forgives.addEventListener("change", () => {
      updateDebugging(puzzle, { forgives: this.#forgives.checked });
      if (this.#output.value !== "") this.#check();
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
      row(this.#again, this.#switch),
      element("p", { class: "summary" }, "Start again whenever you have changed your program."),
    );
    this.element.append(this.#panel.body, this.#report.element);
  }

  begin() {
    this.#restore();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.#report.press(event);
  }

  /**
   * Takes a file that was dropped, or a text that was pasted, for the box that was its `target`.
   * Elsewhere it is the output, unless an input of the user's own is still wanted.
   *
   * @param {File | string} source
   * @param {EventTarget | null} target
   */
  take(source, target) {
    const wantsInput = this.#debugging.round.kind === "own" && this.#input.value === "";
    this.#read(source, target === this.#input || (wantsInput && target !== this.#output));
    return true;
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #replace(event, data) {
    const source = data?.files[0] ?? data?.getData("text/plain") ?? "";
    if (source === "") return;
    event.preventDefault();
    event.stopPropagation();
    this.take(source, event.target);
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
  #fresh(input = this.#debugging.earlier.ownInput ?? "") {
    const action = this.#isOwn ? { own: { input } } : "look";
    return ask({ puzzle: this.#puzzle }, "debug", { debugging: null, action });
  }

  /** @param {Debugging} debugging */
  #keep(debugging) {
    this.#debugging = debugging;
    updateDebugging(this.#puzzle, this.#isOwn ? { own: debugging } : { tests: debugging });
  }

  #keepOutput() {
    const output = this.#output.value.length > MOST_STORED_CHARACTERS ? "" : this.#output.value;
    updateDebugging(this.#puzzle, this.#isOwn ? { ownOutput: output } : { testsOutput: output });
  }

  /** Shows what is stored. */
  #restore() {
    const kept = readDebugging(this.#puzzle);
    this.#activity.stop();
    this.#output.value = kept[`${kept.shown}Output`];
    this.#forgives.checked = kept.forgives;
    this.#show(this.#stored());
  }

  #switchInput() {
    updateDebugging(this.#puzzle, { shown: this.#isOwn ? "tests" : "own" });
    this.#restore();
    this.#beginWork();
  }

  /**
   * Begins again with an input of the user's own, which clears any verdict.
   *
   * @param {string} input
   */
  #takeInput(input) {
    if (!this.#isOwn) this.#switchInput();
    this.#activity.stop();
    this.#keep(this.#fresh(input));
    this.#show(this.#debugging);
  }

  /**
   * @param {File | string} source A file may be in any encoding.
   * @param {boolean} isInput
   */
  async #read(source, isInput) {
    if (typeof source !== "string" && source.size > MOST_MEBIBYTES << 20) {
      return this.#panel.say(
        `${source.name} is over ${MOST_MEBIBYTES} MiB, which is too large to show.`,
      );
    }
    const text = typeof source === "string" ? source : await this.#decode(source);
    if (text === undefined) return;
    if (isInput) return this.#takeInput(text);
    this.#output.value = text;
    this.#keepOutput();
    this.#check();
  }

  /** @param {File} file */
  async #decode(file) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const reply = await this.#activity.run(
      "Reading",
      { puzzle: this.#puzzle },
      "decode",
      {},
      bytes,
    );
    this.#panel.say(reply.error ?? "");
    return reply.ok;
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
    this.#output.value = "";
    this.#keepOutput();
    this.#keep(debugging);
    this.#show(debugging);
    this.#beginWork();
  }

  /** Puts the focus on the round's first step. */
  #beginWork() {
    this.#panel.say("");
    (this.#debugging.round.kind === "own" ? this.#input : this.#copy).focus();
    this.element.scrollTo(0, 0);
  }

  async #check() {
    if (this.#output.value === "" && this.#debugging.report !== null) {
      return this.#panel.say("There is no output in the box to check.");
    }
    const output = new TextEncoder().encode(this.#output.value);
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
    relabel(this.#again, this.#isOwn && kind !== "own" ? "Back to my input" : "Start again");
    this.#round.textContent =
      kind === "own"
        ? "Paste an input of your own"
        : `Round ${number} of at most ${Math.max(number, debugging.mostRounds)}: run your program on ${contents}`;
    // Setting the same text would move the cursor of someone who is typing.
    if (this.#input.value !== input) this.#input.value = input;
    this.#input.readOnly = kind !== "own";
    this.#handing.hidden = kind === "own";
    this.#navigation.showFailing((debugging.report?.evidence ?? debugging.earlier).fault?.text);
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
