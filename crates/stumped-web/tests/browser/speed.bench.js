// Not a test: prints the figures that the manual gives for the app and for the solution player.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { APP, ROOT, run, windingLevel } from "./project.js";
import { Tab, launch, temporaryFolder } from "./tab.js";

const PAIRS = 21;
const LOADS = 5;
const STEPS = 60;
const SEEDS = 9;

const browser = await launch();
await raceOnDeep();
await timeLoads("the app", APP, "h2");
await timeLongRoute();
await timeNewPuzzles();
await browser.close();

function report(what, values, unit = " ms") {
  const median = values.toSorted((a, b) => a - b)[values.length >> 1];
  console.log(`${what}: ${median.toFixed(1)}${unit}`);
}

async function timed(action) {
  const began = performance.now();
  const value = await action();
  return { milliseconds: performance.now() - began, value };
}

async function raceOnDeep() {
  const path = join(ROOT, "benches/workloads/deep.in");
  const tab = await Tab.open(browser, APP);
  await tab.shows("h2");
  await tab.page.addScriptTag({
    content: `
      const file = new TextEncoder().encode(${JSON.stringify(readFileSync(path, "utf8"))});
      window.answerAll = async () => {
        const { search } = await import("app/search.js");
        return (${timed})(async () => {
          let text = "";
          const onPart = (part) => (text += part.text);
          const { ok } = await search({ puzzle: "laurel-creek" }, "answers", {}, { file, onPart });
          return text + ok.text;
        });
      };`,
  });
  const wasmTimes = [];
  const nativeTimes = [];
  for (let index = 0; index < PAIRS; index++) {
    const wasm = await tab.page.evaluate(() => window.answerAll());
    const native = await timed(() => run("laurel-creek", ["--jobs", "1", path]));
    assert.equal(wasm.value, native.value.stdout);
    wasmTimes.push(wasm.milliseconds);
    nativeTimes.push(native.milliseconds);
  }
  const ratios = wasmTimes.map((time, index) => time / nativeTimes[index]);
  report("deep, the first time", [wasmTimes[0]]);
  report("deep, as WebAssembly", wasmTimes);
  report("deep, native", nativeTimes);
  report("deep, the ratio", ratios, "×");
}

async function timeLoads(what, address, selector) {
  const times = [];
  for (let index = 0; index < LOADS; index++) {
    const context = await browser.createBrowserContext();
    const tab = await Tab.open(context, "about:blank");
    const load = await timed(async () => {
      await tab.page.goto(address);
      await tab.shows(selector);
      await tab.settle();
    });
    times.push(load.milliseconds);
    await context.close();
  }
  report(`to open ${what}`, times);
}

async function timeLongRoute() {
  const path = join(temporaryFolder(), "long.html");
  run("dungeon-arcade", ["explain", "--output", path], { input: windingLevel(199) });
  const address = pathToFileURL(path).href;
  await timeLoads("a route of 19,998 moves", address, ".status");

  const tab = await Tab.open(browser, address);
  await tab.shows(".status");
  await tab.press("End");
  const stepBack = async (back, steps) => {
    const began = performance.now();
    for (let step = 0; step < steps; step++) {
      back.click();
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - began) / steps;
  };
  report("a step of it", [await tab.page.evaluate(stepBack, await tab.control("Back"), STEPS)]);
}

async function timeNewPuzzles() {
  const tab = await Tab.open(browser, APP);
  await tab.shows("h2");
  await tab.page.addScriptTag({
    content: `window.make = async (puzzle, request) =>
      (await import("app/search.js")).search({ puzzle }, "make", request);`,
  });
  for (const puzzle of ["dungeon-arcade", "laurel-creek", "dice-maze"]) {
    for (const [difficulty, name] of ["Easy", "Medium", "Hard", "Fiendish"].entries()) {
      const times = [];
      for (let seed = 1; seed <= SEEDS; seed++) {
        const make = (...request) => window.make(...request);
        const made = await timed(() => tab.page.evaluate(make, puzzle, { difficulty, seed }));
        assert.ok(made.value.ok);
        times.push(made.milliseconds);
      }
      report(`a new ${name} ${puzzle}`, times, ` ms, and at most ${Math.max(...times).toFixed()}`);
    }
  }
}
