// The camera, while phones are being paired. It reads codes whenever the page has a viewfinder.

/** @typedef {import("./taps.js").Action} Action */

const PERMISSION_WAIT = 10_000;
const READ_EVERY = 150;

/** @type {Promise<MediaStream | null> | null} */
let stream = null;
/** @type {Promise<any> | undefined} */
let engine;

export function cameraSettled() {
  return stream && Promise.race([stream, new Promise((done) => setTimeout(done, PERMISSION_WAIT))]);
}

/** @param {Promise<MediaStream | null>} opened @param {(event: Action) => void} send */
async function watch(opened, send) {
  const camera = await opened;
  send({ do: "device", camera: camera !== null });
  if (!camera) return;
  const { default: QrScanner } = await import("qr-scanner");
  engine ??= QrScanner.createQrEngine();
  const options = { qrEngine: engine, canvas: document.createElement("canvas") };
  let last = "";
  while (stream === opened) {
    const video = document.querySelector("video");
    if (!video) {
      last = "";
    } else if (video.srcObject !== camera) {
      Object.assign(video, { srcObject: camera, muted: true })
        .play()
        .catch(() => {});
    } else if (video.videoWidth) {
      const scanning = QrScanner.scanImage(video, { ...options, returnDetailedScanResult: true });
      const text = (await scanning.catch(() => null))?.data;
      if (text && text !== last) send({ do: "code_read", text });
      last = text || last;
    }
    await new Promise((done) => setTimeout(done, READ_EVERY));
  }
  for (const track of camera.getTracks()) track.stop();
}

/** @param {Action} order @param {(event: Action) => void} send */
export function obey(order, send) {
  if (!order.on) {
    stream = null;
  } else if (!stream) {
    const video = { facingMode: "environment", width: { ideal: 1280 } };
    const asking = navigator.mediaDevices?.getUserMedia({ video }).catch(() => null);
    stream = asking ?? Promise.resolve(null);
    watch(stream, send).catch(() => send({ do: "device", camera: false }));
  }
}
