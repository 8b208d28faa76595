// WebRTC data channels, made and closed on Python's orders. It knows nothing of what they carry.

import { cameraSettled } from "./camera.js";

/** @typedef {import("./taps.js").Action} Action */
/** @typedef {{peer: RTCPeerConnection, channel: RTCDataChannel}} Link */

/** @type {Map<number, Link>} */
const links = new Map();
/** @type {Set<number>} */
const wanted = new Set();

/** Gathering may never finish, so this settles for what has come after a short wait. */
function gathered(/** @type {RTCPeerConnection} */ peer, /** @type {number} */ patience) {
  return new Promise((done) => {
    const check = () => peer.iceGatheringState === "complete" && done(null);
    peer.addEventListener("icegatheringstatechange", check);
    setTimeout(done, patience);
    check();
  });
}

/** @param {Action} order @param {(what: string, details?: object) => void} report */
async function open(order, report) {
  wanted.add(order.link);
  // With the camera on, a browser gives its real addresses in place of names that may not resolve.
  await cameraSettled();
  if (!wanted.delete(order.link)) return;
  const peer = new RTCPeerConnection({ iceServers: order.servers });
  const channel = peer.createDataChannel("holdout", { negotiated: true, id: 0 });
  links.set(order.link, { peer, channel });
  channel.onopen = () => report("opened");
  channel.onclose = () => report("closed");
  channel.onmessage = ({ data }) =>
    report("frame", { frame: typeof data === "string" && data.length < 16384 ? data : null });
  peer.onconnectionstatechange = () => peer.connectionState === "failed" && report("closed");
  if (order.sdp) await peer.setRemoteDescription({ type: "offer", sdp: order.sdp });
  await peer.setLocalDescription();
  await gathered(peer, order.servers.length ? 4000 : 1200);
  report("described", { sdp: peer.localDescription?.sdp ?? "" });
}

/** @param {Action} order @param {(event: Action) => void} send */
export function obey(order, send) {
  const link = links.get(order.link);
  /** @param {string} what @param {object} details */
  const report = (what, details = {}) =>
    send({ do: "link_report", link: order.link, what, ...details });
  const fail = () => report("closed");
  if (order.order === "offer" || order.order === "answer") {
    open(order, report).catch(fail);
  } else if (order.order === "accept") {
    link?.peer.setRemoteDescription({ type: "answer", sdp: order.sdp }).catch(fail);
  } else if (order.order === "send") {
    try {
      for (const frame of order.frames) link?.channel.send(frame);
    } catch {
      fail();
    }
  } else {
    wanted.delete(order.link);
    links.delete(order.link);
    // The channel goes first, so that its last message and the news of its closing get through.
    link?.channel.close();
    setTimeout(() => link?.peer.close(), 500);
  }
}

addEventListener("pagehide", () => {
  for (const { peer } of links.values()) peer.close();
});
