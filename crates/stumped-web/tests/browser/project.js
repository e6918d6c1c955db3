// What the tests try: the app, the programs and the fixtures. `APP` and `PROGRAMS` may say where the
// first two are.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const APP_PATH = process.env.APP ?? join(ROOT, "target/web/stumped.html");
export const APP = pathToFileURL(APP_PATH).href;
/** The slugs, which `cargo xtask test` gives to the tests that go through every puzzle. */
export const puzzles = () => process.env.PUZZLES.split(" ");
export const HOSTILE_NAME = "</script><img/src=x/onerror=alert(1)>&\"'<!--";

export function fixturePath(puzzle, name) {
  return join(ROOT, "fixtures", puzzle, name);
}

export function fixture(puzzle, name) {
  return readFileSync(fixturePath(puzzle, name), "utf8");
}

export function run(puzzle, args, options = {}) {
  const program = join(process.env.PROGRAMS ?? join(ROOT, "target/debug"), puzzle);
  const ran = spawnSync(program, args, { encoding: "utf8", ...options });
  if (ran.error) throw ran.error;
  return ran;
}

/** A link, made as the manual describes version 1. */
export function link(puzzle, mode, text) {
  return `${APP}#v1/${puzzle}/${mode}/${deflateSync(text).toString("base64url")}`;
}

/** A board that takes millions of states to decide: the third of the frontier. */
export function hardBoard() {
  const lines = readFileSync(join(ROOT, "benches/workloads/frontier.txt"), "utf8").split("\n");
  const headers = lines.flatMap((line, index) => (/^\d+ \d+$/.test(line) ? [index] : []));
  return lines.slice(headers[2], headers[3]).join("\n");
}

/** A level of `side` by `side`, an odd number, whose one route winds along every other row. */
export function windingLevel(side) {
  const rows = [];
  for (let row = 0; row < side; row++) {
    const turn = row % 4 === 1 ? side - 1 : 0;
    const cells = Array.from({ length: side }, (_, col) =>
      row % 2 === 0 || col === turn ? "|" : ".",
    );
    if (row === 0) cells[0] = "*";
    if (row === side - 1) cells[row % 4 === 0 ? side - 1 : 0] = "*";
    rows.push(cells.join(""));
  }
  return `${side} ${side}\n${rows.join("\n")}\n`;
}
