"""These tests check what the player is shown of a level that is played for points."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from panda3d.core import Camera, NodePath

from diedie.campaign.catalogue import read_level
from diedie.tower.dice import Colour, Die
from diedie.tower.forecast.move_forecast import MoveForecast
from diedie.tower.formats.record import replay
from diedie.tower.lattice import as_array
from diedie.tower.physics import stands
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Move, Outcome, new_game, play_cascade, play_move
from diedie.tower.structure import Structure
from diedie.ui.export.tower_captions import ending_caption, start_caption, turn_caption
from diedie.ui.input.aiming import NO_AIM, Aim
from diedie.ui.scene.camera.framing import AutoCamera, LevelLayout
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.terrain.finish import finish_blocks
from diedie.ui.scene.tower.payout import Payout
from diedie.ui.scene.tower.points_count import PointsCount
from diedie.ui.screens.tower.endings import headline_of, what_happened
from diedie.ui.screens.tower.odds import chances_of
from diedie.ui.screens.tower.pay_tags import Role, chosen_tags, pay_remark
from diedie.ui.screens.tower.tag import tag_lines
from tests.support import VECTORS
from tests.support.levels import PLINTH, level, random_turns
from tests.support.pictures import BETWEEN_THE_PANELS, WINDOW
from tests.support.points import PERCH, POINTS_PUZZLE, for_points

GREEN = 0, 2, 0


def sample(name, **changes):
    return replace(read_level(VECTORS / "traits" / f"{name}.toml"), **changes)


def two_purples(target=100, **changes):
    """Each purple pays for itself, and the second also fills the green die."""
    begun = for_points(replace(POINTS_PUZZLE, puzzle=(), deck=(Colour.PURPLE,)), target, **changes)
    games, turns = [new_game(begun, "1")], []
    for cell in (0, 3, 0), (1, 2, 0):
        game, turn = play_move(games[-1], Move(Colour.PURPLE, cell), stands)
        games.append(game)
        turns.append(turn)
    return games, turns


@pytest.mark.parametrize("name", ["square", "hex-points", "cube-points"])
def test_the_points_that_fly_from_the_dice_add_up_to_the_turns(name):
    paid = []
    for seed in range(4):
        for before, turn, after in random_turns(sample(name, target=10**6), seed, 8):
            paid.append(sum(each.points for each in PointsCount(before.structure, turn, after.structure).payments))
            assert paid[-1] == after.structure.points - before.structure.points
    assert max(paid) > 20


def paying(game, reduced_motion=False):
    """Start to pay the second purple's turn, which leads to `game`, and return the payout and the notes it plays."""
    (_, before, after), (_, turn) = two_purples()
    notes = []
    payout = Payout(SimpleNamespace(play_note=lambda step, _: notes.append(step)))
    payout.jump_to(before.points)
    payout.begin(before.structure, turn, after.structure)
    payout.advance(5, reduced_motion)
    assert (payout.total, [each.points for each in payout.payments]) == (3, [10, 2])  # they wait for the verdict
    payout.settle(game, reduced_motion)
    return payout, notes


def totals(payout, reduced_motion=False):
    return [payout.advance(1 / 30, reduced_motion) or payout.total for _ in range(45)]


def test_the_total_climbs_with_rising_notes_and_then_rests():
    payout, notes = paying(two_purples()[0][-1])
    shown = totals(payout)
    assert shown == sorted(shown) and len(set(shown)) > 4
    assert (shown[0], shown[-1], payout.is_moving) == (3, 15, False)
    assert len(notes) > 2 and notes == list(range(len(notes)))


def test_reduced_motion_and_undo_change_the_total_at_once():
    payout, _ = paying(won := two_purples()[0][-1], reduced_motion=True)
    assert set(totals(payout, reduced_motion=True)) == {15} and not payout.is_moving
    payout, notes = paying(won)
    payout.jump_to(3)
    assert not payout.is_moving and set(totals(payout)) == {3} and not notes


def test_the_points_of_a_turn_that_falls_never_reach_the_total():
    payout, notes = paying(replace(two_purples()[0][-1], points=3, outcome=Outcome.FELL))
    assert set(totals(payout)) == {3} and not notes and not payout.is_moving


def test_a_turn_that_the_scene_has_jumped_past_is_not_counted_again():
    (*_, after), (_, turn) = two_purples()
    payout = Payout(None)
    payout.jump_to(after.points)
    payout.begin(after.structure, turn, after.structure)
    payout.settle(after, reduced_motion=False)
    assert not payout.is_moving and set(totals(payout)) == {15}


def tags(game, aim=NO_AIM):
    preview = MoveForecast(game.position, aim.cell).preview() if aim.cell else None
    return [(tag.role, tag.cell, tag.pay, tag.lacking, tag.chance) for tag in chosen_tags(game, aim, preview)]


def test_a_tag_gives_the_pay_and_the_neighbours_lacking_or_the_chance_to_fill():
    (start, second, _), _ = two_purples()
    assert tags(start) == [(Role.VALUABLE, GREEN, 10, 2, "")]
    assert tags(second, Aim(GREEN, (1, 2, 0))) == [
        (Role.MAY_FILL, GREEN, 10, 0, ""),
        (Role.MAY_FILL, (1, 2, 0), 2, 0, ""),
    ]
    assert tags(replace(start, dealt=Colour.ORANGE), Aim(GREEN, (0, 3, 0)))[-1] == (Role.POINTED, (0, 3, 0), 150, 4, "")


def test_a_chance_to_fill_is_a_percentage_except_in_a_puzzle():
    drawn = new_game(replace(POINTS_PUZZLE, puzzle=(), deck=(Colour.RED,), turn_limit=5), "1")
    puzzle, aim = new_game(replace(POINTS_PUZZLE, puzzle=(Colour.RED,)), "1"), Aim(GREEN, (0, 3, 0))
    assert tags(drawn, aim)[0][:2] == (Role.MAY_FILL, GREEN) and tags(drawn, aim)[0][-1].endswith("%")
    assert tags(puzzle, aim)[0] == (Role.MAY_FILL, GREEN, 10, 0, "?")


def test_a_die_that_can_never_fill_has_no_tag_and_says_so():
    begun = for_points(level(PLINTH, [(0, 1, 0, "red"), (0, 2, 0, "yellow")]), 100)  # stone takes a side of the red
    game = new_game(begun, "1")
    assert [cell for _, cell, *_ in tags(game, Aim((0, 1, 0), None))] == [(0, 2, 0)]
    assert "never fill" in pay_remark(game.structure, (0, 1, 0))
    assert pay_remark(game.structure, (0, 2, 0)) == "This yellow die pays 40 when it has 3 more neighbours."


def test_only_the_most_valuable_die_is_tagged_and_it_gives_way_to_a_pointed_move():
    column = for_points(level(PLINTH, [(0, row, 0, "yellow") for row in range(1, 12)]), 100)
    assert [pay for _, _, pay, *_ in tags(new_game(column, "1"))] == [200]
    assert Role.VALUABLE not in [role for role, *_ in tags(new_game(column, "1"), Aim((0, 1, 0), (1, 1, 0)))]


def test_pointing_tells_the_pay_and_the_chance_of_the_target():
    game = two_purples(target=15)[0][1]
    forecast = MoveForecast(game.position, (1, 2, 0))
    chances = chances_of(game.structure, next(forecast.refined_odds()), can_be_won=True)
    lines = tag_lines(game.structure, chances, forecast.preview())
    assert [text for text, _ in lines][:2] == ["Pays 12", "100% chance to win this turn"]


def test_endings_and_captions_speak_of_points():
    (start, _, won), _ = two_purples(target=14)
    short = two_purples(target=55, turn_limit=2)[0][-1]
    assert (headline_of(won), what_happened(won)) == ("Target met!", "You scored 15 points in 2 turns.")
    assert what_happened(short) == "The tower stands, but its 2 turns ran out 40 points short of the target."
    captions = (
        start_caption("", start),
        turn_caption("", start.level, 2, 3),
        ending_caption("", won),
        ending_caption("", short),
    )
    assert [caption.remark for caption in captions] == [
        "Score 14 points in 5 turns",
        "Turn 2: 3 of 14 points",
        "Target met! 15 points in 2 turns",
        "Out of turns, 40 short",
    ]


def test_a_fall_is_not_credited_with_the_points_that_would_have_won():
    begun = replace(PERCH, target=1, deck=(Colour.BLUE,))
    fell, _ = play_cascade(new_game(begun, "1"), Colour.BLUE, [(1, 2, 0), (2, 2, 0)], stands)
    assert what_happened(fell).endswith("That turn's 10 points did not count.")
    assert ending_caption("", fell).remark == "It fell, 1 short"


def test_a_puzzle_for_points_ends_in_words_of_dice_and_points():
    won, lost = (
        list(replay(play_out(replace(POINTS_PUZZLE, target=target), Player.EXPERT, "1")))[-1] for target in (12, 900)
    )
    assert what_happened(won) == f"You scored {won.points} points against the worst that the cascade could do."
    assert what_happened(lost) == f"The dice ran out {900 - lost.points} points short of the target."


def framed(start, structure, newest):
    camera, lattice = OrbitCamera(NodePath(Camera("test"))), start.level.lattice
    camera.fit_window(WINDOW, BETWEEN_THE_PANELS)
    auto, middles = AutoCamera(camera, LevelLayout(start), lattice), lattice.middles(as_array(list(structure.dice)))
    auto.is_close = True
    auto.follow(structure, middles.min(axis=0) - 1, middles.max(axis=0) + 1, lattice.middles(as_array(newest)))
    camera.pose = camera.goal
    return camera


@pytest.mark.parametrize("name", ["square", "hex-points"])
def test_with_no_finish_the_camera_holds_every_die_and_open_cell(name):
    begun = sample(name, target=10**6)
    assert not len(finish_blocks(begun))
    for _, turn, after in random_turns(begun, 1, 4):
        camera = framed(Structure.at_start(begun), after.structure, turn.cells)
        cells = begun.lattice.middles(as_array([*after.structure.dice, *after.structure.open]))
        assert all(BETWEEN_THE_PANELS.holds(camera.on_screen(cell)) for cell in cells) and camera.die_size >= 35.9


def test_a_view_that_the_player_has_turned_slides_to_hold_the_cells_above_a_growing_tower():
    start = tall = Structure.at_start(sample("square"))
    camera = framed(start, start, [(0, 2, 0)])
    auto, chosen = AutoCamera(camera, LevelLayout(start), start.level.lattice), camera.goal
    auto.is_steered = True
    for row in range(3, 9):
        tall = tall.glued((0, row, 0), Die(Colour.RED))
    auto.follow(tall, np.zeros(3), np.ones(3), np.array([(0, 3.5, 0)]))
    camera.pose = camera.goal
    assert BETWEEN_THE_PANELS.inset(-6).holds(camera.on_screen(np.array([0, 9.5, 0])))
    assert (camera.goal.yaw, camera.goal.distance) == (chosen.yaw, chosen.distance)


def test_a_tower_too_tall_to_show_whole_is_shown_round_its_newest_die():
    start = tall = Structure.at_start(POINTS_PUZZLE)
    for row in range(3, 60):
        tall = tall.glued((0, row, 0), Die(Colour.RED))
    for row in (3, 59):
        camera = framed(start, tall, [(0, row, 0)])
        assert BETWEEN_THE_PANELS.holds(camera.on_screen(np.array([0, row + 0.5, 0]))) and camera.die_size >= 35.9
