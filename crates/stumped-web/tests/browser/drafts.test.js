// No draft is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { link } from "./project.js";
import { DESKTOP, PHONE, isFirefox, useBrowser } from "./tab.js";

const open = useBrowser();
const blank = link("laurel-creek", "edit", "1 9\nB.......E");
const CARD = "card\nfrom 2 to 7\nstumps G I J\nplanks 2-G I-J J-7\n";
const rowOf = async (tab) => (await tab.contestText()).split("\n")[2];

async function names(tab) {
  await tab.click("Drafts");
  const names = await tab.page.$$eval(".kept input", (fields) => fields.map((it) => it.value));
  await tab.click("Close");
  return names.sort();
}

async function choose(tab, name) {
  await tab.click("Drafts");
  await tab.click(name);
}

test("each draft has its own history, and Clear destroys none", async (t) => {
  const tab = await open(t, blank);
  await tab.shows("h2");
  await tab.clickCell(1, 3);
  await tab.clickCell(1, 5);
  await tab.click("Clear");
  await tab.clickCell(3, 3);
  await choose(tab, "Draft 1");
  await tab.click("Undo");
  assert.equal(await rowOf(tab), "B.S.....E");
  await tab.click("Clear");
  assert.deepEqual(await names(tab), ["Draft 1", "Draft 2"]);
  await choose(tab, "Draft 1");
  await tab.reload();
  await tab.click("Redo");
  assert.equal(await rowOf(tab), "B.S.S...E");
});

test("two tabs show one draft alike, and a Clear in one leaves it in the other", async (t) => {
  const first = await open(t, blank);
  await first.shows("h2");
  await first.clickCell(1, 3);
  const second = await first.twin(link("laurel-creek", "edit", "1 9\nB.S.....E"));
  await second.shows("h2", "Draft 1");
  await second.clickCell(1, 5);
  await second.click("Clear");
  await first.page.bringToFront();
  await first.page.waitForFunction(() => document.querySelector("pre").textContent.includes("C"));
  assert.equal(await rowOf(first), "B.S.S...E");
});

test("there is room for many drafts, which can be named and deleted", async (t) => {
  const tab = await open(t, link("dungeon-arcade", "edit", "1 3\n*.*"));
  await tab.shows("h2");
  for (let count = 0; count < 24; count++) {
    await tab.clickCell(1, 2);
    await tab.click("Clear");
    await tab.click("Drafts");
    await tab.click("New level");
  }
  assert.equal((await names(tab)).length, 24);
  await tab.click("Drafts");
  assert.ok(await tab.page.$eval(".kept img", (image) => image.decode().then(() => true)));
  await tab.page.focus(".kept input");
  await tab.press("Control+a");
  await tab.page.keyboard.type("<b>Mine");
  await tab.click("Delete");
  await tab.click("Undo");
  await tab.page.click(".kept:last-child > :last-child");
  await tab.click("Close");
  const left = await names(tab);
  assert.ok(left.length === 23 && left.includes("<b>Mine") && !left.includes("Draft 1"), `${left}`);
});

test("a full store says so, and saves the work once there is room", async (t) => {
  const tab = await open(t, blank);
  await tab.shows("h2");
  await tab.clickCell(1, 3);
  await tab.click("Clear");
  await tab.clickCell(5, 5);
  await tab.page.evaluate(() => {
    const { setItem, removeItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    Storage.prototype.removeItem = function (key) {
      Storage.prototype.setItem = setItem;
      removeItem.call(this, key);
    };
  });
  await tab.clickCell(3, 3);
  await tab.shows(".notices", "storage is full");
  const text = await tab.contestText();
  await tab.click("Drafts");
  await tab.page.click(".kept:last-child > :last-child");
  assert.equal(await tab.text(".notices"), "");
  await tab.reload();
  await tab.shows("h2", "Draft 2");
  assert.equal(await tab.contestText(), text);
});

test("Undo after Clear goes back into the draft itself", async (t) => {
  const tab = await open(t, blank);
  await tab.shows("h2");
  await tab.clickCell(1, 3);
  await tab.click("Clear");
  await tab.reload();
  await tab.click("Undo");
  await tab.shows("h2", "Draft 1");
  await tab.clickCell(1, 5);
  assert.deepEqual(await names(tab), ["Draft 1"]);

  await tab.click("Clear");
  await tab.clickCell(3, 3);
  await tab.reload();
  await tab.click("Undo");
  await tab.click("Undo");
  await tab.shows("h2", "Draft 1");
  assert.equal(await rowOf(tab), "B.S.S...E");
});

for (const viewport of isFirefox ? [DESKTOP] : [DESKTOP, PHONE]) {
  test(`what is typed and the tap after it both count, ${viewport.width} wide`, async (t) => {
    const tab = await open(t, blank, { viewport });
    const type = async (label, text) => {
      await (await tab.control(label)).$eval("input", (field) => (field.focus(), field.select()));
      await tab.page.keyboard.type(text);
    };
    const tap = (...cell) => (viewport.hasTouch ? tab.tapCell(...cell) : tab.clickCell(...cell));
    await type("Rows", "2");
    await tap(1, 3);
    assert.equal(await tab.contestText(), "1\n2 9\nB.S.....E\n.........\n");

    await tab.click("Drafts");
    await tab.click("New River");
    await type("Title", "Mine");
    await tap(7, 5);
    await tab.shows("h2", "Mine");
    assert.equal((await tab.contestText()).split("\n")[8][4], "S");
  });
}

test("a card counts placements unless told otherwise, and a draft keeps its rules", async (t) => {
  const tab = await open(t, blank);
  await tab.shows("h2");
  await tab.hand("paste", CARD);
  await tab.shows(".headlines", "1 placement");
  await tab.clickCell(7, 9);
  await tab.click("Play");
  await tab.shows(".score", "placements");
  await tab.click("Share");
  await tab.shows("dialog pre", "--metric placements");
  await tab.click("Close");
  await tab.click("Edit");

  await tab.click("Rules");
  await tab.page.select("dialog select", "");
  await tab.click("Use these rules");
  await tab.shows(".headlines", " moves");
  await tab.click("Drafts");
  await tab.click("New River");
  await tab.click("Rules");
  await tab.shows("dialog", "Only logs put down count");
  await tab.click("Close");
  await choose(tab, "Draft 1");
  await tab.shows(".headlines", " moves");
});

test("a draft is come back to with its own rules, whatever has happened elsewhere", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", "1 5\nB...E"));
  await tab.shows("h2");
  await tab.clickCell(1, 3);
  await tab.click("Rules");
  await tab.page.select("dialog select", "placements");
  await tab.click("Use these rules");
  await tab.back();
  await tab.shows("h2", "Draft 1");
  await tab.click("Play");
  await tab.shows(".score", "placements");

  const other = await tab.twin(link("laurel-creek", "edit", "1 5\nB.S.E"));
  await other.shows("h2", "Draft 1");
  await other.press("5");
  await other.clickCell(1, 3);
  await tab.page.bringToFront();
  await tab.click("Edit");
  await tab.shows("h2", "Draft 1");
  assert.equal(await rowOf(tab), "B...E");
  await tab.click("Play");
  await tab.shows(".score", "placements");
});

test("a text that was refused outlasts drawing", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", CARD));
  await tab.click("Planks");
  await tab.page.keyboard.type(" zz-top");
  for (let tap = 0; tap < 2; tap++) await tab.clickCell(7, 9);
  await tab.shows("h2", "Draft 1");
  assert.match(await tab.page.$eval("[aria-invalid]", (field) => field.value), /zz-top/);
});
