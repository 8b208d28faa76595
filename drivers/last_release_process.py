"""The far end of `ReleasedPhone`. Here `drivers` and the app are the last release's."""

import json
import sys
from typing import Any

from drivers.handset import Handset  # pyright: ignore[reportMissingImports]


def serve(phone: Any) -> None:
    """A line of JSON in, a line out."""
    for line in sys.stdin:
        phone.now, phone.fields, method, arguments, named = json.loads(line)
        phone.effects = []
        getattr(phone, method)(*arguments, **named)
        shown = ("html", "habits", "fields", "wakes_at", "storage", "effects")
        reply = {name: getattr(phone, name) for name in shown}
        window = phone.window
        panels = [panel.name for panel in window.panels]
        reply["window"] = {"panels": panels, "top_panel": window.top_panel, "page": window.page}
        reply["story"] = phone.record.story(None) if phone.table else []
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    serve(Handset(sys.argv[1]))
