import json
from collections import Counter
from dataclasses import astuple, replace
from math import dist

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diedie.campaign.catalogue import read_level
from diedie.tower.dice import RAINBOW, Colour
from diedie.tower.forecast import first_turn_risk, forecast
from diedie.tower.forecast.move_forecast import MoveForecast
from diedie.tower.forecast.room import open_cells
from diedie.tower.physics import stands
from diedie.tower.rules import Outcome, Position, new_game, play_turn
from diedie.tower.structure import Structure
from diedie.words import percent
from tests.support import VECTORS
from tests.support.levels import HOOK, PILLAR, always, level, levels, random_turns
from tests.support.odds import check_against_plain, within_chance

KNOWN = json.loads((VECTORS / "forecasts.json").read_text())


@pytest.mark.parametrize(("name", "colour"), [(name, colour) for name in KNOWN for colour in KNOWN[name]])
def test_known_forecasts(diedie, name, colour):
    status, out, _ = diedie("odds", VECTORS / name, "--die", colour, "--json")
    assert status == 0
    room = open_cells(Structure.at_start(read_level(VECTORS / name)), Colour(colour))
    for found, known in zip(json.loads(out), KNOWN[name][colour], strict=True):
        assert found.pop("cell") == known["cell"]
        assert found.pop("shatter") == found.pop("points") == 0
        del found["cut_off"]
        assert found.pop("open_cells") == room[tuple(known["cell"])]
        assert found == pytest.approx({key: known[key] for key in found}, abs=1e-9, rel=0)


@pytest.mark.slow
@settings(max_examples=120)
@given(levels(), st.integers(0, 10**6), st.integers(0, 8), st.sampled_from(RAINBOW))
def test_the_fast_forecast_equals_plain_recursion(level, seed, turns, colour):
    played = [game.structure for game, _, _ in random_turns(level, seed, turns + 1)]
    check_against_plain(played[-1] if played else Structure.at_start(level), colour, seed)


def test_cells_far_apart_are_forecast_as_if_alone():
    beam = Structure.at_start(level([((-60, 0, 0), (60, 0, 0))], [(x, 1, 0) for x in range(-60, 61)]))
    together = forecast(beam, Colour.GREEN)
    assert len(together) == 3 * 121 + 2
    for odds in together[::40]:
        assert astuple(odds)[1:] == pytest.approx(astuple(forecast(beam, Colour.GREEN, [odds.cell])[0])[1:])


@pytest.mark.parametrize(("name", "key"), [("side-finish.toml", "finish"), ("nearly-sealed.toml", "sealed")])
def test_played_cascades_come_as_often_as_forecast(name, key):
    one_colour = replace(read_level(VECTORS / name), deck=(Colour.ORANGE,))
    first = new_game(one_colour, "")
    odds = max(forecast(first.structure, Colour.ORANGE), key=lambda odds: getattr(odds, key) * (1 - getattr(odds, key)))
    assert 0 < getattr(odds, key) < 1
    seen = Counter()
    for seed in range(2000):
        game, _ = play_turn(replace(first, seed=str(seed)), odds.cell, always)
        seen[game.structure.balance] += 1
        if game.structure.balance == "steady":
            seen[{Outcome.WON: "finish", Outcome.SEALED: "sealed"}.get(game.outcome)] += 1
    for each in ("steady", "teeter", "topple", "finish", "sealed"):
        assert within_chance(seen[each], 2000, getattr(odds, each))


@pytest.mark.slow
def test_the_narrowed_risk_of_a_hooked_structure_is_how_often_it_falls():
    first = new_game(level(PILLAR, [(0, 4, 0, "white", 5), *HOOK[1:3]], deck=["yellow"]), "")
    refined = list(MoveForecast(Position(first.structure, Colour.YELLOW, None), (2, 4, 0)).refined_odds())
    falls = [cell_odds.fall for cell_odds in refined]
    assert falls == sorted(falls, reverse=True)
    assert [cell_odds.settled for cell_odds in refined] == [False] * (len(refined) - 1) + [True]
    assert 0.05 < falls[-1] < falls[0] - 0.2
    fallen = sum(not play_turn(replace(first, seed=str(seed)), (2, 4, 0), stands)[1].stood for seed in range(700))
    assert within_chance(fallen, 700, falls[-1])


def test_the_cloud_holds_each_spawn_once():
    open_air = Structure.at_start(level(PILLAR, [(0, 4, 0), (0, 5, 0)]))
    assert MoveForecast(Position(open_air, Colour.PURPLE, None), (0, 6, 0)).preview().landings == {}
    assert list(
        MoveForecast(Position(open_air, Colour.BLUE, None), (0, 6, 0)).preview().landings.values()
    ) == pytest.approx([0.2] * 5)


@settings(max_examples=40)
@given(levels(), st.integers(0, 10**6))
def test_a_preview_holds_whatever_comes_and_all_that_it_calls_certain_does(level, seed):
    for before, turn, after in random_turns(level, seed, 4):
        old, new = before.structure, after.structure
        preview = MoveForecast(before.position.holding(turn.kind), turn.cells[0]).preview()
        filled = {cell for cell in old.dice if new.is_full(cell) and not old.is_full(cell)}
        closed = set(old.open) - set(new.open) - {turn.move.cell}
        for came, chances in ((filled, preview.filled), (closed, preview.closed)):
            assert {cell for cell, chance in chances.items() if chance > 1 - 1e-9} <= came <= set(chances)
        assert set(zip(turn.cells[1:], turn.colour.chain[1:], strict=False)) <= set(preview.landings)
        assert sum(chance for *_, chance in preview.centres) == pytest.approx(1)
        spread = np.ptp(preview.centres, axis=0)[:2].max()
        assert min(dist(centre[:2], new.centre_of_mass[::2]) for centre in preview.centres) <= 0.3 * spread + 1e-6


def test_the_obvious_level_is_unfair():
    assert first_turn_risk(Structure.at_start(read_level(VECTORS / "lone-white.toml"))) == pytest.approx(
        0.176, abs=5e-4
    )


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1e-7, "<0.1%"),
        (0.004, "0.4%"),
        (0.0999, "10%"),
        (0.12, "12%"),
        (0.996, "99.6%"),
        (0.99999, ">99.9%"),
        (1, "100%"),
    ],
)
def test_a_small_chance_never_rounds_away(chance, text):
    assert percent(chance) == text
