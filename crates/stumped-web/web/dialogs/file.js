// Bringing puzzles in: a file that is chosen, dropped or pasted, with the programs' own messages.

import { showAnswers } from "app/dialogs/answers.js";
import { showBooklet } from "app/dialogs/booklet.js";
import { Dialog, row } from "app/dialogs/dialog.js";
import { PUZZLES, catalogueOf, usualRules } from "app/engine.js";
import { notify } from "app/notices.js";
import { addWork, isWork } from "app/store/work.js";
import { button, element, isWithin } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Reply, Subject } from "app/engine.js" */
/** @import { Reading } from "protocol" */
/** @typedef {{ name: string, bytes: Uint8Array, puzzle: string, reading: Reading }} OpenFile */

const MOST_MEBIBYTES = 128;
/** A longer paste is read, but would make its field slow. */
const MOST_ECHOED_CHARACTERS = 100_000;
const TEXT_FIELDS = "textarea, input[type=text], input[type=number]";
/** A file that no puzzle can read is taken for another puzzle's only if it is this like one. */
const LEAST_LIKENESS = 0.5;
const PASTED = "pasted text";
/** A whole address whose fragment is of our kind. */
const LINK = /^\S*#(v\d+\/\S*)$/;

/** The latest file's readings, to choose another case from, and what was typed. @type {{ readings: OpenFile[], typed: string } | undefined} */
let latest;

/**
 * Lets a file be dropped or pasted anywhere on the page.
 *
 * @param {Navigation} navigation
 * @param {(file: File | string, target: EventTarget | null) => boolean} offer Offers it to the view first, which says whether it
 *   took it.
 */
export function acceptFiles(navigation, offer) {
  /**
   * @param {DataTransfer | null} data
   * @param {EventTarget | null} target
   */
  const take = async (data, target) => {
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0] ?? (text.trim() === "" ? undefined : text);
    if (file === undefined) return;
    const isLink = typeof file === "string" && LINK.test(file.trim());
    const isForTheApp = isLink || (await isWork(new Blob([file])));
    if (isForTheApp || !offer(file, target)) new FileDialog(navigation).read(file);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isWithin(event, TEXT_FIELDS) && event.dataTransfer?.files.length === 0) return;
    event.preventDefault();
    take(event.dataTransfer, event.target);
  });
  addEventListener("paste", (event) => {
    if (!isWithin(event, TEXT_FIELDS)) take(event.clipboardData, event.target);
  });
}

/** @param {Navigation} navigation */
export function showFile(navigation) {
  const dialog = new FileDialog(navigation);
  if (latest !== undefined) dialog.resume(latest);
}

class FileDialog {
  #navigation;
  #dialog = new Dialog("Open a puzzle");
  #text = element("textarea", {
    "aria-label": "The text of a puzzle",
    rows: "4",
    spellcheck: "false",
    wrap: "off",
  });
  #contents = element("div", { class: "contents" });

  /** @param {Navigation} navigation */
  constructor(navigation) {
    this.#navigation = navigation;
    const picker = element("input", { type: "file", hidden: "" });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file !== undefined) this.read(file);
      // The same file may be chosen again, once it has been mended.
      picker.value = "";
    });
    this.#text.addEventListener("input", () => this.#clear());
    this.#dialog.show(
      element(
        "p",
        {},
        "Type or paste a puzzle or a link. Or choose or drop a file, of puzzles or of your saved work.",
      ),
      this.#text,
      row(
        button("Read the text", () => this.read(this.#text.value), { class: "primary" }),
        button("Choose a file", () => picker.click()),
        picker,
      ),
      this.#contents,
    );
  }

  /** @param {NonNullable<typeof latest>} earlier */
  resume({ readings, typed }) {
    this.#text.value = typed;
    this.#showContents(readings);
  }

  /** What is shown below the field is always of its text, unless it is empty. */
  #clear() {
    latest = undefined;
    this.#dialog.activity.stop();
    this.#contents.replaceChildren();
    this.#dialog.say("");
  }

  /**
   * A case has the rules that are usual for it, but for any that the user has now chosen otherwise.
   *
   * @param {string} puzzle
   * @param {string} text
   * @returns {Required<Subject>}
   */
  #subject(puzzle, text) {
    const { place, opened } = this.#navigation.visit;
    const usual = usualRules({ puzzle, text });
    if (puzzle !== place.puzzle) return { puzzle, text, rules: usual };
    const added = place.rules.filter((key) => !opened.usualRules.includes(key));
    const kept = usual.filter(
      (key) => place.rules.includes(key) || !opened.usualRules.includes(key),
    );
    return { puzzle, text, rules: [...new Set([...kept, ...added])] };
  }

  /** @param {File | string} source */
  async read(source) {
    this.#clear();
    const fragment = typeof source === "string" ? LINK.exec(source.trim())?.[1] : undefined;
    if (fragment !== undefined) {
      this.#dialog.close();
      return this.#navigation.followLink(fragment);
    }
    const file = typeof source === "string" ? new File([source], PASTED) : source;
    const isShort = typeof source === "string" && source.length <= MOST_ECHOED_CHARACTERS;
    this.#text.value = isShort ? source : "";
    if (await isWork(file)) {
      const outcome = addWork(await file.text());
      // The view may show a draft or a game that has just changed.
      this.#navigation.goToMode(this.#navigation.visit.place.mode);
      return notify("work", outcome);
    }
    const reply = await this.#readFile(file);
    if (reply.error !== undefined) return this.#dialog.say(reply.error);
    latest = { readings: reply.ok, typed: this.#text.value };
    const { cases, count, warnings, error } = reply.ok[0].reading;
    const isPlain = count === 1 && warnings === "" && error === null && "Ok" in cases[0].text;
    if (isPlain) return this.#open(reply.ok[0], 0);
    this.#showContents(reply.ok);
    this.#focusContents();
  }

  /**
   * Reads a file as the puzzle that is shown; or if it holds none, as one of the others. If it
   * holds none of any, there is a reading for each, and that of the puzzle which it is most like is first.
   *
   * @param {File} file
   * @returns {Promise<Reply<OpenFile[]>>}
   */
  async #readFile(file) {
    const { name } = file;
    if (file.size > MOST_MEBIBYTES << 20) {
      return { error: `${name} is over ${MOST_MEBIBYTES} MiB; the programs read larger files.` };
    }
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (buffer === undefined) return { error: `The browser could not read ${name}.` };
    const bytes = new Uint8Array(buffer);
    const { place } = this.#navigation.visit;
    /** @type {OpenFile[]} */
    const tries = [];
    for (const puzzle of new Set([place.puzzle, ...PUZZLES])) {
      const reply = await this.#dialog.activity.run("Reading", { puzzle }, "read", { name }, bytes);
      if (reply.error !== undefined) return reply;
      tries.push({ name, bytes, puzzle, reading: reply.ok });
      if (reply.ok.count > 0) break;
    }
    const read = tries.find(({ reading }) => reading.count > 0);
    if (read !== undefined) return { ok: [read] };
    /** @param {OpenFile} file */
    const score = ({ reading }) => Math.max(reading.likeness, LEAST_LIKENESS);
    return { ok: tries.sort((a, b) => score(b) - score(a)) };
  }

  /** @param {OpenFile[]} readings The one to show, and then any as other puzzles. */
  #showContents([file, ...others]) {
    const { name, puzzle, reading } = file;
    const { title, noun } = catalogueOf(puzzle);
    const held = `${reading.count} ${noun}${reading.count === 1 ? "" : "s"}`;
    const heading = `${name}: ${held} of ${title}${reading.error !== null ? ", and an error" : ""}`;
    const messages = Object.entries({ error: reading.error, warnings: reading.warnings }).map(
      ([kind, words]) =>
        words ? element("pre", { class: `messages ${kind}`, tabindex: "0" }, words) : "",
    );
    /** @param {OpenFile} other */
    const offer = (other) =>
      button(`Read it as ${catalogueOf(other.puzzle).title}`, () => {
        this.#showContents([other, file, ...others.filter((third) => third !== other)]);
        this.#focusContents();
      });
    this.#contents.replaceChildren(
      element("h3", { role: "status" }, heading),
      others.length === 0 ? "" : row(...others.map(offer)),
      ...messages,
      ...(reading.count > 0 ? this.#caseControls(file) : []),
    );
    this.#contents.scrollIntoView({ block: "nearest" });
  }

  #focusContents() {
    const first = this.#contents.querySelector(".error, select");
    if (first instanceof HTMLElement) first.focus();
  }

  /** @param {OpenFile} file */
  #caseControls(file) {
    const { cases, count } = file.reading;
    const chooser = element(
      "select",
      { "aria-label": "Case" },
      ...cases.map(({ title }) => new Option(title)),
    );
    const drawable = cases.flatMap(({ text }) => ("Ok" in text ? [{ text: text.Ok }] : []));
    const answers = element("div", { class: "contents" });
    const { title } = catalogueOf(file.puzzle);
    const subject = this.#subject(file.puzzle, drawable.at(0)?.text ?? "");
    return [
      chooser,
      cases.length < count
        ? element(
            "p",
            { class: "summary" },
            `Only the first ${cases.length} can be opened or printed.`,
          )
        : "",
      row(
        button("Open this case", () => this.#open(file, chooser.selectedIndex), {
          class: "primary",
        }),
        button("Answer all", () => showAnswers(this.#dialog, file, subject, answers)),
        button("Print booklet", () => showBooklet(subject, title, drawable)),
      ),
      answers,
    ];
  }

  /**
   * @param {OpenFile} file
   * @param {number} index
   */
  #open({ puzzle, reading }, index) {
    const { title, text } = reading.cases[index];
    if ("Err" in text) return this.#dialog.say(text.Err);
    const { mode } = this.#navigation.visit.place;
    this.#navigation.go(
      { ...this.#subject(puzzle, text.Ok), mode: mode === "debug" ? "solve" : mode },
      { caption: reading.count > 1 ? title : undefined },
    );
  }
}
