// Links, the history, and what the app stores.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { APP, APP_PATH, ROOT, fixture, link } from "./project.js";
import { Tab, launch, temporaryFolder, useBrowser } from "./tab.js";

const open = useBrowser();
const sampleBoard = link("laurel-creek", "play", fixture("laurel-creek", "sample.in"));

function refuseStorage(page) {
  return page.evaluateOnNewDocument(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  });
}

/** Opens the app with these texts in its storage. */
async function openWithStorage(t, texts) {
  const store = (texts) => {
    // Firefox runs this on the blank page too, which has no storage.
    if (location.protocol !== "file:") return;
    for (const [key, text] of Object.entries(texts)) localStorage.setItem(`stumped/${key}`, text);
  };
  return open(t, APP, { prepare: (page) => page.evaluateOnNewDocument(store, texts) });
}

test("a shared link opens the same puzzle elsewhere", async (t) => {
  const tab = await open(
    t,
    link("dungeon-arcade", "solve", fixture("dungeon-arcade", "sample.in")),
  );
  await tab.click("Share");
  const other = await open(t, await tab.page.$eval("dialog input", (field) => field.value));
  await other.shows(".score", "par 98");
});

for (const [where, options] of [
  ["with storage", {}],
  ["where storage is refused", { prepare: refuseStorage }],
]) {
  test(`Back and reload keep one's place, ${where}`, async (t) => {
    const tab = await open(t, sampleBoard, options);
    await tab.shows(".score", "par 10");
    await tab.press("d", "Shift+ArrowLeft");
    await tab.click("Solve");
    await tab.click("Show the solution");
    await tab.shows(".status", "Move 0 of");
    await tab.press("End", "ArrowLeft");
    await tab.page.waitForFunction(() => history.state?.state === 9);
    await tab.reload();
    await tab.shows(".status", "Move 9 of");
    await tab.back();
    await tab.shows(".standing", "You are on C, carrying a log of 3 cells.");
  });
}

test("where storage is refused, the app says so, and counts wins until it is closed", async (t) => {
  const tab = await open(t, APP, { prepare: refuseStorage });
  await tab.shows(".notices", "not saving your progress");
  await tab.press("d", "s", "m");
  await tab.shows("dialog", "1 of 30 won");
});

test("progress and the draft survive a restart of the browser", async () => {
  const userDataDir = temporaryFolder();
  const visit = async (use) => {
    const browser = await launch({ userDataDir });
    try {
      await use(await Tab.open(browser, APP));
    } finally {
      await browser.close();
    }
  };
  await visit(async (tab) => {
    await tab.shows("h2", "Two Logs");
    await tab.press("d", "s");
    await tab.click("Edit");
    await tab.clickCell(3, 1);
    await tab.shows(".message", "(3,1): the stump");
  });
  await visit(async (tab) => {
    await tab.shows(".headlines", "1, marked ×");
    await tab.click("Undo");
    await tab.click("Play");
    await tab.click("Levels");
    await tab.shows("dialog", "1 of 30 won");
  });
});

test("storage of version 1 opens", async (t) => {
  const fragment = link("dice-maze", "play", "A\n1 3 1 1 1 2\n-1 -1 -1\n").split("#")[1];
  const state = { start: { row: 0, col: 0 }, moves: "R R", made: 1, hints: 0, plan: "" };
  const tab = await openWithStorage(t, {
    last: JSON.stringify({ version: 1, link: fragment }),
    "visit/dice-maze/play": JSON.stringify({ version: 1, link: fragment, state }),
    "draft/dice-maze": JSON.stringify({
      version: 1,
      versions: ["FIRST\n1 2 1 1 1 2\n-1 -1\n", "MINE\n1 2 1 1 1 2\n-1 -1\n"],
      index: 1,
      earlier: ["OLDER\n1 2 1 1 1 2\n-1 -1\n"],
    }),
    "progress/dice-maze": '{"version":1,"wins":{"Top Face":{"cost":2,"hints":1}}}',
  });
  await tab.shows(".score", "rolls 1");
  await tab.click("Levels");
  await tab.shows(".levels .done", "★★☆");
  await tab.click("Close");
  await tab.click("Edit");
  await tab.click("Back to my draft");
  await tab.shows("h2", "MINE");
  await tab.click("Undo");
  await tab.shows("h2", "FIRST");
  await tab.click("Drafts");
  await tab.click("Draft 1");
  await tab.shows("h2", "OLDER");
  await tab.click("Play");
  await tab.click("Levels");
  await tab.click("A ");
  await tab.press("y");
  await tab.shows(".score", "rolls 2");
  assert.equal(await tab.page.evaluate(() => localStorage["stumped/draft/dice-maze"]), undefined);
});

test("storage that is damaged or of a later version is no obstacle, and progress in it is left alone", async (t) => {
  const later = '{"version":3}';
  const tab = await openWithStorage(t, {
    last: "{",
    "visit/laurel-creek/edit": later,
    "draft/laurel-creek/1": '{"version":2,"versions":7}',
    "game/laurel-creek//nonsense": '{"version":2,"time":1}',
    "visit/laurel-creek/play": "7",
    "draft/laurel-creek": later,
    "progress/laurel-creek": later,
  });
  await tab.shows("h2", "Two Logs");
  await tab.press("d", "s");
  await tab.shows(".notices", "it is in format 3");
  await tab.press("m", "Escape");
  await tab.click("Edit");
  await tab.clickCell(3, 1);
  await tab.shows(".notices", "A later version");
  const stored = () =>
    ["draft/laurel-creek", "progress/laurel-creek", "visit/laurel-creek/edit"].map((key) =>
      localStorage.getItem(`stumped/${key}`),
    );
  assert.deepEqual(await tab.page.evaluate(stored), [later, later, later]);
});

test("damaged progress is set aside, and wins are saved again", async (t) => {
  const tab = await openWithStorage(t, { "progress/laurel-creek": "{oops" });
  await tab.shows(".notices", "it is damaged");
  await tab.press("d", "s");
  const stored = (key) => tab.page.evaluate((key) => localStorage.getItem(key), key);
  assert.match(await stored("stumped/progress/laurel-creek"), /Two Logs/);
  assert.equal(await stored("stumped/progress/laurel-creek/damaged"), "{oops");
});

test("an unfinished game is kept, though Back follows at once or another level is played", async (t) => {
  const tab = await open(t, APP);
  await tab.shows("h2", "Two Logs");
  await tab.press("n", "Shift+ArrowRight");
  await tab.back();
  await tab.shows("h2", "Two Logs");
  await tab.page.evaluate(() => history.forward());
  await tab.shows(".score", "moves 1");
  await tab.press("n", "m");
  await tab.click("2.");
  await tab.shows(".score", "moves 1");
});

test("every game goes on after a reload, and a new puzzle can be found again", async (t) => {
  const tab = await open(t, link("dice-maze", "play", "A 1 3 1 1 1 2 -1 -1 -1"));
  await tab.shows("h2");
  await tab.press("d", "g");
  await tab.click("Easy");
  await tab.page.waitForFunction(() => !document.querySelector("dialog"));
  const name = await tab.page.$eval("h2", (heading) => heading.lastChild.textContent);
  assert.match(name, /^[A-Z][a-z]+ [A-Z][a-z]+$/);
  await tab.press("m");
  await tab.click("1.");
  await tab.page.goto(APP);
  await tab.click("Levels");
  await tab.click("A ");
  await tab.shows(".score", "rolls 1");
  await tab.click("Levels");
  await tab.click(name);
  assert.ok((await tab.contestText()).startsWith(name.replace(" ", "-")));
});

test("two tabs play one game", async (t) => {
  const address = link("laurel-creek", "play", "1 9\nB-S-S-S-E");
  const first = await open(t, address);
  await first.shows("h2");
  await first.press("d");
  const second = await first.twin(address);
  await second.shows(".score", "moves 1");
  await second.press("d", "d");
  await first.page.bringToFront();
  await first.shows(".score", "moves 3");
  await first.press("d");
  await second.page.bringToFront();
  await second.shows(".win", "Perfect");
});

test("the last win of a campaign is celebrated, and a win under a rule option has no stars", async (t) => {
  const levels = readFileSync(join(ROOT, "crates/laurel-creek/src/view/levels.txt"), "utf8");
  const names = [...levels.matchAll(/^== (.*)/gm)].map((match) => match[1]);
  const wins = Object.fromEntries(names.slice(1).map((name) => [name, { cost: 999, hints: 0 }]));
  const tab = await openWithStorage(t, {
    "progress/laurel-creek": JSON.stringify({ version: 1, wins }),
  });
  await tab.click("Rules");
  await tab.page.select("dialog select", "placements");
  await tab.click("Use these rules");
  await tab.shows(".score", "par 0");
  await tab.press("d", "s");
  assert.doesNotMatch(await tab.shows(".win"), /★/);
  await tab.click("Levels");
  await tab.click("1.");
  await tab.press("d", "a", "d", "s");
  await tab.shows("dialog", "★ 30 of 90");
  await tab.assertUsable();
  await tab.shows(".score", "moves 4par 2your best 4");
});

test("a bad or a huge link gets a message, and the app still opens", async (t) => {
  for (const [address, message] of [
    [`${APP}#%E0%<b>`, "not a link to a puzzle"],
    [sampleBoard.slice(0, -5), "cut short"],
    [sampleBoard.replace("#v1", "#v2"), "in format 2"],
    [`${sampleBoard}/flying`, "no rule called `flying`"],
    [link("chess", "play", ""), "no puzzle called `chess`"],
    [link("laurel-creek", "play", "1 3\nB-X"), "line 2, column 3"],
    [link("laurel-creek", "play", ".".repeat(50 << 20)), "too large"],
    [
      link(
        "dungeon-arcade",
        "play",
        `400 400\n**${".".repeat(398)}\n${`${".".repeat(400)}\n`.repeat(399)}`,
      ),
      "too many to draw",
    ],
  ]) {
    const tab = await open(t, address);
    await tab.shows(".notices", message);
    await tab.shows("h2", "Two Logs");
  }
});

test("from a static host it asks for nothing but itself", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response
      .writeHead(200, { "content-type": "text/html", connection: "close" })
      .end(readFileSync(APP_PATH));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  const tab = await open(t, `http://127.0.0.1:${server.address().port}/stumped.html`);
  await tab.click("Solve");
  await tab.click("Show the solution");
  await tab.shows(".summary", "Solved in 2 moves");
  assert.deepEqual(asked, ["/stumped.html"]);
});

test("all of one's work is saved as one file, which adds to the work elsewhere", async (t) => {
  const countRequests = () => {
    window.requests = 0;
    navigator.storage.persist = async () => Boolean(window.requests++);
  };
  const first = await open(t, APP);
  await first.shows("h2", "Two Logs");
  await first.page.evaluate(countRequests);
  await first.press("d", "s", "n");
  await first.click("Hint");
  await first.shows(".brief", "Tap");
  await first.press(
    /(Shift\+)?[↑↓←→]/.exec(await first.text(".brief"))[0].replace(/.$/, keyOfArrow),
  );
  await first.click("Edit");
  await first.clickCell(2, 2);
  assert.equal(await first.page.evaluate(() => window.requests), 1);
  const saved = await first.catchDownloads();
  await first.click("Share");
  const older = await saved("Save all my work", "stumped-work.json");
  await first.click("Close");
  await first.clickCell(2, 4);
  const draft = await first.contestText();
  await first.click("Share");
  const work = await saved("Save all my work", "stumped-work.json");

  const second = await open(t, link("laurel-creek", "edit", "1 9\nB.......E"));
  await second.shows("h2");
  await second.clickCell(1, 3);
  await second.click("Debug");
  for (const [text, outcome] of [
    [work.slice(0, 200), "cut short"],
    [work.replace('"version":1', '"version":2'), "format 2"],
    [older, "1 draft and 2 games"],
    [work, "1 draft and 2 games"],
    [older, "1 draft and 2 games"],
  ]) {
    await second.page.$$eval(".notices button", (all) => all.forEach((close) => close.click()));
    await second.hand("drop", text);
    await second.shows(".notices", outcome);
  }
  await second.click("Edit");
  await second.click("Drafts");
  assert.equal((await second.page.$$(".kept")).length, 2);
  await second.page.click('.kept .card:not([aria-current="true"])');
  assert.equal(await second.contestText(), draft);
  await second.click("Play");
  await second.click("Levels");
  await second.shows("dialog", "1 of 30 won");
  await second.shows(".card:has(.begun)", "2. ");
});

const keyOfArrow = (arrow) =>
  `Arrow${{ "↑": "Up", "↓": "Down", "←": "Left", "→": "Right" }[arrow]}`;

test("Play comes back to the level that this tab last played", async (t) => {
  const tab = await open(t, APP);
  for (const label of ["Edit", "Debug", "Play", "Levels", "5.", "Dice Maze", "Levels", "7."]) {
    await tab.click(label);
  }
  for (const mode of ["Debug", "Edit"]) {
    for (const label of [mode, "Laurel Creek", "Play"]) await tab.click(label);
    await tab.shows("h2", "Level 5 of");
    for (const label of [mode, "Dice Maze", "Play"]) await tab.click(label);
    await tab.shows("h2", "Level 7 of");
  }
  const other = await tab.twin(APP);
  for (const label of ["Laurel Creek", "Levels", "9."]) await other.click(label);
  await tab.page.bringToFront();
  await tab.click("Laurel Creek");
  await tab.shows("h2", "Level 5 of");
});
