// Keeps Pyodide from using WebAssembly's garbage collection, which hangs or crashes iOS 18.
//
// It uses that in two tiny modules, and has a fallback in JavaScript for a browser that refuses
// them. So they are refused here, by the names that they export. Call this before Pyodide loads.

const GC_MODULES = /trampoline_call|JsvError_Check/;
const TINY = 4096;

/** @param {AllowSharedBufferSource} bytes */
function refuse(bytes) {
  if (bytes.byteLength < TINY && GC_MODULES.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("WebAssembly GC is not used on this device");
  }
}

/** @param {URLSearchParams} release */
export function usePlainCallsIfAsked(release) {
  if (!release.get("plain")) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuse(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(target, [bytes]) {
      refuse(bytes);
      return new target(bytes);
    },
  });
}
