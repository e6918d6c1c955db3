// Edit: drawing a puzzle. The one that is shown becomes a draft when it is first changed.

import { NO_DRAFT, showDrafts } from "app/dialogs/drafts.js";
import { showShare } from "app/dialogs/share.js";
import { Brush } from "app/edit/brush.js";
import { Findings } from "app/edit/findings.js";
import { Palette } from "app/edit/palette.js";
import { Settings } from "app/edit/settings.js";
import { ask, catalogueOf, tryAsking } from "app/engine.js";
import { historyShortcut } from "app/directions.js";
import {
  changed,
  draftKey,
  draftsOf,
  newDraft,
  placeOf,
  readDraft,
  saveDraft,
  stepped,
  textOf,
} from "app/store/drafts.js";
import { watch } from "app/store/storage.js";
import { TextBoard } from "app/text-board.js";
import { Board } from "view/board.js";
import { button, element, isForAnother, isWithin, keyOf, setEnabled } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Draft } from "app/store/drafts.js" */
/** @import { Cell, Change, Touch } from "protocol" */

const KEYS =
  "On the board: arrows move · Space paints · Shift and an arrow drags · digits choose a tool · Ctrl-Z undoes";

export class EditView {
  #navigation;
  /** That of the draft which is shown, unless the puzzle has yet to become one. @type {string | undefined} */
  #id;
  /** That of the draft which was cleared, until the blank becomes a draft. @type {string | undefined} */
  #cleared;
  /** Where the tool was last used, since it was chosen. @type {Cell | null} */
  #previous = null;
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
    const isTaken = this.#try(change);
    this.#finish();
    if (isTaken || "resize" in change) this.#settings.show(this.#navigation.visit.opened);
    return isTaken;
  });
  #asText = new TextBoard();
  #heading = element("h2");
  #message = element("p", { class: "message unprinted", role: "status" });
  #warnings = element("div", { class: "notice" });
  #undo = button("Undo", () => this.#step("undo"), { icon: "undo", keys: "Ctrl-Z" });
  #redo = button("Redo", () => this.#step("redo"), { icon: "redo", keys: "Ctrl-Y" });
  #resume = button("Back to my draft", () => this.#open(draftsOf(this.#subject.puzzle).at(0)));
  element = element("div", { class: "layout editor" });

  /**
   * @param {Navigation} navigation
   * @param {AbortSignal} lifetime
   */
  constructor(navigation, lifetime) {
    const { puzzle, text } = navigation.visit.place;
    const { tools } = catalogueOf(puzzle);
    this.#navigation = navigation;
    this.#text = text;
    this.#before = text;
    this.#palette = new Palette(tools, (help) => {
      this.#previous = null;
      this.#say(help);
    });
    this.#findings = new Findings(this.#board, lifetime);
    this.#brush = new Brush(this.#board, {
      fields: this.#settings,
      paint: (touches) => this.#paint(touches),
      finish: () => this.#finish(),
      abandon: () => {
        this.#text = this.#before;
        this.#catchUp();
      },
      describe: (at) => this.#say(ask(this.#subject, "cell", { at })),
    });
    lifetime.addEventListener("abort", () => cancelAnimationFrame(this.#frameRequest));
    watch((key) => {
      if (this.#id !== undefined && key === draftKey({ puzzle, id: this.#id }))
        this.#open(this.#draft);
    }, lifetime);

    const toolbar = element(
      "div",
      { class: "toolbar" },
      this.#undo,
      this.#redo,
      button("Clear", () => this.#clear(), { icon: "close" }),
      button("Drafts", () => showDrafts(navigation, this.#id, () => this.#updateButtons()), {
        icon: "levels",
      }),
      button("Save", () => showShare(navigation), { icon: "save" }),
    );
    const side = element(
      "div",
      { class: "side" },
      this.#palette.element,
      this.#settings.element,
      toolbar,
      this.#findings.element,
      this.#resume,
      this.#warnings,
      this.#settings.others,
      this.#findings.details,
      this.#asText.element,
      element("p", { class: "keys" }, KEYS),
    );
    const head = element(
      "div",
      { class: "head" },
      element("div", {}, this.#heading, this.#message),
      this.#board.zoom.buttons,
    );
    this.element.append(head, this.#board.element, side);
  }

  /** @param {unknown} state The id of the draft that was open here; or `NO_DRAFT`, and after a slash that of any that was cleared. */
  begin(state) {
    const { puzzle, text } = this.#subject;
    const alike = () => draftsOf(puzzle).find((draft) => textOf(draft) === text);
    const [id, cleared] = String(state).split("/");
    this.#cleared = cleared;
    this.#draw();
    if (id !== NO_DRAFT) this.#open(readDraft(puzzle, id) ?? alike());
    const { name, help } = this.#palette.tool;
    this.#say(`${name}: ${help}`);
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
        this.#palette.press(keyOf(event)) ||
        this.#board.zoom.press(event.key);
      if (!isTaken) return;
    }
    event.preventDefault();
  }

  get #subject() {
    return { ...this.#navigation.visit.place, text: this.#text };
  }

  /** The draft as it is stored, which another tab may have changed or deleted. */
  get #draft() {
    return this.#id === undefined ? undefined : readDraft(this.#subject.puzzle, this.#id);
  }

  /** @param {Draft | undefined} draft */
  #open(draft) {
    if (draft === undefined) return;
    if (document.activeElement === this.#resume) this.#undo.focus();
    this.#id = draft.id;
    this.#cleared = undefined;
    this.#text = textOf(draft);
    this.#before = this.#text;
    this.#catchUp(placeOf(draft).rules);
  }

  /** A draft stays as it is, and the blank becomes another when it is changed. */
  #clear() {
    const { blanks } = catalogueOf(this.#subject.puzzle);
    const blank =
      blanks.find(({ form }) => form === this.#navigation.visit.opened.form) ?? blanks[0];
    if (blank.text === this.#text) return;
    const draft = this.#draft;
    this.#say(draft === undefined ? "Cleared." : `Cleared. ${draft.name} is kept under Drafts.`);
    this.#id = undefined;
    this.#cleared = draft?.id;
    this.#text = blank.text;
    if (draft !== undefined) this.#before = blank.text;
    this.#finish();
  }

  /** @param {Touch[]} touches */
  #paint(touches) {
    const isDragged = touches.some(({ heading }) => heading !== null);
    if (isDragged && !this.#palette.tool.isBrush) return;
    const reply = tryAsking(this.#subject, "paint", {
      tool: this.#palette.index,
      touches,
      previous: this.#previous,
    });
    this.#previous = touches.at(-1)?.at ?? null;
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
    return reply.error === undefined;
  }

  /** Ends a stroke, which is one step for undo. */
  #finish() {
    if (this.#text === this.#before) return this.#catchUp();
    const stored = this.#draft;
    // If another tab has only just changed it, both changes are kept.
    const isCurrent = stored !== undefined && textOf(stored) === this.#before;
    const fresh = () => ({
      ...newDraft({ ...this.#subject, text: this.#before }),
      follows: this.#cleared,
    });
    const draft = changed(isCurrent ? stored : fresh(), this.#text);
    saveDraft(draft);
    this.#open(draft);
  }

  /** @param {"undo" | "redo"} way */
  #step(way) {
    const draft = way === "undo" ? this.#undone : this.#draft && stepped(this.#draft, 1);
    if (draft === undefined) return;
    saveDraft(draft);
    this.#say("");
    this.#open(draft);
  }

  /** What Undo leads to: the draft's version before, or else the draft that was cleared. */
  get #undone() {
    const draft = this.#draft;
    if (draft !== undefined && draft.index > 0) return stepped(draft, -1);
    const cleared = draft?.follows ?? this.#cleared;
    return cleared === undefined ? undefined : readDraft(this.#subject.puzzle, cleared);
  }

  #catchUp(rules = this.#subject.rules) {
    const { place } = this.#navigation.visit;
    if (this.#text !== place.text || String(rules) !== String(place.rules)) {
      this.#navigation.rewrite({ text: this.#text, rules });
      this.#draw();
    }
    this.#navigation.keep(this.#id ?? [NO_DRAFT, this.#cleared].filter(Boolean).join("/"));
    this.#updateButtons();
  }

  #draw() {
    const { visit } = this.#navigation;
    const { background, pieces, asText, warnings } = visit.opened;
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
    const draft = this.#draft;
    this.#heading.textContent = `${draft === undefined ? "" : `${draft.name}: `}${this.#navigation.title}`;
    setEnabled(this.#undo, this.#undone !== undefined);
    setEnabled(this.#redo, draft !== undefined && draft.index + 1 < draft.versions.length);
    this.#resume.hidden = draft !== undefined || draftsOf(this.#subject.puzzle).length === 0;
  }

  /** @param {string} words */
  #say(words, isRefusal = false) {
    this.#message.textContent = words;
    this.#message.classList.toggle("refused", isRefusal);
  }
}
