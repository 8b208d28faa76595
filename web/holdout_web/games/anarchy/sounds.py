"""The town's sounds."""

from holdout_web.ui.drama import Sound, Tone

SOUNDS: dict[str, Sound] = {
    "dawn": [Tone(0.2 * n, 0.5, pitch) for n, pitch in enumerate((392, 523, 659, 784))],
    "clash": [Tone(0, 0.1, 1500, wave="noise"), Tone(0, 0.25, 180, 70, "square")],
    "dice": [Tone(start, 0.05, 2500, wave="noise") for start in (0, 0.08, 0.19, 0.33)],
    "coin": [Tone(0, 0.08, 988, wave="square"), Tone(0.08, 0.3, 1319, wave="square")],
    "hurt": [Tone(0, 0.3, 220, 110, "sawtooth")],
    "fanfare": [Tone(0.15 * n, 0.5, pitch) for n, pitch in enumerate((523, 659, 784, 1047))],
}
