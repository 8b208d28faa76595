// Where this copy of the app lives. Two copies on one origin share nothing, because every name
// in storage carries the base address.

export const base = new URL("..", import.meta.url).href;
export const root = document.documentElement;

/** @type {{version: string, runtime: string, app: string, relay: string[], internet: string}} */
export const release = JSON.parse(root.dataset.release ?? "");

export const pyScript = () => import(`${base}${release.runtime}/core.js`);

/** A public screen beside the host's own window shares its storage, and so must write nothing. */
export const secondWindow = location.hash === "#screen";

/** Small things that the first paint needs at once. The app works without them. */
export const memo = {
  /** @param {string} key */
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(`holdout ${base} ${key}`) ?? "null");
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {unknown} value */
  set(key, value) {
    if (secondWindow) return;
    try {
      localStorage.setItem(`holdout ${base} ${key}`, JSON.stringify(value));
    } catch {
      // Storage is refused or full. Saving a match reports that.
    }
  },
};

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Icons go inside the page, because a browser parses an outside sprite again for every patch. */
export async function loadLooks() {
  for (const face of document.fonts) face.load().catch(() => {}); // Text falls back by itself.
  const response = await fetch(`${base}icons.svg`);
  if (!response.ok) throw new Error(`icons.svg: ${response.status}`);
  byId("icons").innerHTML = await response.text();
}
