// The WebAssembly, in its worker, gives every fixture's answer and the programs' messages.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { APP, fixture, fixturePath, puzzles, run } from "./project.js";
import { useBrowser } from "./tab.js";

const open = useBrowser();

/** What each line of flags that a fixture has is in the app. */
const FLAGS = {
  "": {},
  "--from first": { rules: ["from-first"] },
  "--from second": { rules: ["from-second"] },
  "--metric placements": { rules: ["placements"] },
  "--step-across": { rules: ["step-across"] },
  "--memory-limit 200KiB": { memory: 200 << 10 },
};

async function askWorker(subject, kind, details, base64) {
  const { search } = await import("app/search.js");
  const file = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const parts = [];
  const { ok } = await search(subject, kind, details, { file, onPart: (part) => parts.push(part) });
  return { ok, parts };
}

for (const puzzle of puzzles()) {
  test(`${puzzle}: every fixture`, async (t) => {
    const tab = await open(t, APP);
    await tab.shows("h2");
    // Firefox applies the import map only to the page's own scripts.
    await tab.page.addScriptTag({ content: `window.askWorker = ${askWorker}` });
    const ask = (...question) =>
      tab.page.evaluate((...question) => window.askWorker(...question), ...question);
    const folder = fixturePath(puzzle, "");
    const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));
    assert.ok(inputs.length > 40);
    for (const name of inputs) {
      const flagsFile = name.replace(/\.in$/, "-flags");
      const flags = existsSync(fixturePath(puzzle, flagsFile))
        ? fixture(puzzle, flagsFile).trim()
        : "";
      const { rules, memory } = FLAGS[flags];
      const file = readFileSync(fixturePath(puzzle, name)).toString("base64");
      const answers = await ask({ puzzle, rules }, "answers", { memory }, file);
      const text = [...answers.parts, answers.ok].map((part) => part.text).join("");
      assert.equal(text, fixture(puzzle, name.replace(/\.in$/, ".out")), name);
      if (/^(refused|untidy|warned)-/.test(name)) {
        const { ok } = await ask({ puzzle, rules }, "read", { name }, file);
        const said = run(puzzle, [name], { cwd: folder }).stderr;
        assert.equal(`${ok.warnings}\n${ok.error ?? ""}`.trim(), said.trim(), name);
      }
    }
  });
}
