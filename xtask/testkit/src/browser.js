// Uses a page of two solvable cases as a reader would, and replaces the body with the verdict.
async function check(frame, scheme) {
  const [view, page] = [frame.contentWindow, frame.contentDocument];
  const one = (selector) => page.querySelector(selector);
  const items = () => [...page.querySelectorAll("section:not([hidden]) li button")];
  const move = () => items().findIndex((item) => item.hasAttribute("aria-current"));
  const picture = () => [...page.querySelectorAll("section:not([hidden]) [data-first]")]
    .map((layer) => view.getComputedStyle(layer).display).join();
  const press = (key) => page.body.dispatchEvent(new view.KeyboardEvent("keydown", { key, bubbles: true }));
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  const faults = [];
  const expect = (what, holds) => holds || faults.push(what);
  try {
    const [first, last] = [picture(), items().length - 1];
    expect("begins at the start", move() === 0 && one("#back").disabled);
    one("#forward").click();
    expect("steps forward", move() === 1 && picture() !== first);
    one("#back").click();
    expect("steps back", move() === 0 && picture() === first);
    items()[3].click();
    expect("goes to a listed move", move() === 3 && one("#slider").value === "3");
    one("#slider").value = 2;
    one("#slider").dispatchEvent(new view.Event("input"));
    expect("follows the slider", move() === 2);
    ["End", "ArrowRight", "ArrowLeft"].forEach(press);
    expect("follows the keys", move() === last - 1);
    ["Home", " "].forEach(press);
    await wait(1500);
    one("#play").click();
    const paused = move();
    await wait(1500);
    expect("plays and pauses", paused > 0 && move() === paused);
    one("#case").selectedIndex = 1;
    one("#case").dispatchEvent(new view.Event("change"));
    expect("changes case", move() === 0 && items().length !== last + 1);
    expect("fits its width", page.documentElement.scrollWidth <= view.innerWidth);
    expect("shows the board", one("section:not([hidden]) figure").clientHeight > 120);
    const isLight = view.getComputedStyle(page.body).backgroundColor === "rgb(255, 255, 255)";
    expect(`is ${scheme}`, isLight === (scheme === "light"));
    expect("fetches nothing", view.performance.getEntriesByType("resource").length === 0);
    expect("holds no markup from a name", page.scripts.length === 1 && page.images.length === 0);
  } catch (error) {
    faults.push(error);
  }
  document.body.textContent = faults.length ? `fails: ${faults.join(", ")}` : "all checks passed";
}
