// Where the user is. The address holds the place, and its entry in the history what has been done
// there. Both are stored too, for the next visit.

import { PUZZLES, ask, catalogueOf, tryAsking, visitOf, visitTo } from "app/engine.js";
import { notify, withdraw } from "app/notices.js";
import { levelPlace, progressOf } from "app/store/campaign.js";
import { draftsOf, textOf } from "app/store/drafts.js";
import { readGame, updateGame } from "app/store/games.js";
import { lastLink, recall, remember } from "app/store/visits.js";
import { PlaceKeeper } from "view/history.js";

/** @import { Visit } from "app/engine.js" */
/** @import { Mode, Place } from "protocol" */

export class Navigation {
  #keeper = new PlaceKeeper();
  #onArrival;
  /** What the puzzle was called in the file that it came from. @type {string | undefined} */
  #caption;
  /** The place that is shown, and its puzzle. @type {Visit} */
  visit = opened(usualPlace(PUZZLES[0], "play"));
  /** Its link's fragment. */
  link = "";
  /** The failing case that Debug shows. Solve and Share take it in place of the visit's. @type {Visit | undefined} */
  failing;

  /** @param {(state: unknown) => void} onArrival Shows the visit, with what was done there before. */
  constructor(onArrival) {
    this.#onArrival = onArrival;
    addEventListener("popstate", () => this.followAddress());
  }

  /** What the puzzle is called. */
  get title() {
    return this.#caption ?? titleOf(this.visit);
  }

  /** Shows what the address names; or else where the user last was. */
  followAddress() {
    withdraw("link");
    const fragment = location.hash.slice(1);
    const linked = fragment === "" ? undefined : visitOf(fragment);
    if (linked?.error !== undefined) refuseLink(linked.error);
    const { state, caption } = (linked?.ok && history.state) ?? {};
    this.#settle(linked?.ok ?? visitOf(lastLink()).ok ?? this.visit);
    this.#caption = caption;
    this.#arrive(state);
  }

  /** @param {string} fragment That of a link which was pasted. */
  followLink(fragment) {
    const linked = visitOf(fragment);
    if (linked.error !== undefined) refuseLink(linked.error);
    else this.go(linked.ok.place);
  }

  /**
   * Goes to a place, and on with what was last done there unless a `state` is given.
   *
   * @param {Place} place
   * @param {{ state?: unknown, caption?: string }} [options]
   */
  go(place, { state, caption } = {}) {
    withdraw("link");
    const before = this.link;
    this.#keeper.flush();
    this.#settle(opened(place));
    this.#caption = caption ?? this.#caption;
    try {
      if (this.link !== before) history.pushState(null, "", `#${this.link}`);
    } catch {
      // A sandboxed frame has no history of its own.
    }
    this.#arrive(state);
  }

  /**
   * The same, but a game that has been won there is begun again.
   *
   * @param {Place} wanted
   */
  play(wanted) {
    const { place } = opened(wanted);
    const record = readGame(place).state ?? null;
    const turn = tryAsking(place, "play", { record, best: null, action: "look" });
    if (turn.ok?.win) updateGame(place, { state: null });
    this.go(place);
  }

  /**
   * Goes to where the user last was in another puzzle.
   *
   * @param {string} puzzle
   */
  goToPuzzle(puzzle) {
    const { mode } = this.visit.place;
    const last = visitOf(lastLink({ puzzle, mode })).ok;
    // Nobody has asked for the solution of a level that they have yet to see.
    this.go(last?.place ?? usualPlace(puzzle, mode === "solve" ? "play" : mode));
  }

  /**
   * Changes the puzzle that is shown, without a new entry in the history.
   *
   * @param {string} text
   */
  rewrite(text) {
    this.#settle(opened({ ...this.visit.place, text }));
  }

  /** @param {string | undefined} text */
  showFailing(text) {
    const { puzzle } = this.visit.place;
    this.failing =
      text === undefined ? undefined : visitTo({ puzzle, mode: "solve", text, rules: [] }).ok;
  }

  /** @param {Mode} mode */
  goToMode(mode) {
    const { place } = (mode === "solve" && this.failing) || this.visit;
    this.go({ ...place, mode });
  }

  /** @param {unknown} state What has been done at this place. */
  keep(state) {
    this.#keeper.keep({ state, caption: this.#caption }, this.link);
    remember(this.visit.place, this.link, state);
  }

  /** @param {Visit} visit */
  #settle(visit) {
    if (visit.place.text !== this.visit.place.text) this.#caption = undefined;
    this.visit = visit;
    this.link = ask(visit.place, "writeLink", { mode: visit.place.mode });
  }

  /** @param {unknown} given */
  #arrive(given) {
    const state = given ?? recall(this.visit.place, this.link) ?? null;
    this.keep(state);
    this.failing = undefined;
    this.#onArrival(state);
  }
}

/** @param {string} reason */
function refuseLink(reason) {
  notify("link", `That link cannot be opened. ${reason}`);
}

/** @param {Place} place One that is known to be sound. */
function opened(place) {
  const visit = visitTo(place);
  if (visit.error !== undefined) throw new Error(visit.error);
  return visit.ok;
}

/**
 * Where to begin: at the latest draft, or at the first level that has not been won.
 *
 * @param {string} puzzle
 * @param {Mode} mode
 * @returns {Place}
 */
function usualPlace(puzzle, mode) {
  if (mode !== "edit") return { ...levelPlace(puzzle, progressOf(puzzle).firstOpen), mode };
  const text = draftsOf(puzzle).map(textOf).at(0) ?? catalogueOf(puzzle).blanks[0].text;
  return { puzzle, mode, text, rules: [] };
}

/**
 * The name that a visit's puzzle has of its own.
 *
 * @param {Visit} visit
 */
export function titleOf({ place, opened }) {
  if (opened.level !== null) return catalogueOf(place.puzzle).levels[opened.level].name;
  return readGame({ ...place, rules: [] }).name ?? opened.title;
}
