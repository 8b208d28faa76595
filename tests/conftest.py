import random
import secrets

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def seeded_secrets(request, monkeypatch):
    """Seeds, ids and keys that the app draws are the same on every run of a test."""
    rng = random.Random(request.node.name)
    monkeypatch.setattr(secrets, "token_hex", lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr(secrets, "choice", rng.choice)
