// A second window that shows what Python sends it from the first. It starts no Python of its own.

import { dress, habits } from "./lobby.js";
import { paint, parse, setClock } from "./paint.js";
import { base, loadLooks, root } from "./site.js";

const channel = new BroadcastChannel(`holdout ${base} projector`);

/** In the master's window. A projector that opens or reloads asks for it again. @param {string} html */
export function project(html) {
  const send = () => channel.postMessage({ html, language: root.lang, game: root.dataset.game });
  channel.onmessage = ({ data }) => data.asks && send();
  send();
}

export async function becomeProjector() {
  await loadLooks();
  root.dataset.boot = "ready";
  channel.onmessage = ({ data }) => {
    if (!data.html) return;
    dress(data.language, habits.theme, data.game);
    setClock({ now: Date.now(), running: true });
    paint(parse(data.html));
  };
  channel.postMessage({ asks: true });
  addEventListener("dblclick", () => root.requestFullscreen?.().catch(() => {}));
}
