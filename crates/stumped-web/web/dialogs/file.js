// Bringing puzzles in: a file that is chosen, dropped or pasted, with the programs' own messages.

import { showAnswers } from "app/dialogs/answers.js";
import { showBooklet } from "app/dialogs/booklet.js";
import { Dialog, row } from "app/dialogs/dialog.js";
import { PUZZLES, catalogueOf } from "app/engine.js";
import { button, element, isWithin } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Reply, Subject } from "app/engine.js" */
/** @import { Reading } from "protocol" */
/** @typedef {{ name: string, bytes: Uint8Array, subject: Required<Subject>, reading: Reading }} OpenFile */

const MOST_MEBIBYTES = 128;
/** A longer paste is read, but would make its field slow. */
const MOST_ECHOED_CHARACTERS = 100_000;
const TEXT_FIELDS = "textarea, input[type=text], input[type=number]";
const PASTED = "pasted text";
/** A whole address whose fragment is of our kind. */
const LINK = /^\S*#(v\d+\/\S*)$/;

/** The latest file's readings, to choose another case from. @type {OpenFile[] | undefined} */
let latest;

/**
 * Lets a file be dropped or pasted anywhere on the page.
 *
 * @param {Navigation} navigation
 */
export function acceptFiles(navigation) {
  /** @param {DataTransfer | null} data */
  const take = (data) => {
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0] ?? (text.trim() === "" ? undefined : text);
    if (file !== undefined) new FileDialog(navigation).read(file);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isWithin(event, TEXT_FIELDS) && event.dataTransfer?.files.length === 0) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (!isWithin(event, TEXT_FIELDS)) take(event.clipboardData);
  });
}

/** @param {Navigation} navigation */
export function showFile(navigation) {
  const dialog = new FileDialog(navigation);
  if (latest !== undefined) dialog.showContents(latest);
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
    this.#dialog.show(
      element("p", {}, "Type or paste a puzzle or a link, or drop a file anywhere on the page."),
      this.#text,
      row(
        button("Read the text", () => this.read(this.#text.value), { class: "primary" }),
        button("Choose a file", () => picker.click()),
        picker,
      ),
      this.#contents,
    );
  }

  /** @param {File | string} source */
  async read(source) {
    this.#contents.replaceChildren();
    this.#dialog.say("");
    const fragment = typeof source === "string" ? LINK.exec(source.trim())?.[1] : undefined;
    if (fragment !== undefined) {
      this.#dialog.close();
      return this.#navigation.followLink(fragment);
    }
    const file = typeof source === "string" ? new File([source], PASTED) : source;
    const isShort = typeof source === "string" && source.length <= MOST_ECHOED_CHARACTERS;
    if (isShort) this.#text.value = source;
    const reply = await this.#readFile(file);
    if (reply.error !== undefined) return this.#dialog.say(reply.error);
    latest = reply.ok;
    const { cases, count, messages } = latest[0].reading;
    if (count === 1 && messages === "" && "Ok" in cases[0].text) this.#open(latest[0], 0);
    else this.showContents(latest);
  }

  /**
   * Reads a file as the puzzle that is shown; or if it holds none, as one of the others. If it
   * holds none of any, there is a reading for each.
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
      const subject = { puzzle, text: "", rules: puzzle === place.puzzle ? place.rules : [] };
      const reply = await this.#dialog.activity.run("Reading", subject, "read", { name }, bytes);
      if (reply.error !== undefined) return reply;
      tries.push({ name, bytes, subject, reading: reply.ok });
      if (reply.ok.count > 0) break;
    }
    const read = tries.find(({ reading }) => reading.count > 0);
    return { ok: read === undefined ? tries : [read] };
  }

  /** @param {OpenFile[]} readings The one to show, and then any as other puzzles. */
  showContents([file, ...others]) {
    const { name, subject, reading } = file;
    const { title, noun } = catalogueOf(subject.puzzle);
    const held = `${reading.count} ${noun}${reading.count === 1 ? "" : "s"}`;
    const heading = `${name}: ${held} of ${title}${reading.hasFault ? ", and an error" : ""}`;
    const messages = element("pre", { class: "messages", tabindex: "0" }, reading.messages);
    /** @param {OpenFile} other */
    const offer = (other) =>
      button(`Read it as ${catalogueOf(other.subject.puzzle).title}`, () => {
        this.showContents([other, file, ...others.filter((third) => third !== other)]);
        this.#contents.querySelector("pre")?.focus();
      });
    this.#contents.replaceChildren(
      element("h3", { role: "status" }, heading),
      others.length === 0 ? "" : row(...others.map(offer)),
      reading.messages === "" ? "" : messages,
      ...(reading.count > 0 ? this.#caseControls(file) : []),
    );
    this.#contents.scrollIntoView({ block: "nearest" });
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
    const { title } = catalogueOf(file.subject.puzzle);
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
        button("Answer all", () => showAnswers(this.#dialog, file, answers)),
        button("Print booklet", () => showBooklet(file.subject, title, drawable)),
      ),
      answers,
    ];
  }

  /**
   * @param {OpenFile} file
   * @param {number} index
   */
  #open({ subject, reading }, index) {
    const { text } = reading.cases[index];
    if ("Err" in text) this.#dialog.say(text.Err);
    else
      this.#navigation.go({ ...subject, text: text.Ok, mode: this.#navigation.visit.place.mode });
  }
}
