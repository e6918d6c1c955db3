// A short run in WebKit, which is what an iPhone has. Puppeteer cannot drive it, so this speaks
// WebDriver to WebKitGTK's driver. It needs a display, such as that of `xvfb-run`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { APP, fixture, link } from "./project.js";

/** So many tries, a tenth of a second apart, are far more than any machine needs. */
const MOST_TRIES = 1200;

let driver;
let address;

async function send(method, path, body) {
  const response = await fetch(address + path, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

async function eventually(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === MOST_TRIES) throw error;
      await pause(100);
    }
  }
}

before(async () => {
  const finder = createServer().listen(0, "127.0.0.1");
  await once(finder, "listening");
  const { port } = finder.address();
  await once(finder.close(), "close");
  driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  address = `http://127.0.0.1:${port}`;
  await eventually(() => send("GET", "/status"));
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  address += `/session/${sessionId}`;
});

after(() => send("DELETE", "").finally(() => driver.kill()));

async function open(url) {
  await send("POST", "/url", { url: "about:blank" });
  await send("POST", "/url", { url });
}

async function find(xpath) {
  const found = await eventually(() => send("POST", "/element", { using: "xpath", value: xpath }));
  return `/element/${Object.values(found)[0]}`;
}

const shows = (kind, words) => find(`//*[contains(@class, "${kind}")][contains(., "${words}")]`);
const click = async (label) => send("POST", `${await find(`//button[span="${label}"]`)}/click`, {});
const type = async (xpath, text) => send("POST", `${await find(xpath)}/value`, { text });

test("a level is won, and its stars are kept", async () => {
  await open(APP);
  await type('//*[@role="application"]', "ds");
  await shows("win", "★★★");
  await send("POST", "/refresh", {});
  await click("Levels");
  await shows("done", "your best 2");
});

test("a worker solves, and analyses a draft", async () => {
  await open(link("dungeon-arcade", "solve", fixture("dungeon-arcade", "sample.in")));
  await shows("summary", "Solved in 98 seconds");
  await click("Edit");
  await shows("headlines", "98 seconds");
});

test("an output is judged", async () => {
  await open(link("dungeon-arcade", "debug", "1 2\n**"));
  await type("(//textarea)[2]", "999");
  await click("Check");
  await shows("verdict", "That answer is wrong.");
  await shows("route", "The right answer");
});
