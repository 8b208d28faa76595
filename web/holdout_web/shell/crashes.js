// Counts starts that never finished. A phone that runs out of memory gives no other sign.

import { memo, release } from "./site.js";

const WEEK = 7 * 24 * 3600 * 1000;
/** Leaving sooner than this is impatience. Leaving later may be the only way out of a hang. */
const IMPATIENCE = 30_000;

/** @type {{version?: string, open?: boolean, count?: number, last?: number}} */
const kept = memo.get("starts")?.version === release.version ? memo.get("starts") : {};

/** In a row, with no full start between them. */
export const crashes = (kept.count ?? 0) + Number(kept.open ?? false);
const last = kept.open ? Date.now() : (kept.last ?? 0);

/** After one crash, one start is as plain as can be. After two, a week's are. */
export const safely = Boolean(kept.open) || (crashes > 1 && Date.now() - last < WEEK);

let openedAt = -IMPATIENCE;

/** @param {boolean} open @param {number} count */
const note = (open, count) => memo.set("starts", { version: release.version, open, count, last });

/** Something is about to run that may take the page down with it. */
export function startBegins() {
  openedAt = performance.now();
  note(true, crashes);
}

/** @param {boolean} whole whether it did all that a usual start does */
export function startEnds(whole) {
  openedAt = -IMPATIENCE;
  note(false, whole ? 0 : crashes);
}

addEventListener("pagehide", () => performance.now() - openedAt < IMPATIENCE && startEnds(false));
