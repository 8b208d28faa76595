"""Where each rule comes from.

The club's own marks are kept as it writes them: OF, with the number that it cites, C, HR, IHR and
"?". Beside them, P is the printed rules, FAQ the club's FAQ, and D our decision.
"""

from holdout_web.i18n.wording import Texts

CHAPTERS = {
    "start": {
        "01": "OF 1, 2.11; C; FAQ; D",
        "02": "OF 1",
        "03": "P; OF 1; C; FAQ",
        "04": "OF 1; C",
        "05": "IHR; C; D",
        "06": "P; FAQ",
        "07": "P; OF 1, 2.2; OF*; C; FAQ",
    },
    "hands": {
        "10": "FAQ; D",
        "11": "OF 1, 2.5, 2.10, 2.16, 2.18; FAQ; D",
        "12": "OF 2.14; D",
        "13": "OF 1, 2.14; C; FAQ; D",
        "14": "OF 1; D",
        "15": "P; FAQ; D",
    },
    "actions": {
        "20": "OF 1, 2.6; C; FAQ",
        "21": "P; OF 1; FAQ",
        "22": "P; FAQ; D",
        "23": "OF 2.7; FAQ; D",
        "24": "OF 1; FAQ; D",
        "25": "OF 1, 2.14; C; FAQ",
        "26": "P; OF 1; FAQ; D",
        "27": "OF 1; C; D",
        "28": "OF 2.14; FAQ",
        "29": "OF 1, 2.8, 2.14; FAQ; D",
    },
    "fights": {
        "30": "P; D",
        "31": "P; OF 2.13; FAQ",
        "32": "D",
        "33": "P",
        "34": "OF 1",
        "35": "OF 2.9; C",
        "36": "HR",
        "37": "HR; C; FAQ; D",
    },
    "navigation": {
        "40": "OF 1, 2.14; FAQ; D",
        "41": "OF 2.3; FAQ; D",
        "42": "OF 1",
        "43": "OF 1, 2.14",
        "44": "P; OF 2.1",
    },
    "overboard": {
        "50": "P; OF 1, 2.7; FAQ",
        "51": "OF 1, 2.7; C; FAQ",
        "52": "OF 1, 2.14, 2.17; D",
        "53": "P; OF 1; FAQ; D",
        "54": "?; D",
        "55": "FAQ",
        "56": "?; D",
    },
    "thirst": {
        "60": "C; FAQ",
        "61": "OF 1; C; FAQ; D",
        "62": "P; OF 2.2; C",
        "63": "OF 2.12, 2.15; FAQ; D",
    },
    "courage": {
        "65": "P; OF 2.12, 2.15; FAQ; D",
        "66": "OF 2.12, 2.13, 2.15; FAQ",
        "67": "OF 2.12, 2.15; FAQ; D",
        "68": "OF 2.12; C",
    },
    "weather": {"70": "P", "71": "OF 2.12; C; D", "72": "IHR"},
    "end": {
        "80": "P; D",
        "81": "P; OF 1; C",
        "82": "P; OF 1, 2.14; C",
        "83": "P; OF 1; C",
        "84": "IHR; C; D",
        "85": "D",
    },
}


def sources(t: Texts, marks: str) -> str:
    """Each in the reader's words, with the club's mark."""
    kinds = ((mark.split()[0].rstrip("*").replace("?", "u"), mark) for mark in marks.split("; "))
    return " · ".join(t(f"lifeboat-source-{kind.lower()}", mark=mark) for kind, mark in kinds)


def club_marks(marks: str) -> str:
    return " · ".join(mark for mark in marks.split("; ") if mark not in ("P", "D"))
