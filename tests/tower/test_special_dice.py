"""Special dice and points, in the rules, the forecast, the solver, the files and the computer players."""

import json
import random
from collections import Counter
from dataclasses import asdict, replace
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diedie.campaign.catalogue import read_draft, read_level
from diedie.errors import BadInput
from diedie.tower.chance import Purpose, draw
from diedie.tower.dice import KINDS, Colour, SpecialDie, Trait
from diedie.tower.forecast import forecast, open_cells
from diedie.tower.forecast.cascades import all_cascades
from diedie.tower.forecast.move_forecast import MoveForecast
from diedie.tower.formats.kinds import kind_named
from diedie.tower.formats.level import MOST_TARGET, format_of, level_from_toml
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.record import Record, record_from_json, record_to_json, replay
from diedie.tower.formats.share_code import level_from_code, level_to_code
from diedie.tower.physics import stands
from diedie.tower.physics.collapse import Collapse
from diedie.tower.players import Player, play_out
from diedie.tower.players.hint import hint
from diedie.tower.players.review import review
from diedie.tower.players.rote import loss_band
from diedie.tower.puzzles.hints import puzzle_hint
from diedie.tower.puzzles.proof import prove
from diedie.tower.rules import Move, Outcome, new_game, play_cascade, play_move
from diedie.tower.structure import Structure
from tests.support import TESTS, VECTORS
from tests.support.levels import PLINTH, always, level, levels, random_turns, small_puzzles, special, steady
from tests.support.odds import check_against_plain, within_chance
from tests.support.plain import Plain, PlainSolver

TRAITS = VECTORS / "traits"
KNOWN = json.loads((TRAITS / "forecasts.json").read_text())
SQUARE = (TRAITS / "square.toml").read_text()
SAMPLES = TESTS / "tower" / "format-3"


def kind(name):
    return kind_named(name, "the die")


def square(**changes):
    return replace(level_from_toml(SQUARE), **changes)


def with_line(line, text=SQUARE):
    return text.replace("hand = 3", line)


@pytest.mark.parametrize(("name", "die"), [(name, die) for name, dice in KNOWN.items() for die in dice])
def test_the_known_answers_are_met(name, die):
    # A draft is read without the checks of play, which refuse cube-climb.toml for having gold and no target.
    start, kind = Structure.at_start(read_draft(TRAITS / name)), kind_named(die, "die")
    room = open_cells(start, kind)
    rows = {odds.cell: asdict(odds) | {"open_cells": room[odds.cell]} for odds in forecast(start, kind)}
    for known in KNOWN[name][die]:
        expected = {key: value for key, value in known.items() if key != "cell"}
        assert {key: rows[tuple(known["cell"])][key] for key in expected} == pytest.approx(expected, abs=1e-9)


@settings(max_examples=120)
@given(special(levels()), st.integers(0, 10**6))
def test_the_forecast_agrees_with_plain_recursion(level, seed):
    games = [new_game(level, str(seed)), *(after for _, _, after in random_turns(level, seed, seed % 5, steady))]
    for game in [game for game in games if not game.is_over][-1:]:
        check_against_plain(game.structure, random.Random(seed).choice(KINDS), seed)


@settings(max_examples=60)
@given(special(levels()), st.integers(0, 10**6))
def test_each_played_cascade_is_one_that_the_plain_rules_allow_and_pays_the_same(level, seed):
    for before, turn, after in random_turns(level, seed, 4, steady):
        plain = Plain(before.structure)
        paid = {tuple(cells): (plain.paid(), plain.margin()) for cells, _ in plain.cascades(turn.cells[0], turn.kind)}
        gain = after.structure.points - before.structure.points
        assert (gain, after.structure.margin) == pytest.approx(paid[turn.cells])
        assert after.points == before.points + gain * (turn.stood and not after.structure.is_shattered)


@settings(max_examples=40)
@given(special(levels()), st.integers(0, 10**6))
def test_a_preview_names_the_dice_that_fill_the_cells_that_close_and_the_points(level, seed):
    games = [new_game(level, str(seed)), *(after for _, _, after in random_turns(level, seed, seed % 4, steady))]
    for game in [game for game in games if not game.is_over][-1:]:
        structure, die = game.structure, game.dealt
        cell, plain = random.Random(seed).choice(structure.legal_cells(die)), Plain(structure)
        filled, closed, paid = Counter(), Counter(), []
        for _, chance in plain.cascades(cell, die):
            filled.update({at: chance for at in structure.dice if at not in plain.was_full and plain.is_full(at)})
            closed.update({at: chance for at in structure.ahead.open if at != cell and not plain.is_legal(at, "red")})
            paid.append(plain.paid())
        preview = MoveForecast(game.position, cell).preview()
        assert (preview.filled, preview.closed) == (pytest.approx(filled), pytest.approx(closed))
        assert preview.points[::2] == (min(paid), max(paid))


@settings(max_examples=150)
@given(special(small_puzzles()))
def test_the_solver_finds_the_keys_that_the_plain_solver_does(puzzle):
    assert list(prove(puzzle).keys) == PlainSolver(Structure.at_start(puzzle)).keys(puzzle.puzzle)


@settings(max_examples=60)
@given(special(small_puzzles()), st.integers(0, 10**6))
def test_the_worst_cascade_leaves_a_sure_win_only_after_a_key(puzzle, seed):
    game = new_game(puzzle, "")
    if not game.is_over:
        move = random.Random(seed).choice(game.position.legal_moves())
        after, _ = play_move(game, move, lambda structure: structure.margin > 0.03 + 1e-9)
        is_sure = after.outcome is Outcome.WON if after.is_over else bool(PlainSolver(after.structure).keys(after.held))
        assert is_sure == (move in prove(puzzle).keys)
        assert (puzzle_hint(game.structure, game.held).key is None) == (not prove(puzzle).keys)


@pytest.mark.parametrize("name", ["cube-points.toml", "hex-points.toml"])
@pytest.mark.parametrize("trait", Trait)
def test_played_cascades_match_the_chances_and_the_mean_points(name, trait):
    die, games = SpecialDie(Colour.YELLOW, trait), 250
    start = new_game(replace(read_level(TRAITS / name), deck=(die,), hand=1), "")
    odds = max(forecast(start.structure, die), key=lambda odds: (odds.cascades > 1, odds.points))
    played = [play_move(replace(start, seed=str(seed)), Move(die, odds.cell), always) for seed in range(games)]
    points = [after.structure.points for after, _ in played]
    assert fmean(points) == pytest.approx(odds.points, abs=3.5 * stdev(points) / games**0.5 + 1e-9)
    (cascades,) = all_cascades(start.structure, die, [odds.cell])
    came = Counter(turn.cells for _, turn in played)
    for path, chance in zip(cascades.paths.T, cascades.chances, strict=True):
        assert within_chance(came.pop(tuple(cascades.patch.cell_list(path)), 0), games, chance) or chance < 0.02
    assert not came


def test_a_die_pays_its_colour_times_its_floor_and_gold_three_times_that():
    game = new_game(square(deck=(kind("gold blue"),), hand=1), "")
    after, _ = play_cascade(game, kind("gold blue"), [(0, 3, 0), (0, 4, 0)], always)
    assert after.points == 3 * 2 * 2 + 1 * 3


def test_a_turn_that_falls_scores_nothing_and_cannot_win():
    game = new_game(square(deck=(Colour.PURPLE,), hand=1, target=2), "")
    stood, fell = (play_move(game, Move(Colour.PURPLE, (0, 3, 0)), lambda _, v=v: v)[0] for v in (True, False))
    assert [(each.outcome, each.points) for each in (stood, fell)] == [(Outcome.WON, 2), (Outcome.FELL, 0)]


def test_bullet_feels_lead_and_not_feather_and_weightless_dice_fall_with_the_rest():
    start = Structure.at_start(level([((0, 0, 0), (0, 3, 0))], [(0, 4, 0, "white", 2)]))
    arm = [(x, 4, 0) for x in range(1, 7)]
    light = start.with_cascade(kind("feather red"), arm)
    assert stands(light)
    assert stands(start.with_cascade(Colour.PURPLE, arm[:1]))
    assert not stands(start.with_cascade(kind("lead purple"), arm[:1]))
    collapse = Collapse(light.with_cascade(kind("lead red"), [(-1, 4, 0)]))
    while not collapse.is_over:
        collapse.step()
    assert (collapse.poses()[0][:, 1] > 2).sum() <= 2


@pytest.mark.parametrize("typed", ["Rising Red", "rising  red", " RISING\tred ", "rising-red", "red rising"])
def test_a_special_die_reads_however_it_is_typed(typed):
    assert level_from_toml(with_line(f"deck = [{json.dumps(typed)}]")).deck == (SpecialDie(Colour.RED, Trait.RISING),)


def test_special_dice_without_quotes_read_too():
    assert level_from_toml(with_line("deck = [Lead green, blue]")).deck == (kind("lead green"), Colour.BLUE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_line('deck = ["red", "rising purple"]'), "deck entry 2 cannot be rising purple, because purple spawns"),
        (with_line('deck = ["hugging blue"]'), "spawns no die that may touch two"),
        (with_line('deck = ["short green"]'), "short is for red, orange, yellow"),
        (with_line('deck = ["twin red"]'), "seven dice"),
        (with_line('deck = ["risng red"]'), "did you mean 'rising'"),
        (with_line('deck = ["rising white"]'), "the colour of deck entry 1"),
        (with_line('deck = ["rising"]'), "needs a colour"),
        (with_line('deck = ["gold rising red"]'), "one trait at most"),
        (with_line('deck = ["gold red"]').replace("target = 600", "goal_height = 9"), "no die pays"),
        (with_line("goal_height = 9"), "a level with a target has no goal_height"),
        (SQUARE + "[[gem]]\nat = [0, 5, 0]", "has no gem"),
        (SQUARE + "[[finish]]\nfrom = [0, 5, 0]\nto = [0, 5, 0]", "has no finish"),
        (SQUARE.replace("turn_limit = 10", ""), "target needs turn_limit or puzzle"),
        (SQUARE.replace("600", "0"), "target must be from 1 to"),
        (SQUARE.replace("600", str(MOST_TARGET + 1)), "target must be from 1 to 1,000,000,000"),
        (SQUARE.replace("format = 3", "format = 2"), "target is not part of format 2: write format = 3"),
        (
            with_line('deck = ["lead red"]').replace("target = 600", "goal_height = 9").replace("t = 3", "t = 1"),
            "a trait, as in lead red, is not part of format 1: write format = 3",
        ),
    ],
)
def test_a_faulty_level_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        level_from_toml(text)


@settings(max_examples=40)
@given(special(levels()), st.integers(0, 10**6))
def test_levels_codes_and_records_come_back_whole(level, seed):
    played = list(random_turns(level, seed, 3))
    last = played[-1][2] if played else new_game(level, str(seed))
    record = Record(level, str(seed), tuple(turn for _, turn, _ in played), last.outcome)
    assert level_from_toml(level_to_toml(level)) == level_from_code(level_to_code(level)) == level
    assert record_from_json(record_to_json(record)) == record
    assert list(replay(record))[-1].points == last.points


def test_a_level_is_written_in_the_oldest_format_that_holds_it():
    plain = level(PLINTH, [(0, 1, 0)])
    changed = plain, replace(plain, hand=2), replace(plain, deck=(kind("flat red"),)), square()
    assert list(map(format_of, changed)) == [1, 2, 3, 3]
    assert b"trait" not in record_to_json(play_out(square(), Player.RANDOM, "1"))


def test_the_samples_of_format_3_still_open(diedie):
    stored = read_level(TRAITS / "cube-points.toml")
    assert level_from_code((SAMPLES / "code.txt").read_text()) == stored
    record = (SAMPLES / "record.json").read_bytes()
    assert record_to_json(record_from_json(record)) == record
    facts = json.loads(diedie("replay", SAMPLES / "record.json", "--json")[1])
    assert (facts["outcome"], facts["points"]) == ("won", 757)


def test_a_record_with_the_wrong_trait_is_refused():
    record = json.loads((SAMPLES / "record.json").read_bytes())
    record["turns"][0]["trait"] = "feather" if record["turns"][0].get("trait") == "lead" else "lead"
    with pytest.raises(BadInput, match="turn 1: there is no"):
        list(replay(record_from_json(json.dumps(record))))


def test_solve_names_a_keys_trait(diedie, tmp_path):
    puzzle = level(PLINTH, [(0, 1, 0)], goal_height=5, format=3, puzzle=["rising green"])
    (path := tmp_path / "up.toml").write_text(level_to_toml(puzzle))
    keys = json.loads(diedie("solve", path, "--json")[1])["keys"]
    assert keys == [{"colour": "green", "trait": "rising", "cell": [0, 2, 0]}]


@pytest.mark.parametrize("player", Player)
@pytest.mark.parametrize("has_target", [True, False])
@pytest.mark.parametrize("name", ["cube-points.toml", "hex-points.toml"])
def test_every_player_plays_special_dice_with_a_target_and_without(name, has_target, player):
    played = read_level(TRAITS / name)
    if not has_target:
        deck = tuple(each for each in played.deck if each.trait is not Trait.GOLD)
        played = replace(played, target=None, goal_height=12, deck=deck, turn_limit=4)
    record = play_out(played, player, "1")
    games = list(replay(record, stands))
    assert games[-1].is_over
    if player is Player.RANDOM:
        assert hint(games[0].position).move in games[0].position.legal_moves()
        turns = review(record).turns
        assert all(0 <= turn.chosen <= turn.before <= 1 for turn in turns)
        assert turns[-1].after == (record.outcome is Outcome.WON)


def test_the_greedy_player_takes_the_most_points_in_the_safest_band():
    position = new_game(read_level(TRAITS / "cube-points.toml"), "2").position
    ranks = {
        Move(die, odds.cell): (loss_band(odds.ruin + odds.sealed), odds.points)
        for die in position.colours
        for odds in forecast(position.structure, die)
    }
    safest = [points for band, points in ranks.values() if band == 0]
    assert len(safest) < len(ranks)
    assert {ranks[move] for move in Player.GREEDY.best_moves(position)} == {(0, max(safest))}


@pytest.mark.slow
def test_planning_beats_greed():
    def wins(player):
        return sum(play_out(square(), player, str(seed)).outcome is Outcome.WON for seed in range(30))

    assert wins(Player.EXPERT) >= wins(Player.GREEDY) + 5


def test_no_two_draws_of_a_game_share_a_key():
    purposes = [purpose for purpose in Purpose if purpose is not Purpose.DAILY_LEVEL]
    keys = [(purpose, turn, number) for purpose in purposes for turn in range(12) for number in range(12)]
    assert len({draw(range(2**62), "seed", *key) for key in keys}) == len(keys)
