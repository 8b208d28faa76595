// Patches the page with Python's HTML, and keeps focus and countdowns right.

import { Idiomorph } from "idiomorph";
import { now } from "./platform.js";
import { byId, root } from "./site.js";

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

const hasShot = () => app.querySelector(".shot") !== null;
const FINGER_ON_ITS_WAY = 300;
let release = 0;

/** A tap that was aimed at the table must not skip a scene, nor one at a scene make a move. */
function holdTaps() {
  root.toggleAttribute("data-changing", true);
  clearTimeout(release);
  release = setTimeout(() => root.removeAttribute("data-changing"), FINGER_ON_ITS_WAY);
}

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
  const hadShot = hasShot();
  Idiomorph.morph(app, fresh, { callbacks });
  if (hadShot !== hasShot()) holdTaps();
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
    focus(sheet ?? app.querySelector("#shot-onward, .dock") ?? app.querySelector("h1"));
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
