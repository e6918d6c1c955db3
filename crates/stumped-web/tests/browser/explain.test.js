// The solution player, on the page that `explain` writes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { HOSTILE_NAME, fixture, puzzles, run, windingLevel } from "./project.js";
import { DESKTOP, LANDSCAPE_PHONE, PHONE, isFirefox, temporaryFolder, useBrowser } from "./tab.js";

const open = useBrowser();
const folder = temporaryFolder();
let pages = 0;

function explain(puzzle, input) {
  const path = join(folder, `${(pages += 1)}.html`);
  assert.equal(run(puzzle, ["explain", "--output", path], { input }).status, 0);
  return pathToFileURL(path).href;
}

const mazes = explain("dice-maze", fixture("dice-maze", "sample.in"));
const longBoard = explain("laurel-creek", fixture("laurel-creek", "hardest.in"));
const rowButton = (move) => `tr[data-move="${move}"] button`;

for (const puzzle of puzzles()) {
  test(`${puzzle}: stepping changes the board, and stepping back restores it`, async (t) => {
    const tab = await open(t, explain(puzzle, fixture(puzzle, "pictured.in")));
    const drawn = () =>
      tab.page.$$eval(".overlay > g > g", (layers) =>
        layers.map((layer) => layer.outerHTML).sort(),
      );
    await tab.shows(".status", "Move 0 of");
    const start = await drawn();
    await tab.click("Next");
    await tab.shows(".status", "Move 1 of");
    assert.notDeepEqual(await drawn(), start);
    await tab.press("End", "Home");
    assert.deepEqual(await drawn(), start);
    await tab.assertUsable();
  });
}

test("the list has headings and a running total, and the board a legend", async (t) => {
  const tab = await open(t, explain("dungeon-arcade", fixture("dungeon-arcade", "sample.in")));
  await tab.shows("thead", "Total seconds");
  await tab.press("End");
  await tab.shows(".status", "98 seconds so far");
  await tab.shows("tr:has([aria-current]) td:last-child", "98");
  await tab.shows(".legend", "ladder");
});

test("Next keeps the focus at the end", async (t) => {
  const tab = await open(t, mazes);
  await (await tab.control("Next")).focus();
  await tab.press(...Array(10).fill("Enter"));
  await tab.shows(".status", "Move 8 of 8");
  assert.equal(await tab.focused(), "Next");
});

test("Space presses a focused button or move, and otherwise plays", async (t) => {
  const tab = await open(t, mazes);
  await (await tab.control("Next")).focus();
  await tab.press("Space");
  await tab.shows(".status", "Move 1 of");
  await tab.page.focus(rowButton(5));
  await tab.press("Space");
  await tab.shows(".status", "Move 5 of");
  assert.equal(await tab.text("button.primary"), "Play");
  await tab.page.focus(".viewport");
  await tab.press("Space");
  await tab.shows(".status", "Move 8 of");
});

test("the chooser keeps the focus, and agrees with the board after Back", async (t) => {
  const tab = await open(t, mazes);
  await tab.page.focus("select");
  await tab.press("ArrowDown", "ArrowDown");
  await tab.shows("h2", "Case 3");
  assert.equal(await tab.focused(), "Case");
  await tab.page.waitForFunction(() => location.hash === "#3");
  await tab.page.goto(longBoard);
  await tab.back();
  await tab.shows("h2", "Case 3");
  assert.equal(await tab.page.$eval("select", (chooser) => chooser.selectedIndex), 2);
});

test("Play is a few stops away, and the list is one", async (t) => {
  const tab = await open(t, longBoard);
  await tab.shows(".status", "Move 0 of 265");
  const stops = [];
  while (stops.length < 8 && stops.at(-1) !== "Play") {
    await tab.press("Tab");
    stops.push(await tab.focused());
  }
  assert.equal(stops.at(-1), "Play");
  assert.equal((await tab.page.$$('.moves button:not([tabindex="-1"])')).length, 1);
});

test("a click during play, or a double click, goes to that move", async (t) => {
  const tab = await open(t, longBoard);
  const moveAt = (x, y) =>
    tab.page.evaluate((x, y) => document.elementFromPoint(x, y).closest("tr").dataset.move, x, y);
  await tab.click("Play");
  await tab.page.waitForFunction(() => document.querySelector("input").value > 20);
  const list = await tab.box(".moves");
  const [x, y] = [Math.round(list.x + 150), Math.round(list.y + 90)];
  await tab.page.mouse.move(x, y);
  await tab.settle();
  const aimed = await moveAt(x, y);
  await tab.page.mouse.click(x, y, { delay: 400 });
  await tab.shows(".status", `Move ${aimed} of`);
  assert.equal(await tab.text("button.primary"), "Play");

  const low = Math.round(list.bottom - 12);
  const other = await moveAt(x, low);
  await tab.page.mouse.click(x, low, { count: 2 });
  await tab.settle();
  assert.match(await tab.text(".status"), new RegExp(`^Move ${other} of`));
});

test("a small or a zoomed window has a readable board", async (t) => {
  for (const viewport of [PHONE, LANDSCAPE_PHONE]) {
    const tab = await open(t, mazes, { viewport });
    await tab.assertUsable();
    const { height } = await tab.box(".canvas");
    assert.ok(height > 160, `${height}`);
  }
});

test("a large level zooms, and the view follows the player", async (t) => {
  const level = explain("dungeon-arcade", fixture("dungeon-arcade", "hardest.in"));
  const tab = await open(t, level, { viewport: PHONE });
  const player = ".overlay > g:last-child > g";
  await tab.shows(".status", "Move 0 of");
  await tab.settle();
  const width = (await tab.box(".canvas")).width;
  assert.ok(width > 50 * 10);
  await tab.click("Zoom in");
  assert.ok((await tab.box(".canvas")).width > width);
  for (const key of ["End", "Home"]) {
    await tab.press(key);
    const [seen, view] = [await tab.box(player), await tab.box(".viewport")];
    assert.ok(seen.left >= view.left && seen.right <= view.right, key);
    assert.ok(seen.top >= view.top && seen.bottom <= view.bottom, key);
  }
  await tab.click("Show the whole board");
  assert.ok((await tab.box(".canvas")).width <= PHONE.width);
});

test("a very long route keeps the page small, and its figures whole", async (t) => {
  const tab = await open(t, explain("dungeon-arcade", windingLevel(197)), { viewport: DESKTOP });
  const moves = 99 * 196 + 196;
  await tab.shows(".status", `Move 0 of ${moves}`);
  await tab.press("End", "ArrowLeft");
  await tab.shows(".status", `Move ${moves - 1} of ${moves}, ${5 * (moves - 2)} seconds`);
  assert.ok((await tab.page.$$eval("*", (all) => all.length)) < 5000);
  const linesOfTotal = await tab.page.$eval("tr:has([aria-current]) td:last-child", (cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  });
  assert.equal(linesOfTotal, 1);
});

test("a page says when it lacks cases", async (t) => {
  const tab = await open(t, explain("dungeon-arcade", "1 2\n**\n".repeat(120)));
  await tab.shows(".notice", "the first 100 cases of 120");
});

test(
  "a page says that it needs JavaScript",
  { skip: isFirefox && "only Chromium can turn it off" },
  async (t) => {
    const tab = await open(t, mazes, { prepare: (page) => page.setJavaScriptEnabled(false) });
    const shown = await tab.page.$eval("main", (main) => main.innerText);
    assert.match(shown, /needs JavaScript[^]*DICEMAZE2[^]*Solved in 22 rolls/);
    assert.equal(await tab.page.$("svg"), null);
  },
);

test("a name stays text", async (t) => {
  const tab = await open(t, explain("dice-maze", `${HOSTILE_NAME}\n1 2 1 1 1 2\n-1 -1\nEND\n`));
  await tab.shows("h2", HOSTILE_NAME);
  assert.equal(await tab.page.$("img"), null);
});

test("N and P leave the focus on the board", async (t) => {
  const tab = await open(t, mazes);
  await tab.page.focus(".viewport");
  await tab.press("n", "ArrowRight");
  await tab.shows("h2", "Case 2");
  await tab.shows(".status", "Move 1 of");
  assert.equal(await tab.focused(), "The maze");
});

for (const viewport of [PHONE, LANDSCAPE_PHONE, { width: 683, height: 768 }]) {
  test(`the list and its focused move are in view, ${viewport.width} wide`, async (t) => {
    const tab = await open(t, longBoard, { viewport });
    await tab.assertInView(rowButton(0));
    await tab.page.focus(rowButton(0));
    await tab.press(...Array(12).fill("ArrowDown"));
    await tab.assertInView(rowButton(12));
  });
}
