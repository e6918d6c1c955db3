// Bringing puzzles into the app, and taking them out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { APP, fixture, fixturePath, hardBoard, link, puzzles, run } from "./project.js";
import { isFirefox, temporaryFolder, useBrowser } from "./tab.js";

const open = useBrowser();
const findings = (tab, wanted) => tab.shows('.headlines[aria-busy="false"]', wanted);

for (const [puzzle, title, text] of [
  ["dungeon-arcade", "Dungeon Arcade", "3 5\n*...*\n##x##\n#####\n"],
  ["dungeon-arcade", "Dungeon Arcade", "2 3\n*..\n###\n"],
  ["dice-maze", "Dice Maze", "A\n2 3 1 1 1 2\n-1 9 -1\n1 2 3\nEND\n"],
  ["laurel-creek", "Laurel Creek", "1\n1 5\nB-S.S\n"],
]) {
  test(`a faulty file gets its own puzzle's error on any page: ${JSON.stringify(text)}`, async (t) => {
    const { stderr } = run(puzzle, [], { input: text });
    for (const shown of puzzles()) {
      const tab = await open(t, link(shown, "play", fixture(shown, "pictured.in")));
      await tab.shows("h2");
      await tab.hand("paste", text);
      await tab.shows("dialog h3", title);
      assert.equal((await tab.text(".messages")).split("\n")[0], stderr.split("\n")[0]);
      await tab.click("Read it as");
      assert.ok(!(await tab.text("dialog h3")).includes(title));
    }
  });
}

test("a link or a print gives nothing away unless that is asked for", async (t) => {
  const tab = await open(t, link("laurel-creek", "edit", "2 5\nB-S.E\nS...."));
  await findings(tab, "1, marked ×");
  if (!isFirefox) {
    const isMarked = () =>
      tab.page.$eval(".overlay .s-red", (mark) => mark.getBoundingClientRect().width > 0);
    assert.ok(await isMarked());
    await tab.page.emulateMediaType("print");
    assert.ok(!(await isMarked()));
    await tab.page.emulateMediaType("screen");
  }
  for (const mode of ["Edit", "Solve"]) {
    await tab.click(mode);
    await tab.click("Share");
    assert.match(
      await tab.page.$eval("dialog input", (field) => field.value),
      /#v1\/[^/]+\/play\//,
    );
    await tab.control("Copy a link to");
    await tab.click("Close");
  }
  await tab.page.waitForFunction(() => location.hash.includes("/play/"));
  await tab.reload();
  await tab.shows(".summary", "Solved in 4 moves");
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
  await tab.hand("paste", fixture("dungeon-arcade", "sample.in"));
  await findings(tab, "98 seconds");
  await tab.hand("drop", fixture("dice-maze", "sample.in"));
  await tab.shows("h3", "dropped.in: 3 mazes of Dice Maze");
  await tab.click("Answer all");
  await tab.shows(".answers", "DICEMAZE3");
  assert.equal(await tab.text(".answers"), fixture("dice-maze", "sample.out"));
  await tab.page.select("dialog select", "Case 2: DICEMAZE2, a maze of 4 × 7");
  await tab.click("Open this case");
  await findings(tab, "22 rolls");
  await tab.hand("paste", link("laurel-creek", "play", "1 3\nE-B"));
  await tab.shows(".score", "par 1");
});

test("the answers to a long file are shown in part, and saved whole", async (t) => {
  const copies = 2000;
  const mazes = fixture("dice-maze", "sample.in").replace(/END\s*$/, "");
  const tab = await open(t, APP);
  await tab.shows("h2");
  await tab.hand("drop", `${mazes.repeat(copies)}END\n`);
  await tab.click("Answer all");
  await tab.shows(".outcome", "Only the first are shown");
  const expected = fixture("dice-maze", "sample.out").repeat(copies);
  assert.ok((await tab.text(".answers")).length < expected.length / 4);
  const saved = await tab.catchDownloads();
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
  const saved = await tab.catchDownloads();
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

async function choosePlacements(tab) {
  await tab.click("Rules");
  await tab.page.select("dialog select", "placements");
  await tab.click("Use these rules");
}

test("an error comes before the warnings, and results are always of the field's text", async (t) => {
  const tab = await open(t, APP);
  await tab.shows("h2");
  await tab.hand("paste", `A title\n\n3\n1 3\nb-e\n1 3\nb-e\n1 3\nB?E\n`);
  await tab.shows(".messages.warnings", "warning");
  await tab.assertInView(".error");
  await tab.page.type("textarea", "x");
  assert.equal(await tab.page.$(".error"), null);
  await (await tab.page.$("input[type=file]")).uploadFile(fixturePath("dice-maze", "sample.in"));
  await tab.shows("h3", "sample.in");
  assert.equal(await tab.page.$eval("textarea", (field) => field.value), "");
});

test("a case opens under its number, with the focus, and is answered by the present rules", async (t) => {
  const tab = await open(t, link("laurel-creek", "solve", "1 3\nB-E"));
  await tab.shows(".status");
  await tab.hand("paste", "2\n1 3\nB-E\n1 5\nB-S.E\n");
  await tab.page.waitForSelector("dialog select:focus");
  await tab.press("ArrowDown", "Tab", "Enter");
  await tab.shows(".player h2", "Case 2: a board of 1 × 5");
  await tab.page.waitForSelector(".viewport:focus-visible");
  await choosePlacements(tab);
  await tab.click("Open");
  await tab.click("Answer all");
  assert.doesNotMatch(await tab.shows(".outcome", "rules that you chose"), /judge/);
  assert.equal(await tab.text(".answers"), "0\n1\n");
});

test("the answers so far outlast Cancel, and a ? is not what a judge expects", async (t) => {
  const tab = await open(t, APP);
  await tab.shows("h2");
  await tab.hand("paste", `3\n1 3\nB-E\n${hardBoard()}\n${hardBoard()}\n`);
  await tab.click("Answer all");
  await tab.shows("dialog .activity", "positions");
  await tab.click("Cancel");
  await tab.shows(".outcome", "unfinished");
  assert.match(await tab.text(".answers"), /^1\n/);

  // No search can be made in a kibibyte.
  await tab.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function ({ request, ...rest }) {
      post.call(this, {
        ...rest,
        request: request.replace('"answers":{}', '"answers":{"memory":1024}'),
      });
    };
  });
  await tab.click("Answer all");
  assert.doesNotMatch(await tab.shows(".outcome", "marked with a ?"), /judge/);
});

test("what is shared or printed has the rule option", async (t) => {
  const tab = await open(t, `${link("dungeon-arcade", "edit", "1 3\n*|*")}/from-second`);
  await tab.click("Share");
  await tab.shows("dialog pre", "dungeon-arcade --from second");
  const saved = await tab.catchDownloads();
  for (const [label, name] of [
    ["Save SVG", "second.svg"],
    ["Save the solution", "solved.svg"],
  ]) {
    assert.match((await saved(label, name)).replace(/<[^>]*>\s*/g, " "), /You\s+must\s+start/);
  }
  if (isFirefox) return;
  await tab.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await tab.page.emulateMediaType("print");
  await tab.shows(".printed", "You must start at the second door.");
  const shown = (parts) => parts.filter((part) => part.checkVisibility()).length;
  assert.equal(await tab.page.$$eval("button, input", shown), 0);
  assert.equal(await tab.page.$$eval(".canvas", shown), 1);
});

test("a card is begun, typed by its pegs' names, and saved as a card", async (t) => {
  const tab = await open(t, APP);
  for (const label of ["Edit", "Drafts", "New River Crossing card"]) await tab.click(label);
  await tab.clickCell(11, 5);
  await tab.shows(".message", "the stump K");
  await tab.click("Planks");
  await tab.page.keyboard.type("3-K?\n");
  await tab.shows(".message.refused");
  await tab.press("Backspace", "Enter");
  await tab.click("Save");
  const saved = await tab.catchDownloads();
  const card = await saved("Save the River Crossing card", "laurel-creek-placements.txt");
  assert.equal(card, "card\nfrom 3 to 8\nstumps K\nplanks 3-K\n");
});

test("the app carries the licences of what it holds", async (t) => {
  const tab = await open(t, APP);
  await tab.click("Rules");
  await tab.page.click("dialog summary");
  const licences = await tab.shows("dialog details pre", "Permission is hereby granted");
  for (const holder of ["Stumped", "Rust Project", "batsat", "(MiniSat)", "wasm-bindgen"]) {
    assert.ok(licences.includes(holder), holder);
  }
});
