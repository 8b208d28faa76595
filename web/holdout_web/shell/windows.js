// A link between two windows of one browser: the host's, and a public screen. It needs no network.

import { base } from "./site.js";

/** @typedef {import("./taps.js").Action} Action */
/** @typedef {{post: (what: string, frame?: string) => void, close: () => void}} End */

const RING_EVERY = 1000;

/** @type {Map<number, End>} */
const ends = new Map();

/**
 * The screen rings under a name of its own, and the host answers to that name.
 * @param {boolean} ringing @param {(what: string, details?: object) => void} report
 * @returns {End}
 */
function open(ringing, report) {
  const channel = new BroadcastChannel(`holdout ${base} screen`);
  let call = ringing ? String(Math.random()) : "";
  /** @type {End["post"]} */
  const post = (what, frame) => channel.postMessage({ call, what, frame });
  const ringer = ringing ? setInterval(post, RING_EVERY, "ring") : 0;
  channel.onmessage = ({ data }) => {
    if (data.what === "ring" && !call) {
      call = data.call;
      post("opened");
      report("opened");
    } else if (data.what !== "ring" && data.call === call) {
      clearInterval(ringer);
      report(data.what, { frame: data.frame });
    }
  };
  if (ringing) post("ring");
  const close = () => {
    clearInterval(ringer);
    if (call) post("closed");
    channel.close();
  };
  return { post, close };
}

/**
 * @param {Action} order @param {(what: string, details?: object) => void} report
 * @returns {boolean} whether the order was for a window's link
 */
export function obeyForWindow(order, report) {
  const end = ends.get(order.link);
  if (order.order === "listen" || order.order === "ring") {
    ends.set(order.link, open(order.order === "ring", report));
    return true;
  }
  if (order.order === "send") for (const frame of order.frames) end?.post("frame", frame);
  if (order.order === "close" && ends.delete(order.link)) end?.close();
  return end !== undefined;
}

addEventListener("pagehide", () => {
  for (const end of ends.values()) end.post("closed");
});
