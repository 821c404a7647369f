import time
from contextlib import closing

import pytest

from diedie.campaign.adviser import Advice, Adviser
from diedie.campaign.desk import Closeup, Desk, Survey, Wishes
from diedie.tower.dice import Colour
from diedie.tower.forecast import forecast
from diedie.tower.forecast.narrowing import Reading
from diedie.tower.players.hint import Hint
from diedie.tower.rules import Position
from diedie.tower.structure import Structure
from diedie.ui.faces import Mark
from tests.support import HOOK, PILLAR, level, start

HOOKED = Position(Structure.at_start(level(PILLAR, HOOK)), Colour.GREEN, None)
CROSS = Position(Structure.at_start(start("cross")), Colour.BLUE, None)


def wait_for(adviser, position, wishes, is_enough):
    deadline = time.monotonic() + 60
    while not is_enough(advice := adviser.advice(position, wishes)):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return advice


def test_the_pointed_cell_comes_first_and_the_rest_follows():
    desk = Desk(HOOKED)
    desk.wishes = Wishes((2, 4, 0), all_cells=True, hint=True)
    reports = list(iter(desk.step, None))
    assert [type(report) for report in reports[:4]] == [Closeup, Hint, Survey, Closeup]
    assert reports[0].cell == reports[3].cell == (2, 4, 0)
    advice = Advice()
    for report in reports:
        advice.take(report)
    assert sorted(advice.readings) == HOOKED.structure.legal_cells(Colour.GREEN)
    assert all(reading.settled for reading in advice.readings.values())


def test_nothing_is_worked_out_unasked():
    assert Desk(HOOKED).step() is None


def test_a_new_position_drops_stale_work():
    with closing(Adviser()) as adviser:
        wait_for(adviser, HOOKED, Wishes((2, 4, 0), all_cells=True), lambda advice: advice.readings)
        advice = wait_for(adviser, CROSS, Wishes(all_cells=True), lambda advice: advice.has_all_cells)
    assert advice.readings == {odds.cell: Reading.of(odds) for odds in forecast(CROSS.structure, Colour.BLUE)}


def test_an_adviser_that_dies_is_replaced():
    with closing(Adviser()) as adviser:
        adviser._process.kill()
        advice = wait_for(adviser, CROSS, Wishes(hint=True), lambda advice: advice.hint)
    assert CROSS.structure.is_legal(advice.hint.move.cell, Colour.BLUE)


@pytest.mark.parametrize(
    ("reading", "is_braced", "mark"),
    [
        (Reading(0, 0, 0, True), False, Mark.SAFE),
        (Reading(0, 1e-6, 0, True), False, Mark.SLIGHT),
        (Reading(0.04, 0.04, 0, False), False, Mark.RISKY),
        (Reading(1, 0, 0, False), False, Mark.GRAVE),
        (Reading(1, 0, 0, False), True, Mark.UNKNOWN),
        (Reading(1, 0, 0, True), True, Mark.GRAVE),
    ],
)
def test_marks_band_the_chance_to_lose(reading, is_braced, mark):
    assert Mark.of(reading, is_braced) is mark
