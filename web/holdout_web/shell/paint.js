// Patches the page with Python's HTML, and keeps focus and countdowns right.

import { Idiomorph } from "idiomorph";
import { now } from "./platform.js";
import { byId } from "./site.js";
import { watchingControls } from "./stray-taps.js";

const app = byId("app");
// Given text, Idiomorph would make a new document for every patch; given a fragment, adopt it all.
const template = document.createElement("template");
/** @type {Element[]} */
const openers = [];
/** @type {Map<string, number>} */
const timers = new Map();
let clock = { now: 0, running: false, at: 0 };

const callbacks = {
  // A field keeps what the player put in it while it has the focus, and a `data-own` one for good.
  beforeAttributeUpdated: (/** @type {string} */ name, /** @type {Element} */ element) =>
    !["value", "checked", "selected"].includes(name) ||
    !(element.closest("[data-own]") || element.matches("input:focus")),
  // Most of a screen stays the same from move to move.
  beforeNodeMorphed: (/** @type {Node} */ old, /** @type {Node} */ fresh) =>
    !(
      old instanceof Element &&
      old.hasAttribute("data-keep") &&
      old.id === /** @type {Element} */ (fresh).id
    ) &&
    (!old.isEqualNode(fresh) ||
      (old instanceof Element && old.querySelector("[data-live]") !== null)),
};

/** @param {Element | null | undefined} element */
const focus = (element) =>
  (element instanceof HTMLElement || element instanceof SVGElement) &&
  element.focus({ preventScroll: true });

/** @param {string} html @returns {Node} what `paint` takes */
export function parse(html) {
  template.innerHTML = `<div id="app">${html}</div>`;
  return /** @type {Node} */ (template.content.firstChild);
}

/** @param {Node} fresh */
export function paint(fresh) {
  const before = document.activeElement;
  const hadSheet = app.querySelector(".sheet");
  const hadTitle = hadSheet?.ariaLabel;
  const hadPage = app.querySelector(".screen")?.id;
  watchingControls(() => Idiomorph.morph(app, fresh, { callbacks }));
  const sheet = app.querySelector(".sheet");
  if (sheet && sheet.ariaLabel !== hadTitle) {
    if (!hadSheet && before) openers.push(before);
    const body = /** @type {Element} */ (sheet.querySelector(".sheet-body"));
    body.scrollTop = sheet.querySelector("[data-from-end]") ? body.scrollHeight : 0;
    focus(sheet.querySelector("[autofocus]") ?? sheet);
  } else if (!sheet && hadSheet) {
    focus(openers.splice(0).pop());
  }
  if (hadPage !== app.querySelector(".screen")?.id && !sheet) focus(app.querySelector("h1"));
  if (!app.contains(document.activeElement)) {
    focus(sheet ?? app.querySelector("#scene-onward, .dock") ?? app.querySelector("h1"));
  }
  tick();
}

/** @param {{now: number, running: boolean}} time the match's clock */
export function setClock(time) {
  clock = { ...time, at: now() };
}

function tick() {
  const at = now();
  const matchTime = clock.now + (clock.running ? at - clock.at : 0);
  const shown = /** @type {NodeListOf<HTMLElement>} */ (app.querySelectorAll(".countdown"));
  for (const element of shown) {
    const { deadline, timer, seconds } = element.dataset;
    if (timer && !timers.has(timer)) timers.set(timer, at + 1000 * Number(seconds));
    const left = timer ? (timers.get(timer) ?? at) - at : Number(deadline) - matchTime;
    const whole = Math.max(0, Math.ceil(left / 1000));
    const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    if (element.textContent !== text) element.textContent = text;
    element.toggleAttribute("data-low", whole <= 10);
  }
  if (!app.querySelector(".playing")) timers.clear();
}

setInterval(tick, 250);
