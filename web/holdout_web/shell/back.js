// The browser's Back button, as the app's own.
//
// Chrome skips every entry of a page that adds one with no tap since the last Back, and on Android
// that closes the app. So a tap adds several at once, and a Back adds none.

const RESERVE = 8;

/** @param {() => void} back @returns {(possible: boolean) => void} tells whether Back is ours */
export function takeBackButton(back) {
  let depth = history.state?.depth ?? 0;
  /** @type {boolean | undefined} */
  let wanted;
  let tapped = false;
  let unwinding = false;

  function adjust() {
    if (unwinding || wanted === undefined) return;
    if (wanted) {
      while (tapped && depth < RESERVE) history.pushState({ depth: ++depth }, "");
    } else if (depth) {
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
    if (!ours && depth < before) back();
  });

  return (possible) => {
    wanted = possible;
    adjust();
  };
}
