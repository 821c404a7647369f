"""These benchmarks need no window."""

from dataclasses import replace
from functools import partial
from statistics import median
from time import perf_counter

import numpy as np

from benchmarks.timing import milliseconds
from benchmarks.towers import attempt_with
from diedie.campaign.catalogue import campaign, read_level
from diedie.campaign.simulation import simulate
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.players import RunPlayer, play_run
from diedie.high_roller.rules import new_run
from diedie.high_roller.run import HeldCharm, RunSetup
from diedie.high_roller.towers import level_of, offers
from diedie.tower.balance import TEETER
from diedie.tower.dice import Colour, DieKind, SpecialDie, Trait
from diedie.tower.forecast import forecast
from diedie.tower.forecast.cascades import all_cascades
from diedie.tower.forecast.odds import odds_of
from diedie.tower.forecast.room import mean_open, open_cells
from diedie.tower.formats.level import MOST_GEMS
from diedie.tower.formats.record import replay
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Level, Wind
from diedie.tower.physics import stands
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Outcome
from diedie.tower.structure import Structure
from tests.support import VECTORS
from tests.support.levels import positions, start
from tests.support.plain import Plain


def forecast_times() -> tuple[float, float]:
    """Time the game's forecast, and then the same forecast by plain recursion."""
    structure = attempt_with(300).game.structure
    plain = Plain(structure)
    ours = median(
        milliseconds(lambda: (forecast(structure, Colour.RED), open_cells(structure, Colour.RED))) for _ in range(9)
    )
    return ours, milliseconds(lambda: [plain.forecast(cell, "red") for cell in plain.legal_cells("red")])


def piece_forecast_times() -> tuple[float, float]:
    """Time a forecast among glass, gems, a new wind and melting ice, and then one of the same dice without them."""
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


def whole_forecast_times() -> tuple[float, float]:
    """Time the odds, the points and the open cells of red at every cell, and then the balance alone."""
    return _whole_and_balance([_played_for_points(attempt_with(300).game.structure)], rounds=15)


def cut_off_forecast_times() -> tuple[float, float]:
    """Time the same two on towers where some cascades of a red would cut a goal off, and others would not."""

    def is_in_doubt(structure: Structure) -> bool:
        return any(0 < odds.cut_off < odds.steady - 1e-9 for odds in forecast(structure, Colour.RED))

    levels = (listing.level for listing in campaign() if listing.level.goal.has_finish)
    records = (play_out(level, Player.CLIMBER, "cut-off", gives_up=True) for level in levels)
    firsts = (next(filter(is_in_doubt, (game.structure for game in replay(each))), None) for each in records)
    return _whole_and_balance([structure for structure in firsts if structure], rounds=3)


def _whole_and_balance(structures: list[Structure], rounds: int) -> tuple[float, float]:
    def balance_time(structure: Structure) -> float:
        batches = all_cascades(structure, Colour.RED, structure.legal_cells(Colour.RED))
        return milliseconds(lambda: [batch.chance_of(batch.margins() > TEETER) for batch in batches])

    times = [
        [(_whole_forecast_time(each, Colour.RED), balance_time(each)) for each in structures] for _ in range(rounds)
    ]
    whole, alone = np.median(times, axis=0).sum(axis=0)
    return float(whole), float(alone)


def trait_forecast_times() -> tuple[float, float]:
    """Time the whole forecast with the slowest trait, on the largest die that can have it, and then with plain red."""
    structure = _played_for_points(attempt_with(300).game.structure)
    kinds: list[DieKind] = [Colour.RED, *(SpecialDie(trait.rule.colours[0], trait) for trait in Trait)]
    rounds = [[_whole_forecast_time(structure, kind) for kind in kinds] for _ in range(9)]
    plain, *special = map(median, zip(*rounds, strict=True))
    return max(special), plain


def charm_forecast_times() -> tuple[float, float]:
    """Time red's forecast at the end of a run's tower with five of the slowest charms, and then with none."""
    slowest = "diving-board", "tightrope", "prism", "cufflinks", "jackpot"
    run = replace(new_run(RunSetup("0")), charms=tuple(HeldCharm(CHARMS[each]) for each in slowest))
    plain = _played_for_points(attempt_with(40).game.structure)
    charmed = Structure.at_start(replace(plain.level, scoring=level_of(run, offers(run)[0]).scoring))
    pairs = [[milliseconds(partial(forecast, each, Colour.RED)) for each in (charmed, plain)] for _ in range(31)]
    with_charms, without = map(median, zip(*pairs, strict=True))
    return with_charms, without


def _played_for_points(structure: Structure) -> Structure:
    dice = tuple(sorted(structure.dice.items()))
    return Structure.at_start(replace(structure.level, dice=dice, goal_height=0, target=1000, turn_limit=10))


def _whole_forecast_time(structure: Structure, kind: DieKind) -> float:
    batches = all_cascades(structure, kind, structure.legal_cells(kind))
    return milliseconds(lambda: [(list(odds_of(batch)), mean_open(batch)) for batch in batches])


def median_verdict() -> float:
    return median(milliseconds(partial(stands, structure)) for structure in positions(1000))


def expert_wins(name: str, games: int) -> int:
    return sum(record.outcome is Outcome.WON for record in simulate(start(name), Player.EXPERT, games, "0"))


def expert_wins_for_points(games: int) -> int:
    level = read_level(VECTORS / "traits" / "square.toml")
    return sum(record.outcome is Outcome.WON for record in simulate(level, Player.EXPERT, games, "0"))


def slowest_expert_run() -> float:
    """Measure the milliseconds that the slowest of ten runs of High Roller takes the expert on one core."""
    return max(milliseconds(partial(play_run, RunPlayer.EXPERT, RunSetup(str(seed)))) for seed in range(10))


def expert_game_time() -> float:
    """Measure the milliseconds that the expert takes for 20 turns on one core."""
    began = perf_counter()
    turns = sum(len(record.turns) for record in simulate(start("cross"), Player.EXPERT, 10, "0", jobs=1))
    return (perf_counter() - began) * 1000 * 20 / turns
