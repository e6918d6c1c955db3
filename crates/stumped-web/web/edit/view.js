// Edit: drawing a puzzle. The one that is shown becomes the draft when it is first changed.

import { showDrafts } from "app/dialogs/drafts.js";
import { showShare } from "app/dialogs/share.js";
import { Brush } from "app/edit/brush.js";
import { Drafts } from "app/edit/drafts.js";
import { Findings } from "app/edit/findings.js";
import { Palette } from "app/edit/palette.js";
import { Settings } from "app/edit/settings.js";
import { ask, catalogueOf, tryAsking } from "app/engine.js";
import { titleOf } from "app/navigation.js";
import { historyShortcut } from "app/directions.js";
import { TextBoard } from "app/text-board.js";
import { Board } from "view/board.js";
import { button, element, isForAnother, isWithin, setEnabled } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Change, Touch } from "protocol" */

const KEYS =
  "On the board: arrows move · Space paints · Shift and an arrow drags · digits choose a tool · Ctrl-Z undoes";

export class EditView {
  #navigation;
  #drafts;
  /** The puzzle as it stands, which during a stroke may be ahead of what is shown. */
  #text;
  /** The puzzle before the present stroke. */
  #before;
  #frameRequest = 0;
  #board = new Board("application", "The board. Arrow keys move the cursor, and Space paints.");
  #pieces = this.#board.addGroup();
  #palette;
  #brush;
  #findings;
  #settings = new Settings((change) => {
    this.#try(change);
    this.#finish();
    this.#settings.show(this.#navigation.visit.opened);
  });
  #asText = new TextBoard();
  #heading = element("h2");
  #message = element("p", { class: "message", role: "status" });
  #warnings = element("div", { class: "notice" });
  #undo = button("Undo", () => this.#step("undo"), { icon: "undo", keys: "Ctrl-Z" });
  #redo = button("Redo", () => this.#step("redo"), { icon: "redo", keys: "Ctrl-Y" });
  #resume = button("Back to my draft", () => this.#step("undo"));
  element = element("div", { class: "layout editor" });

  /**
   * @param {Navigation} navigation
   * @param {AbortSignal} lifetime
   */
  constructor(navigation, lifetime) {
    const { puzzle, text } = navigation.visit.place;
    const { tools, blank } = catalogueOf(puzzle);
    this.#navigation = navigation;
    this.#drafts = new Drafts(puzzle);
    this.#text = text;
    this.#before = text;
    this.#palette = new Palette(tools, (help) => this.#say(help));
    this.#findings = new Findings(this.#board, lifetime);
    this.#brush = new Brush(this.#board, {
      paint: (touches) => this.#paint(touches),
      finish: () => this.#finish(),
      describe: (at) => this.#say(ask(this.#subject, "cell", { at })),
    });
    lifetime.addEventListener("abort", () => cancelAnimationFrame(this.#frameRequest));

    const clear = () => {
      this.#drafts.setAside();
      this.#text = blank;
      this.#say("Cleared. Undo brings it back.");
      this.#finish();
    };
    const toolbar = element(
      "div",
      { class: "toolbar" },
      this.#undo,
      this.#redo,
      button("Clear", clear, { icon: "close" }),
      button("Drafts", () => showDrafts(navigation), { icon: "levels" }),
      button("Save", () => showShare(navigation), { icon: "share" }),
    );
    const side = element(
      "div",
      { class: "side" },
      this.#palette.element,
      this.#findings.element,
      this.#message,
      toolbar,
      this.#resume,
      this.#warnings,
      this.#settings.element,
      this.#findings.details,
      this.#asText.element,
      element("p", { class: "keys" }, KEYS),
    );
    const head = element("div", { class: "head" }, this.#heading, this.#board.zoom.buttons);
    this.element.append(head, this.#board.element, side);
  }

  begin() {
    const { name, help } = this.#palette.tool;
    this.#say(`${name}: ${help}`);
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isTyping = this.#settings.isBeingTyped || isWithin(event, "dialog");
    const shortcut = isTyping ? undefined : historyShortcut(event);
    if (shortcut !== undefined) {
      this.#step(shortcut);
    } else {
      if (isForAnother(event)) return;
      const isOnBoard = event.target === this.#board.element;
      const isTaken =
        (isOnBoard && this.#brush.press(event)) ||
        this.#palette.press(event.key) ||
        this.#board.zoom.press(event.key);
      if (!isTaken) return;
    }
    event.preventDefault();
  }

  get #subject() {
    return { ...this.#navigation.visit.place, text: this.#text };
  }

  /** Whether what is shown is some other puzzle than the user's draft. */
  get #isAwayFromDraft() {
    return this.#drafts.current !== undefined && this.#drafts.current !== this.#before;
  }

  /** @param {Touch[]} touches */
  #paint(touches) {
    const isDragged = touches.some(({ heading }) => heading !== null);
    if (isDragged && !this.#palette.tool.isBrush) return;
    const reply = tryAsking(this.#subject, "paint", { tool: this.#palette.index, touches });
    if (reply.error !== undefined) return this.#say(reply.error, true);
    this.#text = reply.ok.text;
    this.#say(reply.ok.message, reply.ok.isRefused);
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = requestAnimationFrame(() => this.#catchUp());
  }

  /** @param {Change} change */
  #try(change) {
    const reply = tryAsking(this.#subject, "edit", change);
    this.#text = reply.ok ?? this.#text;
    this.#say(reply.error ?? "", reply.error !== undefined);
  }

  /** Ends a stroke, which is one step for undo. */
  #finish() {
    if (this.#text !== this.#before) {
      this.#drafts.change(this.#before, this.#text);
      this.#before = this.#text;
    }
    this.#catchUp();
  }

  /** @param {"undo" | "redo"} way */
  #step(way) {
    this.#drafts.reload();
    if (!this.#isAwayFromDraft) this.#drafts.step(way === "undo" ? -1 : 1);
    else if (way === "redo") return;
    if (document.activeElement === this.#resume) this.#undo.focus();
    this.#text = this.#drafts.current ?? this.#text;
    this.#before = this.#text;
    this.#say("");
    this.#catchUp();
  }

  #catchUp() {
    if (this.#text !== this.#navigation.visit.place.text) {
      this.#navigation.rewrite(this.#text);
      this.#draw();
    }
    this.#updateButtons();
  }

  #draw() {
    const { visit } = this.#navigation;
    const { background, pieces, asText, warnings } = visit.opened;
    this.#heading.textContent = titleOf(visit);
    this.#board.show(background);
    this.#pieces.innerHTML = pieces;
    this.#asText.show(asText);
    this.#brush.fitTo(background);
    this.#settings.show(visit.opened);
    this.#findings.update(visit.place);
    this.#warnings.replaceChildren(
      ...warnings.map((warning) => element("p", {}, `Warning: ${warning}.`)),
    );
    this.#warnings.hidden = warnings.length === 0;
    this.#updateButtons();
  }

  #updateButtons() {
    setEnabled(this.#undo, this.#isAwayFromDraft || this.#drafts.canUndo);
    setEnabled(this.#redo, !this.#isAwayFromDraft && this.#drafts.canRedo);
    this.#resume.hidden = !this.#isAwayFromDraft;
  }

  /** @param {string} words */
  #say(words, isRefusal = false) {
    this.#message.textContent = words;
    this.#message.classList.toggle("refused", isRefusal);
  }
}
