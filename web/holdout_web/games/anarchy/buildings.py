"""The town's buildings, on an 80 by 60 grid with the ground at its foot. They are backgrounds."""

from functools import cache

from markupsafe import Markup

from holdout_web.ui.shapes import disc, fill, line, picture, ring

_INK, _LIT, _RUST, _WOOD, _WHITE = "#2e2622", "#ffd75e", "#b5482a", "#7a5233", "#f4eedd"
_LEAF, _STEEL, _SHADE = "#4f7d3a", "#59636b", "#0002"


def _panes(colour: str, xs: range | tuple[int, ...], ys: tuple[int, ...], w: int, h: int) -> str:
    return fill(colour, "".join(f"M{x} {y}h{w}v{h}h-{w}z" for x in xs for y in ys))


def _tree(x: int, y: int) -> str:
    crown = line(_LEAF, 13, f"M{x - 3} {y + 4}l3-7 3 7z")
    return line(_WOOD, 2.5, f"M{x} {y}V59") + crown + disc("#fff2", x - 2, y - 3, 3.5)


def _fire(x: int, y: int) -> str:
    flame = fill("#f26a1b", f"M{x - 5} {y}q-2-7 3-12 0 4 2 4l2-5q6 7 3 13z")
    return flame + fill(_LIT, f"M{x - 2} {y}q-1-4 2-6 3 3 2 6z")


HOMES = {
    "tent": _tree(66, 24)
    + fill("#d9772b", "M24 26h20l18 34H24z") + fill("#f2a03d", "M24 26L5 60h38z")
    + fill(_INK, "M24 36l-8 24h16z") + fill(_LIT, "M24 43l-5 17h8z")
    + fill("#f7d9a0", "M46 42h6l3 6h-6z") + line(_INK, 0.8, "M24 26v-4M24 26L1 59M44 26l28 33"),
    "trolleybus": line(_INK, 1.3, "M46 27L18 8M50 27L32 4") + fill(_STEEL, "M38 25h20v4H38z")
    + fill(_WHITE, "M4 33q0-5 5-5h60q7 0 7 12v6H4z") + fill("#2f7fae", "M4 44h72v11H4z")
    + _panes(_LIT, (8, 20, 32), (32,), 10, 9) + fill(_INK, "M46 32h9v22h-9zM59 32h12l2 9H59z")
    + fill(_RUST, "M8 32h4l-4 8zM18 32h-4l4 8zM20 32h4l-4 8zM30 32h-4l4 8z")
    + ring(_INK, 3, 19, 55, 3.5, "#aaa") + fill(_RUST, "M60 53h9v3h-9zM58 57h13v3H58z")
    + disc(_LIT, 74, 48, 1.8),
    "garage": fill("#8f8a80", "M10 60V29l28-8 28 8v31z") + line(_STEEL, 3, "M7 29l31-9 31 9")
    + fill("#3f8060", "M16 34h44v26H16z") + fill(_LIT, "M37 34h3v26h-3z")
    + line("#0004", 1, "M16 34l21 26M60 34L40 60M16 47h44") + fill(_RUST, "M16 52q6-2 8 8h-8z")
    + line(_WHITE, 1.5, "M47 38h4l-3 6M54 38v6") + disc(_LIT, 38, 28, 2)
    + line(_INK, 4, "M67 58h8M66 53.5h8M68 49h7"),
    "flat": line(_INK, 0.8, "M22 8V1M18 3h8M56 8V3M53 5h6") + fill("#cfc6b4", "M11 8h58v52H11z")
    + fill(_SHADE, "M62 8h7v52h-7z") + fill(_STEEL, "M9 7h62v3H9z")
    + _panes("#4a5a66", range(15, 60, 9), (13, 22, 31, 40, 49), 5, 5)
    + _panes(_LIT, (24, 51), (13, 31), 5, 5) + _panes(_LIT, (15, 42), (22,), 5, 5)
    + _panes("#3f8fa0", (22, 49), (17, 35), 9, 3) + _panes(_RUST, (22, 49), (26, 44), 9, 3)
    + fill(_WOOD, "M32 49h7v11h-7z"),
    "dacha": fill(_RUST, "M46 11h5v12h-5z") + fill("#5f9a58", "M14 60V33l6-13 16-9 16 9 6 13v27z")
    + line("#0002", 1, "M16 33h40M15 39h42M15 45h42M15 51h42")
    + line(_WOOD, 3, "M11 36l8-17 17-9 17 9 8 17") + ring(_WHITE, 1.5, 36, 24, 4, _LIT)
    + _panes(_WHITE, (19, 41), (36,), 12, 12) + _panes(_LIT, (21, 26, 43, 48), (38,), 3, 8)
    + line(_LEAF, 1.5, "M68 58V38M68 48l4-3") + ring("#f5b91f", 3.5, 68, 36, 3.5, _WOOD)
    + '<path stroke="#d9bd8a" stroke-width="8" stroke-linecap="butt" stroke-dasharray="3 1.5"'
    ' d="M3 56h75"/>',
    "boiler_room": fill(_WHITE, "M14 2h7l2 40H12z")
    + fill(_RUST, "M14 2h7l.4 7h-7.8zM13.3 16h8.4l.4 7h-9.2z")
    + fill("#a8513a", "M8 60V35l50-8v33z") + line(_INK, 2.5, "M6 35l54-8.5")
    + line("#0002", 1.5, "M12 41h4M30 35h5M50 54h5M14 54h5")
    + fill(_INK, "M20 52v-8q6-8 12 0v8zM38 52v-8q6-8 12 0v8z") + _fire(26, 52) + _fire(44, 52)
    + line("#aab2b8", 4, "M59 40h6v-8h8v26") + ring(_RUST, 1.3, 73, 46, 3),
    "school": fill("#f2c766", "M4 32h72v28H4zM28 20h24v14H28z")
    + fill("#d9573b", "M1 33l7-10h20v10zM79 33l-7-10H52v10zM24 22L40 8l16 14z")
    + ring(_WHITE, 1.5, 40, 27, 4, "#58a8e0") + fill("#3f8fa0", "M35 60V43q5-6 10 0v17z")
    + _panes("#fff7d0", (8, 19, 53, 64), (37,), 8, 9)
    + line("#e0508c", 3, "M9 53h.1M58 54h.1") + line("#3f9a5a", 3, "M16 55h.1M70 53h.1")
    + line("#3f7fc4", 3, "M24 52h.1M52 52h.1M64 55h.1"),
    "water_tower": fill("#a8513a", "M31 28h18l3 32H28z") + fill(_SHADE, "M44 28h5l3 32h-6z")
    + fill("#9a7a55", "M22 11h36v16l-8 6H30l-8-6z") + fill("#3f7d78", "M18 12L40 1l22 11z")
    + line("#0003", 1, "M28 12v16M34 12v20M46 12v20M52 12v16") + line(_INK, 1.3, "M20 27h40")
    + _panes(_LIT, (29, 37, 45), (16,), 5, 7) + fill(_INK, "M38 38h4v6h-4z")
    + line(_INK, 1, "M58 27v24M63 27v24M58 31h5M58 36h5M58 41h5M58 46h5M58 27h5")
    + line(_LEAF, 9, "M16 57l4-2 3 2"),
    "mansion": fill("#e8a690", "M3 27h74v33H3z") + fill("#3f7d78", "M1 28l6-8h66l6 8z")
    + fill("#f2c14e", "M30 15q0-10 10-11 10 1 10 11z") + line("#f2c14e", 1.3, "M40 5V1")
    + fill("#b9705c", "M23 27h34v33H23z") + fill(_WHITE, "M19 27l21-14 21 14zM20 57h40v3H20z")
    + _panes(_WHITE, (23, 33, 43, 53), (27,), 4, 31) + disc("#f2c14e", 40, 22, 2.5)
    + _panes(_LIT, (6, 14, 62, 70), (32,), 4, 9) + _panes("#4a5a66", (6, 14, 62, 70), (46,), 4, 9),
    "bunker": line(_STEEL, 3, "M58 38V19h5") + disc("#a9e0ee", 64, 19, 1.8)
    + line(_INK, 0.9, "M20 36V10M16 14h8M17 18h6") + fill("#66793f", "M0 60q10-33 40-33t40 33z")
    + fill("#9a9a92", "M18 60l5-27h34l5 27z") + fill(_LIT, "M23 33h34l.8 4H22.2z")
    + fill(_INK, "M26 33h4l-3 4h-4zM35 33h4l-3 4h-4zM44 33h4l-3 4h-4zM53 33h4l-3 4h-4z")
    + ring(_INK, 1.5, 40, 49, 9.5, _STEEL) + ring(_RUST, 1.4, 40, 49, 4)
    + line(_RUST, 1.2, "M34 49h12M40 43v12") + line("#c9b283", 4, "M5 58h9M8 54h7M66 58h9M65 54h7"),
}  # fmt: skip
"""By the ids of the built-in cards."""

_OTHERS = {
    "shelter": line(_INK, 1.5, "M8 59V12q0-4 7-4") + disc(_LIT, 16, 10, 2.8)
    + fill("#c39a62", "M14 38h32v22H14z") + fill("#4a3826", "M17 42h17v18H17z")
    + fill("#dcb87e", "M14 38l-5-7h20l4 7zM33 38l7-7h12l-6 7z")
    + line(_WOOD, 1, "M40 54v-8l-2 2M40 46l2 2") + fill("#7f9ab5", "M17 60q2-9 17-5v5z")
    + _fire(62, 43) + fill(_STEEL, "M55 43h14v17H55z") + line("#0004", 1, "M55 48h14M55 55h14"),
    "hut": line(_STEEL, 3, "M52 30V16h4") + fill("#b08a5a", "M16 60V28l44 5v27z")
    + line("#0002", 1, "M24 30v30M32 31v29M44 32v28M52 33v27") + line(_RUST, 4, "M12 27l52 6")
    + fill(_LIT, "M20 38h9v9h-9z") + fill(_WOOD, "M47 42h9v18h-9z"),
    "house": fill(_WOOD, "M54 8h6v14h-6z") + fill("#8fb0c4", "M12 26h56v34H12z")
    + fill(_RUST, "M7 27l13-15h40l13 15z") + _panes(_LIT, (17, 55), (32, 46), 8, 9)
    + fill(_WOOD, "M35 47h10v13H35z"),
    "fort": fill("#8a8580", "M20 30h40v30H20z")
    + fill("#a39d94", "M6 60V14h4v4h4v-4h4v4h4v-4h4v46zM54 60V14h4v4h4v-4h4v4h4v-4h4v46z")
    + _panes(_LIT, (14, 62), (25, 40), 4, 8) + fill(_INK, "M33 60V50q7-8 14 0v10z"),
    "bank": fill("#6b6258", "M8 22h64v36H8z") + fill("#d9d0bc", "M3 22L40 5l37 17v4H3z")
    + _panes("#ece5d2", (9, 21, 53, 65), (26,), 6, 29) + fill("#b9ae98", "M5 54h70v3h3v3H2v-3h3z")
    + disc("#f2c14e", 40, 16, 5.5)
    + line(_WOOD, 1, "M42 14q-4-2-4 .5t2 1.5 2 1.5-4 .5M40 12v8")
    + fill(_LIT, "M31 32h18v22H31z"),
    "gate": line(_WOOD, 2, "M62 59V24") + fill(_WHITE, "M50 22h22l5 5-5 5H50z")
    + line(_INK, 1.2, "M54 27h16") + fill(_STEEL, "M8 42h7v18H8z")
    + line(_WHITE, 3.5, "M10 45l34-25")
    + line(_RUST, 3.5, "M17 40l4-3M28 32l4-3M39 23.7l4-3"),
    "grave": line("#4a4038", 1.6, "M64 59V30l-6-9M64 40l9-10M64 33l3-12M69 35l6 1")
    + fill(_INK, "M68 29q1-5 5-4l3-1-2 3-1 3z") + fill("#9a9a92", "M26 60V34q0-12 13-12t13 12v26z")
    + line("#0004", 1.6, "M39 28v12M35 32h8") + line(_WOOD, 2.2, "M12 59l1-17M8 47l10 1"),
}  # fmt: skip
_SKYLINE = fill("#000", "M0 40V22h12v-7h16v12h8V9h3V2h2v7h9v20h12V18l9-7 9 7v8h10V14h18v16h12v10z")


def stand_in(places: int, walls: int) -> str:
    """For a home of a group's own making."""
    return "fort" if walls >= 3 else "house" if places >= 3 else "hut"


@cache
def building(kind: str) -> Markup:
    return Markup('<i class="an-building" data-building="{}"></i>').format(kind)


def styles() -> str:
    rules = [
        f'[data-building="{kind}"]{{background-image:{picture(80, 60, shapes)}}}\n'
        for kind, shapes in (HOMES | _OTHERS).items()
    ]
    far = picture(120, 40, f'<g opacity=".13">{_SKYLINE}</g>')
    return "".join([*rules, f':root[data-game="anarchy"]{{--an-skyline:{far}}}\n'])
