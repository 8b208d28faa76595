"""A stand-in for `shell/crypto.js`. What it seals is noise, and only the right keys open that."""

import base64
import hashlib
from random import Random

from drivers.headless_phone import Json


class Ciphers:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.keys: dict[str, tuple[list[str], int]] = {}
        self.sealed: dict[str, tuple[str, str, str]] = {}

    def obey(self, order: Json) -> Json:
        return {
            "mint": self._mint,
            "whisper_keys": self._mint,
            "seal_whisper": self._seal_whisper,
            "open_whisper": self._open_whisper,
            "forge": self._forge,
            "seal": self._seal,
            "open": self._open,
        }[order["crypto"]](order)

    def _mint(self, order: Json) -> Json:
        key = self._rng.randbytes(8).hex()
        return {"key": key, "public": _public(key)}

    def _seal_whisper(self, order: Json) -> Json:
        return self._seal(order | {"key": _shared(order)})

    def _open_whisper(self, order: Json) -> Json:
        key, label, plain = self.sealed.get(order["item"], ("", "", ""))
        fits = (key, label) == (_shared(order), order["label"])
        return {"label": order["label"], "item": plain if fits else ""}

    def _forge(self, order: Json) -> Json:
        key = self._rng.randbytes(8).hex()
        shares = [self._rng.randbytes(8).hex() for _ in range(order["count"])]
        self.keys[key] = (shares, order["threshold"])
        return {"epoch": order["epoch"], "key": key, "shares": shares}

    def _seal(self, order: Json) -> Json:
        sealed = base64.b64encode(self._rng.randbytes(len(order["item"]) * 3 // 4 + 28)).decode()
        self.sealed[sealed] = (order["key"], order["label"], order["item"])
        return {"label": order["label"], "item": sealed}

    def _open(self, order: Json) -> Json:
        opened: list[str] = []
        for label, item in zip(order["labels"], order["items"], strict=True):
            key, sealed_as, plain = self.sealed[item]
            shares, needed = self.keys[key]
            if label != sealed_as or len(set(order["shares"]) & set(shares)) < needed:
                break
            opened.append(plain)
        return {"items": opened}


def _public(key: str) -> str:
    return base64.b64encode(b"\4" + hashlib.sha512(key.encode()).digest()).decode()


def _shared(order: Json) -> str:
    return " ".join(sorted((_public(order["key"]), order["public"])))
