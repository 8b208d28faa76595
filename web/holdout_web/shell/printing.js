// Hands pages to the browser's own printing, in place of the screen.

import { byId } from "./site.js";

/** @param {string} html */
export function printPages(html) {
  const printout = byId("printout");
  printout.innerHTML = html;
  // They may hold secrets. A phone fires `afterprint` before it has read them, so a tap ends them.
  addEventListener("click", () => printout.replaceChildren(), { once: true, capture: true });
  print();
}
