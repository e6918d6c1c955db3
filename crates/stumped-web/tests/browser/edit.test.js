// Drawing puzzles in the app.

import assert from "node:assert/strict";
import { test } from "node:test";

import { APP, HOSTILE_NAME, link } from "./project.js";
import { PHONE, isFirefox, useBrowser } from "./tab.js";

const open = useBrowser();

async function findings(tab, wanted) {
  return tab.shows('.headlines[aria-busy="false"]', wanted);
}

async function retype(tab, label, text) {
  await tab.click(label);
  await tab.press("Control+a");
  await tab.page.keyboard.type(text);
  await tab.press("Enter");
}

test("the findings follow the drawing of a board", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", "3 5\nB...E\n.....\n....."));
  await findings(tab, "no route");
  await tab.clickCell(1, 3);
  await tab.click("Log");
  await tab.clickCell(1, 2);
  assert.match(await findings(tab, "4 moves"), /Uniqueyes.*none/);
  await tab.click("Stump");
  await tab.clickCell(3, 1);
  await findings(tab, "1, marked ×");
  assert.equal(await tab.contestText(), "1\n3 5\nB-S.E\n.....\nS....\n");
  await tab.click("Undo");
  await findings(tab, "none");
  await tab.press("Control+y");
  await findings(tab, "1, marked ×");
  await tab.click("Play");
  await tab.shows(".score", "par 4");
});

test("a drag of the mouse or a finger is one stroke", async (t) => {
  const blank = "2 6\n*....*\n......\n";
  const tab = await open(t, link("dungeon-arcade", "edit", blank), { viewport: PHONE });
  await findings(tab, "no route");
  await tab.swipe([2, 1], [2, 6]);
  await findings(tab, "12 seconds");
  await tab.click("Undo");
  assert.equal(await tab.contestText(), blank);
  await tab.click("Ladder");
  await tab.page.mouse.move(...(await tab.centreOf(1, 2)));
  await tab.page.mouse.down();
  await tab.page.mouse.move(...(await tab.centreOf(1, 6)));
  await tab.page.mouse.up();
  await tab.shows(".message", "needs its two doors");
  await findings(tab, "20 seconds");
});

test("a maze is drawn, resized and named by keys", async (t) => {
  const tab = await open(t, link("dice-maze", "edit", "A 1 2 1 1 1 2 -1 0"));
  await findings(tab, "no route");
  await tab.page.focus(".viewport");
  await tab.press("ArrowRight");
  await tab.shows(".message", "(1,2): a hole");
  await tab.press("1", "Space");
  await findings(tab, "2 rolls");
  await retype(tab, "Columns", "3");
  await retype(tab, "Rows", "99999");
  await tab.shows(".message", "over 100000 cells");
  await retype(tab, "Name", HOSTILE_NAME);
  await tab.shows("h2", HOSTILE_NAME);
  assert.equal(await tab.contestText(), `${HOSTILE_NAME}\n1 3 1 1 1 2\n-1 1 0\nEND\n`);
  await tab.reload();
  await tab.click("Solve");
  await tab.shows(".player h2", HOSTILE_NAME);
  assert.equal(await tab.page.$("img"), null);
});

test("looking at another puzzle does not lose the draft", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", "1 5\nB...E"));
  await findings(tab, "no route");
  await tab.clickCell(1, 3);
  await tab.click("Play");
  await tab.click("Levels");
  await tab.click("2.");
  await tab.click("Edit");
  await tab.click("Back to my draft");
  assert.equal(await tab.contestText(), "1\n1 5\nB.S.E\n");
});

test("undone work can be redone after a test play", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", "1 5\nB...E"));
  await findings(tab, "no route");
  await tab.clickCell(1, 3);
  await tab.click("Undo");
  await tab.click("Play");
  await tab.click("Edit");
  await tab.click("Redo");
  assert.equal(await tab.contestText(), "1\n1 5\nB.S.E\n");
});

test("Ctrl-Z in a field undoes the change that it made", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", "1 3\nB.E"));
  await retype(tab, "Rows", "7");
  await tab.shows("h2", "7 × 3");
  await tab.press("Control+z");
  await tab.shows("h2", "1 × 3");
});

test("Ctrl-V opens a puzzle, wherever the focus is", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", "1 3\nB.E"));
  await tab.click("Open");
  await tab.page.type("textarea", "1 3\nE-B");
  await tab.press("Control+a", "Control+c", "Escape");
  for (const label of ["Open", "Water"]) {
    await tab.click(label);
    await tab.press("Control+v");
    await findings(tab, "1 move");
    await tab.back();
    await findings(tab, "no route");
  }
});

test("only a click on its backdrop closes a dialog", async (t) => {
  const tab = await open(t, APP);
  await tab.click("Open");
  await tab.page.hover("textarea");
  await tab.page.mouse.down();
  await tab.page.mouse.move(5, 300);
  await tab.page.mouse.up();
  await tab.page.evaluate(() => addEventListener("contextmenu", (event) => event.preventDefault()));
  await tab.page.mouse.click(5, 300, { button: "right" });
  await tab.page.click("textarea");
  await tab.shows("dialog", "Open a puzzle");
  await tab.page.mouse.click(5, 300);
  assert.equal(await tab.page.$("dialog"), null);
});

test("a pinch paints nothing", { skip: isFirefox }, async (t) => {
  const blank = "3 6\n*....*\n......\n......\n";
  const tab = await open(t, link("dungeon-arcade", "edit", blank), { viewport: PHONE });
  await findings(tab, "no route");
  const [left, farLeft, right] = [
    await tab.centreOf(2, 3),
    await tab.centreOf(2, 2),
    await tab.centreOf(2, 5),
  ];
  const first = await tab.page.touchscreen.touchStart(...left);
  await first.move(...farLeft);
  const second = await tab.page.touchscreen.touchStart(...right);
  await first.end();
  await second.end();
  assert.equal(await tab.contestText(), blank);
});

test("a door stays in hand when it passes the other", async (t) => {
  const tab = await open(t, link("dungeon-arcade", "edit", "1 6\n*..*.."));
  await tab.click("Door");
  for (const col of [1, 6, 5]) await tab.clickCell(1, col);
  assert.equal(await tab.contestText(), "1 6\n...**.\n");
});

test("the die's settings are in view on a phone", async (t) => {
  const tab = await open(t, link("dice-maze", "edit", "A 1 2 1 1 1 2 -1 0"), { viewport: PHONE });
  await findings(tab, "no route");
  await tab.assertInView(".compact select, .toolbar button");
});
