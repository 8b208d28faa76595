"""The town's sounds: tin, dice and a street band. Their times follow the pictures."""

from holdout_web.games.anarchy.drama import deaths, dice, finale
from holdout_web.ui.drama import Sound, Tone


def _brass(start: float, step: float, *pitches: float, hold: float = 0.7) -> list[Tone]:
    """Two horns, not quite an octave apart. The last note is held."""
    lengths = [1.1 * step] * (len(pitches) - 1) + [hold]
    return [
        Tone(start + step * n, length, pitch * beat, wave="sawtooth", gain=0.3, attack=0.025)
        for n, (pitch, length) in enumerate(zip(pitches, lengths, strict=True))
        for beat in (1, 0.503)
    ]


def _trombone(start: float, *pitches: float) -> list[Tone]:
    """Each note sags, and the last one shakes."""
    *first, last = pitches
    notes = [
        Tone(start + 0.3 * n, 0.3, pitch, 0.96 * pitch, "sawtooth", 0.4, 0.06)
        for n, pitch in enumerate(first)
    ]
    return [*notes, Tone(start + 0.3 * len(first), 0.9, last, 0.9 * last, "sawtooth", 0.4, 0.06, 7)]


def _rattle(start: float) -> list[Tone]:
    """Dice on a crate: each bounce comes sooner, and softer."""
    bounces = ((0.22, 1), (0.29, 0.9), (0.44, 0.7), (0.52, 0.6), (0.62, 0.4), (0.68, 0.3))
    return [
        tone
        for n, (when, gain) in enumerate(bounces)
        for tone in (
            Tone(start + when, 0.035, 2300 + 500 * (n % 3), wave="noise", gain=1.3 * gain),
            Tone(start + when, 0.05, 620 + 90 * (n % 2), 400, gain=0.6 * gain),
        )
    ]


def _thud(start: float, length: float = 0.25) -> list[Tone]:
    return [Tone(start, length, 150, 40, "sine", 1.8), Tone(start, length / 2, 900, 250, "noise")]


def struck_tin(start: float, pitch: float, length: float = 0.5) -> list[Tone]:
    """A struck pan, or at a low pitch a length of rail."""
    partials = ((1, 0.8), (1.59, 0.5), (2.3, 0.35), (3.9, 0.15))
    return [Tone(start, length / n**0.5, pitch * n, wave="sine", gain=gain) for n, gain in partials]


def _caw(start: float) -> Tone:
    return Tone(start, 0.24, 720, 480, "sawtooth", 0.3, 0.03, 70)


def _swish(start: float, length: float = 0.18) -> Tone:
    return Tone(start, length, 1200, 4800, "noise", 0.6, length / 2)


def _coins(start: float, count: int) -> list[Tone]:
    pitches = (1976, 2637, 2349, 3136)
    return [
        Tone(start + 0.08 * n, 0.22, pitches[n % 4], wave="sine", gain=0.5) for n in range(count)
    ]


def _brisk(sound: Sound) -> Sound:
    return [tone._replace(start=tone.start * dice.BRISK) for tone in sound]


_BLOW, _BREATH, _STAMP = dice.VERDICT, deaths.LAST_BREATH, finale.VERDICT
_THROWS = [*_rattle(dice.ATTACK), *_rattle(dice.DEFENCE)]
_BRAWL = [*_THROWS, _swish(_BLOW - 0.18), *_thud(_BLOW), *struck_tin(_BLOW, 410)]
_STANDOFF = [*_THROWS, *struck_tin(_BLOW, 520, 0.3), *struck_tin(_BLOW + 0.2, 520, 0.6)]
_TURNS = [
    _swish(finale.TRAIT),
    _swish(finale.NEED),
    *(Tone(_STAMP - 0.06 * n, 0.05, 1700, wave="noise", gain=0.8 - 0.05 * n) for n in range(1, 13)),
    *_thud(_STAMP),
]

SOUNDS: dict[str, Sound] = {
    "dawn": [
        *(_swish(0.17 * n, 0.16) for n in range(4)),
        *_thud(0.7, 0.15),
        *_brass(0.85, 0.13, 392, 523, 659, 523, 784),
        *struck_tin(1.5, 2093),
    ],
    "brawl": _BRAWL,
    "brawl_brisk": _brisk(_BRAWL),
    "standoff": _STANDOFF,
    "standoff_brisk": _brisk(_STANDOFF),
    "whimper": [Tone(0.1, 0.6, 1100, 330, "sine", 0.7, 0.05, 9), *_coins(0.7, 3)],
    "heist": [
        *_THROWS,
        *_thud(_BLOW, 0.9),
        *_coins(_BLOW + 0.3, 10),
        *_brass(_BLOW + 0.5, 0.12, 330, 392, 440, 659),
    ],
    "siren": [
        *_THROWS,
        *struck_tin(_BLOW, 180, 0.8),
        *(
            Tone(_BLOW + 0.3 + 0.35 * n, 0.38, (620, 930)[n % 2], (930, 620)[n % 2], "square", 0.22)
            for n in range(5)
        ),
    ],
    "knell": [*_thud(0.4), *struck_tin(_BREATH, 147, 2.6), _caw(2), _caw(2.35)],
    "last_breath": [
        *(Tone(when, 0.14, 75, 45, "sine", 2) for when in (0, 0.18, 0.6, 0.82)),
        *struck_tin(_BREATH, 98, 3),
        *_brass(1.7, 0.42, 233, 233, 277, 262, 233, hold=1.2),
    ],
    "rotor": [
        *(Tone(0.09 * n, 0.06, 260, 120, "noise", 0.3 + min(n, 26 - n) / 9) for n in range(26)),
        *_brass(1.5, 0.2, 392, 523, 659, hold=1),
    ],
    "unmasked_won": [*_TURNS, *_brass(_STAMP + 0.1, 0.11, 523, 659, 784, 1047)],
    "unmasked_lost": [*_TURNS, *_trombone(_STAMP + 0.2, 233, 220, 208)],
    "fanfare": [
        *_brass(0, 0.16, 392, 392, 523, 659, 523, 659, 784, 698, 659, 784, 1047, hold=1.3),
        *(tone for n in range(6) for tone in _thud(0.32 * n, 0.12)),
        Tone(1.6, 1.2, 6000, wave="noise", gain=0.5),
    ],
    "menace": [*_brass(0, 0.2, 147, 156, hold=0.45), *struck_tin(0, 300, 0.25)],
    "till": [Tone(0, 0.06, 1400, wave="noise"), *struck_tin(0.07, 1760, 0.4)],
    "handshake": [Tone(0, 0.07, 1300, wave="noise", gain=1.2), *_coins(0.1, 2)],
    "loot": [_swish(0), *_coins(0.15, 4)],
    "pact": _brass(0, 0.14, 392, 523, 659, hold=0.45),
}

CUES = {
    "attacked": "menace",
    "threatened": "menace",
    "bought": "till",
    "sold": "till",
    "traded": "handshake",
    "plundered": "loot",
    "looted": "loot",
    "allied": "pact",
    "joined": "pact",
}
"""For events that have no scene."""
