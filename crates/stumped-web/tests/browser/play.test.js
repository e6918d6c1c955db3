// Playing in the app.

import assert from "node:assert/strict";
import { test } from "node:test";

import { APP, fixture, hardBoard, link, puzzles } from "./project.js";
import { LANDSCAPE_PHONE, PHONE, isFirefox, useBrowser } from "./tab.js";

const open = useBrowser();
const sampleBoard = link("laurel-creek", "play", fixture("laurel-creek", "sample.in"));
const cost = (tab) => tab.text(".score b");

test("it opens on a level that teaches, whose rules are a tap away", async (t) => {
  const tab = await open(t, APP);
  await tab.shows("h2", "Level 1 of 30");
  await tab.shows(".lesson", "walk along any log");
  await tab.click("Rules");
  await tab.shows("dialog", "Cross from the square stump");
  await tab.press("Escape");
  assert.match(await tab.focused(), /^The board/);
  await (await tab.control("Rules")).focus();
  await tab.press("Enter", "Escape");
  assert.equal(await tab.focused(), "Rules");
});

test("the statement's board is crossed by clicks", async (t) => {
  const tab = await open(t, sampleBoard);
  await tab.shows(".score", "par 10");
  await tab.clickCell(7, 11);
  await tab.shows(".message", "No logs lead from here to E.");
  for (const cell of [
    [3, 5],
    [3, 3],
    [5, 5],
    [2, 5],
    [7, 6],
    [5, 5],
    [7, 9],
    [7, 11],
  ])
    await tab.clickCell(...cell);
  await tab.shows(".message", "Solved in 10 moves: the best there is! You used no hints.");
  await tab.shows(".win", "★★★");
});

test("and by keys, with undo, redo, restart and a hint", async (t) => {
  const tab = await open(t, sampleBoard);
  await tab.shows(".score", "par 10");
  await tab.press("ArrowDown");
  await tab.shows(".message", "Not down: there is no stump that way.");
  await tab.press("d", "a", "u");
  assert.equal(await cost(tab), "1");
  await tab.press("r");
  assert.equal(await cost(tab), "0");
  await tab.press("y", "y", "h");
  await tab.shows(".message", "Hint: walk right from B to C. At best, 10 moves to go.");
  await tab.press("d", "Space", "a", "Shift+ArrowDown", "Shift+ArrowUp", "s");
  await tab.press("Shift+ArrowRight", "Shift+ArrowUp", "d", "Shift+ArrowRight", "d");
  await tab.shows(".message", "Solved in 12 moves, 2 more than the best. You used 1 hint.");
  await tab.shows(".win", "★☆☆");
});

test("the statement's maze is rolled by taps and a swipe", async (t) => {
  const maze = "DICEMAZE1\n3 3 1 2 5 1\n-1 2 4\n5 5 6\n6 -1 -1\n";
  const tab = await open(t, link("dice-maze", "play", maze), { viewport: PHONE });
  await tab.shows(".score", "par 8");
  await tab.tapCell(1, 3);
  await tab.shows(".message", "that square shows 4, and the top of the die shows 5");
  for (const cell of [
    [2, 2],
    [2, 3],
    [3, 3],
    [3, 2],
    [3, 1],
    [2, 1],
    [1, 1],
  ])
    await tab.tapCell(...cell);
  await tab.swipe([3, 1], [3, 3]);
  await tab.shows(".message", "Solved in 8 rolls: the best there is!");
});

test("a level begins at its faster door, and a tap goes as far as it can", async (t) => {
  const tab = await open(t, link("dungeon-arcade", "play", "3 4\n.|||\n*|.|\n##.*"), {
    viewport: PHONE,
  });
  await tab.shows(".score", "par 23");
  await tab.shows(".standing", "You are at (3,4)");
  for (const cell of [
    [1, 4],
    [1, 1],
    [2, 2],
    [2, 1],
  ])
    await tab.tapCell(...cell);
  await tab.shows(".message", "Solved in 23 seconds: the best there is!");
});

test("a move passes through frames", async (t) => {
  const tab = await open(t, link("dice-maze", "play", "A 1 3 1 1 1 2 -1 -1 -1"));
  await tab.shows(".score", "par 2");
  // The page's clock gains 40 ms a frame, however slow the machine is.
  await tab.page.evaluate(() => {
    let now = 0;
    const tick = () => ((now += 40), requestAnimationFrame(tick));
    tick();
    performance.now = () => now;
    window.seen = new Set();
    const moving = document.querySelector(".overlay > g:last-child");
    new MutationObserver(() => window.seen.add(moving.innerHTML)).observe(moving, {
      childList: true,
    });
  });
  await tab.press("ArrowRight");
  // The die at rest has its tags.
  await tab.page.waitForFunction(() => [...window.seen].some((drawn) => drawn.includes("<text")));
  assert.ok((await tab.page.evaluate(() => window.seen.size)) > 5);
});

test("Space is the board's after a click on a button", async (t) => {
  const tab = await open(t, link("laurel-creek", "play", "1 5\nB-S.E"));
  await tab.click("Hint");
  await tab.shows(".message", "Hint:");
  await tab.press("Space", "ArrowRight");
  await tab.shows(".standing", "You are on B, carrying");
});

test("a look at the solution counts as a hint", async (t) => {
  const tab = await open(t, APP);
  await tab.click("Solve");
  await tab.click("Show the solution");
  await tab.shows(".summary", "Solved in 2 moves");
  await tab.click("Play");
  await tab.reload();
  await tab.shows("h2");
  await tab.press("d", "s");
  await tab.shows(".message", "You used 1 hint.");
});

test("on a phone the board has most of the screen, and follows the player if it must", async (t) => {
  const tab = await open(t, APP, { viewport: PHONE });
  for (const title of ["Laurel Creek", "Dice Maze", "Dungeon Arcade"]) {
    await tab.click(title);
    for (let level = 1; level <= 30; level++) {
      await tab.shows("h2", `Level ${level} of`);
      await tab.assertInView(".game > .side button");
      // The first move or hint ends the view of the whole board.
      await tab.press("h");
      await tab.shows(".brief", "Tap");
      await tab.settle();
      const view = await tab.box(".viewport");
      const cell = await tab.page.$eval(".overlay", (drawing) => 100 * drawing.getScreenCTM().a);
      assert.ok(
        view.height > PHONE.height / 2 && cell > 21.9,
        `${title} ${level}: ${view.height}, ${cell}`,
      );
      const player = await tab.box(".overlay > g:first-child > g:last-child");
      assert.ok(
        player.right > view.left &&
          player.left < view.right &&
          player.bottom > view.top &&
          player.top < view.bottom,
      );
      if (level < 30) await tab.press("n");
    }
  }
});

test("a tap on a hint's arrow makes its move, and Undo takes back one tap", async (t) => {
  const tab = await open(t, link("laurel-creek", "play", "1 9\nB-S-S-S-E"));
  await tab.click("Hint");
  await tab.shows(".brief", "Follow the arrow.");
  await tab.clickCell(1, 2);
  await tab.shows(".standing", "You are on A, with empty hands.");
  await tab.clickCell(1, 7);
  await tab.click("Undo");
  assert.equal(await cost(tab), "1");
});

test("a double tap on Next level does nothing more", async (t) => {
  const tab = await open(t, APP, { viewport: PHONE });
  await tab.shows("h2");
  await tab.press("d", "s");
  await tab.page.evaluate(() => {
    window.isClockStopped = true;
    window.presses = 0;
    document.body.addEventListener("pointerup", () => window.presses++);
  });
  await (await tab.control("Next level")).click({ count: 2 });
  await tab.shows("h2", "Level 2");
  assert.equal(await tab.page.evaluate(() => window.presses), 1);
});

test("after a tab is chosen by keys, they are the board's, in any alphabet", async (t) => {
  const tab = await open(t, link("laurel-creek", "solve", "1 5\nB-S.E"));
  await (await tab.control("Play")).focus();
  await tab.press("Enter", "Space");
  const type = (key, code) =>
    tab.page.evaluate(
      (key, code) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { key, code, bubbles: true }),
        ),
      key,
      code,
    );
  await type("в", "KeyD");
  await tab.shows(".standing", "You are on B, carrying");
  await type("г", "KeyU");
  assert.equal(await cost(tab), "0");
});

test("the best bound and route outlast Cancel, and are in view on a phone", async (t) => {
  const tab = await open(t, link("laurel-creek", "solve", hardBoard()), { viewport: PHONE });
  await tab.shows(".solve");
  const longer = () =>
    tab.page.evaluate(() => document.querySelector(".unfinished button")?.click());
  const boundsIn = (text) => /(\d+) (?:to|and) (\d+)/.exec(text)?.slice(1).map(Number);
  // A slow machine may use up a search's time before it has a route.
  const untilBounds = async () => {
    let seen;
    while (!(seen = boundsIn(await tab.text(".solve")))) await longer();
    return seen;
  };
  const cancel = async () => {
    await tab.page.$$eval(".activity button", (all) =>
      all.forEach((it) => (it.focus(), it.click())),
    );
    return boundsIn(await tab.shows(".unfinished", "unfinished"));
  };
  const shown = await untilBounds();
  const kept = await cancel();
  assert.ok(kept[0] >= shown[0] && kept[1] <= shown[1], `${shown}; ${kept}`);
  assert.match(await tab.focused(), /^Search for/);
  await tab.assertInView(".unfinished p");
  await tab.shows(".summary", "is not proven best");

  await longer();
  const again = await cancel();
  assert.ok(again[0] >= kept[0] && again[1] <= kept[1], `${kept}; ${again}`);
});

test("a look at the solution is warned of, if it would cost a star", async (t) => {
  const tab = await open(t, APP);
  await tab.click("Solve");
  await tab.shows(".notice", "only two stars");
  await tab.click("Keep playing");
  await tab.press("d", "s");
  await tab.shows(".win", "★★★");
  await tab.click("Solve");
  await tab.shows(".summary", "Solved in 2 moves");
  await tab.click("Play");
  await tab.press("n");
  await tab.click("Solve");
  await tab.click("Show the solution");
  await tab.shows(".summary", "Solved in");
  await tab.click("Play");
  await tab.click("Solve");
  await tab.shows(".summary", "Solved in");
});

test("a hint to lift a log has a mark of its own, and names its key", async (t) => {
  const tab = await open(t, link("laurel-creek", "play", "1 5\nB-S.E"));
  await tab.click("Hint");
  await tab.shows(".brief", "Follow the arrow. Tap it, or press →.");
  assert.equal(await tab.page.$(".overlay circle.s-red"), null);
  await tab.press("ArrowRight", "h");
  await tab.shows(".brief", "Pick up that log. Tap the ring, or press Shift+←.");
  assert.notEqual(await tab.page.$(".overlay circle.s-red"), null);
  await tab.clickCell(1, 2);
  await tab.shows(".standing", "carrying");
});

test("the die has a tag for each legal roll, all of which can be tapped", async (t) => {
  const tab = await open(t, link("dice-maze", "play", "A\n1 3 1 2 1 2\n6 -1 1\n"));
  await tab.shows(".score", "par");
  await tab.settle();
  assert.equal((await tab.page.$$(".overlay > g:last-child rect")).length, 1);
  const { left, top, height } = await tab.box(".overlay > g:last-child rect");
  await tab.page.mouse.click(left + 3, top + height / 2);
  await tab.shows(".score", "rolls 1");
});

test("a small phone shows each puzzle's name, a dungeon's goal, and a board that stays put", async (t) => {
  const tab = await open(t, APP, { viewport: PHONE });
  await tab.shows("h2");
  await tab.assertInView(".puzzles .label");
  for (const label of ["Dungeon Arcade", "Levels", "16."]) await tab.click(label);
  for (let level = 16; level <= 30; level++) {
    await tab.shows("h2", `Level ${level} `);
    await tab.settle();
    const [view, goal] = [await tab.box(".viewport"), await tab.box(".overlay circle.s-red")];
    assert.ok(goal.left >= view.left && goal.right <= view.right + 1, `level ${level}`);
    assert.ok(goal.top >= view.top && goal.bottom <= view.bottom + 1, `level ${level}`);
    if (level < 30) await tab.press("n");
  }
  const before = await tab.box(".viewport");
  await tab.page.$eval(".brief", (brief) => (brief.textContent = "A long message. ".repeat(12)));
  await tab.settle();
  assert.deepEqual(await tab.box(".viewport"), before);
});

test("a win earns stars, and leads to the next level", async (t) => {
  const tab = await open(t, APP);
  await tab.shows("h2", "Two Logs");
  await tab.clickCell(3, 5);
  await tab.click("Next level");
  await tab.shows("h2", "Level 2 of 30");
  await tab.click("Levels");
  await tab.shows("dialog", "1 of 30 won");
  await tab.shows(".levels .done", "★★★");
  await tab.click("30.");
  await tab.shows("h2", "Level 30 of 30");
});

for (const puzzle of puzzles()) {
  test(`${puzzle}: a new puzzle is of the difficulty that was chosen`, async (t) => {
    const tab = await open(t, link(puzzle, "play", fixture(puzzle, "pictured.in")));
    await tab.click("New puzzle");
    const [least, most] = (await tab.shows(".levels button", "Medium")).match(/\d+/g).map(Number);
    await tab.click("Medium");
    await tab.page.waitForFunction(
      () =>
        !document.querySelector("dialog") &&
        /par \d/.test(document.querySelector(".score").textContent),
    );
    const best = Number(await tab.text(".score span:nth-child(2) b"));
    assert.ok(least <= best && best <= most, String(best));
  });
}

test("a long search shows its progress, leaves the game playable, and can be cancelled", async (t) => {
  const tab = await open(t, link("laurel-creek", "play", hardBoard()));
  await tab.shows(".activity", "positions");
  await tab.press("w", "a", "s", "d");
  assert.notEqual(await cost(tab), "0");
  await tab.click("Cancel");
  await tab.shows(".score", "par ?");
  await tab.click("Solve");
  await tab.click("Show the solution");
  await tab.shows(".activity", "positions");
  await tab.click("Cancel");
  await tab.control("Search");
});

test("Solve steps through the puzzle that is being played, under other rules too", async (t) => {
  const tab = await open(t, sampleBoard);
  await tab.click("Solve");
  await tab.shows(".summary", "Solved in 10 moves");
  await tab.press("End");
  await tab.shows(".status", "Move 10 of 10");
  await tab.click("Rules");
  await tab.page.select("dialog select", "placements");
  await tab.click("Use these rules");
  await tab.shows(".summary", "Solved in 3 placements");
});

const SCREENS = [
  ["a desktop", {}],
  ["a phone", { viewport: PHONE }],
  ["a phone on its side", { viewport: LANDSCAPE_PHONE }],
];
const dark = (page) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
if (!isFirefox) SCREENS.push(["a dark phone", { viewport: PHONE, prepare: dark }]);

for (const [name, options] of SCREENS) {
  test(`every view and dialog fits ${name}, and has no barrier`, async (t) => {
    const tab = await open(t, APP, options);
    for (const dialog of ["Levels", "New puzzle", "Rules", "Open", "Share"]) {
      await tab.click(dialog);
      await tab.assertUsable();
      await tab.click("Close");
    }
    const ready = { Play: ".standing", Edit: '.headlines[aria-busy="false"]', Solve: ".status" };
    for (const puzzle of ["Laurel Creek", "Dice Maze", "Dungeon Arcade"]) {
      await tab.click(puzzle);
      for (const mode of ["Edit", "Solve", "Play"]) {
        await tab.click(mode);
        if (mode === "Solve") {
          await tab.assertUsable();
          await tab.click("Show the solution");
        }
        await tab.shows(ready[mode]);
        await tab.assertUsable();
        await tab.assertInView(".toolbar button");
        assert.ok((await tab.box(".viewport")).height > 150);
      }
    }
    for (const label of ["Edit", "Clear", "Drafts"]) await tab.click(label);
    await tab.assertUsable();
  });
}
