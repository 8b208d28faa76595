// The camera, while phones are being paired. It reads codes whenever the page has a viewfinder.

/** @typedef {import("./taps.js").Action} Action */

const PERMISSION_WAIT = 10_000;
const READ_EVERY = 150;
const REOPEN_EVERY = 1000;
const DETECTOR_WAIT = 2000;

/** @type {Promise<MediaStream | null> | null} */
let stream = null;
/** @type {string | null} */
let side = null;
/** @type {Promise<(video: HTMLVideoElement) => Promise<string | undefined>> | undefined} */
let reader;

const pause = (/** @type {number} */ time) => new Promise((done) => setTimeout(done, time));

export function cameraSettled() {
  return stream && Promise.race([stream, pause(PERMISSION_WAIT)]);
}

/** @param {MediaStream | null} camera */
function stop(camera) {
  for (const track of camera?.getTracks() ?? []) track.stop();
}

async function openCamera() {
  const video = { facingMode: side === "front" ? "user" : "environment", width: { ideal: 1280 } };
  return (await navigator.mediaDevices?.getUserMedia({ video }).catch(() => null)) ?? null;
}

/**
 * The browser's own detector is the better one where it works. On some devices it throws, and on
 * some it finds nothing, so qr-scanner's one worker reads whatever it does not.
 */
async function makeReader() {
  const page = /** @type {any} */ (globalThis);
  const Detector = page.BarcodeDetector;
  // qr-scanner would use it too, and on its errors start a new worker for every frame.
  delete page.BarcodeDetector;
  const { default: QrScanner } = await import("qr-scanner");
  const qrEngine = await QrScanner.createQrEngine();
  const canvas = document.createElement("canvas");
  /** @type {((video: HTMLVideoElement) => Promise<{rawValue: string}[]>) | null} */
  let detect = null;
  try {
    const detector = new Detector({ formats: ["qr_code"] });
    detect = async (video) => detector.detect(video);
  } catch {
    // There is none.
  }
  return async (/** @type {HTMLVideoElement} */ video) => {
    const found = await Promise.race([detect?.(video).catch(() => null), pause(DETECTOR_WAIT)]);
    if (!Array.isArray(found)) detect = null;
    else if (found.length) return found[0].rawValue;
    const options = { qrEngine, canvas, returnDetailedScanResult: /** @type {true} */ (true) };
    return (await QrScanner.scanImage(video, options).catch(() => null))?.data;
  };
}

/** @param {Promise<MediaStream | null>} opened @param {(event: Action) => void} send */
async function watch(opened, send) {
  let camera = await opened;
  send({ do: "device", camera: camera !== null });
  if (!camera) return;
  reader ??= makeReader();
  const read = await reader;
  let last = "";
  while (stream === opened) {
    const video = document.querySelector("video");
    if (camera.getTracks().every((track) => track.readyState === "ended")) {
      // Another app took the camera, or the phone was locked.
      await pause(REOPEN_EVERY);
      if (stream === opened && !document.hidden) camera = (await openCamera()) ?? camera;
    } else if (!video) {
      last = "";
    } else if (video.srcObject !== camera || video.paused) {
      last = "";
      if (video.srcObject !== camera) Object.assign(video, { srcObject: camera, muted: true });
      video.play().catch(() => {});
    } else if (video.videoWidth) {
      const text = await read(video);
      if (text && text !== last) send({ do: "code_read", text });
      last = text || last;
    }
    await pause(READ_EVERY);
  }
  stop(camera);
}

/** @param {Action} order @param {(event: Action) => void} send */
export function obey(order, send) {
  // A phone cannot have both its cameras open.
  const closed = Promise.resolve(stream).then(stop);
  side = order.side;
  stream = side ? closed.then(openCamera) : null;
  if (stream) watch(stream, send).catch(() => send({ do: "device", camera: false }));
}
