// Gets the files onto the device, then starts Python in a worker.

import { base, byId, pyScript, release } from "./site.js";
import { prepareOffline } from "./updates.js";

const STALL = 120_000;

/**
 * @param {(share: number) => void} progress
 * @param {boolean} quick whether the interpreter may start from its snapshot
 * @returns {Promise<{handle: (event: string) => Promise<string>, quick: boolean}>}
 */
async function startPython(progress, quick) {
  const { PyWorker } = await pyScript();
  // PyScript has registered its hooks once its element is defined.
  await customElements.whenDefined("py-script");
  const token = String(Math.random());
  const query = new URLSearchParams({ ...release, token, quick: quick ? "1" : "" });
  const steps = new BroadcastChannel(`holdout ${token}`);
  let timer = 0;
  let restored = false;
  try {
    /** @type {any} */
    const worker = await new Promise((resolve, reject) => {
      const watch = () => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Error("Python did not answer")), STALL);
      };
      steps.onmessage = ({ data }) => {
        if (data.error) return reject(new Error(data.error));
        restored = data.restored;
        progress(data.share);
        watch();
      };
      watch();
      // `version` names the module that loads the interpreter. Without it PyScript goes to a CDN.
      const version = new URL(`interpreter.js?${query}`, import.meta.url).href;
      const script = new URL("worker.py", import.meta.url).href;
      PyWorker(script, { version, config: {} }).then(resolve, reject);
    });
    return { handle: (event) => worker.sync.handle(event), quick: restored };
  } finally {
    clearTimeout(timer);
    steps.close();
  }
}

/** Icons go inside the page, because a browser parses an outside sprite again for every patch. */
async function loadLooks() {
  for (const face of document.fonts) face.load().catch(() => {}); // Text falls back by itself.
  const response = await fetch(`${base}icons.svg`);
  if (!response.ok) throw new Error(`icons.svg: ${response.status}`);
  byId("icons").innerHTML = await response.text();
}

/** Make the snapshot for the next start, in a worker of its own so that play goes on. */
async function prepareQuickStart() {
  const { stdlib } = await pyScript();
  const query = new URLSearchParams(release);
  const kiln = new Worker(new URL(`kiln.js?${query}`, import.meta.url), { type: "module" });
  kiln.onmessage = kiln.onerror = (/** @type {Event} */ event) => {
    kiln.terminate();
    document.documentElement.dataset.quick = "data" in event && event.data ? "made" : "failed";
  };
  kiln.postMessage(stdlib);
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
