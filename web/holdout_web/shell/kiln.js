// A worker that starts a second interpreter, imports the app, and keeps its memory for next time.

import { fetchWheels, keepParts, loadInterpreter } from "./runtime.js";

const release = new URL(import.meta.url).searchParams;

try {
  const placeWheels = fetchWheels(release);
  const pyodide = await loadInterpreter(release, { _makeSnapshot: true });
  await placeWheels(pyodide);
  pyodide.runPython("prepare_snapshot()");
  const memory = pyodide.makeMemorySnapshot();
  pyodide.runPython("pack_files()");
  await keepParts(release, { memory, files: pyodide.FS.readFile("/tmp/files") });
  postMessage(true);
} catch (error) {
  console.warn("No quick start:", error);
  postMessage(false);
}
