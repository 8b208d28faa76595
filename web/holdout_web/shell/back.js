// The browser's Back button, as the app's own.
//
// Chrome skips every entry of a page that adds one with no tap since the last Back, and on Android
// that closes the app. So a tap adds several at once, and a Back adds none.
//
// WebKit photographs the page whenever an entry is added or left, and shows the picture to whoever
// swipes towards that entry. So entries are added and unwound only while no hand is on screen, and
// one that a player has swiped away from with a hand showing is dropped as soon as the hand hides.

import { apple } from "./platform.js";
import { root } from "./site.js";

const RESERVE = 8;
/** With so few entries left, a hand is veiled for a moment so that more can be added. */
const LOW = 2;

const showsAHand = () => document.querySelector(".bar[data-private]") !== null;

/** Until what is in the page now has reached the screen. */
async function shown() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** @param {() => void} back @returns {(possible: boolean) => void} tells whether Back is ours */
export function takeBackButton(back) {
  let depth = history.state?.depth ?? 0;
  /** @type {boolean | undefined} */
  let wanted;
  let tapped = false;
  let unwinding = false;
  /** The screen may show a hand, even if the page has none any more. */
  let exposed = false;
  /** An entry ahead of this one was photographed with a hand. */
  let photographed = false;

  function addEntries() {
    while (depth < RESERVE) history.pushState({ depth: ++depth }, "");
    photographed = false;
  }

  async function addBehindAVeil() {
    root.toggleAttribute("data-photographed", true);
    await shown();
    addEntries();
    await shown();
    root.removeAttribute("data-photographed");
  }

  function adjust() {
    if (unwinding || wanted === undefined) return;
    if (exposed) {
      const veiled = root.hasAttribute("data-photographed");
      if (tapped && depth <= LOW && showsAHand() && !veiled) addBehindAVeil();
    } else if ((wanted && tapped) || (photographed && apple)) {
      addEntries();
    }
    if (!(exposed || wanted) && depth) {
      unwinding = true;
      history.go(-depth);
    }
  }

  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, (event) => {
      // Escape is the one key that a browser does not count as a gesture.
      tapped ||= event.isTrusted && /** @type {KeyboardEvent} */ (event).key !== "Escape";
      adjust();
    });
  }

  addEventListener("popstate", () => {
    // A link with a fragment, opened over the app, is one more entry.
    if (location.hash) return history.replaceState({ depth: ++depth }, "");
    const [before, ours] = [depth, unwinding];
    [depth, tapped, unwinding] = [history.state?.depth ?? 0, false, false];
    photographed ||= exposed;
    if (!ours && depth < before) back();
  });

  let paints = 0;
  return async (possible) => {
    const paint = ++paints;
    wanted = possible;
    exposed ||= showsAHand();
    if (exposed && !showsAHand()) {
      await shown();
      if (paint === paints) exposed = false;
    }
    adjust();
  };
}
