"""A group's own pack that strains the layout: the longest texts, six effects, and odd sums."""

from holdout.anarchy.cards import own_pack
from holdout.games import GAMES

_WORDS = {
    "en": "Wonderful marmalade manufactory windmill",
    "ru": "Широкомасштабная шоколадная мышеловка Юж",
}
_PERKS = ["forage 33", "sickly 7", "mend 90", "peek 2", "glutton 2", "sturdy -3"]
_HAPPENINGS = [
    "theft thieves 40",
    "spoil water 2",
    "illness cold 20",
    "rumours 2",
    "alms 33",
    "tax 7",
]
_NEEDS = ["crave bottle 2", "protect", "reach trades 40", "fortress 3", "never wins", "company 3"]


def wordy_pack():
    pack = own_pack()
    effects = {"events": _HAPPENINGS, "needs": _NEEDS}
    for name, rows in pack.items():
        for row in rows if isinstance(rows, list) else ():
            for key in ("name_en_phrase", "name_ru_acc", "name_ru_gen"):
                row.pop(key, None)
            for language, words in _WORDS.items():
                row |= {f"name_{language}": words, f"text_{language}": (f"{words} " * 6)[:240]}
            if "effects" in row:
                row["effects"] = effects.get(name, _PERKS)
            if "price" in row:
                row["price"] = 9997 if name == "money" else 7 * row["price"] + 1
    pack["comforts"] += [pack["comforts"][-1] | {"id": f"more_{n}"} for n in range(40)]
    pack["productions"] += [pack["productions"][0] | {"id": "another"}]
    return GAMES["anarchy"].read_pack(pack)
