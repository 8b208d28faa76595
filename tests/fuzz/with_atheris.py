"""Coverage-guided fuzzing: `python -m tests.fuzz.with_atheris TARGET -max_total_time=60`."""

import sys

import atheris

with atheris.instrument_imports(include=["holdout"]):
    from tests.fuzz.targets import TARGETS

target = TARGETS[sys.argv.pop(1)]
atheris.Setup(sys.argv, lambda data: target(data or b"\0"))
atheris.Fuzz()
