// What the interpreter's worker and the kiln share: loading Pyodide, and the snapshot's storage.

export const base = new URL("..", import.meta.url).href;
export const SITE_PACKAGES = "/lib/python3.14/site-packages";
// The service worker's cache: it clears out an old version's snapshot with that version's files.
const CACHE = `holdout-files ${base}`;

/** @param {URLSearchParams} release @param {object} options @returns {Promise<any>} */
export async function loadInterpreter(release, options) {
  const indexURL = `${base}${release.get("runtime")}/`;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return loadPyodide({ ...options, indexURL });
}

/** @param {string} address */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/**
 * Start the downloads. The function that this returns puts the wheels and the installer in place.
 * @param {URLSearchParams} release
 */
export function fetchWheels(release) {
  const addresses = [
    `${base}${release.get("runtime")}/libraries.tar.xz`,
    `${base}${release.get("wheel")}`,
    new URL("install.py", import.meta.url).href,
  ];
  const files = Promise.all(addresses.map(async (each) => (await download(each)).arrayBuffer()));
  files.catch(() => {}); // Awaited below.
  return async (/** @type {any} */ pyodide) => {
    pyodide.FS.mkdirTree("/tmp/wheels");
    for (const [index, data] of (await files).entries()) {
      pyodide.FS.writeFile(
        `/tmp/wheels/${addresses[index].split("/").pop()}`,
        new Uint8Array(data),
      );
    }
    pyodide.runPython("exec(open('/tmp/wheels/install.py').read())");
  };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function fingerprint(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join(".");
}

/** @param {URLSearchParams} release @param {string} part */
const addressOf = (release, part) => `${base}quick/${release.get("version")}/${part}`;

/** @param {URLSearchParams} release @param {Record<string, Uint8Array<ArrayBuffer>>} parts */
export async function keepParts(release, parts) {
  const cache = await caches.open(CACHE);
  for (const [part, whole] of Object.entries(parts)) {
    // The end of the heap is all zeros, which need not be stored, read or checked.
    const bytes = whole.subarray(0, whole.findLastIndex(Boolean) + 1);
    const headers = { Fingerprint: await fingerprint(bytes), Size: String(whole.length) };
    await cache.put(addressOf(release, part), new Response(bytes, { headers }));
  }
}

/**
 * A kept part. Its bytes are filled in and checked beside the interpreter's start, so they may be
 * used only once `intact` has come true.
 * @param {URLSearchParams} release @param {string} part
 */
export async function readPart(release, part) {
  const kept = await caches.match(addressOf(release, part), { cacheName: CACHE });
  if (!kept) return null;
  const bytes = new Uint8Array(Number(kept.headers.get("Size")));
  const fill = async () => {
    const stored = new Uint8Array(await kept.arrayBuffer());
    const found = fingerprint(stored);
    bytes.set(stored);
    return (await found) === kept.headers.get("Fingerprint");
  };
  return { bytes, intact: fill().catch(() => false) };
}
