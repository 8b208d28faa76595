"""The sounds of the sea. Their times follow the pictures in the styles beside this file."""

from holdout_web.ui.drama import Sound, Tone


def _bell(start: float, pitch: float, length: float = 1.4) -> list[Tone]:
    """A ship's bell has partials that are not in tune with each other."""
    partials = ((1, 1), (2.02, 0.5), (2.76, 0.3), (5.4, 0.12))
    return [Tone(start, length / n**0.4, pitch * n, wave="sine", gain=gain) for n, gain in partials]


def _cry(start: float, length: float, pitch: float) -> Tone:
    return Tone(start, length, pitch, 0.62 * pitch, "sawtooth", 0.35, 0.04, 28)


def _splash(start: float) -> list[Tone]:
    return [
        Tone(start, 0.16, 320, 80, "sine", 1.3),
        Tone(start + 0.04, 0.8, 2600, 500, "noise", 0.9, 0.03),
    ]


def _blow(start: float, pitch: float = 170) -> list[Tone]:
    return [Tone(start, 0.22, pitch, 45, "sine", 1.8), Tone(start, 0.09, 1100, 500, "noise", 1.2)]


def _surf(start: float, length: float) -> Tone:
    return Tone(start, length, 350, 1100, "noise", 0.5, length / 2)


def _flick(start: float) -> Tone:
    return Tone(start, 0.16, 1800, 5200, "noise", 0.6, 0.08)


def _squeezebox(start: float, step: float, *pitches: float) -> list[Tone]:
    """The last note is held."""
    lengths = [1.3 * step] * (len(pitches) - 1) + [1.2]
    return [
        Tone(start + step * n, length, pitch * beat, wave="sawtooth", gain=0.3, attack=0.04)
        for n, (pitch, length) in enumerate(zip(pitches, lengths, strict=True))
        for beat in (1, 1.008)
    ]


SOUNDS: dict[str, Sound] = {
    "wreck": [
        Tone(0, 1.8, 92, 82, "sawtooth", 0.8, 0.2),
        Tone(0, 1.8, 138, 123, "sawtooth", 0.5, 0.2),
        _surf(0.6, 1.8),
    ],
    "role": _squeezebox(0.1, 0.16, 294, 392, 494),
    "loyalties": [
        _flick(0.5),
        Tone(0.8, 0.6, 659),
        _flick(1.4),
        Tone(1.7, 0.9, 233, wave="square", gain=0.5),
    ],
    "dawn": [*_bell(0, 880), *_bell(0.28, 880)],
    "weather": [Tone(0, 1.5, 300, 900, "noise", 0.6, 0.6, 3), *_bell(0.45, 880)],
    "thunder": [Tone(0.4, 0.2, 2400, 400, "noise", 1.4), Tone(0.5, 1.7, 140, 50, "noise", 3, 0.1)],
    "gift": [_flick(0.15), Tone(0.6, 0.25, 784), Tone(0.72, 0.4, 1047)],
    "snatch": [_flick(0.25), Tone(0.4, 0.3, 330, 660, "square", 0.4)],
    "seats": [
        Tone(0.1, 0.45, 110, 170, "sawtooth", 0.5, 0.1, 22),
        Tone(0.85, 0.14, 150, 70, "sine", 1.5),
    ],
    "clash": [*_blow(0.45), *_blow(0.75, 210), *_blow(1.05, 140), *_bell(1.35, 620, 0.9)],
    "betrayal": [Tone(0.1, 0.08, 3200, 900, "noise", 1.4), *_squeezebox(0.3, 0.3, 311, 294, 220)],
    "wound": [*_blow(0.35, 130)],
    "mend": [Tone(0.3 + 0.1 * n, 0.5, pitch, wave="sine") for n, pitch in enumerate((523, 784))],
    "feast": [
        Tone(0.25 * n, 0.5, pitch, wave="square", gain=0.4)
        for n, pitch in enumerate((147, 156, 147, 110))
    ],
    "card": [
        *(Tone(0.07 * n, 0.06, 220, wave="noise", gain=1 + n / 6) for n in range(12)),
        _flick(0.95),
        Tone(1.4, 0.2, 160, 70, "sine", 1.5),
    ],
    "flare": [Tone(0, 0.7, 500, 2400, "sine", 0.5), Tone(0.7, 0.6, 3000, 600, "noise")],
    "gull": [_cry(0.1, 0.2, 1700), _cry(0.35, 0.2, 1700), _cry(0.6, 0.45, 1600)],
    "gull_gone": [_cry(0.1, 0.7, 1250), *(_flick(0.5 + 0.15 * n) for n in range(3))],
    "splash": [Tone(0.1, 0.5, 700, 300, "sine", 0.4), *_splash(0.65)],
    "sharks": [
        *(Tone(0.22 * n, 0.25, (82, 87)[n % 2], wave="sawtooth", gain=1.1) for n in range(4)),
        *_blow(0.95, 120),
        *_splash(1),
    ],
    "thirst": [
        Tone(0, 1.4, 3400, 3900, "sine", 0.15, 0.6, 9),
        Tone(0.3, 0.12, 700, 1500, "sine", 0.9),
    ],
    "gulp": [Tone(0.16 * n, 0.11, 260, 620, "sine", 1.1) for n in range(3)],
    "faint": [Tone(0.1, 0.7, 660, 160, wobble=9), *_blow(0.8, 100)],
    "death": [*_bell(0.2, 147, 2.4), *_bell(1.3, 147, 2.4)],
    "sinking": [
        *(Tone(0.2 + 0.2 * n, 0.12, 420 - 50 * n, 900 - 90 * n, "sine") for n in range(6)),
        *_bell(1.3, 147, 2.4),
    ],
    "land": [_surf(0, 2), *_squeezebox(0.4, 0.17, 392, 392, 523, 659, 587, 784)],
    "empty_sea": [_surf(0, 2.4), *_squeezebox(0.2, 0.5, 294, 262, 220)],
    "reckoning": [
        _flick(1),
        _flick(2.1),
        *(Tone(start, 0.35, 523 * 1.2**n) for n, start in enumerate((0.5, 1.6, 2.7, 3.4))),
    ],
    "victory": [*_squeezebox(0.2, 0.15, 523, 659, 784, 659, 784, 1047), *_bell(0.95, 1047)],
}

CUES = {"dawn": "dawn", "watered": "gulp", "drank_courage": "gulp", "fired": "flare"}
"""For events that have no scene."""
