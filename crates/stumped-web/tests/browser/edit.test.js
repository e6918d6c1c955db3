// Drawing puzzles in the app, and bringing them in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { APP, HOSTILE_NAME, fixture, fixturePath, link, run } from "./project.js";
import { PHONE, Tab, temporaryFolder, useBrowser } from "./tab.js";

const open = useBrowser();

async function contestText(tab) {
  await tab.click("Share");
  const text = await tab.text("dialog pre");
  await tab.click("Close");
  return text;
}

async function findings(tab, wanted) {
  return tab.shows('.headlines[aria-busy="false"]', wanted);
}

async function retype(tab, label, text) {
  await tab.click(label);
  await tab.press("Control+a");
  await tab.page.keyboard.type(text);
  await tab.press("Enter");
}

/** What a browser does with a paste or a drop that comes from another program. */
function hand(tab, type, text) {
  const dispatch = (type, text) => {
    const data = new DataTransfer();
    if (type === "drop") data.items.add(new File([text], "dropped.in"));
    else data.setData("text/plain", text);
    const event = new Event(type, { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
  };
  return tab.page.evaluate(dispatch, type, text);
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
  assert.equal(await contestText(tab), "1\n3 5\nB-S.E\n.....\nS....\n");
  await tab.click("Undo");
  await findings(tab, "none");
  await tab.press("Control+y");
  await findings(tab, "1, marked ×");
  await tab.click("Play");
  await tab.shows(".score", "best 4");
});

test("a drag of the mouse or a finger is one stroke", async (t) => {
  const blank = "2 6\n*....*\n......\n";
  const tab = await open(t, link("dungeon-arcade", "edit", blank), { viewport: PHONE });
  await findings(tab, "no route");
  await tab.swipe([2, 1], [2, 6]);
  await findings(tab, "12 seconds");
  await tab.click("Undo");
  assert.equal(await contestText(tab), blank);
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
  assert.equal(await contestText(tab), `${HOSTILE_NAME}\n1 3 1 1 1 2\n-1 1 0\nEND\n`);
  await tab.page.reload();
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
  assert.equal(await contestText(tab), "1\n1 5\nB.S.E\n");
});

test("undone work can be redone after a test play", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", "1 5\nB...E"));
  await findings(tab, "no route");
  await tab.clickCell(1, 3);
  await tab.click("Undo");
  await tab.click("Play");
  await tab.click("Edit");
  await tab.click("Redo");
  assert.equal(await contestText(tab), "1\n1 5\nB.S.E\n");
});

test("a draft that another tab or another puzzle replaces is set aside", async (t) => {
  const address = link("laurel-creek", "edit", "1 7\nB.....E");
  const first = await open(t, address);
  await findings(first, "no route");
  const second = await Tab.open(first.page.browserContext(), address);
  await findings(second, "no route");
  await second.clickCell(1, 3);
  await first.page.bringToFront();
  await first.page.waitForFunction(() => localStorage.getItem("stumped/draft/laurel-creek"));
  await first.clickCell(1, 5);
  await first.click("Clear");
  await first.click("Drafts");
  await first.shows(".drafts", "B...S.E");
  await first.click("Draft 3");
  assert.equal(await contestText(first), "1\n1 7\nB.S...E\n");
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

test("a faulty file can be read as another puzzle", async (t) => {
  const name = "refused-bad-square.in";
  const tab = await open(t, APP);
  await tab.click("Open");
  await (await tab.page.$("input[type=file]")).uploadFile(fixturePath("dice-maze", name));
  await tab.click("Read it as Dice Maze");
  const { stderr } = run("dice-maze", [name], { cwd: fixturePath("dice-maze", "") });
  assert.equal((await tab.text(".messages")).trim(), stderr.trim());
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

test("a chosen file gets the program's own messages", async (t) => {
  const tab = await open(t, APP);
  await tab.click("Open");
  for (const name of ["refused-short-row.in", "refused-two-ends.in", "untidy-title.in"]) {
    await (await tab.page.$("input[type=file]")).uploadFile(fixturePath("laurel-creek", name));
    await tab.shows("h3", name);
    const { stderr } = run("laurel-creek", [name], { cwd: fixturePath("laurel-creek", "") });
    assert.equal((await tab.text(".messages")).trim(), stderr.trim());
  }
});

test("a pasted or dropped file is opened as the puzzle that it is", async (t) => {
  const tab = await open(t, APP);
  await tab.click("Edit");
  await hand(tab, "paste", fixture("dungeon-arcade", "sample.in"));
  await findings(tab, "98 seconds");
  await hand(tab, "drop", fixture("dice-maze", "sample.in"));
  await tab.shows("h3", "dropped.in: 3 mazes of Dice Maze");
  await tab.click("Answer all");
  await tab.shows(".answers", "DICEMAZE3");
  assert.equal(await tab.text(".answers"), fixture("dice-maze", "sample.out"));
  await tab.page.select("dialog select", "Case 2: DICEMAZE2, a maze of 4 × 7");
  await tab.click("Open this case");
  await findings(tab, "22 rolls");
  await hand(tab, "paste", link("laurel-creek", "play", "1 3\nE-B"));
  await tab.shows(".score", "best 1");
});

/** Keeps downloads in the page. What it returns presses a button, and gives the file's text. */
async function catchDownloads(tab) {
  await tab.page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((window.saved = blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
  return async (label, name) => {
    await tab.click(label);
    await tab.shows(".outcome", name);
    return tab.page.evaluate(() => window.saved.text());
  };
}

test("the answers to a long file are shown in part, and saved whole", async (t) => {
  const copies = 2000;
  const mazes = fixture("dice-maze", "sample.in").replace(/END\s*$/, "");
  const tab = await open(t, APP);
  await tab.shows("h2");
  await hand(tab, "drop", `${mazes.repeat(copies)}END\n`);
  await tab.click("Answer all");
  await tab.shows(".outcome", "Only the first are shown");
  const expected = fixture("dice-maze", "sample.out").repeat(copies);
  assert.ok((await tab.text(".answers")).length < expected.length / 4);
  const saved = await catchDownloads(tab);
  assert.equal(await saved("Save answers", "dropped.out"), expected);
});

test("what is saved or printed is what the program writes", async (t) => {
  const input = fixture("laurel-creek", "pictured.in");
  const written = (command, name, ...flags) => {
    const path = join(temporaryFolder(), name);
    run("laurel-creek", [command, "--output", path, ...flags], { input });
    return readFileSync(path, "utf8");
  };
  const tab = await open(t, link("laurel-creek", "edit", input));
  await tab.click("Share");
  const saved = await catchDownloads(tab);
  assert.equal(await saved("Save text", "laurel-creek.in"), input);
  assert.equal(await saved("Save SVG", "laurel-creek.svg"), written("draw", "a.svg"));
  assert.equal(await saved("Save the solution", "solved.svg"), written("explain", "a.svg"));
  await tab.click("Print booklet");
  await tab.click("With the answers");
  await tab.page.waitForFunction(() =>
    document.querySelector("iframe").contentDocument.querySelector("section"),
  );
  await tab.shows('.primary[aria-disabled="false"]', "Print");
  assert.equal(await saved("Save booklet", "booklet.html"), written("draw", "a.html", "--key"));
  await tab.page.$eval(
    "iframe",
    (frame) => (frame.contentWindow.print = () => (document.title = "printed")),
  );
  await tab.click("Print");
  assert.equal(await tab.page.title(), "printed");
});
