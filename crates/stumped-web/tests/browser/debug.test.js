// Debugging a program in the app.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { APP, HOSTILE_NAME, ROOT, link } from "./project.js";
import { DESKTOP, PHONE, useBrowser } from "./tab.js";

const open = useBrowser();

/** What the student's program prints for the input that is shown. */
async function runStudent(tab, puzzle, ...mistake) {
  const input = await tab.page.$eval("textarea", (field) => field.value);
  const student = join(ROOT, "crates", puzzle, "tests/student.py");
  return execFileSync("python3", [student, ...mistake], { input, encoding: "utf8" });
}

for (const viewport of [DESKTOP, PHONE]) {
  test(`a pasted output gets its smallest case and its mistake, ${viewport.width} wide`, async (t) => {
    const tab = await open(t, APP, { viewport });
    await tab.click("Debug");
    await tab.assertUsable();
    await tab.hand("paste", await runStudent(tab, "laurel-creek", "NO_WALKING_WITH_A_LOG"));
    await tab.shows(".mistake", "Likely mistake: One cannot walk while carrying a log.");
    assert.notEqual(await tab.text("pre.expected"), await tab.text("pre.got"));
    await tab.click("End");
    await tab.shows(".status", `${(await tab.text("pre.expected")).trim()} moves so far`);
    await tab.assertUsable();
    await tab.reload();
    await tab.click("Try smaller variants");
    await tab.shows("h3", "Round 2");
    await tab.hand("paste", await runStudent(tab, "laurel-creek", "NO_WALKING_WITH_A_LOG"));
    await tab.shows(".mistake");
  });
}

test("a file from PowerShell passes, and then the large tests are offered", async (t) => {
  const tab = await open(t, link("dice-maze", "debug", "A 1 2 1 1 1 2 -1 -1"));
  await tab.shows("h3", "small mazes");
  const output = (await runStudent(tab, "dice-maze")).replaceAll("\n", "\r\n");
  await tab.hand("drop", [...Buffer.from(`\ufeff${output}`, "utf16le")]);
  await tab.shows(".verdict.right", "answers are right");
  await tab.click("Next round");
  await tab.shows("h3", "large mazes");
});

test("a dungeon goes a level at a time", async (t) => {
  const tab = await open(t, link("dungeon-arcade", "debug", "1 2\n**"));
  for (let round = 1; round <= 12; round++) {
    await tab.shows("h3", `Round ${round} of at most 12: run your program on `);
    await tab.hand("paste", await runStudent(tab, "dungeon-arcade", "THE_EDGE_IS_A_FLOOR"));
    await tab.shows(".advice, .report button.primary");
    if (await tab.page.$(".mistake")) break;
    await tab.click("Next round");
  }
  assert.match(await tab.text(".mistake"), /The bottom of the map can be walked on/);
});

test("an input and an output of one's own are judged, and stay text", async (t) => {
  const tab = await open(t, link("dice-maze", "debug", "A 1 2 1 1 1 2 -1 -1"));
  await tab.click("Use my own input");
  await tab.shows("h3", "of your own");
  await tab.page.keyboard.type(`${HOSTILE_NAME}\n1 2 1 1 1 2\n-1 -1\nEND\n`);
  await tab.hand("paste", `${HOSTILE_NAME}\n(1,1),(1,2),(1,1)\n`);
  await tab.shows(".report", "badly formatted");
  await tab.shows("pre.got", HOSTILE_NAME);
  assert.equal(await tab.page.$("img"), null);
  await tab.click("Forgive spaces");
  await tab.shows(".verdict.right");
});

test("a typed input and the rounds are kept apart, and two tabs agree", async (t) => {
  const address = link("dungeon-arcade", "debug", "1 2\n**");
  const first = await open(t, address);
  await first.click("Use my own input");
  await first.page.keyboard.type("1 3");
  const second = await first.twin(address);
  await second.click("Back to our tests");
  await second.hand("paste", "999");
  await second.click("Next round");
  await second.shows("h3", "Round 2");
  await first.page.bringToFront();
  await first.shows("h3", "Round 2");
  await first.click("Use my own input");
  assert.equal(await first.page.$eval("textarea", (field) => field.value), "1 3");
});

const INPUT = 'textarea[aria-label="Input"]';
const OUTPUT = 'textarea[aria-label^="Your program"]';
const LEVEL = "2 4\n*..*\n####\n";

function valueOf(tab, selector) {
  return tab.page.$eval(selector, (field) => field.value);
}

/** Debug, with a level of the user's own, whose answer is 6. */
async function withOwnLevel(t) {
  const tab = await open(t, link("dungeon-arcade", "debug", "1 2\n**"));
  await tab.shows("h3", "Round 1");
  await tab.hand("drop", LEVEL, INPUT);
  await tab.shows("h3", "of your own");
  return tab;
}

test("an output and the tick are kept over a reload and a visit to Play", async (t) => {
  const tab = await withOwnLevel(t);
  await tab.click("Forgive spaces");
  await tab.hand("paste", " 7 \n", OUTPUT);
  await tab.shows(".verdict", "wrong");
  await tab.reload();
  await tab.click("Play");
  await tab.click("Debug");
  await tab.click("Check");
  await tab.shows(".report", "found `7`");
  assert.equal(await valueOf(tab, OUTPUT), " 7 \n");
  assert.equal(await tab.page.$eval(".check input", (box) => box.checked), true);
});

test("a second output replaces the first, and a new input clears the verdict", async (t) => {
  const tab = await withOwnLevel(t);
  await tab.hand("paste", "7", OUTPUT);
  await tab.shows(".verdict", "wrong");
  await tab.hand("paste", "6", OUTPUT);
  await tab.shows(".verdict.right");
  assert.equal(await valueOf(tab, OUTPUT), "6");
  await tab.page.type(INPUT, " ");
  await tab.shows(".report.welcome");
  await tab.click("Check");
  await tab.shows(".verdict.right");
  await tab.hand("drop", "1 2\n**\n", INPUT);
  await tab.shows(".report.welcome");
  assert.deepEqual([await valueOf(tab, INPUT), await valueOf(tab, OUTPUT)], ["1 2\n**\n", "6"]);
});

test("smaller variants keep one's own input, and the headline stays on the fault", async (t) => {
  const tab = await withOwnLevel(t);
  await tab.hand("paste", "7");
  await tab.click("Try smaller variants");
  await tab.shows("h3", "Round 2");
  await tab.hand("paste", await runStudent(tab, "dungeon-arcade"));
  await tab.shows(".verdict:not(.right)", "Your program is wrong on the level below");
  await tab.reload();
  await tab.click("Back to my input");
  await tab.shows("h3", "of your own");
  assert.equal(await valueOf(tab, INPUT), LEVEL);
});

test("the cause leads, and Share and Solve take the failing case", async (t) => {
  const tab = await withOwnLevel(t);
  await tab.hand("paste", "Time: 6 seconds");
  await tab.shows(".cause", "`Time:` and `seconds`");
  await tab.click("Copy this case");
  await tab.shows(".report [role=status].summary", "the case");
  assert.equal(await tab.contestText(), LEVEL);
  await tab.click("Solve");
  await tab.shows(".modes [aria-current=true]", "Solve");
  assert.equal(await tab.contestText(), LEVEL);
});
