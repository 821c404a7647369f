import time
from contextlib import closing
from dataclasses import replace
from threading import Event, Lock, current_thread, main_thread

from diedie.session.advice_scheduler import AdviceRequest, AdviceScheduler, CellReport, CellsReport
from diedie.session.adviser import Advice, Adviser
from diedie.tower.dice import Colour
from diedie.tower.forecast import forecast
from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.players.hint import Hint
from diedie.tower.rules import Position
from diedie.tower.structure import Structure
from tests.support import PATIENCE
from tests.support.failures import failing_workers
from tests.support.levels import HOOK, PILLAR, level, start

HOOKED = Position(Structure.at_start(level(PILLAR, HOOK)), Colour.GREEN, None)
CROSS = Position(Structure.at_start(start("cross")), Colour.BLUE, None)


def wait_for(adviser, position, request, is_enough):
    deadline = time.monotonic() + 60
    while not is_enough(advice := adviser.advice(position, request)):
        assert time.monotonic() < deadline
        time.sleep(0.01)
        adviser.collect()
    return advice


def test_the_pointed_cell_comes_first_and_the_rest_follows():
    scheduler = AdviceScheduler(HOOKED)
    scheduler.request = AdviceRequest((2, 4, 0), all_cells=True, hint=True)
    reports = list(iter(scheduler.step, None))
    assert [type(report) for report in reports[:4]] == [CellReport, Hint, CellsReport, CellReport]
    assert reports[0].cell == reports[3].cell == (2, 4, 0)
    advice = Advice()
    for report in reports:
        advice.take(report)
    assert sorted(advice.odds_at) == HOOKED.structure.legal_cells(Colour.GREEN)
    assert all(cell_odds.settled for cell_odds in advice.odds_at.values())


def test_nothing_is_worked_out_unasked():
    assert AdviceScheduler(HOOKED).step() is None


def test_a_new_position_drops_stale_work():
    with closing(Adviser()) as adviser:
        wait_for(adviser, HOOKED, AdviceRequest((2, 4, 0), all_cells=True), lambda advice: advice.odds_at)
        advice = wait_for(adviser, CROSS, AdviceRequest(all_cells=True), lambda advice: advice.has_all_cells)
    assert advice.odds_at == {odds.cell: CellOdds.of(odds) for odds in forecast(CROSS.structure, Colour.BLUE)}


def test_advice_is_for_the_dealt_die_and_not_only_the_structure():
    red, request = replace(CROSS, dealt=Colour.RED), AdviceRequest(hint=True)
    with closing(Adviser()) as adviser:
        hints = [wait_for(adviser, each, request, lambda advice: advice.hint).hint for each in (CROSS, red)]
    assert [hint.move.colour for hint in hints] == [Colour.BLUE, Colour.RED]


def test_an_adviser_that_dies_is_replaced():
    with closing(Adviser()) as adviser:
        adviser.advice(CROSS, AdviceRequest())
        adviser._worker._process.kill()
        advice = wait_for(adviser, CROSS, AdviceRequest(hint=True), lambda advice: advice.hint)
    assert CROSS.structure.is_legal(advice.hint.move.cell, Colour.BLUE)


def exact_odds(position):
    return {odds.cell: CellOdds.of(odds) for odds in forecast(position.structure, position.dealt)}


class SlowToPickle:
    """Holds up another thread's pickling, as a large tower does, until the window has gone on with its frame."""

    def __init__(self):
        self.has_begun, self.may_end = Event(), Event()

    def __reduce__(self):
        self.has_begun.set()
        if current_thread() is not main_thread():
            self.may_end.wait()
        return int, ()


def test_a_position_whose_caches_fill_while_it_is_sent_still_gets_its_own_odds():
    position, request = replace(CROSS, structure=Structure.at_start(start("cross"))), AdviceRequest(all_cells=True)
    vars(position.structure)["ballast"] = ballast = SlowToPickle()
    with closing(Adviser()) as adviser:
        wait_for(adviser, HOOKED, request, lambda advice: advice.has_all_cells)
        adviser.advice(position, request)
        assert ballast.has_begun.wait(PATIENCE)
        expected = exact_odds(position)  # which fills the structure's caches
        ballast.may_end.set()
        assert wait_for(adviser, position, request, lambda advice: advice.has_all_cells).odds_at == expected


def test_a_position_that_cannot_be_sent_gets_no_advice_and_says_why():
    position, request = replace(CROSS, structure=Structure.at_start(start("cross"))), AdviceRequest(all_cells=True)
    vars(position.structure)["lock"] = Lock()
    with closing(Adviser()) as adviser:
        wait_for(adviser, HOOKED, request, lambda advice: advice.has_all_cells)
        advice = wait_for(adviser, position, request, lambda advice: advice.odds_at or adviser.has_given_up)
        assert advice == Advice()
        assert "crash.log" in adviser.failure


def test_an_adviser_that_gave_up_on_one_position_tries_the_next():
    request = AdviceRequest(all_cells=True)
    with closing(Adviser()) as adviser:
        with failing_workers(ZeroDivisionError):
            wait_for(adviser, HOOKED, request, lambda _: adviser.has_given_up)
        assert wait_for(adviser, CROSS, request, lambda advice: advice.has_all_cells).odds_at == exact_odds(CROSS)
        assert not adviser.failure
