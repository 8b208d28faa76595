// What the interpreter's worker and the snapshot's share: loading Pyodide and the wheels.

export const base = new URL("..", import.meta.url).href;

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
