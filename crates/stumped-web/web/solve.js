// Solve: the search for a puzzle's best route, and then the solution player.

import { Activity } from "app/activity.js";
import { noteSolutionSeen } from "app/store/games.js";
import { TextBoard } from "app/text-board.js";
import { Board } from "view/board.js";
import { button, element } from "view/dom.js";
import { Player } from "view/player.js";

/** @import { Navigation } from "app/navigation.js" */
/** @import { Explanation } from "protocol" */

/** After so long a search shows what it has, and offers to go on for several times as long. */
const FIRST_SECONDS = 15;
const LONGER = 4;

export class SolveView {
  #navigation;
  #activity;
  /** @type {Player | undefined} */
  #player;
  /** The best route so far, if no search has finished. @type {Explanation | undefined} */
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
    this.#search(FIRST_SECONDS, Number(state));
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
    const reply = await this.#activity.run("Searching", visit.place, "explain", { seconds });
    const found = reply.ok?.isUnfinished === false ? reply.ok : this.#bestOf(reply);
    if (found === undefined) {
      const again = button("Search again", () => this.#search(seconds, move));
      side.append(element("p", { class: "notice", role: "alert" }, reply.error ?? ""), again);
      return;
    }
    const replay = { ...found.replay, title: this.#navigation.title };
    const player = new Player(replay, (shown) => this.#navigation.keep(shown));
    if (found.isUnfinished) {
      const next = reply.ok === undefined ? seconds : LONGER * seconds;
      const again = button(`Search for ${next} seconds`, () => this.#search(next, 0));
      const words = element("p", { role: "alert" }, "The search is unfinished.");
      player.side.prepend(element("div", { class: "notice unfinished" }, words, again));
    }
    const asText = new TextBoard();
    asText.show(visit.opened.asText);
    player.side.append(asText.element);
    if (replay.steps.length > 1) noteSolutionSeen(visit);
    this.#replace(player.element);
    this.#player = player;
    player.go(move);
  }

  /**
   * The cheapest route that this search or an earlier one has come upon, and of equals the latest.
   *
   * @param {{ ok?: Explanation, parts: Explanation[] }} reply
   */
  #bestOf({ ok, parts }) {
    /** @param {Explanation | undefined} found */
    const costOf = (found) => found?.atMost ?? Infinity;
    for (const found of ok === undefined ? parts : [ok]) {
      if (costOf(found) <= costOf(this.#unfinished)) this.#unfinished = found;
    }
    return this.#unfinished;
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
