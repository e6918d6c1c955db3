// Solve: the search for a puzzle's best route, and then the solution player.

import { Activity } from "app/activity.js";
import { row } from "app/dialogs/dialog.js";
import { noteSolutionSeen, wouldCostAStar } from "app/store/games.js";
import { TextBoard } from "app/text-board.js";
import { Board } from "view/board.js";
import { button, element } from "view/dom.js";
import { Player } from "view/player.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Explanation } from "protocol" */

/** After so long a search shows what it has, and offers to go on for several times as long. */
const FIRST_SECONDS = 15;
const LONGER = 4;
const WARNING = "A look at the solution counts as a hint, so this game could earn only two stars.";

export class SolveView {
  #navigation;
  #activity;
  /** @type {Player | undefined} */
  #player;
  /** The best bound and route so far, if no search has finished. @type {Explanation | undefined} */
  #unfinished;
  element = element("div", { class: "solve" });

  /**
   * @param {Navigation} navigation
   * @param {AbortSignal} lifetime
   */
  constructor(navigation, lifetime) {
    this.#navigation = navigation;
    this.#activity = new Activity(lifetime);
    lifetime.addEventListener("abort", () => this.#player?.pause());
  }

  /** @param {unknown} state The move that was last shown. */
  begin(state) {
    const show = () => this.#search(FIRST_SECONDS, Number(state));
    if (!wouldCostAStar(this.#navigation.visit)) return void show();
    const choices = row(
      button("Keep playing", () => this.#navigation.goToMode("play"), { class: "primary" }),
      button("Show the solution", show),
    );
    this.#showUnsolved().append(element("p", { class: "notice", role: "alert" }, WARNING), choices);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.#player?.press(event);
  }

  /**
   * @param {number} seconds
   * @param {number} move
   */
  async #search(seconds, move) {
    const { visit } = this.#navigation;
    const side = this.#showUnsolved();
    const known = this.#unfinished?.unfinished?.known ?? null;
    const reply = await this.#activity.run("Searching", visit.place, "explain", { seconds, known });
    const found = reply.ok ?? reply.parts.at(-1) ?? this.#unfinished;
    const next = reply.ok === undefined ? seconds : LONGER * seconds;
    const again = button(`Search for ${next} seconds`, () => this.#search(next, 0));
    const hasFocus = this.element.parentElement?.contains(document.activeElement);
    if (found === undefined) {
      side.append(element("p", { class: "notice", role: "alert" }, reply.error ?? ""), again);
      if (hasFocus) again.focus();
      return;
    }
    const replay = { ...found.replay, title: this.#navigation.title };
    if (found.unfinished !== null) {
      replay.summary = found.unfinished.known.route
        ? "This route is not proven best."
        : "No route has been found yet.";
    }
    const player = new Player(replay, (shown) => this.#navigation.keep(shown));
    if (found.unfinished !== null) {
      this.#unfinished = found;
      const bounds = `The search is unfinished: the best takes ${found.unfinished.bounds}.`;
      const words = element("p", { role: "alert" }, bounds);
      player.side.prepend(element("div", { class: "notice unfinished" }, words, again));
    }
    const asText = new TextBoard();
    asText.show(visit.opened.asText);
    player.side.append(asText.element);
    if (replay.steps.length > 1) noteSolutionSeen(visit);
    this.#replace(player.element);
    this.#player = player;
    player.go(move);
    if (hasFocus && reply.ok === undefined && again.isConnected) again.focus();
  }

  /** Shows the bare puzzle while the search runs, and returns the column beside it. */
  #showUnsolved() {
    const { visit } = this.#navigation;
    this.#player?.pause();
    this.#player = undefined;
    const board = new Board("img", "The puzzle");
    board.show(visit.opened.background);
    board.addGroup().innerHTML = visit.opened.pieces;
    const head = element(
      "div",
      { class: "head" },
      element("h2", {}, this.#navigation.title),
      board.zoom.buttons,
    );
    const side = element("div", { class: "side" }, this.#activity.element);
    this.#replace(element("div", { class: "layout" }, head, board.element, side));
    return side;
  }

  /** @param {HTMLElement} contents */
  #replace(contents) {
    const hadFocus = this.element.parentElement?.contains(document.activeElement);
    this.element.replaceChildren(contents);
    const board = contents.querySelector(".viewport");
    if (hadFocus && board instanceof HTMLElement) board.focus({ preventScroll: true });
  }
}
