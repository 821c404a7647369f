"""Holding the forecast to plain recursion, and to games that are played."""

from math import sqrt

import pytest

from diedie.tower.forecast import forecast, open_cells
from tests.support.plain import Plain


def within_chance(hits, games, chance):
    return abs(hits / games - chance) <= 3.5 * sqrt(abs(chance * (1 - chance)) / games) + 1e-9


def check_against_plain(structure, colour, seed):
    found, room, plain = forecast(structure, colour), open_cells(structure, colour), Plain(structure)
    assert [odds.cell for odds in found] == plain.legal_cells(colour)
    for odds in found[seed % 3 :: len(found) // 3 + 1]:
        slow = plain.forecast(odds.cell, colour)
        assert room[odds.cell] == pytest.approx(slow.pop("open_cells"), abs=1e-9)
        assert {key: getattr(odds, key) for key in slow} == pytest.approx(slow, abs=1e-9)
