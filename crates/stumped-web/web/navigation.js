// Where the user is. The address holds the place, and its entry in the history what has been done
// there. Both are stored too, for the next visit.

import { PUZZLES, ask, catalogueOf, visitOf, visitTo } from "app/engine.js";
import { notify, withdraw } from "app/notices.js";
import { levelPlace, progressOf } from "app/store/campaign.js";
import { draftsOf, placeOf } from "app/store/drafts.js";
import { readGame, standingAt, updateGame } from "app/store/games.js";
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
  visit = opened(firstOpenLevel(PUZZLES[0]));
  /** Its link's fragment. */
  link = "";
  /** The address's. It never leads to a solution, since someone may copy it. */
  #address = "";
  /** What has been done at the place. @type {unknown} */
  state = null;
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
    const { state, caption, isSolving } = (linked?.ok && history.state) ?? {};
    const visit = linked?.ok ?? visitOf(lastLink()).ok ?? this.visit;
    this.#settle(isSolving ? { ...visit, place: { ...visit.place, mode: "solve" } } : visit);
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
      if (this.link !== before) history.pushState(this.#entry(null), "", `#${this.#address}`);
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
    if (standingAt(place)?.win) updateGame(place, { state: null });
    this.go(place);
  }

  /**
   * Goes to where the user last was in another puzzle.
   *
   * @param {string} puzzle
   */
  goToPuzzle(puzzle) {
    const { mode } = this.visit.place;
    const place = lastPlace(puzzle, mode);
    // Nobody has asked for the solution of a level that they have yet to see.
    const isUnasked =
      mode === "solve" && visitOf(lastLink({ puzzle, mode })).ok?.place.text !== place.text;
    this.go(isUnasked ? { ...place, mode: "play" } : place);
  }

  /**
   * Changes the puzzle that is shown, without a new entry in the history.
   *
   * @param {Pick<Place, "text" | "rules">} changes
   */
  rewrite({ text, rules }) {
    this.#settle(opened({ ...this.visit.place, text, rules }));
  }

  /** @param {string | undefined} text */
  showFailing(text) {
    const { puzzle } = this.visit.place;
    this.failing =
      text === undefined ? undefined : visitTo({ puzzle, mode: "solve", text, rules: [] }).ok;
  }

  /** @param {Mode} mode */
  goToMode(mode) {
    if (mode === "solve" && this.failing) return this.go(this.failing.place);
    const { place } = this.visit;
    if (mode === place.mode)
      return this.go(place, { state: mode === "edit" ? this.state : undefined });
    // Neither Debug nor an empty draft has a puzzle to take along.
    const isBlank = catalogueOf(place.puzzle).blanks.some(({ text }) => text === place.text);
    const isEmpty = place.mode === "debug" || (place.mode === "edit" && isBlank && mode === "play");
    this.go(isEmpty ? lastPlace(place.puzzle, mode) : { ...place, mode });
  }

  /** @param {unknown} state What has been done at this place. */
  keep(state) {
    this.state = state;
    this.#keeper.keep(this.#entry(state), this.#address);
    remember(this.visit.place, this.link, state);
  }

  /**
   * What the history holds.
   *
   * @param {unknown} state
   */
  #entry(state) {
    return { state, caption: this.#caption, isSolving: this.visit.place.mode === "solve" };
  }

  /** @param {Visit} visit */
  #settle(visit) {
    if (visit.place.text !== this.visit.place.text) this.#caption = undefined;
    this.visit = visit;
    this.link = ask(visit.place, "writeLink", { mode: visit.place.mode });
    const isSolving = visit.place.mode === "solve";
    this.#address = isSolving ? ask(visit.place, "writeLink", { mode: "play" }) : this.link;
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

/** @param {string} puzzle */
function firstOpenLevel(puzzle) {
  return levelPlace(puzzle, progressOf(puzzle).firstOpen);
}

/**
 * Where the user last was in a puzzle and a mode. The player has one place among the levels, which is
 * the one that was last played, so no other mode leads back to an earlier level.
 *
 * @param {string} puzzle
 * @param {Mode} mode
 * @returns {Place}
 */
function lastPlace(puzzle, mode) {
  const played = visitOf(lastLink({ puzzle, mode: "play" })).ok?.place ?? firstOpenLevel(puzzle);
  const last = visitOf(lastLink({ puzzle, mode })).ok;
  if (last?.opened.level === null) return last.place;
  if (mode !== "edit" || last !== undefined) return { ...played, mode };
  const draft = draftsOf(puzzle).at(0);
  const [{ text }] = catalogueOf(puzzle).blanks;
  return draft === undefined ? { puzzle, mode, text, rules: [] } : placeOf(draft);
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
