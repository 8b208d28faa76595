// A small synthesiser. Each game writes its sounds as tones: see `ui/drama.py`.

import { root } from "./site.js";

/**
 * @typedef {object} Tone
 * @property {number} start
 * @property {number} length
 * @property {number} pitch
 * @property {number} to
 * @property {OscillatorType | "noise"} wave
 * @property {number} gain
 * @property {number} attack
 * @property {number} wobble
 */

const VOLUME = 0.18;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;
/** @type {GainNode | undefined} */
let playing;

/** Browsers let sound start only within a tap. */
addEventListener("pointerup", () => {
  if (!root.hasAttribute("data-sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
});

/** @param {BaseAudioContext} context */
function noise(context) {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.getChannelData(0).forEach((_, n, samples) => {
      samples[n] = 4 * (Math.random() - 0.5);
    });
  }
  return new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
}

/** @param {Tone} tone @param {AudioNode} out */
function voice({ start, length, pitch, to, wave, gain, attack, wobble }, out) {
  const { context } = out;
  const [from, until] = [context.currentTime + start, context.currentTime + start + length];
  const source = wave === "noise" ? noise(context) : new OscillatorNode(context, { type: wave });
  const filter = new BiquadFilterNode(
    context,
    wave === "noise" ? { type: "bandpass" } : { frequency: 5 * Math.max(pitch, to) },
  );
  const { frequency, detune } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(to || pitch, until);
  const sources = [source];
  if (wobble) {
    const waver = new OscillatorNode(context, { frequency: wobble });
    waver.connect(new GainNode(context, { gain: 70 })).connect(detune);
    sources.push(waver);
  }
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, from)
    .linearRampToValueAtTime(VOLUME * gain, from + Math.min(attack, length / 2))
    .exponentialRampToValueAtTime(0.001, until);
  source.connect(filter).connect(volume).connect(out);
  for (const each of sources) {
    each.start(from);
    each.stop(until);
  }
}

/** It fades out the one before, which belongs to a scene that has gone. @param {Tone[]} tones */
export function sound(tones) {
  if (audio?.state !== "running") return;
  playing?.gain.setTargetAtTime(0, audio.currentTime + 0.3, 0.1);
  playing = new GainNode(audio);
  playing.connect(audio.destination);
  for (const tone of tones) voice(tone, playing);
}
