"""This module times a piece of work. It imports nothing of the tests, which would add to a measured game's memory."""

from collections.abc import Callable
from time import perf_counter


def milliseconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000
