"""Messages copied from a messenger, which puts a time and a sender before each."""

import re
from collections.abc import Iterable, Iterator

_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{2,4})?"
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"
_WHEN = rf"(?:{_DATE},? {_TIME}|{_TIME}(?:, {_DATE})?)"
_HEADINGS = (
    re.compile(rf"\u200e?(?:\[{_WHEN}\]|{_WHEN} -) (?P<sender>[^:]{{1,80}}):\s*"),
    re.compile(rf"(?P<sender>[^:]{{1,80}}), \[{_WHEN}\]\s*$"),
)
_YES = re.compile(r"я|тоже|и|буду|иду|играю|приду|да|за|в|деле|i|m|am|in|me|too|yes|count")


def without_chat_headings(lines: Iterable[str]) -> Iterator[str]:
    """What each message says, or its sender if all that it says is "me" or "+".

    >>> list(without_chat_headings(["[12:30] Olga: Ann, Boris", "Chen, [03.01.27 12:31]", "+"]))
    ['Ann, Boris', 'Chen']
    """
    sender = ""
    for line in lines:
        said = line
        if heading := next(filter(None, (each.match(line) for each in _HEADINGS)), None):
            sender, said = heading["sender"], line[heading.end() :]
        if said.strip() or not sender:
            yield sender if sender and _signs_up(said) else said
            sender = ""


def _signs_up(message: str) -> bool:
    words = re.findall(r"[^\W\d]+", message.lower())
    return all(map(_YES.fullmatch, words)) if words else bool(set(message) & set("+➕👍✋🙋✅"))
