// A worker that starts a second interpreter, imports the app, and keeps its memory for next time.

import { download, fetchWheels, loadInterpreter } from "../runtime.js";
import { keepArchive } from "./archives.js";
import { takeHeap } from "./heap.js";
import { usePlainCallsIfAsked } from "./plain-calls.js";

const release = new URL(import.meta.url).searchParams;
usePlainCallsIfAsked(release);

/** @param {MessageEvent<string>} event the code with which PyScript sets up every interpreter */
async function makeSnapshot({ data: prelude }) {
  try {
    const placeWheels = fetchWheels(release);
    const pyodide = await loadInterpreter(release, { _makeSnapshot: true });
    await placeWheels(pyodide);
    pyodide.runPython(await (await download(new URL("snapshot.py", import.meta.url).href)).text());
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

addEventListener("message", makeSnapshot);
