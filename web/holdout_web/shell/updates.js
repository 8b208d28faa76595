// The page's side of the service worker: the first download, and new versions.

import { base, release } from "./site.js";

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

/** @returns {Promise<{version: string, whole: boolean}>} */
function check() {
  const channel = new MessageChannel();
  workers?.controller?.postMessage({ do: "check" }, [channel.port2]);
  return new Promise((resolve) => {
    channel.port1.onmessage = (event) => resolve(event.data);
  });
}

const register = () => workers?.register(`${base}sw.js`, { updateViaCache: "none" });
const ownController = () => workers?.controller?.scriptURL === `${base}sw.js`;

/**
 * Resolves to whether this copy has a service worker, and so can start with no network.
 * @param {(share: number) => void} progress
 */
export async function prepareOffline(progress) {
  if (!workers) return false;
  if (!ownController()) {
    workers.onmessage = (event) => progress(event.data.progress);
    const registration = await register()?.catch(() => undefined);
    const installing = registration?.installing ?? registration?.waiting;
    // An active worker that does not control the page means a hard reload: run from the network.
    if (!installing || registration?.active) return Boolean(registration?.active);
    await new Promise((settled) => {
      workers.addEventListener("controllerchange", settled, { once: true });
      installing.onstatechange = () => installing.state === "redundant" && settled(null);
    });
    workers.onmessage = null;
    if (!ownController()) return false;
    // The page itself may have come from a stale HTTP cache.
    if ((await check()).version !== release.version) location.reload();
  }
  workers.addEventListener("controllerchange", () => location.reload());
  return true;
}

/** @param {(news: {offline?: boolean, update?: boolean}) => void} tell */
export async function watchUpdates(tell) {
  const registration = await workers?.getRegistration(base);
  if (!registration) return;
  if (ownController()) check().then(({ whole }) => whole || tell({ offline: false }));
  const watch = () => {
    if (registration.waiting) tell({ update: true });
    registration.installing?.addEventListener("statechange", watch, { once: true });
  };
  registration.addEventListener("updatefound", watch);
  watch();
  const look = () => !document.hidden && registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  look();
}

/** @param {boolean} agreed */
export async function takeUpdate(agreed) {
  (await workers?.getRegistration(base))?.waiting?.postMessage({ do: "take_over", agreed });
}
