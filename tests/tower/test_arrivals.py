"""Dice, wind, stone and glass that arrive by height."""

from dataclasses import replace
from itertools import pairwise

import pytest

from diedie.campaign.attempt import Attempt
from diedie.campaign.course import Course, course_like, endless, find_course, skyward
from diedie.campaign.milestones import MILESTONES
from diedie.campaign.skyward import news_at
from diedie.errors import BadInput
from diedie.tower.dice import Colour, SpecialDie, Trait
from diedie.tower.forecast import forecast
from diedie.tower.formats.level import level_from_table, level_from_toml, level_to_table
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.record import record_from_json, record_to_json, replay
from diedie.tower.formats.share_code import level_from_code, level_to_code
from diedie.tower.level import CALM, WIND_NOTICE
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Move, Outcome
from diedie.tower.structure import Structure
from tests.support.levels import PLINTH, level

LEAD_BLUE = SpecialDie(Colour.BLUE, Trait.LEAD)
PANE, LEDGE = {"from": [0, 10, 0], "to": [0, 10, 0]}, {"from": [1, 10, 0], "to": [2, 10, 0]}


def column(*arrivals, **settings):
    """Lead red spawns nothing, so each turn can add just one row."""
    settings = {"format": 3, "deck": ["lead red"], "arrival": list(arrivals)} | settings
    return level(PLINTH, [(0, 1, 0)], **settings)


def climbed(tried, turns):
    attempt = Attempt.begin(Course("column", tried), "1")
    for _ in range(turns):
        attempt.play(Move(attempt.game.dealt, (0, attempt.game.structure.height, 0)))
    return attempt


def test_dice_join_the_deal_once_the_tower_stands_at_their_height():
    games = climbed(column({"height": 5, "joins": ["lead blue"] * 999}), 4).games
    assert [(game.structure.height, game.dealt == LEAD_BLUE) for game in games] == [(h, h >= 5) for h in range(2, 7)]


def test_a_wind_gives_notice_and_then_slides_the_footing_as_any_wind_does():
    games = climbed(column({"height": 4, "pull": [0.1, 0]}), 2 + WIND_NOTICE).games
    assert [game.structure.ground.next_gust for game in games[:3]] == [None, None, 2 + WIND_NOTICE]
    assert [game.structure.ground.pull for game in games[-2:]] == [CALM, (0.1, 0)]
    timed = climbed(column(wind=[{"turn": 2 + WIND_NOTICE, "pull": [0.1, 0]}]), 2 + WIND_NOTICE).games
    assert [game.structure.margin for game in games] == [game.structure.margin for game in timed]
    assert games[-1].structure.margin < games[-2].structure.margin


def test_glass_that_has_arrived_is_in_the_odds_and_undo_takes_it_away():
    attempt = climbed(column({"height": 4, "glass": [PANE]}), 9)
    before = attempt.games[-2]
    assert forecast(before.structure, before.dealt, [(0, 10, 0)])[0].shatter == 1
    assert attempt.game.outcome is Outcome.SHATTERED
    assert [bool(game.level.glass) for game in attempt.games[:3]] == [False, False, True]


def test_a_die_rests_on_stone_that_has_arrived():
    attempt = climbed(column({"height": 4, "stone": [LEDGE]}), 10)
    assert not attempt.game.structure.is_legal((1, 10, 0), Colour.RED)
    attempt.play(Move(attempt.game.dealt, (1, 11, 0)))
    assert attempt.game.structure.resting_rows == (1, 11)


def test_one_turn_can_bring_several_arrivals():
    both = column({"height": 4, "glass": [PANE]}, {"height": 3, "joins": ["blue"]}, {"height": 9}).after_arrivals(8, 1)
    assert (len(both.glass), both.deck[-1], [each.height for each in both.arrivals]) == (1, Colour.BLUE, [9])


@pytest.mark.parametrize(
    ("arrivals", "settings", "words"),
    [
        ([{"height": 4}], {"format": 2, "deck": ["red"]}, "write format = 3"),
        ([{"height": 4}, {"height": 4}], {}, "has an arrival already"),
        ([{"height": 2}], {}, "must be higher"),
        ([{"height": 5, "glass": [PANE]}], {}, "y = 11 or above"),
        ([{"height": 4, "stone": [LEDGE | {"melts": 3}]}], {}, "cannot melt"),
        ([{"height": 4, "joins": ["gold red"]}], {}, "no die pays"),
        ([{"height": 4, "joins": []}], {}, "joins must be a list"),
        ([{"height": 4, "pull": [1, 0]}], {}, "x of pull"),
        ([{"height": 4}], {"deck": None, "puzzle": ["red"]}, "nothing arrives in a puzzle"),
        ([{"height": 3 + n} for n in range(33)], {}, "32 arrivals"),
    ],
)
def test_a_bad_arrival_is_refused_with_its_reason(arrivals, settings, words):
    with pytest.raises(BadInput, match=words):
        column(*arrivals, **settings)


def test_skyward_brings_something_at_every_milestone_and_survives_every_format():
    course = find_course("skyward")
    assert [each.height for each in course.level.arrivals] == [each.height for each in MILESTONES]
    assert all(any(each[1:]) and news_at(each.height) for each in course.level.arrivals)
    assert (
        level_from_table(level_to_table(course.level)) == level_from_toml(level_to_toml(course.level)) == course.level
    )
    assert level_from_code(level_to_code(course.level)) == course.level
    assert course_like(course.level, "1") == Course.stored("skyward", course.level) == skyward()
    assert not endless().level.arrivals


def test_a_game_of_skyward_replays_and_no_arrival_changes_an_open_cell():
    record = play_out(skyward().level, Player.ROTE, "3", most_turns=75)
    games = list(replay(record_from_json(record_to_json(record))))
    arrivals = [after.structure for before, after in pairwise(games) if before.level != after.level]
    assert len(arrivals) >= 4
    for structure in arrivals:
        rebuilt = Structure.at_start(replace(structure.level, dice=tuple(structure.dice.items())))
        assert rebuilt.open == structure.open
