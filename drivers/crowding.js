// How the parts of a game's screen share it. It runs on the stage, and gives a list of faults.
(screens) => {
  const LEAST_TOWN = 160;
  const LEAST_NAME = 12;
  /** How far a control may shift when a notice comes: a sixth of the smallest target. */
  const SLACK = 8;
  const NOTICES = ":is(.note, .toast, .an-report):not(.sheet *, .lesson, #an-news *)";

  const box = (part) => part.getBoundingClientRect();
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (part) => part.checkVisibility() && !part.closest("[inert]"),
    );
  const overlap = (a, b, by = 1) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > by &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > by;
  const inSight = (part) => {
    const { left, width, top, bottom } = box(part);
    const at = (y) => document.elementFromPoint(left + width / 2, y);
    return [top + 3, bottom - 3].every((y) => part.contains(at(y)));
  };

  function* notices() {
    const shown = all(NOTICES);
    if (shown.length > 1) yield "several notices at once";
    for (const notice of shown.filter((each) => !each.closest(".body"))) {
      if (!inSight(notice) || notice.scrollHeight > notice.clientHeight + 1)
        yield "a notice is cut off";
      for (const part of all(".bar, .body, .dock, .sheet, .lesson"))
        if (overlap(box(notice), box(part))) yield `a notice covers the ${part.classList[0]}`;
    }
  }

  function* town() {
    for (const body of all(".body:has(.an-page)")) {
      const dice = all(".an-report:not(#an-news *)").reduce((sum, e) => sum + box(e).height, 0);
      if (box(body).height - dice < LEAST_TOWN) yield "too little is left of the town";
    }
  }

  function* boat() {
    const [sea] = all(".lb-deck .lb-sea");
    if (!sea) return;
    if (!all(".lb-tile").every(inSight)) yield "some of the roster is out of sight";
    for (const name of all(".lb-tile-names")) {
      if (parseFloat(getComputedStyle(name).fontSize) < LEAST_NAME) yield "a name is too small";
      if (box(name.firstChild).right > box(name).right + 1) yield "a name is cut off";
    }
    if (all(".lb-boat").length) {
      const covered = (figure) => all(".lb-pill").some((e) => overlap(box(e), box(figure), 8));
      if (all(".lb-figure").some(covered)) yield "the gulls cover a face";
    } else if (all(".lb-swell").length) yield "the sea is empty";
    else if (!all(NOTICES).length) yield "the boat is missing";
  }

  function* talk() {
    const [sentence] = all(`.sheet:has(.talk-faces) [data-do*='"type":"say"']`);
    if (sentence && !inSight(sentence)) yield "the sentences start below the fold";
  }

  /** This takes the notices off the page, so it comes last. */
  function* stillness() {
    const controls = all(":is(.bar, .dock, .sheet, .an-page, .lb-roster) button");
    const before = controls.map(box);
    for (const notice of all(NOTICES)) notice.remove();
    const moved = (control, n) =>
      control.isConnected && Math.abs(box(control).top - before[n].top) > SLACK;
    const part = controls.find(moved)?.closest(".bar, .dock, .sheet, .body");
    if (part) yield `a notice moves the controls of the ${part.classList[0]}`;
  }

  return JSON.parse(screens).flatMap((screen) => {
    stage.show(screen);
    const faults = new Set([notices, town, boat, talk, stillness].flatMap((each) => [...each()]));
    return [...faults].map((fault) => `${screen.name}: ${fault}`);
  });
};
