// Play: one game, from its first move to its win. The stored record is the game, so that tabs agree.

import { Activity } from "app/activity.js";
import { showLevels, showNewPuzzle } from "app/dialogs/levels.js";
import { ask, catalogueOf, hasUsualRules, tryAsking } from "app/engine.js";
import { Animator } from "app/play/animator.js";
import { showEnding, throwConfetti } from "app/play/celebration.js";
import { Controls } from "app/play/controls.js";
import { Score } from "app/play/score.js";
import { stars } from "app/play/stars.js";
import { campaignResults, levelPlace, progressOf } from "app/store/campaign.js";
import { gameKey, readGame, updateGame } from "app/store/games.js";
import { watch } from "app/store/storage.js";
import { TextBoard } from "app/text-board.js";
import { Board } from "view/board.js";
import { button, element, isForAnother, keyOf, legend } from "view/dom.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Action, Best, Turn, Win } from "protocol" */

const LABEL = "The board. Arrow keys move, and H gives a hint.";
const SCRAPS_A_STAR = 25;

export class PlayView {
  #navigation;
  #visit;
  #catalogue;
  /** The level's index, if a win here counts toward the campaign. */
  #level;
  #board = new Board("application", LABEL, { isForPlay: true });
  #animator;
  #controls;
  #bestSearch;
  #hintSearch;
  /** @type {Best | null} */
  #best = null;
  /** @type {Turn | undefined} */
  #turn;
  #score;
  #brief = element("p", { class: "brief", "aria-hidden": "true" });
  #message = element("p", { class: "message" });
  #status = element("p", { class: "standing" });
  #choices = element("p");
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
    this.#score = new Score(opened.unit);
    this.#board.show(opened.background);
    this.#animator = new Animator(this.#board, lifetime);
    this.#bestSearch = new Activity(lifetime);
    this.#hintSearch = new Activity(lifetime);
    this.#controls = new Controls(
      this.#board,
      this.#catalogue.action,
      (asked) => this.#take(asked),
      (words) => this.#say(words),
    );
    const another = button("New", () => showNewPuzzle(navigation), { icon: "plus", keys: "G" });
    another.querySelector(".label")?.append(element("span", { class: "unseen" }, " puzzle"));
    this.#controls.toolbar.append(another, this.#board.zoom.buttons);
    this.element.append(this.#head(), this.#board.element, this.#side());
    watch((key) => key === gameKey(place) && this.#take("look"), lifetime);
  }

  /** @param {unknown} inHistory The game's record, for when none is stored. */
  begin(inHistory) {
    if (this.#level !== null) this.#best = this.#catalogue.levels[this.#level].best;
    const { place } = this.#visit;
    const { state, time } = readGame(place);
    if (time === undefined && this.#turnAfter("look", inHistory).canUndo) {
      // Storage has lost the game, and knows at most that its solution was seen.
      const { record } = this.#turnAfter(state === undefined ? "look" : "peek", inHistory);
      updateGame(place, { state: record });
    }
    const turn = this.#turnAfter("look");
    this.#board.zoom.showOverview(!turn.canUndo);
    this.#show(turn);
    if (this.#best === null) this.#findBest();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const key = isForAnother(event) ? "" : keyOf(event);
    if (key === "g") showNewPuzzle(this.#navigation);
    else if (key === "m") showLevels(this.#navigation);
    else if (key === "n" || (key === "enter" && this.#turn?.win)) this.#goOn();
    else return this.#controls.press(event);
    event.preventDefault();
  }

  #head() {
    const { title, levels } = this.#catalogue;
    const { level } = this.#visit.opened;
    const { number, isClassic } = level === null ? {} : levels[level];
    const count = levels.filter((other) => !other.isClassic).length;
    const set = isClassic ? `Classic level ${number}` : `Level ${number} of ${count}`;
    const context = level === null ? title : set;
    return element(
      "div",
      { class: "head" },
      button("Levels", () => showLevels(this.#navigation), {
        icon: "levels",
        isBare: true,
        keys: "M",
      }),
      element("h2", {}, element("small", {}, `${context} `), this.#navigation.title),
      this.#score.element,
    );
  }

  #side() {
    const { action, levels, pointing } = this.#catalogue;
    const { opened } = this.#visit;
    const shift = action === null ? "" : ` · with Shift, or after Space: ${action}`;
    const lesson = this.#level === null ? null : levels[this.#level].lesson;
    const tip = element("p", { class: "lesson" }, opened.variant ?? lesson ?? pointing);
    return element(
      "div",
      { class: "side" },
      element(
        "div",
        { class: "unseen", role: "status" },
        this.#message,
        this.#status,
        this.#choices,
      ),
      element("div", { class: "news" }, tip, this.#brief, this.#win, this.#hintSearch.element),
      this.#controls.toolbar,
      this.#controls.pad,
      this.#bestSearch.element,
      element(
        "div",
        { class: "reference" },
        legend(opened.legend),
        element("p", { class: "keys" }, `Arrows or WASD move${shift} · U undo · H hint · ? rules`),
        this.#asText.element,
      ),
    );
  }

  async #findBest() {
    this.#score.par.textContent = "…";
    const reply = await this.#bestSearch.run("Looking for par", this.#visit.place, "best", {});
    this.#best = reply.ok ?? null;
    const turn = this.#turnAfter("look");
    // Only the score changes, unless the game begins at another door or its win can now be judged.
    const hasMoved = turn.at.row !== this.#turn?.at.row || turn.at.col !== this.#turn.at.col;
    if (turn.win !== null || hasMoved) this.#show(turn);
    this.#score.par.textContent = turn.par ?? "?";
  }

  /** The game as it stands, which another tab may have changed. */
  get #record() {
    const { state = this.#turn?.record ?? null } = readGame(this.#visit.place);
    return state;
  }

  /**
   * @param {Action} action
   * @param {unknown} record It may be anything. If it cannot be read, the game begins again.
   */
  #turnAfter(action, record = this.#record) {
    const { place } = this.#visit;
    const details = { best: this.#best, action };
    return (
      tryAsking(place, "play", { ...details, record }).ok ??
      ask(place, "play", { ...details, record: null })
    );
  }

  /** @param {Action} action */
  async #take(action) {
    this.#hintSearch.stop();
    if (action === "look") return this.#show(this.#turnAfter(action));
    if (action !== "hint") return this.#make(this.#turnAfter(action));
    const details = { record: this.#turnAfter("look").record, best: this.#best, action };
    const reply = await this.#hintSearch.run("Thinking", this.#visit.place, "play", details);
    if (reply.error === undefined) this.#make(reply.ok);
    else this.#say(reply.error);
  }

  /** @param {Turn} turn One that the player has just taken. */
  #make(turn) {
    if (!turn.isRefused) updateGame(this.#visit.place, { state: turn.record });
    if (turn.win !== null && !this.#turn?.win) this.#celebrate(turn.win);
    this.#show(turn);
  }

  /** @param {Win} win */
  #celebrate({ cost, hints, stars: count }) {
    const { place } = this.#visit;
    updateGame(place, { best: Math.min(cost, readGame(place).best ?? cost) });
    throwConfetti(SCRAPS_A_STAR * (count ?? 1), this.element);
    if (this.#level === null) return;
    const { puzzle } = place;
    const before = campaignResults(puzzle, progressOf(puzzle));
    const after = campaignResults(puzzle, progressOf(puzzle, { level: this.#level, cost, hints }));
    if (before.includes(null) && !after.includes(null)) showEnding(this.#navigation, after);
  }

  /** @param {Turn} turn */
  #show(turn) {
    const { place } = this.#visit;
    if (this.#turn === undefined || turn.win !== null) {
      const ofLevel = this.#level === null ? null : progressOf(place.puzzle).results[this.#level];
      this.#score.showBest(ofLevel?.cost ?? readGame(place).best);
    }
    this.#turn = turn;
    if (turn.canUndo || turn.hint !== null) this.#board.zoom.showOverview(false);
    this.#navigation.keep(turn.record);
    this.#animator.show(turn);
    this.#controls.update(turn);
    this.#score.cost.textContent = String(turn.cost);
    if (turn.par !== null) this.#score.par.textContent = turn.par;
    this.#status.textContent = turn.status;
    this.#choices.textContent = turn.win === null ? turn.choices : "";
    this.#asText.show(turn.asText);
    this.#say(turn.message, turn.win === null ? turn.brief : "", turn.isRefused || turn.isStuck);
    if (this.#win.contains(document.activeElement))
      this.#board.element.focus({ preventScroll: true });
    this.#win.hidden = turn.win === null;
    if (turn.win !== null) this.#showWin(turn.win, turn.brief);
  }

  /** @param {string} words */
  #say(words, brief = words, isWarning = false) {
    this.#message.textContent = words;
    this.#brief.textContent = brief;
    this.#brief.classList.toggle("refused", isWarning);
  }

  /**
   * @param {Win} win
   * @param {string} cheer
   */
  #showWin({ stars: count }, cheer) {
    const hasStars = count !== null && hasUsualRules(this.#visit);
    const label = this.#nextLevel === null ? "Another puzzle" : "Next level";
    this.#win.replaceChildren(
      element("p", {}, hasStars ? stars(count) : "", ` ${cheer}`),
      button(label, () => this.#goOn(), { class: "primary", keys: "N" }),
    );
  }

  /** After the last level of a set comes any that is still to be won. */
  get #nextLevel() {
    const { place, opened } = this.#visit;
    if (opened.level === null) return null;
    const { levels } = this.#catalogue;
    if (levels.at(opened.level + 1)?.isClassic === levels[opened.level].isClassic)
      return opened.level + 1;
    const open = campaignResults(place.puzzle, progressOf(place.puzzle)).indexOf(null);
    return open === -1 || open === opened.level ? null : open;
  }

  #goOn() {
    const next = this.#nextLevel;
    const { puzzle, rules } = this.#visit.place;
    if (next === null) showNewPuzzle(this.#navigation);
    else this.#navigation.play({ ...levelPlace(puzzle, next), rules });
  }
}
