// Version 1 of storage had one game and one draft for each puzzle. Each now gets a record of its own.
// An old record is given up only once all that it holds is stored anew.

import { MODES, PUZZLES, visitOf } from "app/engine.js";
import { draftsOf, isReadable, newDraft, saveDraft, textOf, texts } from "app/store/drafts.js";
import { readGame, updateGame } from "app/store/games.js";
import { readRecord, remove, writeRecord } from "app/store/storage.js";
import { visitKey } from "app/store/visits.js";

export function migrate() {
  migrateVisit("last");
  for (const puzzle of PUZZLES) {
    for (const mode of MODES) migrateVisit(visitKey({ puzzle, mode }));
    migrateDrafts(puzzle);
  }
}

/** @param {string} key */
function migrateVisit(key) {
  const { link, state } = readRecord(key, 1);
  if (link === undefined) return;
  const place = visitOf(String(link)).ok?.place;
  const hasGame = place?.mode === "play" && Boolean(state) && !readGame(place).state;
  if (!hasGame || updateGame(place, { state })) writeRecord(key, { link, state });
}

/** @param {string} puzzle */
function migrateDrafts(puzzle) {
  const key = `draft/${puzzle}`;
  const old = readRecord(key, 1);
  if (old.version === undefined) return;
  const histories = texts(old.earlier).map((text) => ({ versions: [text], index: 0 }));
  const present = { versions: texts(old.versions), index: Number(old.index) };
  const others = histories.filter(
    ({ versions }) => versions[0] !== present.versions[present.index],
  );
  // An earlier try may have stored some.
  const stored = new Set(draftsOf(puzzle).map(textOf));
  const results = [...others, present].map((history, time) => {
    const draft = { ...newDraft({ puzzle, text: "" }), ...history, time };
    return !isReadable(draft) || stored.has(textOf(draft)) || saveDraft(draft);
  });
  if (results.every(Boolean)) remove(key);
}
