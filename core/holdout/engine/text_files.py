"""A file's bytes as text."""

import math
import re

from holdout.engine.errors import Refusal

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1252"]
_FENCE = re.compile(r"^```.*\n", re.MULTILINE)


def file_text(data: str | bytes, limit: int) -> str:
    """Without a BOM, and without the Markdown fences of text that was copied from a chat."""
    if len(data) > limit:
        raise Refusal("too_large", limit_kb=limit // 1000)
    text = (data if isinstance(data, str) else _decode(data)).removeprefix("\ufeff")
    fenced = _FENCE.split(f"{text}\n")[1::2] if "```" in text else []
    return "\n".join(fenced) or text


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Only when a file is opened: a start does without.

    # The library takes an odd name for noise. No reading is ruled out for that, and UTF-8 wins.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, chunk_size=4096, threshold=math.inf)
    plain = (each for each in readings if each.encoding == "utf_8" and b"\0" not in data)
    return str(next(plain, readings.best()) or "")
