"""Loops that end in a failure rather than never."""

from collections.abc import Callable, Iterator


def until(done: Callable[[], object], limit: int) -> Iterator[int]:
    """`for _ in until(done, 50):` is `while not done():`, but fails after 50 rounds."""
    for number in range(limit):
        if done():
            return
        yield number
    if not done():
        raise AssertionError(f"still not done after {limit} rounds")
