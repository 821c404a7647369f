"""What can be measured without a window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import median
from time import perf_counter

from benchmarks.towers import attempt_with
from diedie.campaign.simulation import simulate
from diedie.tower.dice import Colour
from diedie.tower.forecast import forecast
from diedie.tower.forecast.room import open_cells
from diedie.tower.formats.level import MOST_GEMS
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Level, Wind
from diedie.tower.physics import stands
from diedie.tower.players import Player
from diedie.tower.rules import Outcome
from diedie.tower.structure import Structure
from tests.support.levels import positions, start
from tests.support.plain import Plain


def milliseconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000


def forecast_times() -> tuple[float, float]:
    """Ours, then plain recursion's."""
    structure = attempt_with(300).game.structure
    plain = Plain(structure)
    ours = median(
        milliseconds(lambda: (forecast(structure, Colour.RED), open_cells(structure, Colour.RED))) for _ in range(9)
    )
    return ours, milliseconds(lambda: [plain.forecast(cell, "red") for cell in plain.legal_cells("red")])


def piece_forecast_times() -> tuple[float, float]:
    """With glass, gems, a new wind and melting ice all about the same dice, then with none."""
    plain = attempt_with(300).game.structure
    cells = sorted(plain.open)
    level = replace(
        plain.level,
        dice=tuple(plain.dice.items()),
        glass=tuple(Box(cell, cell) for cell in cells[::16]),
        gems=tuple(cells[5::16][:MOST_GEMS]),
        ice=tuple(Ice(Box(cell, cell), 1) for cell in cells[9::32]),
        winds=(Wind(1, (0.01, -0.01)),),
        hand=3,
    )

    def time_on(level: Level) -> float:
        return milliseconds(partial(forecast, Structure.at_start(level), Colour.RED))

    pairs = [(time_on(level), time_on(replace(plain.level, dice=level.dice))) for _ in range(15)]
    with_pieces, without = map(median, zip(*pairs, strict=True))
    return with_pieces, without


def median_verdict() -> float:
    return median(milliseconds(partial(stands, structure)) for structure in positions(1000))


def expert_wins(name: str, games: int) -> int:
    return sum(record.outcome is Outcome.WON for record in simulate(start(name), Player.EXPERT, games, "0"))


def expert_game_time() -> float:
    """For 20 turns on one core."""
    began = perf_counter()
    turns = sum(len(record.turns) for record in simulate(start("cross"), Player.EXPERT, 10, "0", jobs=1))
    return (perf_counter() - began) * 1000 * 20 / turns
