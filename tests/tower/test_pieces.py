"""Glass, gems, wind, ice and the hand."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import count, product
from statistics import fmean
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diedie.campaign.attempt import Attempt
from diedie.campaign.catalogue import read_level, read_record
from diedie.campaign.course import Course
from diedie.sentences import tell_reason
from diedie.tower.balance import Balance
from diedie.tower.dead_ends import first_cut_off, is_cut_off
from diedie.tower.dice import RAINBOW, Colour
from diedie.tower.forecast import first_turn_risk, forecast
from diedie.tower.forecast.move_forecast import MoveForecast
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.record import Record, record_from_json, record_to_json, replay
from diedie.tower.formats.share_code import level_from_code, level_to_code
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Wind
from diedie.tower.physics import may_stand, stands
from diedie.tower.physics.collapse import Collapse
from diedie.tower.physics.verdict import Body
from diedie.tower.players import Player, play_out
from diedie.tower.players.hint import hint
from diedie.tower.players.review import review
from diedie.tower.puzzles.proof import prove
from diedie.tower.rules import IllegalMove, Move, Outcome, Position, new_game, play_move, play_turn
from diedie.tower.structure import Structure
from tests.support import VECTORS
from tests.support.frozen import frozen_level
from tests.support.levels import PLINTH, always, level, levels, mixed, random_turns, small_puzzles, start, steady
from tests.support.odds import check_against_plain, within_chance
from tests.support.plain import Plain, PlainSolver

KNOWN = json.loads((VECTORS / "pieces" / "forecasts.json").read_text())
HEAVY = [(0, 1, 0, "white", 30)]


def on_plinth(**pieces):
    return replace(level(PLINTH, HEAVY), **{"deck": (Colour.PURPLE,), **pieces})


def played(level, *cells, judge=stands):
    game = new_game(level, "")
    for cell in cells:
        game, _ = play_turn(game, cell, judge)
    return game


def cell_box(*cell):
    return Box(cell, cell)


@pytest.mark.parametrize(("name", "colour"), [(name, colour) for name in KNOWN for colour in KNOWN[name]])
def test_known_forecasts(diedie, name, colour):
    _, out, _ = diedie("odds", VECTORS / "pieces" / name, "--die", colour, "--json")
    for found, known in zip(json.loads(out), map(dict, KNOWN[name][colour]), strict=True):
        assert found.pop("cell") == known.pop("cell")
        assert found.pop("points") == 0
        del found["cut_off"]
        assert found == pytest.approx(known, abs=1e-9, rel=0)


@pytest.mark.slow
@settings(max_examples=150)
@given(mixed(levels()), st.integers(0, 10**6), st.integers(0, 4), st.sampled_from(RAINBOW[1:]))
def test_the_fast_forecast_equals_plain_recursion_with_any_mix(level, seed, turns, colour):
    played = [game.structure for game, _, _ in random_turns(level, seed, turns + 1)]
    check_against_plain(played[-1] if played else Structure.at_start(level), colour, seed)


@settings(max_examples=60)
@given(mixed(levels()), st.integers(0, 10**6))
def test_each_turn_leaves_the_plain_cells_margin_and_way_and_a_record_that_replays(level, seed):
    turns, last = [], new_game(level, str(seed))
    for _, turn, last in random_turns(level, seed, 6):
        plain, structure = Plain(last.structure), last.structure
        assert structure.legal_cells(Colour.RED) == plain.legal_cells("red")
        assert structure.margin == pytest.approx(plain.margin())
        assert (structure.meets_goal, is_cut_off(structure)) == (plain.is_won(), plain.is_cut_off())
        turns.append(turn)
    record = Record(level, str(seed), tuple(turns), last.outcome)
    assert record_from_json(record_to_json(record)) == record
    assert list(replay(record))[-1].held == last.held


@pytest.mark.slow
@settings(max_examples=250)
@given(mixed(small_puzzles()))
def test_the_solver_finds_the_keys_that_an_exhaustive_one_does_with_any_mix(level):
    assert list(prove(level).keys) == PlainSolver(Structure.at_start(level)).keys(level.puzzle)


@pytest.mark.slow
@settings(max_examples=60)
@given(mixed(small_puzzles()))
def test_only_a_key_meets_a_cascade_that_leaves_a_sure_win(level):
    first, keys = new_game(level, ""), prove(level).keys
    for move in [] if first.is_over else first.position.legal_moves():
        after, _ = play_move(first, move, lambda structure: structure.balance is Balance.STEADY)
        is_sure = after.outcome is Outcome.WON if after.is_over else bool(PlainSolver(after.structure).keys(after.held))
        assert is_sure == (move in keys)


@pytest.mark.parametrize("name", ["glass", "hex-all"])
@pytest.mark.slow
def test_played_cascades_shatter_as_often_as_forecast(name):
    first = new_game(replace(read_level(VECTORS / "pieces" / f"{name}.toml"), deck=(Colour.YELLOW,)), "")
    odds = max(forecast(first.structure, Colour.YELLOW), key=lambda odds: odds.shatter * (1 - odds.shatter))
    seen = Counter(play_turn(replace(first, seed=str(seed)), odds.cell, stands)[0].outcome for seed in range(800))
    *_, cell_odds = MoveForecast(Position(first.structure, Colour.YELLOW, None), odds.cell).refined_odds()
    assert 0.1 < odds.shatter == cell_odds.shatter
    assert within_chance(seen[Outcome.SHATTERED], 800, odds.shatter)
    assert within_chance(seen[Outcome.FELL], 800, cell_odds.fall)


def weathered_positions():
    """Seeded games in changing winds, on melting stone, or both."""
    for seed in count():
        whim = random.Random(seed)
        begun = start(("cross", "needle", "hex-row")[seed % 3])
        if seed % 4 != 0:
            pulls = ((whim.uniform(-0.25, 0.25), whim.uniform(-0.25, 0.25) * (seed % 3 < 2)) for _ in count())
            begun = replace(begun, winds=tuple(map(Wind, (2, 4, 7), pulls)))
        if seed % 4 < 2:
            tops = [
                Box((x, 0, z), (x, y, z))
                for x, y, z in sorted(begun.solid_cells)
                if (x, y + 1, z) not in begun.solid_cells
            ]
            begun = replace(begun, stone=(), ice=tuple(Ice(box, whim.choice([2, 3, 5, 99])) for box in tops))
        yield from (after.structure for _, _, after in random_turns(begun, seed, 9, steady) if after.turns > 1)


@pytest.mark.slow
def test_bullet_alone_agrees_with_the_margin_table_on_1000_positions_with_wind_or_ice():
    seen = Counter()
    for structure, _ in zip(weathered_positions(), range(1000), strict=False):
        if structure.balance is Balance.STEADY:
            seen["steady"] += 1
            assert Body.of(structure).stands()
        elif not may_stand(structure):
            seen["topple"] += 1
            assert not Body.of(structure).stands()
    assert seen["steady"] > 600
    assert seen["topple"] > 50


@pytest.mark.parametrize("height", [3, 12, 200])
@pytest.mark.parametrize("pull", [0.25, -0.1])
@pytest.mark.parametrize(("margin", "verdict"), [(0.031, True), (-0.031, False)])
def test_the_table_holds_for_a_tall_tower_in_the_wind(height, pull, margin, verdict):
    needle = level([((0, 0, 0), (0, 0, 0))], [(0, y, 0) for y in range(1, height)])
    body = Body.of(Structure.at_start(replace(needle, winds=(Wind(1, (pull, 0.0)),))))
    assert body.leaning_to(pull + 0.5 - margin, 0).stands() is verdict


def test_glass_ends_the_game_before_a_fall_or_the_finish_would():
    fragile = on_plinth(glass=(cell_box(0, 2, 0),), goal_height=3)
    assert played(fragile, (0, 2, 0)).outcome is Outcome.SHATTERED
    assert played(fragile, (0, 2, 0), judge=lambda _: False).outcome is Outcome.SHATTERED
    assert played(fragile, (1, 1, 0)).outcome is Outcome.UNFINISHED


@pytest.mark.parametrize("order", [1, -1])
def test_the_finish_counts_with_every_gem_in_any_order(order):
    first, second = [(0, 2, 0), (1, 1, 0)][::order]
    jewelled = on_plinth(gems=((1, 1, 0),), goal_height=3)
    assert played(jewelled, first).outcome is Outcome.UNFINISHED
    assert played(jewelled, first, second).outcome is Outcome.WON


def test_a_gem_that_is_closed_cuts_the_game_off():
    jewelled = on_plinth(gems=((2, 1, 0),))
    assert not is_cut_off(played(jewelled, (-1, 1, 0)).structure)
    assert first_cut_off([played(jewelled), played(jewelled, (1, 1, 0))]) == (1, ((1, 1, 0),), True)


def test_ice_stops_its_last_turns_cascade_and_then_gives_up_its_cell():
    frozen = on_plinth(ice=(Ice(cell_box(0, 2, 0), 2), Ice(cell_box(0, 2, 0), 1)))
    with pytest.raises(IllegalMove, match="there is ice there"):
        played(frozen, (1, 1, 0), (0, 2, 0))
    assert played(frozen, (1, 1, 0), (-1, 1, 0), (0, 2, 0)).structure.height == 3


def test_with_no_footing_left_a_structure_falls_whatever_a_record_says():
    afloat = on_plinth(stone=(), ice=(Ice(cell_box(0, 0, 0), 2),))
    game = played(afloat, (1, 1, 0), (-1, 1, 0), judge=always)
    assert game.outcome is Outcome.FELL
    collapse = Collapse(game.structure)
    while not collapse.is_over:
        collapse.step()
    assert collapse.poses().middles[:, 1].max() < 0.6


def test_a_hand_refills_the_place_that_was_played_and_refuses_other_dice():
    for seed in range(30):
        game = new_game(on_plinth(hand=3, deck=RAINBOW[3:]), str(seed))
        after, _ = play_move(game, Move(game.held[1], (0, 2, 0)), always)
        place = game.held.index(game.held[1])
        assert after.held[:place] + after.held[place + 1 :] == game.held[:place] + game.held[place + 1 :]
        assert (len(after.held), game.dealt) == (3, max(game.held, key=lambda colour: colour.limit))
    with pytest.raises(IllegalMove, match="there is no red die among those held"):
        play_move(game, Move(Colour.RED, (0, 2, 0)), always)


def test_each_place_of_a_hand_is_dealt_by_itself():
    hands = Counter(new_game(on_plinth(hand=2, deck=RAINBOW[4:]), str(seed)).held for seed in range(800))
    assert all(within_chance(hands[pair], 800, 1 / 4) for pair in product(RAINBOW[4:], repeat=2))


def test_the_first_turns_risk_is_that_of_the_best_die_in_the_hand():
    lone = read_level(VECTORS / "lone-white.toml")
    safest = {colour: min(odds.risk for odds in forecast(Structure.at_start(lone), colour)) for colour in RAINBOW}
    expected = fmean(min(map(safest.get, hand)) for hand in product(lone.deck, repeat=3))
    assert first_turn_risk(Structure.at_start(replace(lone, hand=3))) == pytest.approx(expected)


@given(mixed(levels()))
def test_any_mix_survives_its_file_and_its_code_in_the_oldest_format_that_holds_it(level):
    number = 2 if level.has_pieces or level.hand > 1 else 1
    assert level_to_toml(level).startswith(f"format = {number}\n")
    assert level_to_code(level).startswith(f"DIEDIE{number}-")
    assert level_from_code(level_to_code(level)) == level


def test_stored_samples_with_every_piece_still_open():
    folder = VECTORS / "format-2"
    record, level = read_record(folder / "pieces-record.json"), read_level(folder / "pieces.toml")
    assert list(replay(record))[-1].outcome is Outcome.WON
    assert level_from_code((folder / "pieces-code.txt").read_text()) == record.level == level
    assert all([level.glass, level.gems, level.winds, level.ice, level.hand > 1, level.author])


def test_a_saved_attempt_keeps_the_dice_of_its_undone_moves():
    attempt = Attempt.begin(Course("hand", on_plinth(hand=5, deck=RAINBOW)), "1")
    move = Move(attempt.game.position.colours[-1], (0, 2, 0))
    assert move.colour is not attempt.game.dealt
    attempt.play(move)
    attempt.undo()
    assert Attempt.unpacked("hand", attempt.packed()).undone == [move]


@pytest.mark.slow
@settings(max_examples=25)
@given(mixed(levels()), st.integers(0, 99))
def test_every_player_the_hint_and_the_review_cope_with_any_mix(level, seed):
    level = replace(level, turn_limit=5)
    for player in Player:
        record = play_out(level, player, str(seed))
        with patch("diedie.tower.players.play_outs.PLAY_OUT_TURNS", 1):
            assert all(0 <= chance <= 1 for turn in review(record).turns for chance in turn[:3])
    for game in list(replay(record))[:-1]:
        assert hint(game.position).move in game.position.legal_moves()


@pytest.mark.parametrize(
    ("level_id", "reason"),
    [("fair-warning", "wind of turn 6"), ("ice-prop", "thaw of turn 6"), ("necklace", "takes a gem")],
)
def test_a_hint_names_the_piece_that_it_is_for(level_id, reason):
    games = (game for seed in "123" for game in list(replay(play_out(frozen_level(level_id), Player.EXPERT, seed)))[:5])
    assert any(reason in tell_reason(hint(game.position).reason) for game in games)
