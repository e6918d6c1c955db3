// A record for each game: for each puzzle that has been played or made, under each set of rules.

import { hasUsualRules, tryAsking } from "app/engine.js";
import { progressOf } from "app/store/campaign.js";
import { MOST_STARS } from "app/play/stars.js";
import { keysAfter, readRecord, remove, writeRecord } from "app/store/storage.js";

/** @import { Visit } from "app/engine.js" */
/** @import { Place } from "protocol" */

/**
 * @typedef {object} Game
 * @property {unknown} [state] Its moves and hints. The Rust code reads these.
 * @property {string} [name] That of a puzzle which the app made.
 * @property {number} [best] The cost of the player's best win.
 * @property {number} [time] When it was last changed.
 */

/** @param {Place} place */
export function gameKey({ puzzle, rules, text }) {
  return `game/${puzzle}/${rules.toSorted().join("+")}/${text}`;
}

/**
 * @param {Place} place
 * @returns {Game}
 */
export function readGame(place) {
  const { state, name, best, time } = readRecord(gameKey(place));
  return {
    state,
    name: typeof name === "string" ? name : undefined,
    best: typeof best === "number" ? best : undefined,
    time: typeof time === "number" ? time : undefined,
  };
}

/**
 * Returns whether it was stored.
 *
 * @param {Place} place
 * @param {Game} changes
 * @param {{ isFleeting?: boolean }} [options]
 */
export function updateGame(place, changes, options) {
  return writeRecord(gameKey(place), { ...readGame(place), time: Date.now(), ...changes }, options);
}

/** @param {Place} place */
export function removeGame(place) {
  remove(gameKey(place));
}

/**
 * A puzzle's games, the latest first.
 *
 * @param {string} puzzle
 * @returns {(Game & { place: Place })[]}
 */
export function gamesOf(puzzle) {
  const games = keysAfter(`game/${puzzle}/`).map((rest) => {
    const [rules, ...text] = rest.split("/");
    /** @type {Place} */
    const place = {
      puzzle,
      mode: "play",
      text: text.join("/"),
      rules: rules.split("+").filter(Boolean),
    };
    return { ...readGame(place), place };
  });
  return games.sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}

/**
 * How the stored game at a place stands, if there is one.
 *
 * @param {Place} place
 */
export function standingAt(place) {
  const { state } = readGame(place);
  return state
    ? tryAsking(place, "play", { record: state, best: null, action: "look" }).ok
    : undefined;
}

/**
 * Whether a look at the solution would cost a star that the player may yet earn.
 *
 * @param {Visit} visit
 */
export function wouldCostAStar(visit) {
  const { place, opened } = visit;
  const isWanted =
    opened.level === null
      ? readGame(place).time !== undefined
      : progressOf(place.puzzle).results[opened.level]?.stars !== MOST_STARS;
  const turn = standingAt(place);
  return isWanted && hasUsualRules(visit) && !turn?.win && !turn?.hints;
}

/**
 * Counts a look at the solution as a hint. To solve some file is not to begin a game of it, so that
 * alone takes no storage.
 *
 * @param {Visit} visit
 */
export function noteSolutionSeen({ place, opened }) {
  const { state = null, time } = readGame(place);
  const turn = tryAsking(place, "play", { record: state, best: null, action: "peek" });
  const isFleeting = time === undefined && opened.level === null;
  if (turn.ok !== undefined) updateGame(place, { state: turn.ok.record, time }, { isFleeting });
}
