"""What faces are drawn from: busts on a 48 by 56 grid, with no eyes, which are a layer apart."""

from typing import Literal, NamedTuple

from holdout_web.ui.shapes import fill, line, ring

FaceLook = Literal["woman", "man", "anyone"]
INK, GOLD, RED, WHITE = "#2b2326", "#f2c14e", "#cf3b2e", "#f7f4ec"
PALE, FAIR, TAN, BROWN, DARK = "#fbdcc4", "#f3c9a5", "#e2a87c", "#c4875a", "#a06a45"


class StockFace(NamedTuple):
    name: str
    look: FaceLook
    hue: int
    """Of the disc behind it."""
    shapes: str
    smile: str = ""
    """A mouth that is a layer apart, because trouble wipes it off."""


def bust(coat: str, skin: str, clothes: str = "", half: int = 18, ears: bool = True) -> str:
    return (
        fill(coat, f"M{24 - half} 56q0-15 {half}-15t{half} 15z")
        + fill(skin, "M20 36h8v6q-4 4-8 0z")
        + fill("#0002", "M20 36h8v4q-4 2-8 0z")
        + clothes
        + line(skin, 4.4, "M13.3 28v1.5M34.7 28v1.5") * ears
        + head(skin)
    )


def head(skin: str) -> str:
    nose = line("#7a3b2255", 1.1, "M24 28.5l-1 2.6h1.8")
    return f'<ellipse fill="{skin}" cx="24" cy="28" rx="10.5" ry="11.5"/>{nose}'


def glasses(colour: str, radius: float = 3.6) -> str:
    return "".join(ring(colour, 1.1, x, 27, radius, "#fff7") for x in (19.5, 28.5))


def lips(colour: str = "#c2233d") -> str:
    return fill(colour, "M20.5 34.5q2-2 3.5-.8 1.5-1.2 3.5.8-3.5 3.5-7 0z")


def mouth(path: str) -> str:
    return line("#8a3a30", 1.2, path)


SMILE, SMIRK, FLAT = map(mouth, ("M21 34q3 2.4 6 0", "M21.5 35q3.5.6 6-1.6", "M21.5 35h5"))
GRIN = fill("#fff", "M20 33.5h8q-1 3.5-4 3.5t-4-3.5z")
FROWN = mouth("M21 35.5q3-2.4 6 0")
CHEEKS = line("#e8604a55", 4, "M17 31.5h.1M31 31.5h.1")
FRECKLES = line("#b8622f", 1, "M16.5 31h.1M18.5 32h.1M31.5 31h.1M29.5 32h.1")
STUBBLE = fill("#0002", "M13.8 30q10.2 4 20.4 0-2 9.5-10.2 9.5T13.8 30z")
