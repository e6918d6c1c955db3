// Play: one game, from its first move to its win.

import { Activity } from "app/activity.js";
import { levelPlace, progressOf, stars } from "app/campaign.js";
import { showLevels, showNewPuzzle } from "app/dialogs/levels.js";
import { ask, catalogueOf, tryAsking } from "app/engine.js";
import { titleOf } from "app/navigation.js";
import { Animator } from "app/play/animator.js";
import { Controls } from "app/play/controls.js";
import { TextBoard } from "app/text-board.js";
import { Board } from "view/board.js";
import { button, element, isForAnother, legend } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Action, Best, Turn, Win } from "protocol" */

export class PlayView {
  #navigation;
  #visit;
  #catalogue;
  /** The level's index, if a win here counts toward the campaign. */
  #level;
  #board = new Board("application", "The board. Arrow keys move, and H gives a hint.");
  #animator;
  #controls;
  #bestSearch;
  #hintSearch;
  /** @type {Best | null} */
  #best = null;
  /** @type {Turn | undefined} */
  #turn;
  #cost = element("b");
  #par = element("b");
  #message = element("p", { class: "message" });
  #status = element("p", { class: "standing" });
  #choices = element("p", { class: "unseen" });
  #asText = new TextBoard();
  #win = element("div", { class: "win", hidden: "" });
  element = element("div", { class: "layout game" });

  /**
   * @param {Navigation} navigation
   * @param {AbortSignal} lifetime
   */
  constructor(navigation, lifetime) {
    this.#navigation = navigation;
    this.#visit = navigation.visit;
    const { place, opened } = this.#visit;
    this.#catalogue = catalogueOf(place.puzzle);
    this.#level = place.rules.length === 0 ? opened.level : null;
    this.#board.show(opened.background);
    this.#animator = new Animator(this.#board, lifetime);
    this.#bestSearch = new Activity(lifetime);
    this.#hintSearch = new Activity(lifetime);
    const { action } = this.#catalogue;
    this.#controls = new Controls(
      this.#board,
      action,
      (asked) => this.#take(asked),
      (words) => this.#say(words),
    );
    this.#controls.toolbar.append(
      button("New puzzle", () => showNewPuzzle(navigation), { icon: "plus", keys: "G" }),
    );
    this.element.append(this.#head(), this.#board.element, this.#side());
  }

  /** @param {unknown} record That of the game so far. It comes from storage, and may be anything. */
  begin(record) {
    if (this.#level !== null) this.#best = this.#catalogue.levels[this.#level].best;
    const resumed = tryAsking(this.#visit.place, "play", {
      record: record ?? null,
      best: this.#best,
      action: "look",
    });
    this.#show(resumed.ok ?? this.#turnAfter("look"));
    if (!this.#turn?.canUndo) this.#say(this.#catalogue.pointing);
    if (this.#best === null) this.#findBest();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const key = isForAnother(event) ? "" : event.key.toLowerCase();
    if (key === "g") showNewPuzzle(this.#navigation);
    else if (key === "m") showLevels(this.#navigation);
    else if (key === "n" || (key === "enter" && this.#turn?.win)) this.#goOn();
    else return this.#controls.press(event);
    event.preventDefault();
  }

  #head() {
    const { title, levels } = this.#catalogue;
    const { level, unit } = this.#visit.opened;
    const context = level === null ? title : `Level ${level + 1} of ${levels.length}`;
    const score = element(
      "p",
      { class: "score" },
      element("span", {}, element("small", {}, `${unit}s `), this.#cost),
      element("span", {}, element("small", {}, "best "), this.#par),
    );
    const lesson = this.#level === null ? null : levels[this.#level].lesson;
    return element(
      "div",
      { class: "head" },
      button("Levels", () => showLevels(this.#navigation), {
        icon: "levels",
        isBare: true,
        keys: "M",
      }),
      element("h2", {}, element("small", {}, `${context} `), titleOf(this.#visit)),
      score,
      lesson === null ? "" : element("p", { class: "lesson" }, lesson),
    );
  }

  #side() {
    const { action } = this.#catalogue;
    const shift = action === null ? "" : ` · with Shift, or after Space: ${action}`;
    return element(
      "div",
      { class: "side" },
      element("div", { class: "news", role: "status" }, this.#status, this.#message, this.#choices),
      element("div", { class: "thinking" }, this.#hintSearch.element),
      this.#win,
      this.#controls.toolbar,
      this.#bestSearch.element,
      element("div", { class: "row" }, this.#controls.pad, this.#board.zoom.buttons),
      legend(this.#visit.opened.legend),
      element("p", { class: "keys" }, `Arrows or WASD move${shift} · U undo · H hint · ? rules`),
      element("p", { class: "summary" }, this.#visit.opened.rules),
      this.#asText.element,
    );
  }

  async #findBest() {
    this.#par.textContent = "…";
    const reply = await this.#bestSearch.run(
      "Looking for the best route",
      this.#visit.place,
      "best",
      {},
    );
    this.#best = reply.ok ?? null;
    const turn = this.#turnAfter("look");
    // Only the score changes, unless the game begins at another door or its win can now be judged.
    const hasMoved = turn.at.row !== this.#turn?.at.row || turn.at.col !== this.#turn.at.col;
    if (turn.win !== null || hasMoved) this.#show(turn);
    this.#par.textContent = turn.best ?? "?";
  }

  /** @param {Action} action */
  #details(action) {
    return { record: this.#turn?.record ?? null, best: this.#best, action };
  }

  /** @param {Action} action */
  #turnAfter(action) {
    return ask(this.#visit.place, "play", this.#details(action));
  }

  /** @param {Action} action */
  async #take(action) {
    this.#hintSearch.stop();
    if (action !== "hint") return this.#show(this.#turnAfter(action));
    const reply = await this.#hintSearch.run(
      "Thinking",
      this.#visit.place,
      "play",
      this.#details(action),
    );
    if (reply.error === undefined) this.#show(reply.ok);
    else this.#say(reply.error);
  }

  /** @param {Turn} turn */
  #show(turn) {
    const wasWon = Boolean(this.#turn?.win);
    this.#turn = turn;
    this.#navigation.keep(turn.record);
    this.#animator.show(turn);
    this.#controls.update(turn);
    this.#cost.textContent = String(turn.cost);
    if (turn.best !== null) this.#par.textContent = turn.best;
    this.#status.textContent = turn.status;
    this.#choices.textContent = turn.win === null ? turn.choices : "";
    this.#asText.show(turn.asText);
    this.#say(turn.message, turn.isRefused);
    this.element.classList.toggle("won", turn.win !== null);
    if (this.#win.contains(document.activeElement))
      this.#board.element.focus({ preventScroll: true });
    this.#win.hidden = turn.win === null;
    if (turn.win !== null) this.#showWin(turn.win, wasWon);
  }

  /** @param {string} words */
  #say(words, isRefusal = false) {
    this.#message.textContent = words;
    this.#message.classList.toggle("refused", isRefusal);
  }

  /**
   * @param {Win} win
   * @param {boolean} wasWon
   */
  #showWin({ cost, hints, stars: count }, wasWon) {
    if (this.#level !== null && !wasWon) {
      progressOf(this.#visit.place.puzzle, { level: this.#level, cost, hints });
    }
    const label = this.#nextLevel === null ? "Another puzzle" : "Next level";
    const next = button(label, () => this.#goOn(), { class: "primary", keys: "N" });
    this.#win.replaceChildren(count === null ? "" : stars(count), next);
    this.#win.parentElement?.scrollTo(0, 0);
  }

  get #nextLevel() {
    const { level } = this.#visit.opened;
    return level !== null && level + 1 < this.#catalogue.levels.length ? level + 1 : null;
  }

  #goOn() {
    const next = this.#nextLevel;
    const { puzzle, rules } = this.#visit.place;
    if (next === null) showNewPuzzle(this.#navigation);
    else this.#navigation.play({ ...levelPlace(puzzle, next), rules });
  }
}
