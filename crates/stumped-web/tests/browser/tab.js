// A tab in a real browser, driven as a user would drive it. `BROWSER` says which: `chromium` or
// `firefox`. `CHROMIUM` or `FIREFOX` may give its path.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";

import puppeteer from "puppeteer-core";

export const isFirefox = process.env.BROWSER === "firefox";
export const PHONE = { width: 320, height: 568, hasTouch: true };
export const LANDSCAPE_PHONE = { width: 640, height: 320, hasTouch: true };
export const DESKTOP = { width: 1280, height: 760 };

/** How long anything is waited for. Unless `PATIENCE` gives other seconds, it is far more than any machine needs. */
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 120) * 1000;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "stumped-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function onPath(program) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  return paths.find((path) => existsSync(path)) ?? program;
}

export function launch(options = {}) {
  const common = {
    protocolTimeout: 10 * PATIENCE_MILLISECONDS,
    timeout: PATIENCE_MILLISECONDS,
    ...options,
  };
  if (isFirefox) {
    const executablePath = onPath(process.env.FIREFOX ?? "firefox-esr");
    return puppeteer.launch({ ...common, browser: "firefox", executablePath });
  }
  const executablePath = onPath(process.env.CHROMIUM ?? "chromium");
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium's sandbox refuses to run as root.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ ...common, executablePath, args });
}

/** Starts a browser for a file's tests. What it returns opens a tab that shares no storage. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return async (test, address, options) => {
    const context = await browser.createBrowserContext();
    const tab = await Tab.open(context, address, options);
    test.after(async () => {
      await context.close();
      assert.deepEqual(tab.faults, []);
    });
    return tab;
  };
}

/**
 * A test's clicks come faster than a person's. So the page's clock gains a second at each, and no two
 * are a double tap, until a test sets `isClockStopped`.
 */
function useDrivenClock() {
  const now = performance.now.bind(performance);
  let gained = 0;
  let latest = 0;
  performance.now = () => (window.isClockStopped ? latest : (latest = now() + gained));
  addEventListener("pointerdown", () => (gained += 1000), true);
}

export class Tab {
  /** The page's uncaught errors, and its requests for anything but pages of our own. */
  faults = [];

  static async open(context, address, { viewport = DESKTOP, prepare } = {}) {
    const tab = new Tab();
    const page = await context.newPage();
    tab.page = page;
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on("pageerror", (error) => tab.faults.push(String(error)));
    page.on("request", (request) => {
      const isInside = /^(data|blob|about):/.test(request.url());
      if (!isInside && !request.isNavigationRequest()) tab.faults.push(request.url());
    });
    await page.setViewport(
      isFirefox ? { width: viewport.width, height: viewport.height } : viewport,
    );
    await page.evaluateOnNewDocument(useDrivenClock);
    await prepare?.(page);
    await page.goto(address);
    return tab;
  }

  /** Waits until `selector` holds `wanted`, and gives all its text. */
  async shows(selector, wanted = "") {
    const holds = (selector, wanted) =>
      [...document.querySelectorAll(selector)]
        .find((found) => found.checkVisibility() && found.textContent.includes(wanted))
        ?.textContent.concat(" ");
    try {
      return (
        await (
          await this.page.waitForFunction(holds, { polling: 20 }, selector, wanted)
        ).jsonValue()
      ).trim();
    } catch (error) {
      const all = await this.page.evaluate(() => document.body.innerText.slice(0, 2000));
      assert.fail(`no "${wanted}" in ${selector} (${error.message}); the page says:\n${all}`);
    }
  }

  text(selector) {
    return this.page.$eval(selector, (found) => found.textContent);
  }

  /** The button or label that begins with `label`: in the dialog, if one is open. */
  async control(label) {
    const find = (label) =>
      [...(document.querySelector("dialog") ?? document).querySelectorAll("button, label")].find(
        (found) =>
          found.checkVisibility() &&
          (found.querySelector(".picture + *") ?? found).textContent.trim().startsWith(label),
      );
    return this.page.waitForFunction(find, { polling: 20 }, label);
  }

  async click(label) {
    await (await this.control(label)).click();
  }

  /** Opens another tab that shares this one's storage. */
  twin(address) {
    return Tab.open(this.page.browserContext(), address);
  }

  /** What a browser does with a paste or a drop that comes from another program. */
  hand(type, contents, target = "body") {
    const dispatch = (type, contents, target) => {
      const data = new DataTransfer();
      const part = typeof contents === "string" ? contents : Uint8Array.from(contents);
      if (type === "drop") data.items.add(new File([part], "dropped.in"));
      else data.setData("text/plain", contents);
      const event = new Event(type, { bubbles: true, cancelable: true });
      Object.assign(event, { clipboardData: data, dataTransfer: data });
      document.querySelector(target).dispatchEvent(event);
    };
    return this.page.evaluate(dispatch, type, contents, target);
  }

  /** Keeps files from being downloaded. What it returns clicks a button, and gives the file's text. */
  async catchDownloads() {
    await this.page.evaluate(() => {
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => create((window.saved = blob));
      HTMLAnchorElement.prototype.click = () => {};
    });
    return async (label, name) => {
      await this.click(label);
      await this.shows(".outcome", name);
      return this.page.evaluate(() => window.saved.text());
    };
  }

  /** The puzzle's text, as Share gives it. */
  async contestText() {
    await this.click("Share");
    const text = await this.text("dialog .contest");
    await this.click("Close");
    return text;
  }

  /** Asserts that all of `selector` is on the screen, and that nothing is in front of its middle. */
  async assertInView(selector) {
    await this.settle();
    const hidden = (parts) =>
      parts
        .filter((part) => part.checkVisibility())
        .filter((part) => {
          const { x, y, width, height } = part.getBoundingClientRect();
          const isSeen = (down) =>
            part.contains(document.elementFromPoint(x + width / 2, y + down));
          return ![2, height / 2, height - 2].every(isSeen) || x < 0 || x + width > innerWidth;
        })
        .map((part) => part.textContent);
    assert.notEqual(await this.page.$(selector), null);
    assert.deepEqual(await this.page.$$eval(selector, hidden), []);
  }

  /** Presses keys, such as `h` or `Shift+ArrowUp`. */
  async press(...keys) {
    for (const chord of keys) {
      const [key, ...held] = chord.split(/\+(?=.)/).reverse();
      for (const modifier of held) await this.page.keyboard.down(modifier);
      await this.page.keyboard.press(key === "Space" ? " " : key);
      for (const modifier of held) await this.page.keyboard.up(modifier);
    }
  }

  /** The text of whatever has the focus, or its label. */
  focused() {
    return this.page.evaluate(
      () => document.activeElement.ariaLabel ?? document.activeElement.textContent.slice(0, 80),
    );
  }

  /** Where the middle of a cell is on the screen, counted from 1, once the layout is at rest. */
  async centreOf(row, col) {
    await this.settle();
    return this.page.$eval(
      ".overlay",
      (drawing, row, col) => {
        const { x, y } = new DOMPoint(100 * col - 50, 100 * row - 50).matrixTransform(
          drawing.getScreenCTM(),
        );
        return [Math.round(x), Math.round(y)];
      },
      row,
      col,
    );
  }

  async clickCell(row, col) {
    await this.page.mouse.click(...(await this.centreOf(row, col)));
  }

  async tapCell(row, col) {
    await this.page.touchscreen.tap(...(await this.centreOf(row, col)));
  }

  /** Drags a finger from one cell to another. */
  async swipe(from, to) {
    const [start, end] = [await this.centreOf(...from), await this.centreOf(...to)];
    const finger = await this.page.touchscreen.touchStart(...start);
    await finger.move(...end);
    await finger.end();
  }

  /** A person cannot reload before the page has written its address, so a test does not either. */
  async reload() {
    await this.page.evaluate(() => dispatchEvent(new Event("pagehide")));
    await this.page.reload();
  }

  back() {
    return this.page.evaluate(() => setTimeout(() => history.back()));
  }

  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  box(selector) {
    return this.page.$eval(selector, (found) => found.getBoundingClientRect().toJSON());
  }

  /** Asserts that axe-core finds no barrier, that nothing is wider than its box, and that a finger can hit every control. */
  async assertUsable() {
    await this.settle();
    await this.page.evaluate(AXE);
    const barriers = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run(document, { iframes: false, preload: false });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    });
    assert.deepEqual(barriers, []);
    const overflows = () =>
      [document.documentElement, ...document.querySelectorAll(".side, .dialog-body, button, h2")]
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.className || part.textContent);
    assert.deepEqual(await this.page.evaluate(overflows), []);
    const tooSmall = () =>
      [...document.querySelectorAll("button:not(.moves *), select, summary, .palette label")]
        .filter((part) => part.checkVisibility())
        .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) < 44)
        .map((part) => part.textContent);
    assert.deepEqual(await this.page.evaluate(tooSmall), []);
  }
}
