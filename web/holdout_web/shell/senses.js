// Sound, vibration, speech and the screen's sleep. Python asks for them only over public events.

import { apple } from "./platform.js";
import { byId, root } from "./site.js";

/**
 * Each note is `[start, length, from Hz, to Hz, wave]`, in seconds. No pitch means noise.
 * @type {Record<string, [number, number, number?, number?, OscillatorType?][]>}
 */
const SOUNDS = {
  turn: [
    [0, 0.12, 660],
    [0.12, 0.25, 880],
  ],
  dawn: [
    [0, 0.3, 392],
    [0.2, 0.3, 523],
    [0.4, 0.3, 659],
    [0.6, 0.8, 784],
  ],
  bird: [
    [0, 0.16, 1900, 1200],
    [0.2, 0.16, 1900, 1200],
    [0.4, 0.3, 1800, 1000],
  ],
  splash: [
    [0, 0.12, 300, 90],
    [0.05, 0.6],
  ],
  clash: [
    [0, 0.1],
    [0, 0.25, 180, 70, "square"],
  ],
  dice: [
    [0, 0.04],
    [0.08, 0.04],
    [0.19, 0.04],
    [0.33, 0.06],
  ],
  coin: [
    [0, 0.08, 988, 988, "square"],
    [0.08, 0.3, 1319, 1319, "square"],
  ],
  hurt: [[0, 0.3, 220, 110, "sawtooth"]],
  fanfare: [
    [0, 0.15, 523],
    [0.15, 0.15, 659],
    [0.3, 0.15, 784],
    [0.45, 0.7, 1047],
  ],
};

/** @type {AudioContext | undefined} */
let audio;
let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let wakeLock;

/** Browsers let sound start only within a tap. */
addEventListener("pointerup", () => {
  if (!root.hasAttribute("data-sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
});

/** @param {AudioContext} context @param {number} seconds */
function noise(context, seconds) {
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, n, samples) => {
    samples[n] = 0.5 * (samples[n - 1] ?? 0) + Math.random() - 0.5;
  });
  return new AudioBufferSourceNode(context, { buffer });
}

/** @param {string} name */
export function sound(name) {
  if (audio?.state !== "running") return;
  for (const [start, length, from, to = from, type = "triangle"] of SOUNDS[name] ?? []) {
    const at = audio.currentTime + start;
    const source = from
      ? new OscillatorNode(audio, { type, frequency: from })
      : noise(audio, length);
    if (source instanceof OscillatorNode && from && to) {
      source.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
    }
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + length);
    source.connect(volume).connect(audio.destination);
    source.start(at);
    source.stop(at + length);
  }
}

export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
}

const SIGNAL_TIME = 12_000;
let signalTimer = 0;

/** For a phone that can neither ring nor vibrate: its screen calls until it is touched. */
export function signal() {
  root.toggleAttribute("data-calling", true);
  clearTimeout(signalTimer);
  signalTimer = setTimeout(endSignal, SIGNAL_TIME);
}

const endSignal = () => root.removeAttribute("data-calling");
addEventListener("pointerdown", endSignal);
addEventListener("keydown", endSignal);

/** For screen readers. @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** The languages that the device can speak with no network. */
export function voices() {
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  return all.filter((voice) => voice.localService);
}

/** @param {string} text */
export function speak(text) {
  const voice = voices().find((each) => each.lang.startsWith(root.lang));
  if (voice) {
    const words = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    speechSynthesis.speak(words);
  }
}

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  if (awake) askToStayAwake();
  else wakeLock?.release();
}

const isHeld = () => wakeLock?.released === false;

async function askToStayAwake() {
  if (!wanted || document.hidden || isHeld()) return;
  const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (!wanted || isHeld()) lock?.release();
  else wakeLock = lock;
}

// The lock lapses whenever the page is hidden.
document.addEventListener("visibilitychange", askToStayAwake);

let speechIsFree = !apple;

// WebKit grants a page's first lock, and its first words, only within a tap. Python's answer to
// that tap comes too late.
addEventListener("click", () => {
  askToStayAwake();
  if (!speechIsFree) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  speechIsFree = true;
});
