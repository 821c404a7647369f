import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diedie.campaign.simulation import simulate
from diedie.sentences import tell_reason
from diedie.tower.dice import Colour, Die
from diedie.tower.forecast.odds import forecast
from diedie.tower.formats.record import replay
from diedie.tower.lattice import Box, as_array
from diedie.tower.physics.bracing import braced_footing
from diedie.tower.players import MOST_SIMULATED_TURNS, Player, play_out
from diedie.tower.players.distances import finish_distances
from diedie.tower.players.hint import hint
from diedie.tower.players.network import Network, fitted_network
from diedie.tower.players.reasons import Merit, Reason
from diedie.tower.players.rote import loss_band
from diedie.tower.players.route import route_of
from diedie.tower.players.supports import supports_of
from diedie.tower.players.walls import EMPTY, WallRegion, Walls
from diedie.tower.players.win_chance import LOSSES
from diedie.tower.rules import Outcome, Position, new_game
from diedie.tower.structure import Structure
from tests.support import ROOT
from tests.support.levels import HOOK, PILLAR, PLINTH, level, levels, random_turns, start
from training.fit_win_chance import WEIGHTS, examples, logistic_regression


def favourite_cells(player, position):
    return [move.cell for move in player.best_moves(position)]


@pytest.mark.parametrize(
    ("name", "games", "least"), [("cross", 20, 18), ("needle", 60, 39), ("hex-row", 100, 72), ("sideways", 20, 17)]
)
@pytest.mark.slow
def test_the_expert_wins_most_games(name, games, least):
    records = simulate(start(name), Player.EXPERT, games, "test", jobs=1)
    assert sum(record.outcome is Outcome.WON for record in records) >= least


def test_more_cores_give_the_same_games():
    one, two = (list(simulate(start("needle"), Player.EXPERT, 4, "cores", jobs)) for jobs in (1, 2))
    assert one == two
    assert len({record.turns for record in one}) == 4


@settings(max_examples=60)
@given(levels(), st.integers(0, 10**6))
def test_a_hint_is_always_a_legal_cell_with_a_reason(level, seed):
    for game, _, _ in list(random_turns(level, seed, 6))[-1:]:
        found = hint(game.position)
        assert game.structure.is_legal(found.move.cell, found.move.colour)
        assert found.move in game.position.legal_moves()
        assert tell_reason(found.reason).endswith(".")


def test_the_expert_cannot_know_the_seed():
    game = new_game(start("cross"), "one")
    assert replace(game, seed="another").position == game.position


def test_the_expert_takes_a_sure_finish():
    near = Structure.at_start(level(PLINTH, [(0, 1, 0, "white", 9), (0, 2, 0)], goal_height=4))
    assert hint(Position(near, Colour.PURPLE, None)) == ((Colour.PURPLE, (0, 3, 0)), Reason(Merit.FINISHES))


def test_the_climber_takes_the_cells_nearest_the_finish():
    assert favourite_cells(Player.CLIMBER, new_game(start("sideways"), "1").position) == [(2, 3, 0)]
    assert {cell[1] for cell in favourite_cells(Player.CLIMBER, new_game(start("cross"), "1").position)} == {4}


@pytest.mark.slow
def test_a_game_that_cannot_end_stops_unfinished():
    wide = level([((-40, 0, -40), (40, 0, 40))], [(x, 1, 0) for x in range(-40, 41)], deck=["purple", "red"])
    record = play_out(wide, Player.RANDOM, "1")
    assert (record.outcome, len(record.turns)) == (Outcome.UNFINISHED, MOST_SIMULATED_TURNS)


def test_the_route_goes_round_a_ceiling():
    lidded = level([*PLINTH, ((-4, 3, -4), (1, 3, 4))], [(0, 1, 0)], goal_height=8)
    far_side, near_side = finish_distances(lidded).distances(as_array([(-1, 2, 0), (1, 2, 0)]))
    assert 5 < near_side < far_side


def test_a_hook_lets_the_expert_lean_its_way_only():
    hooked = Structure.at_start(level(PILLAR, HOOK))
    footing = braced_footing(hooked)
    assert hooked.footing.margin(0.7, 0) < 0 < footing.margin(0.7, 0)
    assert footing.margin(-2.0, 0) < 0


@given(levels().filter(lambda level: level.lattice == "hex"), st.integers(0, 10**6))
def test_the_networks_walls_keep_the_rules(level, seed):
    site = WallRegion(level, Box((-60, 1, 0), (60, 60, 0)))
    for before, turn, after in random_turns(level, seed, 5):
        walls = Walls.of(before.structure, site, before.structure.footing)
        for cell, colour in zip(turn.cells, turn.colour.chain, strict=False):
            walls.glue(np.array([0]), site.index(as_array([cell])), colour.limit)
        still_open = site.index(as_array(list(after.structure.open)))
        assert np.flatnonzero(walls.with_closures() < EMPTY).tolist() == sorted(still_open)


def test_the_network_can_be_fitted_again(tmp_path):
    script = ROOT / "training" / "fit_brickwork.py"
    subprocess.run([sys.executable, script, "--levels", "2", "--out", tmp_path / "network.json"], check=True)
    fitted = json.loads((tmp_path / "network.json").read_text())
    assert [np.array(fitted[name]).T.shape for name in Network._fields] == [each.shape for each in fitted_network()]


@pytest.mark.parametrize(
    ("colour", "goal_height", "rows"), [(Colour.GREEN, 20, {3}), (Colour.PURPLE, 20, {1}), (Colour.PURPLE, 4, {3})]
)
def test_the_rote_player_climbs_but_puts_plugs_away_unless_they_could_finish(colour, goal_height, rows):
    structure = Structure.at_start(level(PLINTH, [(0, 1, 0, "white", 99), (0, 2, 0)], goal_height=goal_height))
    assert {move.cell[1] for move in Player.ROTE.best_moves(Position(structure, colour, None))} == rows


def test_the_rote_player_keeps_to_the_safest_band():
    brink = level(PLINTH, [(1, 1, 0, "white", 2), (2, 1, 0)], finish=[((9, 1, 0), (9, 1, 0))], goal_height=1)
    position = Position(Structure.at_start(brink), Colour.GREEN, None)
    bands = {odds.cell: loss_band(odds.risk + odds.sealed) for odds in forecast(position.structure, Colour.GREEN)}
    assert bands[favourite_cells(Player.CLIMBER, position)[0]] > min(bands.values())
    assert {bands[cell] for cell in favourite_cells(Player.ROTE, position)} == {min(bands.values())}


FAR_FINISH = [((13, 1, -1), (14, 3, 1))]
ASIDE_PIER = ((5, 0, 3), (8, 0, 5))


def far_reach(*more_stone):
    return level([*PLINTH, *more_stone], [(0, 1, 0, "white", 12), (1, 1, 0)], FAR_FINISH, goal_height=2)


def test_the_expert_goes_out_of_its_way_for_a_pier_and_says_so():
    game = new_game(far_reach(ASIDE_PIER), "1")
    assert route_of(game.structure).support.is_pier
    assert route_of(Structure.at_start(far_reach())).support is None
    games = list(replay(play_out(game.level, Player.EXPERT, "1")))
    assert games[-1].structure.footing.margin(5, 3) > 0
    assert "It heads for stone that the tower can rest on." in {
        tell_reason(hint(each.position).reason) for each in games[:-1]
    }


def test_a_lid_behind_the_tower_is_a_brace_but_one_in_front_is_not():
    behind, in_front = (supports_of(far_reach(((x, 2, -1), (x, 2, 1)))) for x in (-2, 3))
    assert [[each.is_pier for each in found] for found in (behind, in_front)] == [[False], [True]]


def test_the_route_goes_round_the_cells_that_a_full_die_has_closed():
    tunnel = level([((-1, 0, -1), (6, 0, 1))], [(0, 1, 0, "white", 50)], [((5, 1, 0), (5, 1, 0))], goal_height=2)
    before = Structure.at_start(tunnel).glued((1, 1, 0), Die(Colour.WHITE))
    plugged = before.glued((2, 1, 0), Die(Colour.PURPLE))
    assert (route_of(before).detour, route_of(plugged).detour > 0) == (0, True)


@pytest.mark.slow
def test_the_estimate_can_be_fitted_again():
    found = [each for number in range(0, 24, 4) for each in examples(number)]
    inputs, losses = (
        np.array([each[1] for each in found]),
        np.array([[each[2] is loss for loss in LOSSES] for each in found]),
    )
    weights = logistic_regression(inputs, losses)
    wins = 1 / (1 + np.exp(inputs @ weights).sum(axis=1))
    assert weights.shape == np.array(list(json.loads(WEIGHTS.read_text())["cube"].values())).T.shape
    assert wins.mean() == pytest.approx(1 - losses.any(axis=1).mean(), abs=0.05)
