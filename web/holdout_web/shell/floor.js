// Turns away a browser that is too old, before anything is downloaded. It is no module, and uses
// only old syntax, so that such a browser can run it. `docs/browsers.md` names the versions.

{
  const chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  const needs = {
    WebAssembly: () => "Tag" in WebAssembly,
    lookbehind: () => RegExp.call(null, "(?<=a)b"),
    ":has()": () => CSS.supports("selector(:has(a))"),
    containers: () => CSS.supports("container-type", "size"),
    "Chrome 112": () => !chrome || Number(chrome[1]) >= 112,
  };
  const missing = Object.entries(needs).filter((need) => {
    try {
      return !need[1]();
    } catch (_error) {
      return true;
    }
  });
  if (missing.length) {
    const root = document.documentElement;
    root.lang = navigator.language.startsWith("ru") ? "ru" : "en";
    root.dataset.boot = "old";
    root.dataset.missing = missing.map((need) => need[0]).join(", ");
  }
}
