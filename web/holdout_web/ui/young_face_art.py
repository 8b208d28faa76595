"""More faces, made of a few heads of hair, hats and tops, so that a whole class differs."""

from holdout_web.ui.face_parts import (
    BROWN,
    CHEEKS,
    DARK,
    FAIR,
    FLAT,
    FRECKLES,
    GOLD,
    GRIN,
    INK,
    PALE,
    RED,
    SMILE,
    SMIRK,
    TAN,
    WHITE,
    StockFace,
    bust,
    glasses,
    head,
    lips,
)
from holdout_web.ui.shapes import disc, fill, line, ring

BLACK, CHESTNUT, GINGER, BLOND = "#241b1e", "#6b4128", "#d2601f", "#ecca62"
BLUE, GREEN, PINK, PLUM = "#2f6fc4", "#2f8f4e", "#ef6fa8", "#7a3f9c"

_LONG, _BOB = "M10 46q-3-32 14-32t14 32z", "M10.5 37q-2-23 13.5-23t13.5 23z"
_PARTED = "M12.5 27q-1-13 11.5-13t11.5 13q-8-2-11.5-8-3.5 6-11.5 8z"
_FRINGE = "M12.5 26q-1-12 11.5-12t11.5 12l-2-3.5h-19z"
_SWEPT = "M13 26q-1-12 11-12t11 12q-2-3-3-6-9 4-19 6z"
_CROP = "M13.3 25q-1-10.5 10.7-10.5T34.7 25q-1-5-4-5.5H17.3q-3 .5-4 5.5z"
_SPIKES = "M13 26l-2-11 4 1 1-7 4 4 4-7 3 7 5-4 1 7 4-1-2 11-3-6H16z"


def _dome(colour: str) -> str:
    return fill(colour, "M12 21q0-12 12-12t12 12z")


def _stripes(colour: str) -> str:
    return line(colour, 1.8, "M14 46.5h20M10.5 51h27M8.5 55h31")


def _scarf(colour: str) -> str:
    return line(colour, 4.5, "M17 42q7 4 14 0M29 44l2 9")


def _collar(colour: str) -> str:
    return fill(colour, "M24 44l-6 5-4-6 5-2zM24 44l6 5 4-6-5-2z")


YOUNG = (
    StockFace("artist", "woman", 55,
        fill(BLACK, _BOB) + bust(WHITE, FAIR, _stripes(INK), 16, False) + fill(BLACK, _FRINGE)
        + fill(RED, "M9 19q2-10 16-10t14 7q-14-3-30 3z") + line(RED, 2, "M25 9V6") + lips()),
    StockFace("runner", "woman", 190,
        line(BLOND, 6, "M31 14q11-3 10 16") + bust(RED, TAN, disc(WHITE, 24, 52, 4.5), 16)
        + fill(BLOND, _CROP) + line(BLUE, 3, "M14 21.5q10-4 20 0"), smile=GRIN),
    StockFace("queen", "woman", 275,
        fill(GINGER, _LONG) + bust(GREEN, PALE, _collar(WHITE), 16, False) + fill(GINGER, _PARTED)
        + fill(GOLD, "M15 16L13 5l6 5 5-8 5 8 6-5-2 11z") + FRECKLES, smile=SMIRK),
    StockFace("florist", "woman", 110,
        fill(CHESTNUT, _LONG) + bust(GOLD, TAN, half=16, ears=False) + fill(CHESTNUT, _PARTED)
        + line(WHITE, 6, "M13 20h.1M24 13.5h.1M35 20h.1")
        + line(PINK, 6, "M17.5 15h.1M30.5 15h.1")
        + line(GOLD, 2.2, "M13 20h.1M24 13.5h.1M35 20h.1"), smile=SMILE),
    StockFace("gamer", "woman", 320,
        fill("#36b6d8", _BOB) + bust(INK, PALE, disc(PINK, 24, 52, 3.5), 16, False)
        + fill("#36b6d8", _SWEPT) + line(PINK, 2.4, "M11 27q0-15 13-15t13 15")
        + line(PINK, 6, "M11 26v5M37 26v5") + FLAT),
    StockFace("skier", "woman", 205,
        line(BLOND, 4.5, "M13 26l-2 18M35 26l2 18") + bust(PLUM, PALE, _scarf(WHITE), 17, False)
        + _dome(GREEN) + disc(WHITE, 24, 7, 4) + line(WHITE, 4, "M13.5 20.5h21") + CHEEKS,
        smile=SMILE),
    StockFace("dancer", "woman", 20,
        disc(BLACK, 13, 14, 6) + disc(BLACK, 35, 14, 6) + bust(PINK, DARK, half=15)
        + fill(BLACK, _CROP) + line(GOLD, 2.4, "M14 19l4-4M34 19l-4-4"), smile=GRIN),
    StockFace("witch", "woman", 85,
        fill(PLUM, _LONG) + bust(INK, FAIR, disc(GOLD, 24, 49, 2), 16, False) + fill(PLUM, _PARTED)
        + fill(INK, "M15 18L27 0l6 18z") + line(INK, 3.4, "M6 19.5h36")
        + line(GOLD, 2, "M17.5 16h14") + lips("#4a2350")),
    StockFace("gardener", "woman", 150,
        fill(BLACK, _BOB) + bust(WHITE, BROWN, fill(BLUE, "M15 56V43h3v6h12v-6h3v13z"), 17, False)
        + _dome("#e6c777") + line(RED, 2.4, "M13.5 17.5h21")
        + line("#d9b45a", 3.4, "M5 22q19-4 38 0"), smile=SMILE),
    StockFace("reporter", "woman", 35,
        fill(CHESTNUT, _BOB) + bust(BLUE, FAIR, _collar(GOLD), 16, False) + fill(CHESTNUT, _FRINGE)
        + fill(RED, "M30 14l-7-5v9zM30 14l8-5v9z") + glasses(INK), smile=SMILE),
    StockFace("skater", "man", 50,
        bust(GREEN, FAIR, line(WHITE, 1.1, "M20 44v7M28 44v7"), 17) + fill(BLOND, _SWEPT)
        + _dome(BLUE) + line(BLUE, 3, "M34 20h10") + disc(WHITE, 22, 15, 2.4), smile=SMIRK),
    StockFace("sailor", "man", 30,
        bust(WHITE, TAN, _stripes(BLUE), 18) + fill(CHESTNUT, _CROP)
        + fill(WHITE, "M9 14q15-9 30 0l-4 4H13z") + line(INK, 3.4, "M14 19h20")
        + line(INK, 1.6, "M35 20l6 9") + disc(GOLD, 24, 14, 1.8), smile=GRIN),
    StockFace("rocker", "man", 300,
        bust(INK, PALE, fill(GOLD, "M26 44l-6 7h4l-2 5 7-7h-4z"), 17) + fill("#3fae49", _SPIKES)
        + ring("#99a", 0.9, 12.5, 32, 1.6), smile=SMIRK),
    StockFace("goalie", "man", 125,
        bust("#f08a24", DARK, line(INK, 2, "M18 42l6 5 6-5M22 51l2-1v6"), 20) + fill(BLACK, _CROP)
        + line(WHITE, 2.6, "M14 21.5q10-3.5 20 0"), smile=GRIN),
    StockFace("wizard", "man", 45,
        bust(BLUE, FAIR, _scarf(RED), 17) + fill(BLACK, _SWEPT) + fill(BLUE, "M12 20L22 0l14 20z")
        + line(GOLD, 2.4, "M22 9h.1M19 16h.1M28 15h.1") + glasses(INK) + FLAT),
    StockFace("cowboy", "man", 195,
        bust("#b5362e", TAN, fill(GOLD, "M16 42h16l-8 10z"), 19) + fill(CHESTNUT, _CROP)
        + fill("#8a5a34", "M14 19l2-12 8 3 8-3 2 12z") + line("#a9744a", 3.4, "M5 16q19 9 38 0"),
        smile=SMIRK),
    StockFace("redhead", "man", 215,
        line(GINGER, 9, "M14 20l3-5 7-2 7 2 3 5") + bust(GOLD, PALE, _stripes(GREEN), 16)
        + line(GINGER, 6, "M16 19l4-1.5h8l4 1.5") + FRECKLES, smile=GRIN),
    StockFace("conjurer", "man", 345,
        bust(INK, BROWN, fill(WHITE, "M18 42h12l-6 14z") + fill(RED, "M19 42l10 5v-5l-10 5z"), 18)
        + fill(INK, "M14.5 3h19l-1 16h-17z") + line(RED, 2.6, "M17 16h14")
        + line(INK, 2.6, "M9.5 20h29"), smile=SMILE),
    StockFace("viking", "man", 170,
        fill(WHITE, "M14 19Q3 17 5 5q3 7 11 8zM34 19q11-2 9-14-3 7-11 8z") + fill(BLOND, _BOB)
        + bust("#7a5233", FAIR, _scarf("#d8cdb8"), 21, False) + _dome("#9aa4ae")
        + line("#6d7780", 2.6, "M12.5 20.5h23M24 10v10") + FLAT),
    StockFace("scout", "man", 10,
        bust("#8c8a4e", BROWN, fill(RED, "M17 41h14l-6 6 3 7-4-3-4 3 3-7z"), 17)
        + fill(BLACK, _CROP) + fill("#6f7a45", "M10 22l5-12h18l5 12z")
        + line("#4a5230", 1.6, "M13 17.5h22"), smile=SMILE),
    StockFace("astronaut", "anyone", 250,
        bust(WHITE, TAN, line(RED, 3, "M12 50h4") + line(BLUE, 3, "M31 50h5"), 20, False)
        + ring(WHITE, 4, 24, 26.5, 15, "#27406b") + head(TAN) + fill(CHESTNUT, _CROP), smile=SMILE),
    StockFace("frog", "anyone", 15,
        bust("#5fb544", FAIR, half=17, ears=False) + disc("#5fb544", 24, 27, 14.5) + head(FAIR)
        + fill("#5fb544", "M12 23q2-9 12-9t12 9q-12-4-24 0z")
        + ring("#5fb544", 2, 16, 12, 4.5, "#fff") + ring("#5fb544", 2, 32, 12, 4.5, "#fff")
        + line(INK, 3, "M16 12h.1M32 12h.1") + CHEEKS, smile=SMILE),
    StockFace("pirate", "anyone", 180,
        fill(CHESTNUT, _BOB) + bust(RED, TAN, _collar(WHITE), 18, False)
        + fill(INK, "M5 21q6-3 9-11 10-6 20 0 3 8 9 11z") + disc(WHITE, 24, 13, 2.6)
        + line(WHITE, 1.2, "M20 18.5l8-2M20 16.5l8 2"), smile=SMIRK),
    StockFace("bunny", "anyone", 100,
        line(WHITE, 6.5, "M18 16L15 4M30 16l3-12") + line(PINK, 2.6, "M17.5 13l-2-8M30.5 13l2-8")
        + bust(PLUM, DARK, half=16) + fill(BLACK, _CROP)
        + line(WHITE, 2.6, "M14.5 20q9.5-8 19 0"), smile=GRIN),
)  # fmt: skip
