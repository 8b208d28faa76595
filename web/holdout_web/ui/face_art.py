"""The drawings of `faces.py`: the townsfolk, and the eyes and wounds that lie over any face."""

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
    STUBBLE,
    TAN,
    WHITE,
    StockFace,
    bust,
    glasses,
    head,
    lips,
    mouth,
)
from holdout_web.ui.shapes import disc, fill, line, ring
from holdout_web.ui.young_face_art import YOUNG

TOWNSFOLK = (
    StockFace("granny", "woman", 95,
        bust("#6b5a7d", FAIR, ears=False)
        + fill(RED, "M24 9Q9 13 10 29q1 10 14 14 13-4 14-14Q39 13 24 9z")
        + fill(RED, "M24 41l-9 9 7-1 2-4 2 4 7 1z")
        + head(FAIR) + fill("#dcdcdc", "M14 25q1-8 10-8t10 8q-7-1-10-5-3 4-10 5z")
        + fill(RED, "M12 24q2-11 12-11t12 11q-5-6-12-6t-12 6z")
        + line("#fff", 1.9, "M24 13h.1M18 15.5h.1M30 15.5h.1M13.5 20h.1M34.5 20h.1")
        + line("#fff", 1.9, "M12 32h.1M36 32h.1")
        + CHEEKS,
        smile=SMILE),
    StockFace("punk", "woman", 185,
        fill("#f0459a", "M17 20l-5-11 7 3-1-10 6 7 4-8 2 9 7-4-5 14z")
        + bust("#26242b", PALE, line("#26242b", 2.6, "M20 41.5h8")
            + line("#ddd", 1.6, "M11 48h.1M15 45h.1M33 45h.1M37 48h.1M24 42h.1"), 16)
        + fill("#0002", "M14 24q1-7 10-7.5t10 7.5q-10-4-20 0z")
        + fill("#f0459a", "M19 14h11q0 8-9 11 2-3 1-5l-4 3z")
        + ring("#99a", 0.9, 12.5, 32, 1.6) + ring("#99a", 0.9, 35.5, 32, 1.6) + lips("#4a2350")),
    StockFace("shopkeeper", "woman", 205,
        disc("#f0d060", 24, 12, 9) + fill("#f0d060", "M11 29q-2-15 13-15t13 15z")
        + bust("#3f7fc4", FAIR, fill(WHITE, "M15 56V43l3-1v6h12v-6l3 1v13z"), 21)
        + fill("#f0d060", "M13 26q0-11 11-11t11 11q-4-7-11-6-7-1-11 6z")
        + fill("#fff", "M14 16l1-6 4 2 5-5 5 5 4-2 1 6q-10-3-20 0z")
        + line("#58a8e0", 2, "M17.5 25h3.5M27 25h3.5") + line(GOLD, 3, "M13 33h.1M35 33h.1")
        + CHEEKS + lips() + disc(INK, 29.5, 33, 0.6)),
    StockFace("nurse", "woman", 165,
        fill("#33241d", "M11 38q-3-24 13-24t13 24z")
        + bust("#eef3f4", BROWN, fill("#3b9c95", "M18 42l6 3 6-3-6 12z"), 16, False)
        + fill("#33241d", "M13 27q0-12 11-12t11 12q-3-3-4-7-8 5-18 7z")
        + fill("#fff", "M13 9q11-4 22 0l-2 9q-9-2-18 0z") + line(RED, 1.9, "M24 10v5M21.5 12.5h5")
        + lips("#93303a")),
    StockFace("pigtails", "woman", 45,
        line("#c9571f", 5, "M13 23Q5 27 7 39M35 23q8 4 6 16")
        + bust("#5a3b2e", PALE, fill("#fff", "M24 44l-6 5-4-6 5-2zM24 44l6 5 4-6-5-2z"), 14)
        + fill("#c9571f", "M12.5 27q-1-13 11.5-13t11.5 13q-8-2-11.5-8-3.5 6-11.5 8z")
        + fill("#fff", "M12 20l-8-3 1 9zM12 20l-2-8 7 2zM36 20l8-3-1 9zM36 20l2-8-7 2z")
        + FRECKLES,
        smile=GRIN),
    StockFace("curlers", "woman", 25,
        fill("#7b4a32", "M11 30q-3-18 13-18t13 18z")
        + bust("#e77fa8", TAN, line("#fbd0e0", 3.5, "M17 43l9 12M31 43l-6 8"), 19)
        + fill("#7b4a32", "M13 25q1-10 11-10t11 10q-11-8-22 0z")
        + line("#4fb6c9", 5, "M11 22l2-4M22 11.5h4M37 22l-2-4")
        + line(GOLD, 5, "M15 14l2.5-1.5M33 14l-2.5-1.5")
        + line(INK, 0.9, "M17.5 23.5q2-1.5 4 0M26.5 23q2-2.5 4-.5") + lips()),
    StockFace("curls", "woman", 50,
        line("#241b1e", 13, "M12 27L11 19l6-7 7-2 7 2 6 7-1 8")
        + bust("#2f9a6b", DARK, line(GOLD, 1.4, "M18 43q6 7 12 0"), 16)
        + fill("#241b1e", "M13 23q2-8 11-8t11 8z")
        + line("#f08a24", 3.4, "M13.5 22q10.5-9 21 0")
        + ring(GOLD, 1.2, 12.5, 34, 3) + ring(GOLD, 1.2, 35.5, 34, 3),
        smile=GRIN),
    StockFace("librarian", "woman", 265,
        disc("#3a3340", 24, 11, 5.5) + line(GOLD, 1.4, "M15 6l18 7")
        + bust("#a8772f", PALE, line("#2e6b62", 5, "M20 42.5h8") + disc(RED, 32, 49, 1.8), 15)
        + fill("#3a3340", "M12.5 28q-2-14 11.5-14t11.5 14q-2-6-6-8-9 1-17 8z")
        + '<path fill="#fff7" stroke="#b3262e" stroke-width="1.2" d="M14 24l9 1.5q0 5-4'
        ' 5t-5-6.5zM34 24l-9 1.5q0 5 4 5t5-6.5z"/>' + FLAT),
    StockFace("pilot", "woman", 200,
        fill("#b8402a", "M12 20q-6 12-3 22l7-2h16l7 2q3-10-3-22z")
        + bust("#7a5233", FAIR, line(WHITE, 4.5, "M17 42q7 4 14 0M30 44l3 9"), 17, False)
        + fill("#6a4428", "M11.5 33Q8 11 24 11t12.5 22l-3-1-1-10h-17l-1 10z")
        + line("#33241d", 2.4, "M12.5 19h23")
        + ring("#c8951c", 1.5, 19, 17.5, 3.8, "#a9e0ee")
        + ring("#c8951c", 1.5, 29, 17.5, 3.8, "#a9e0ee")
        + FRECKLES + lips("#c8503c")),
    StockFace("grandad", "man", 200,
        bust("#56643f", FAIR, line("#0003", 1, "M12 47v9M17 45v11M31 45v11M36 47v9"), 19)
        + fill("#ecebe4", "M13.5 28q3 4 6 3.5 4.5-2 9 0 3 .5 6-3.5 2 16-10.5 21-12.5-5-10.5-21z")
        + fill("#6b4d36", "M11 20q0-12 13-12t13 12z")
        + line("#9b7b5b", 6, "M11.5 20l-1 12M36 19l7-5") + line("#b0906e", 7, "M16 17h16")
        + line("#ecebe4", 1.8, "M17 24h4M27 24h4") + disc("#e08a72", 24, 30, 2.2)
        + mouth("M22 35.5h4")),
    StockFace("lad", "man", 110,
        bust("#2450a8", PALE,
            line("#fff", 1, "M24 45v11M16 43l-8 7M17 45l-9 7M32 43l8 7M31 45l9 7"), 17)
        + line(PALE, 5.5, "M12.5 28h.1M35.5 28h.1") + STUBBLE
        + fill("#4d4d55", "M11.5 20q-1-9 12.5-9t12.5 9z")
        + fill("#303036", "M12 19h24q-1 4-12 4t-12-4z"),
        smile=GRIN + fill(GOLD, "M24.5 33.5h2v2.4h-2z") + line("#8a6a3a", 0.9, "M28 34.5l6 2")),
    StockFace("biker", "man", 20,
        bust("#26242b", TAN, fill("#8a8f96", "M18 43h12l-2 13h-8z"), 23)
        + fill("#4a2f20", "M13.5 27q2 5 6 5 4.5-2 9 0 4 0 6-5 2 14-6 17l-4.5 6-4.5-6q-8-3-6-17z")
        + fill(RED, "M12.5 23q0-11 11.5-11t11.5 11q-11.5-4-23 0zM35 19l8-3-2 5 3 5-9-3z")
        + line("#fff", 1.3, "M19 16h.1M24 18h.1M29 16h.1")
        + line(INK, 1.4, "M17 23.5l5 1M31 23.5l-5 1")
        + line(TAN, 1.5, "M21.5 35.5h5") + ring(GOLD, 1.1, 12, 32.5, 2)),
    StockFace("builder", "man", 215,
        bust("#f07a22", BROWN, fill("#44546a", "M19 43l5 2 5-2v13H19z")
        + line("#f4f4d8", 2.4, "M14 45v11M34 45v11"), 21)
        + STUBBLE + fill("#f5c928", "M12 20q0-12 12-12t12 12z")
        + line("#d9a514", 3, "M10 20.5h28M24 9v7")
        + fill(INK, "M16.5 36q1-5 7.5-4 6.5-1 7.5 4-4-2.5-7.5-1.8-3.5-.7-7.5 1.8z")),
    StockFace("professor", "man", 280,
        fill("#e4e6ea",
            "M16 33l-10-1 4-4-8-4 7-2-5-8 8 2-1-8 9 8h8l9-8-1 8 8-2-5 8 7 2-8 4 4 4-10 1z")
        + bust("#eef3f4", FAIR, fill("#5b7fa6", "M19 43h10l-5 13z")
        + fill(RED, "M19 42l10 5v-5l-10 5z"), 16)
        + glasses("#4a3b36", 3.9) + line("#7a3b2255", 0.8, "M20 19.5h8M21 21.5h6")
        + fill("#7c2f2a", "M20.5 34h7q-1 3.5-3.5 3.5t-3.5-3.5z")
        + line("#cfd2d8", 2.2, "M20 33h8")),
    StockFace("constable", "man", 40,
        bust("#5d7391", FAIR, fill("#cfe0f0", "M18 42l6 3 6-3-6 12z") + line(INK, 2, "M24 46v7")
            + line(GOLD, 2.6, "M8 48l6-3.5M40 48l-6-3.5"), 21)
        + fill("#46597a", "M7 13Q24 1 41 13l-6 6H13z") + fill(RED, "M13 15.5h22v4H13z")
        + fill(INK, "M13 19h22q-3 4.5-11 4.5T13 19z") + disc(GOLD, 24, 13.5, 2.4)
        + CHEEKS + line("#b07a35", 2.6, "M19.5 33.5q4.5-1.5 9 0") + mouth("M22.5 36.5h3")),
    StockFace("cook", "man", 5,
        bust(WHITE, TAN, fill(RED, "M17 41h14l-6 6 3 5-4-2-4 2 3-5z"), 22)
        + line("#fff", 10, "M15 10l5-3h8l5 3") + fill("#fff", "M14.5 10h19v10h-19z")
        + line("#cfd2d8", 0.9, "M15 16.5h18M20 9v4M28 9v4") + CHEEKS
        + line(INK, 1.8, "M15.5 30.5q2 4.5 8.5 2 6.5 2.5 8.5-2") + mouth("M22 36q2 1.2 4 0")),
    StockFace("barista", "man", 150,
        bust("#b5362e", PALE, line("#0005", 2, "M12 46v10M18 44v12M30 44v12M36 46v10M9 51h30"), 17)
        + fill("#c9672a", "M13.5 25q2 8 6 7 4.5-1.5 9 0 4 1 6-7 3 20-10.5 20T13.5 25z")
        + fill("#e0a92c", "M13 19q0-12 11-12t11 12z") + line("#c48c18", 4.5, "M14 19q10-2.5 20 0")
        + '<path fill="#fff6" stroke="#2b2326" stroke-width="1.2" d="M15.5 24.5h7.5v5.5h-7.5zM25'
        ' 24.5h7.5v5.5H25z"/>' + line(PALE, 1.4, "M21.5 35q2.5 1.5 5 0")),
    StockFace("clerk", "man", 175,
        bust("#55505c", DARK, fill("#fff", "M17 42l7 3 7-3-7 14z")
        + fill(RED, "M22.5 45h3l1 8-2.5 3-2.5-3z"), 20)
        + line("#c9c9cf", 3, "M14 26l1-4M34 26l-1-4") + line("#fff6", 1.6, "M20 19.5q3-1.5 6-.8")
        + line(INK, 1.3, "M17 24l4.5-1M31 24l-4.5-1") + line("#c9c9cf", 1.8, "M20.5 33h7")
        + line("#5c241e", 1.2, "M22 36h4")),
    StockFace("gas-mask", "anyone", 55,
        bust("#6f7a45", "#8fa39a", line("#4a5230", 3, "M13 45l20 11"), 18, False)
        + fill("#8fa39a", "M12.5 28q-1-15 11.5-15t11.5 15q-1 10-11.5 13-10.5-3-11.5-13z")
        + line("#fff5", 1.5, "M18 17.5q3-2 6-2")
        + ring("#39443f", 1.5, 19, 27, 4.1, "#dff2ee")
        + ring("#39443f", 1.5, 29, 27, 4.1, "#dff2ee")
        + ring("#39443f", 1.5, 24, 38, 5, "#67756e")
        + line("#39443f", 1, "M21.5 36.5h5M21.5 39.5h5")),
    StockFace("saucepan", "anyone", 190,
        bust("#3f8f8a", FAIR, line(WHITE, 1.8, "M13 48h22M9.5 53h29"), 16)
        + fill("#5a3b28", "M13 20h22l1 7-4-4-3 1-3-2-4 2-3-1-6 4z")
        + fill(RED, "M13 20l1-11q10-2 20 0l1 11z") + line(INK, 2.8, "M36 18l9-4")
        + line(WHITE, 1.8, "M11.5 20.5h25") + line("#fff", 2.8, "M18 12.5h.1M24 16h.1M30 12.5h.1"),
        smile=SMIRK),
    StockFace("hood", "anyone", 75,
        bust("#6a4fa3", BROWN, ears=False)
        + fill("#6a4fa3", "M24 8Q9 12 9 30q1 11 15 15 14-4 15-15Q39 12 24 8z")
        + disc("#34255a", 24, 28, 12.5) + head(BROWN)
        + fill("#36c2b4", "M13 26q0-11 11-11t11 10q-4-1-6-5-5 5-16 6z")
        + line(WHITE, 1.1, "M20 44v8M28 44v6"),
        smile=SMIRK),
    StockFace("tinfoil", "anyone", 235,
        fill("#a9793f", "M13 19l-4 12 4-1-2 7 7-3h12l7 3-2-7 4 1-4-12z")
        + bust("#7a9a3a", PALE,
            line("#e8d9a0", 1.5, "M10 51l4-3 4 3 3-3 3 3 3-3 3 3 4-3 4 3"), 16, False)
        + fill("#c3cbd4", "M11 22l4-8 6-4 6-9 2 10 5 4 3 7q-13-4-26 0z")
        + fill("#f4f8fb", "M15 14l6-4 1 8zM27 1l-2 12 4-2zM29 19l5-4 3 7z")
        + line("#8d7aa0", 0.9, "M17.5 30q2 1 4 0M26.5 30q2 1 4 0")
        + mouth("M20.5 35l2-1 2 1.2 2.5-1.2")),
    StockFace("cone", "anyone", 210,
        bust("#39404d", TAN, line(GOLD, 4.5, "M17.5 42.5q6.5 3 13 0M19 45v8"), 17)
        + fill("#241b1e", "M13 19h22l1 9-4-5H16l-4 5z")
        + fill("#f26a1b", "M15 19l7-18h4l7 18z") + fill("#fff", "M19.3 8h9.4l1.9 5H17.4z")
        + line("#d4540e", 3, "M11 20h26"),
        smile=GRIN),
    StockFace("bear", "anyone", 130,
        ring("#8a5a34", 3, 13, 14, 4, "#e8b98a") + ring("#8a5a34", 3, 35, 14, 4, "#e8b98a")
        + bust("#8a5a34", PALE, disc("#e8b98a", 24, 57, 9), 19, False)
        + disc("#8a5a34", 24, 26.5, 15.5)
        + head(PALE) + fill("#8a5a34", "M12 24q2-10 12-10t12 10q-12-5-24 0z")
        + line("#e8b98a", 6, "M22.5 18h3") + line(INK, 2.2, "M23.5 17h1M17.5 15h.1M30.5 15h.1")
        + CHEEKS + FLAT),
)  # fmt: skip
FIGURES = (*TOWNSFOLK, *YOUNG)
"""A match stores a face by its place here: add at the end, and never reorder."""

_DOTS = line(INK, 2.7, "M19.5 27v.4M28.5 27v.4") + line("#fff", 0.8, "M20 26.5h.1M29 26.5h.1")
EYES = {
    "open": _DOTS,
    "shut": line(INK, 1.2, "M17.5 27q2 2 4 0M26.5 27q2 2 4 0"),
    "glad": line(INK, 1.4, "M17.5 28q2-3 4 0M26.5 28q2-3 4 0"),
    "angry": _DOTS + line(INK, 1.6, "M16.5 23.5l5.5 2.3M31.5 23.5L26 25.8"),
    "scared": "".join(
        ring(INK, 0.6, x, 27, 2.8, "#fff") + disc(INK, x, 27, 1) for x in (19.5, 28.5)
    )
    + fill("#6cc7f0", "M34 20q4 6 0 6t0-6z"),
    "dead": line(INK, 1.3, "M18 25.5l3 3m0-3l-3 3M27 25.5l3 3m0-3l-3 3"),
}
WOUNDS = {
    1: disc("#6b359155", 19.5, 27.3, 3.8)
    + line("#fff", 2.8, "M28 30.5l5 4M33 30.5l-5 4")
    + disc(RED, 30.5, 32.5, 1),
    2: disc("#6b359177", 19.5, 27.3, 3.8)
    + line("#0004", 6, "M13.5 23.5l21-4")
    + line("#fff", 5, "M13.5 23.5l21-4")
    + disc(RED, 29, 20.5, 2.4)
    + line(RED, 1.6, "M32 23v8"),
}
FEVER = (
    '<ellipse fill="#5fbf3f77" cx="24" cy="30" rx="10.2" ry="9.5"/>'
    + line("#fff", 2.4, "M25 35l11 3")
    + line(RED, 1.1, "M27 35.5l5.5 1.5")
)
