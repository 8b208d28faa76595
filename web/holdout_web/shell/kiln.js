// A worker that starts a second interpreter, imports the app, and keeps its memory for next time.

import { takeHeap } from "./heap.js";
import { fetchWheels, loadInterpreter } from "./runtime.js";
import { keepArchive } from "./snapshot.js";

const release = new URL(import.meta.url).searchParams;

/** @param {MessageEvent<string>} event the code with which PyScript sets up every interpreter */
async function bake({ data: prelude }) {
  try {
    const placeWheels = fetchWheels(release);
    const pyodide = await loadInterpreter(release, { _makeSnapshot: true });
    await placeWheels(pyodide);
    pyodide.FS.writeFile("/tmp/wheels/prelude.py", prelude);
    pyodide.runPython("prepare_snapshot()");
    const memory = takeHeap(pyodide);
    /** @type {string[]} */
    const paths = JSON.parse(pyodide.runPython("files_to_keep()"));
    await keepArchive(
      release,
      "files",
      paths.map((path) => [path, pyodide.FS.readFile(path)]),
    );
    await keepArchive(release, "memory", memory);
    postMessage(true);
  } catch (error) {
    console.warn("No quick start:", error);
    postMessage(false);
  }
}

addEventListener("message", bake);
