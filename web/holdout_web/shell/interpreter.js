// Runs in the Python worker. PyScript takes this module for Pyodide's own and calls `loadPyodide`.
//
// A quick start restores the memory of an interpreter that had already imported the app. That
// rests on private options of the pinned Pyodide, so any trouble with it ends in a cold start.

import { base, fetchWheels, loadInterpreter, readPart, SITE_PACKAGES } from "./runtime.js";

const release = new URL(import.meta.url).searchParams;
const page = new BroadcastChannel(`holdout ${release.get("token")}`);

export const version = release.get("runtime");

/** The archive is a JSON list of `[path, size]`, a line break, then the files end to end. */
function unpack(/** @type {any} */ FS, /** @type {Uint8Array} */ archive) {
  let at = archive.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    const target = `${SITE_PACKAGES}/${path}`;
    FS.mkdirTree(target.slice(0, target.lastIndexOf("/")));
    FS.writeFile(target, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {object} options */
async function quickStart(options) {
  const parts = Promise.all([readPart(release, "memory"), readPart(release, "files")]);
  const engine = import(`${base}${release.get("runtime")}/pyodide.asm.mjs`);
  const [memory, files] = await parts;
  if (!memory || !files) return null;
  page.postMessage({ share: 0.3 });
  /** Pyodide restores the snapshot once this returns, so damaged memory is never run. */
  const createPyodideModule = async (/** @type {object} */ settings) => {
    const module = await (await engine).default(settings);
    if (!(await memory.intact) || !(await files.intact)) throw new Error("damaged snapshot");
    unpack(module.FS, files.bytes);
    // The heap starts at its built-in size, and must grow to the snapshot's whole 64 KB pages.
    const size = memory.bytes.length - (memory.bytes.length % 2 ** 16);
    while (module.HEAP8.length < size && module._malloc(2 ** 20));
    return module;
  };
  return loadInterpreter(release, { ...options, createPyodideModule, _loadSnapshot: memory.bytes });
}

/** @param {object} options */
async function coldStart(options) {
  const placeWheels = fetchWheels(release);
  page.postMessage({ share: 0.05 });
  const pyodide = await loadInterpreter(release, options);
  page.postMessage({ share: 0.4 });
  await placeWheels(pyodide);
  page.postMessage({ share: 0.5 });
  await pyodide.runPythonAsync("await install()");
  page.postMessage({ share: 0.7 });
  pyodide.runPython("import holdout_web.app.main");
  return pyodide;
}

/** @param {object} options */
export async function loadPyodide(options) {
  // Pyodide only warns when its WebAssembly fails to load, and then waits for ever.
  const warn = console.warn;
  console.warn = (...words) => {
    if (words[0] instanceof Error) page.postMessage({ error: String(words[0]) });
    warn(...words);
  };
  try {
    const restored = release.get("quick") && (await quickStart(options).catch(warn));
    const pyodide = restored || (await coldStart(options));
    page.postMessage({ share: 0.95, restored: Boolean(restored) });
    return pyodide;
  } catch (error) {
    page.postMessage({ error: String(error) });
    return new Promise(() => {});
  } finally {
    console.warn = warn;
  }
}
