"""The forecast gives the exact chance that a move cuts the finish or a gem off."""

import json
import random
from dataclasses import replace
from itertools import count, islice

import numpy as np
import pytest

from diedie.campaign.catalogue import read_record
from diedie.session.advice_scheduler import AdviceRequest, AdviceScheduler
from diedie.session.adviser import Advice
from diedie.tower.dead_ends import is_cut_off
from diedie.tower.dice import KINDS, Colour, Trait
from diedie.tower.forecast import forecast
from diedie.tower.forecast.cascades import all_cascades
from diedie.tower.forecast.cut_off import cutting_off
from diedie.tower.forecast.move_forecast import MoveForecast, settled_odds
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.record import replay
from diedie.tower.lattice import Box
from diedie.tower.physics import stands
from diedie.tower.players.expert import rate_for_finish
from diedie.tower.rules import Move, Outcome, new_game, play_move
from tests.support import TESTS
from tests.support.levels import HOOK, PILLAR, PLINTH, level, random_turns, steady, with_pieces
from tests.support.odds import within_chance
from tests.support.plain import Plain

KINDS_FOR_A_FINISH = [kind for kind in KINDS if kind.trait is not Trait.GOLD]


def cave(seed):
    """A room with rubble in it and a few holes in its walls, whose finish is a height or some cells inside or out."""
    whim = random.Random(seed)
    deep = seed % 2
    room, inside = Box((-3, 1, -2 * deep), (3, 4, deep)), Box((-2, 1, -deep), (2, 3, 0))
    cells = [cell for cell in room.cells() if cell != (0, 1, 0)]
    stone = [cell for cell in cells if whim.random() < (0.15 if inside.holds(cell) else whim.choice([0.85, 1]))]
    finish = whim.sample([*sorted(set(cells) - set(stone)), (5, 1, 0)], whim.choice([0, 1, 2]))
    built = level(
        [((-2, 0, -deep), (2, 0, deep)), *((cell, cell) for cell in stone)],
        [(0, 1, 0, "white", whim.choice([2, 30]))],
        [(cell, cell) for cell in finish],
        goal_height=1 if finish else whim.choice([4, 6]),
        lattice="cube" if deep else "hex",
    )
    return replace(with_pieces(built, seed), deck=tuple(whim.sample(KINDS_FOR_A_FINISH, 4)))


def cave_positions():
    for seed in count():
        for game, _, _ in random_turns(cave(seed), seed, 3, steady):
            if not is_cut_off(game.structure) or seed % 8 == 0:
                yield game.position


@pytest.mark.parametrize(("many", "sorts"), [(25, 3), pytest.param(150, 4, marks=pytest.mark.slow)])
def test_the_chance_of_a_cut_off_and_of_each_goal_is_that_of_a_plain_search(many, sorts):
    in_doubt = set()
    for position in islice(cave_positions(), many):
        structure, kind = position.structure, position.dealt
        few = [odds for odds in forecast(structure, kind) if odds.cascades <= 12]
        for odds in few[:: len(few) // 2 + 1]:
            chance, by_goal = Plain(structure).cut_off_odds(odds.cell, kind)
            assert odds.cut_off == pytest.approx(chance, abs=1e-9)
            assert MoveForecast(position, odds.cell).preview().shut_off == pytest.approx(by_goal, abs=1e-9)
            in_doubt |= {(structure.level.lattice, goal is None) for goal, each in by_goal.items() if each < 0.99}
    assert len(in_doubt) >= sorts  # of the four: a gem or the finish, on either lattice


def test_cascades_that_are_searched_together_are_judged_as_in_play():
    whim, seen = random.Random(0), set()
    for position in islice(cave_positions(), 40):
        structure = position.structure
        for cascades in all_cascades(structure, Colour.RED, structure.legal_cells(Colour.RED)):
            is_whole = ~cascades.shattered()
            cuts = cutting_off(cascades, is_whole)
            for alike in np.flatnonzero(cuts).tolist(), np.flatnonzero(is_whole & ~cuts).tolist():
                for number in whim.sample(alike, min(4, len(alike))):
                    after = structure.with_cascade(Colour.RED, cascades.patch.cell_list(cascades.paths[:, number]))
                    assert is_cut_off(after) == cuts[number]
                    seen.add(bool(cuts[number]))
    assert seen == {True, False}


def test_the_move_that_lost_lintel_is_not_riskless_and_neither_is_any_after_it():
    record = read_record(TESTS / "faults" / "riskless-cut-off.json")
    *_, before, after = replay(record)
    move = record.turns[-1].move
    assert (is_cut_off(before.structure), is_cut_off(after.structure)) == (False, True)
    odds = settled_odds(before.position, move)
    assert odds.loss == odds.cut_off == pytest.approx(Plain(before.structure).cut_off_odds(move.cell, move.kind)[0])
    assert odds.cut_off > 0
    assert MoveForecast(before.position, move.cell).preview().shut_off == {None: pytest.approx(odds.cut_off)}
    for later in after.position.legal_moves():
        assert settled_odds(after.position, later).loss == pytest.approx(1)
    ratings = rate_for_finish(before.position)
    assert next(each.cut_off for each in ratings if each.move == move) == pytest.approx(odds.cut_off)
    assert ratings[0].cut_off < odds.cut_off


# Some cascades of this move topple by geometry, are braced by the pillar, and close the gem.
HOOKED = replace(level(PILLAR, [(0, 4, 0, "white", 5), *HOOK[1:3]], deck=["green"]), gems=((2, 2, 0),))
HOOKED_MOVE = Move(Colour.GREEN, (2, 4, 0))


def test_played_moves_cut_off_as_often_as_the_settled_odds_say():
    first = new_game(HOOKED, "")
    refined = list(MoveForecast(first.position, HOOKED_MOVE.cell).refined_odds())
    assert refined[-1].cut_off > refined[0].cut_off + 0.05
    assert all(odds.fall + odds.cut_off <= 1 + 1e-9 for odds in refined)
    games = [play_move(replace(first, seed=str(seed)), HOOKED_MOVE, stands)[0] for seed in range(300)]
    cut_off = sum(game.outcome is Outcome.UNFINISHED and is_cut_off(game.structure) for game in games)
    assert within_chance(cut_off, 300, refined[-1].cut_off)
    assert within_chance(sum(game.outcome is Outcome.FELL for game in games), 300, refined[-1].fall)


def test_the_adviser_shows_the_goal_that_a_verdict_finds_at_risk():
    scheduler, advice = AdviceScheduler(new_game(HOOKED, "").position), Advice()
    scheduler.request = AdviceRequest(HOOKED_MOVE.cell)
    for report in iter(scheduler.step, None):
        advice.take(report)
    chance = advice.odds_at[HOOKED_MOVE.cell].cut_off
    assert advice.previews[HOOKED_MOVE.cell].shut_off == {(2, 2, 0): pytest.approx(chance)}


def test_the_odds_command_gives_the_cut_off(diedie, tmp_path):
    path, with_gem = tmp_path / "gem.toml", replace(level(PLINTH, [(0, 1, 0, "white", 30)]), gems=((0, 3, 0),))
    path.write_text(level_to_toml(with_gem))
    rows = json.loads(diedie("odds", path, "--die", "purple", "--json")[1])
    assert {tuple(row["cell"]): row["cut_off"] for row in rows if row["cut_off"]} == {(0, 2, 0): 1}
    assert "Cut off" in diedie("odds", path, "--die", "purple")[1]
