// A control that has just come under a finger takes no tap that was meant for the one before it.
//
// Controls in `data-repeat` elements, such as a stepper or the cards of a pick, are tapped in runs:
// as fast as one likes, from one to any other that was on the page with it.

import { byId } from "./site.js";

/** Milliseconds. A finger that lands sooner was on its way before the control showed. */
const REACTION = 300;
/** A tap within so many milliseconds and pixels of the last may be its second half. */
const DOUBLE_TAP = { time: 750, reach: 48 };
const CONTROL = "[data-do]:not(form), [type=submit]";
const REPEATS = "[data-repeat]";

/** When each action that is new on the page appeared. @type {Map<string, number>} */
let appeared = new Map();
/** @type {{tap: MouseEvent, action: string, run: Element[], places: string[]} | null} */
let last = null;

const controls = () => [...byId("app").querySelectorAll(`:is(${CONTROL}):not([inert] *)`)];
const actionOf = (/** @type {Element} */ control) =>
  control.closest("[data-do]")?.getAttribute("data-do") ?? "";

/** What a control does, and where. @param {Element} control */
function placeOf(control) {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)} ${actionOf(control)}`;
}

/** Change the page, and note which controls that brought. @param {() => void} change */
export function watchingControls(change) {
  const before = new Set(controls().map(actionOf));
  change();
  const now = performance.now();
  appeared = new Map([...appeared].filter(([, at]) => now - at < REACTION));
  for (const action of controls().map(actionOf)) if (!before.has(action)) appeared.set(action, now);
}

/** @param {MouseEvent} tap @param {Element} control */
function isStray(tap, control) {
  const action = actionOf(control);
  if (last && tap.timeStamp - last.tap.timeStamp < DOUBLE_TAP.time) {
    const group = control.closest(REPEATS);
    if (group && last.run.includes(group)) return false;
    const moved = Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY);
    const neighbour = action !== last.action && last.places.includes(placeOf(control));
    if (moved < DOUBLE_TAP.reach && !neighbour) return true;
  }
  return tap.timeStamp - (appeared.get(action) ?? -REACTION) < REACTION;
}

export function ignoreStrayTaps() {
  byId("app").addEventListener(
    "click",
    (tap) => {
      const control = /** @type {Element} */ (tap.target).closest(CONTROL);
      // A click from a keyboard has no count, and goes to the focus, not to a place.
      if (!control || !tap.detail) return;
      if (isStray(tap, control)) {
        tap.preventDefault();
        tap.stopPropagation();
      } else {
        const run = control.closest(REPEATS) ? [...byId("app").querySelectorAll(REPEATS)] : [];
        last = { tap, action: actionOf(control), run, places: controls().map(placeOf) };
      }
    },
    { capture: true },
  );
}
