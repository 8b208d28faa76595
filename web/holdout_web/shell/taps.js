// Turns what the player does into actions. What an action means is Python's business.

import { base, byId } from "./site.js";
import { ignoreStrayTaps } from "./stray-taps.js";

/** @typedef {{do: string, [detail: string]: any}} Action */

/** What is typed and ticked on the page, by name. */
export function fields() {
  /** @type {Record<string, string | boolean>} */
  const values = {};
  for (const field of byId("app").querySelectorAll("[data-own]")) {
    const input = /** @type {HTMLInputElement} */ (field);
    values[input.name] = input.type === "checkbox" ? input.checked : input.value;
  }
  return values;
}

/** @param {HTMLInputElement} input @returns {Promise<Action | null>} */
async function readFile(input) {
  const file = input.files?.[0];
  if (!file) return null;
  const action = { ...JSON.parse(input.dataset.file ?? ""), name: file.name, size: file.size };
  if (file.size <= action.limit) {
    const reader = new FileReader();
    reader.readAsDataURL(file);
    await new Promise((done) => reader.addEventListener("loadend", done));
    action.data = String(reader.result ?? "").split(",")[1] ?? "";
  }
  input.value = "";
  return action;
}

/** Browsers allow copying and sharing only within the tap itself. @param {HTMLElement} button */
async function passOn(button) {
  const { copy, share } = button.dataset;
  try {
    if (share && navigator.share) await navigator.share({ text: share });
    else await navigator.clipboard.writeText(copy ?? share ?? "");
    return share && "share" in navigator ? null : { do: "copied", ok: true };
  } catch (error) {
    return error instanceof Error && error.name === "AbortError"
      ? null
      : { do: "copied", ok: false };
  }
}

/**
 * Tabbing out of the page would hide the cards, so while they show, Tab goes round.
 * @param {KeyboardEvent} event @param {HTMLElement} app
 */
function keepTabInside(event, app) {
  const all = /** @type {HTMLElement[]} */ ([...app.querySelectorAll("*")]);
  const stops = all.filter((e) => e.tabIndex >= 0 && !e.closest("[inert]") && e.offsetParent);
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.target === from) {
    event.preventDefault();
    to?.focus();
  }
}

/** @param {(action: Action) => void} act */
export function listen(act) {
  const app = byId("app");
  const actIfAny = (/** @type {Action | null} */ action) => action && act(action);
  ignoreStrayTaps();

  app.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const element = target.closest("[data-do]:not(form), [data-copy], [data-share]");
    if (!(element instanceof HTMLElement || element instanceof SVGElement)) return;
    const action = element.dataset.do;
    if (!action) return void passOn(/** @type {HTMLElement} */ (element)).then(actIfAny);
    const opened = element.dataset.window;
    if (opened) open(`${base}#${opened}`, `holdout ${base} ${opened}`, "popup");
    act(JSON.parse(action));
  });

  app.addEventListener("submit", (event) => {
    event.preventDefault();
    const action = /** @type {HTMLElement} */ (event.target).dataset.do;
    if (action) act(JSON.parse(action));
  });

  app.addEventListener("input", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const value = input.type === "checkbox" ? input.checked : input.value;
    if (input.dataset.live) act({ ...JSON.parse(input.dataset.live), value });
    if (input.dataset.file) readFile(input).then(actIfAny);
  });

  // A field for one item would run a pasted list together.
  app.addEventListener("paste", (event) => {
    const action = /** @type {HTMLElement} */ (event.target).dataset.pasteList;
    const value = event.clipboardData?.getData("text") ?? "";
    if (!action || !/\S\s*[\n\t,;]\s*\S/.test(value)) return;
    event.preventDefault();
    act({ ...JSON.parse(action), value });
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Escape" && document.querySelector(".sheet, .scene")) act({ do: "back" });
    if (event.key === "Tab" && app.querySelector(".bar[data-private]")) keepTabInside(event, app);
    if (event.key === "Enter" && target.enterKeyHint === "done") target.blur();
    if (event.key === "Enter" && target.enterKeyHint === "next") {
      event.preventDefault();
      const inputs = [...app.querySelectorAll("input[enterkeyhint]")];
      /** @type {HTMLElement | undefined} */ (inputs[inputs.indexOf(target) + 1])?.focus();
    }
  });
}
