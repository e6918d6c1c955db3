// Solve: the search for a puzzle's best route, and then the solution player.

import { Activity } from "app/activity.js";
import { ask } from "app/engine.js";
import { titleOf } from "app/navigation.js";
import { TextBoard } from "app/text-board.js";
import { noteSolutionSeen } from "app/visits.js";
import { Board } from "view/board.js";
import { button, element } from "view/dom.js";
import { Player } from "view/player.js";

/** @import { Navigation } from "app/navigation.js" */

/** After so long a search shows what it has, and offers to go on for several times as long. */
const FIRST_SECONDS = 15;
const LONGER = 4;

export class SolveView {
  #navigation;
  #activity;
  /** @type {Player | undefined} */
  #player;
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
    if (reply.error !== undefined) {
      const again = button("Search again", () => this.#search(seconds, move));
      side.append(element("p", { class: "notice", role: "alert" }, reply.error), again);
      return;
    }
    const replay = { ...reply.ok.replay, title: titleOf(visit) };
    const player = new Player(replay, (shown) => this.#navigation.keep(shown));
    if (reply.ok.isOutOfTime) {
      const longer = LONGER * seconds;
      player.side.prepend(button(`Search for ${longer} seconds`, () => this.#search(longer, 0)));
    }
    const asText = new TextBoard();
    asText.show(visit.opened.asText);
    player.side.append(asText.element);
    if (replay.steps.length > 1) {
      noteSolutionSeen(ask(visit.place, "writeLink", { mode: "play" }));
    }
    this.#replace(player.element);
    this.#player = player;
    player.go(move);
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
      element("h2", {}, titleOf(visit)),
      board.zoom.buttons,
    );
    const side = element("div", { class: "side" }, this.#activity.element);
    this.#replace(element("div", { class: "layout" }, head, board.element, side));
    return side;
  }

  /** @param {HTMLElement} contents */
  #replace(contents) {
    if (this.element.contains(document.activeElement)) this.element.parentElement?.focus();
    this.element.replaceChildren(contents);
  }
}
