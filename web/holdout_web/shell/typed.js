// Names that are typed before Python is up. Back or a reload must not lose them.

import { byId, memo } from "./site.js";
import { fields } from "./taps.js";

/** By route. @type {Record<string, Record<string, string | boolean>>} */
export const typed = memo.get("typed") ?? {};

/** @param {string} route */
export function keepTyped(route) {
  typed[route] = fields();
  memo.set("typed", typed);
}

/** @param {string} route */
export function restoreTyped(route) {
  for (const field of byId("app").querySelectorAll("[data-own]")) {
    const input = /** @type {HTMLInputElement} */ (field);
    input.value = String(typed[route]?.[input.name] ?? input.value);
  }
}

/** Python has stored them. */
export const forgetTyped = () => memo.set("typed", null);
