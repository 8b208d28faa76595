// The page's side: starts the worker that runs Python, and the one that makes the snapshot.

import { pyScript, release } from "../site.js";

const STALL = 120_000;

/**
 * @param {(share: number) => void} progress
 * @param {boolean} quick whether the interpreter may start from its snapshot
 * @returns {Promise<{handle: (event: string) => Promise<string>, quick: boolean}>}
 */
export async function startPython(progress, quick) {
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
      const script = new URL("../worker.py", import.meta.url).href;
      PyWorker(script, { version, config: {} }).then(resolve, reject);
    });
    return { handle: (event) => worker.sync.handle(event), quick: restored };
  } finally {
    clearTimeout(timer);
    steps.close();
  }
}

/** Make the snapshot for the next start, in a worker of its own so that play goes on. */
export async function prepareQuickStart() {
  const { stdlib } = await pyScript();
  const query = new URLSearchParams(release);
  const worker = new Worker(new URL(`snapshot-worker.js?${query}`, import.meta.url), {
    type: "module",
  });
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
    worker.terminate();
    document.documentElement.dataset.quick = "data" in event && event.data ? "made" : "failed";
  };
  worker.postMessage(stdlib);
}
