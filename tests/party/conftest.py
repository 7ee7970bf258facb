import random
from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """The same ids and the same shared rolls in every run."""
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    random.seed(1)
