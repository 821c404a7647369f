"""What tests share. A test module never imports another."""

import time
from pathlib import Path

TESTS = Path(__file__).parents[1]
ROOT = TESTS.parent
VECTORS = TESTS / "vectors"
PATIENCE = 90  # seconds; only a failing test waits this long


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "still waiting"
        time.sleep(0.01)
    return found
