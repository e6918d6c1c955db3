"use strict";
const byId = (id) => document.getElementById(id);
const sections = [...document.querySelectorAll("section")];
const chooser = byId("case");
const slider = byId("slider");
let items = [];
let layers = [];
let move = 0;
let timer = null;

const lastMove = () => items.length - 1;

function show(wanted) {
  items[move]?.removeAttribute("aria-current");
  move = Math.max(0, Math.min(wanted, lastMove()));
  for (const layer of layers) {
    layer.classList.toggle("away", move < layer.dataset.first || move > layer.dataset.last);
  }
  const item = items[move];
  item.setAttribute("aria-current", "step");
  const list = item.closest("ol");
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  slider.value = move;
  byId("status").textContent = `Move ${move} of ${lastMove()}. ${item.dataset.status}`;
  byId("first").disabled = byId("back").disabled = move === 0;
  byId("last").disabled = byId("forward").disabled = move === lastMove();
  if (move === lastMove()) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (timer !== null || lastMove() === 0) return pause();
  if (move === lastMove()) show(0);
  byId("play").textContent = "Pause";
  // A long route plays faster, so that it takes about half a minute.
  timer = setInterval(() => show(move + 1), Math.max(40, Math.min(600, 30000 / lastMove())));
}

function go(wanted) {
  pause();
  show(wanted);
}

function choose(index) {
  if (!sections[index]) return;
  items[move]?.removeAttribute("aria-current");
  chooser.selectedIndex = index;
  sections.forEach((section, other) => (section.hidden = other !== index));
  items = [...sections[index].querySelectorAll("li button")];
  items.forEach((item, moves) => (item.onclick = () => go(moves)));
  layers = [...sections[index].querySelectorAll("[data-first]")];
  slider.max = lastMove();
  slider.disabled = byId("play").disabled = lastMove() === 0;
  go(0);
}

const actions = {
  first: () => go(0),
  back: () => go(move - 1),
  play: playOrPause,
  forward: () => go(move + 1),
  last: () => go(lastMove()),
};
const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  " ": actions.play,
  ArrowRight: actions.forward,
  End: actions.last,
  n: () => choose(chooser.selectedIndex + 1),
  p: () => choose(chooser.selectedIndex - 1),
};

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
slider.oninput = () => go(Number(slider.value));
chooser.onchange = () => {
  choose(chooser.selectedIndex);
  chooser.blur();
};
document.addEventListener("keydown", (event) => {
  const action = keys[event.key] ?? keys[event.key.toLowerCase()];
  if (!action || event.altKey || event.ctrlKey || event.metaKey || event.target === chooser) return;
  event.preventDefault();
  action();
});
// Some browsers press the focused button when Space comes up, whatever happened when it went down.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && event.target !== chooser) event.preventDefault();
});
choose(0);
