// Gets the files onto the device, then starts Python in a worker.

import { prepareQuickStart, startPython } from "./quickstart/workers.js";
import { base, byId, pyScript } from "./site.js";
import { prepareOffline } from "./updates.js";

/** Icons go inside the page, because a browser parses an outside sprite again for every patch. */
async function loadLooks() {
  for (const face of document.fonts) face.load().catch(() => {}); // Text falls back by itself.
  const response = await fetch(`${base}icons.svg`);
  if (!response.ok) throw new Error(`icons.svg: ${response.status}`);
  byId("icons").innerHTML = await response.text();
}

/** @param {(share: number) => void} progress */
export async function start(progress) {
  let downloaded = 0;
  const offline = await prepareOffline((share) => {
    downloaded = 0.6;
    progress(share * downloaded);
  });
  const rest = (/** @type {number} */ share) => progress(downloaded + share * (1 - downloaded));
  const starting = startPython(rest, true).catch(() => startPython(rest, false));
  // The worker takes longest, so the page gets the rest ready only once that is on its way.
  const page = pyScript().then(() => Promise.all([import("./conversation.js"), loadLooks()]));
  const [python, [{ converse }]] = await Promise.all([starting, page]);
  /** @type {(taps: {offerBack: (possible: boolean) => void}, waiting: () => any) => ReturnType<typeof converse>} */
  return async (taps, waiting) => {
    const act = await converse(python.handle, taps.offerBack, waiting, offline);
    if (python.quick) document.documentElement.dataset.quick = "used";
    else if (offline) prepareQuickStart();
    return act;
  };
}
