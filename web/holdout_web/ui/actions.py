"""What a control sends to Python. It names a function, so pyright checks its arguments."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, Protocol, Unpack

from holdout.engine.files.json_text import write_json
from holdout_web.ui.html import Attribute, Node
from holdout_web.ui.uploads import Upload

P = ParamSpec("P")

Action = Callable[Concatenate[Any, P], None]
"""A function of a feature's state, or one of the `Requests`. Its name is what is sent."""
Panel = Callable[Concatenate[Any, P], Node]
"""A method of `Panels`, or of a feature's own list of them."""


class TakesFile(Protocol):
    """The action of a button that picks a file."""

    __name__: str

    def __call__(self, state: Any, /, **file: Unpack[Upload]) -> None: ...


def do(action: Action[P], /, *unnamed: P.args, **details: P.kwargs) -> dict[str, Attribute]:
    """Attributes that make a tap on an element, or a form's submission, run this action.

    For example, `kit.button("Pause", do(pause, paused=True))`.
    """
    assert not unnamed, "details travel by name"
    return {"data-do": write_json({"do": action.__name__, **details})}
