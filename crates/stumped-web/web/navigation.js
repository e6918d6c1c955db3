// Where the user is. The address holds the place, and its entry in the history what has been done
// there. Both are stored too, for the next visit.

import { levelPlace, progressOf } from "app/campaign.js";
import { Drafts } from "app/edit/drafts.js";
import { PUZZLES, ask, catalogueOf, tryAsking } from "app/engine.js";
import { notify, withdraw } from "app/notices.js";
import { lastLink, recall, remember } from "app/visits.js";
import { PlaceKeeper } from "view/history.js";

/** @import { Reply } from "app/engine.js" */
/** @import { Mode, Opened, Place } from "protocol" */
/** @typedef {{ place: Place, opened: Opened }} Visit */

export class Navigation {
  #keeper = new PlaceKeeper();
  #onArrival;
  /** The place that is shown, and its puzzle. @type {Visit} */
  visit = opened(usualPlace(PUZZLES[0], "play"));
  /** Its link's fragment. */
  link = "";

  /** @param {(state: unknown) => void} onArrival Shows the visit, with what was done there before. */
  constructor(onArrival) {
    this.#onArrival = onArrival;
    addEventListener("popstate", () => this.followAddress());
  }

  /** Shows what the address names; or else where the user last was. */
  followAddress() {
    withdraw("link");
    const fragment = location.hash.slice(1);
    const linked = fragment === "" ? undefined : visitOf(fragment);
    if (linked?.error !== undefined) refuseLink(linked.error);
    if (linked?.ok === undefined) {
      const last = visitOf(lastLink());
      this.#settle(last.ok ?? this.visit);
      this.#arrive(this.#earlierState());
    } else {
      this.#settle(linked.ok);
      this.#arrive(this.#earlierState(history.state?.state));
    }
  }

  /** @param {string} fragment That of a link which was pasted. */
  followLink(fragment) {
    const linked = visitOf(fragment);
    if (linked.error !== undefined) refuseLink(linked.error);
    else this.go(linked.ok.place);
  }

  /**
   * Goes to a place, and on with what was last done there.
   *
   * @param {Place} place
   */
  go(place) {
    this.#enter(place);
    this.#arrive(this.#earlierState());
  }

  /**
   * The same, but a game that has been won there is begun again.
   *
   * @param {Place} place
   */
  play(place) {
    this.#enter(place);
    const record = this.#earlierState();
    const turn = tryAsking(place, "play", { record, best: null, action: "look" });
    this.#arrive(turn.ok?.win ? null : record);
  }

  /** @param {Place} place */
  #enter(place) {
    withdraw("link");
    const before = this.link;
    this.#keeper.flush();
    this.#settle(opened(place));
    try {
      if (this.link !== before) history.pushState(null, "", `#${this.link}`);
    } catch {
      // A sandboxed frame has no history of its own.
    }
  }

  /**
   * Goes to where the user last was in another puzzle.
   *
   * @param {string} puzzle
   */
  goToPuzzle(puzzle) {
    const { mode } = this.visit.place;
    const last = visitOf(lastLink({ puzzle, mode })).ok;
    this.go(last?.place ?? usualPlace(puzzle, mode));
  }

  /**
   * Changes the puzzle that is shown, without a new entry in the history.
   *
   * @param {string} text
   */
  rewrite(text) {
    this.#settle(opened({ ...this.visit.place, text }));
    this.keep(null);
  }

  /** @param {unknown} state What has been done at this place. */
  keep(state) {
    this.#keeper.keep({ state }, this.link);
    remember(this.visit.place, this.link, state);
  }

  /** @param {unknown} [inHistory] */
  #earlierState(inHistory) {
    return recall(this.visit.place, this.link, inHistory);
  }

  /** @param {Visit} visit */
  #settle(visit) {
    this.visit = visit;
    this.link = ask(visit.place, "writeLink", { mode: visit.place.mode });
  }

  /** @param {unknown} state */
  #arrive(state) {
    this.keep(state);
    this.#onArrival(state);
  }
}

/** @param {string} reason */
function refuseLink(reason) {
  notify("link", `That link cannot be opened. ${reason}`);
}

/**
 * @param {Place} place
 * @returns {Visit}
 */
function opened(place) {
  return visitTo(place, ask(place, "open", {}));
}

/**
 * @param {Place} place
 * @param {Opened} opened
 * @returns {Visit}
 */
function visitTo(place, opened) {
  return { place: { ...place, text: opened.text }, opened };
}

/**
 * @param {string} fragment
 * @returns {Reply<Visit>}
 */
function visitOf(fragment) {
  // A link names its own puzzle, so any may be asked.
  const place = tryAsking({ puzzle: PUZZLES[0] }, "readLink", { fragment });
  if (place.error !== undefined) return place;
  const reply = tryAsking(place.ok, "open", {});
  return reply.error === undefined ? { ok: visitTo(place.ok, reply.ok) } : reply;
}

/**
 * Where to begin: at the draft, or at the first level that has not been won.
 *
 * @param {string} puzzle
 * @param {Mode} mode
 * @returns {Place}
 */
function usualPlace(puzzle, mode) {
  if (mode !== "edit") return { ...levelPlace(puzzle, progressOf(puzzle).firstOpen), mode };
  return { puzzle, mode, text: new Drafts(puzzle).current ?? catalogueOf(puzzle).blank, rules: [] };
}

/**
 * What a visit's puzzle is called.
 *
 * @param {Visit} visit
 */
export function titleOf({ place, opened }) {
  return opened.level === null ? opened.title : catalogueOf(place.puzzle).levels[opened.level].name;
}
