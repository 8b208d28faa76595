"""How the tables of actions and pages join a name to a function and to its feature's state."""

from collections.abc import Callable
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

S = TypeVar("S")
P = ParamSpec("P")
R = TypeVar("R")

Function = Callable[Concatenate[S, ...], R]


def serves(
    declared: Callable[Concatenate[Any, P], R], function: Callable[Concatenate[S, P], R]
) -> tuple[str, Function[S, R]]:
    """The function behind a request or a panel. pyright holds it to what was declared."""
    return declared.__name__, function


def given(
    state: S, /, *functions: Function[S, R] | tuple[str, Function[S, R]], **named: Function[S, R]
) -> dict[str, Callable[..., R]]:
    """These functions by name, each with the state that it works on and no other."""
    pairs = (each if isinstance(each, tuple) else (each.__name__, each) for each in functions)
    return {name: partial(function, state) for name, function in (*pairs, *named.items())}
