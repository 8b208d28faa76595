"""A file's bytes as text."""

import math
import re
from collections.abc import Sequence

from holdout.engine.errors import Refusal

UNICODE = ("utf_8", "utf_16")
"""For a file that the app wrote. UTF-16 is known by its BOM, so there is nothing to guess."""
ANY_EDITOR = (*UNICODE, "utf_16_le", "utf_16_be", "cp1251", "cp1252", "cp866", "ascii")
"""With ASCII among them, the library settles on a clean UTF-8 reading without trying the rest."""

_FENCE = re.compile(r"^```.*\n", re.MULTILINE)


def file_text(data: str | bytes, limit: int, encodings: Sequence[str] = ANY_EDITOR) -> str:
    """Without a BOM, and without the Markdown fences of text that was copied from a chat."""
    if len(data) > limit:
        raise Refusal("too_large", limit_kb=limit // 1000)
    text = (data if isinstance(data, str) else _decode(data, encodings)).removeprefix("\ufeff")
    fenced = _FENCE.split(f"{text}\n")[1::2] if "```" in text else []
    return "\n".join(fenced) or text


def _decode(data: bytes, encodings: Sequence[str]) -> str:
    from charset_normalizer import from_bytes  # Only when a file is opened: a start does without.

    # The library takes an odd name for noise, so no reading is ruled out for its noise.
    readings = from_bytes(data, cp_isolation=list(encodings), chunk_size=4096, threshold=math.inf)
    return str(readings.best() or "")
