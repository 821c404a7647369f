"""Where a win leads, what it brings, Endless's milestones and the Daily's par."""

from dataclasses import replace
from datetime import date

import pytest

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import CHAPTERS, WORLDS, add_to_my_levels, campaign, listing_after, puzzles, shipped
from diedie.campaign.course import daily, endless
from diedie.campaign.daily_par import DailyPar, measure_par
from diedie.campaign.journey import Journey
from diedie.campaign.milestones import MILESTONES, milestone_ahead, milestone_reached
from diedie.campaign.simulation import simulate
from diedie.profile.settings import DiceSet
from diedie.session.rewards import STARS_FOR, Rewards, next_set, rewards_for, sets_earned
from diedie.tower.players import Player, play_out
from tests.support.journeys import attempt_of
from tests.support.sessions import CROSS

ALL = Stars.FINISHED | Stars.PAR | Stars.UNAIDED
LEVELS, PUZZLES = campaign(), puzzles()


def having(won, unwon=(), short=()):
    return Journey({each.id: Stars.FINISHED if each in short else ALL for each in won if each not in unwon})


@pytest.mark.parametrize(
    ("journey", "won", "onward"),
    [
        (having(LEVELS[:30]), LEVELS[4], LEVELS[5]),
        (having(LEVELS[:10]), LEVELS[9], LEVELS[10]),
        (having(LEVELS, unwon=[LEVELS[40]], short=[LEVELS[3]]), LEVELS[-1], LEVELS[40]),
        (having(LEVELS, unwon=[LEVELS[7], LEVELS[70]]), LEVELS[40], LEVELS[70]),
        (having(LEVELS, short=[LEVELS[33], LEVELS[-1]]), LEVELS[-1], LEVELS[33]),
        (having(LEVELS, short=[LEVELS[33]]), LEVELS[33], PUZZLES[0]),
        (having(LEVELS + PUZZLES[:6]), LEVELS[-1], PUZZLES[6]),
        (having(shipped(), short=[PUZZLES[50]]), LEVELS[-1], PUZZLES[50]),
        (having(PUZZLES + LEVELS[:12], unwon=[PUZZLES[21]]), PUZZLES[-1], PUZZLES[21]),
        (having(PUZZLES + LEVELS[:12]), PUZZLES[-1], LEVELS[12]),
        (having(shipped()), LEVELS[-1], None),
    ],
)
def test_a_win_leads_on_in_order_and_after_the_last_to_what_is_unfinished(journey, won, onward):
    assert journey.onward_from(won.id) == onward


def test_the_players_own_levels_follow_each_other_and_then_lead_to_what_is_unfinished():
    for title in "AB":
        add_to_my_levels(replace(CROSS.level, title=title))
    journey = having(LEVELS[:5])
    assert (journey.onward_from("my/a").id, journey.onward_from("my/b")) == ("my/b", LEVELS[5])
    assert listing_after("my/b", 1) == LEVELS[0]


def test_the_menu_offers_a_missing_star_once_every_level_is_won():
    assert having(LEVELS, short=[LEVELS[61]]).next_level == LEVELS[61]


def test_only_the_campaign_and_the_puzzles_count_towards_dice():
    journey = Journey({LEVELS[0].id: ALL, PUZZLES[0].id: Stars.FINISHED, "daily/2027-01-01": ALL, "my/easy": ALL})
    assert (journey.stars, journey.tally(LEVELS).stars) == (4, 3)


def test_each_set_of_dice_is_earned_at_its_number_of_stars():
    assert list(STARS_FOR) == list(DiceSet)
    for dice_set, stars in list(STARS_FOR.items())[1:]:
        assert (next_set(stars - 1), dice_set in sets_earned(stars - 1)) == (dice_set, False)
        assert sets_earned(stars)[-1] is dice_set
    assert next_set(3 * len(LEVELS)) is None


@pytest.mark.parametrize(
    ("before", "won", "rewards"),
    [
        (LEVELS[:2], LEVELS[2], Rewards()),
        (LEVELS[:4], LEVELS[4], Rewards(dice_set=DiceSet.WOOD)),
        (LEVELS[1:10], LEVELS[0], Rewards(WORLDS[0])),
        (LEVELS[:10], LEVELS[9], Rewards()),
        (PUZZLES[:19], PUZZLES[19], Rewards(CHAPTERS[0])),
        (LEVELS[:-1], LEVELS[-1], Rewards(WORLDS[-1], is_ending=True)),
        ((), LEVELS[-1], Rewards(is_ending=True)),
        (LEVELS[1:], LEVELS[0], Rewards(WORLDS[0], is_ending=True)),
        (LEVELS, LEVELS[-1], Rewards()),
        (LEVELS, PUZZLES[0], Rewards()),
    ],
)
def test_a_win_brings_each_reward_once(before, won, rewards):
    assert rewards_for(won.id, having(before), having([*before, won])) == rewards


def test_a_milestone_is_reached_at_its_height():
    first, second, *_, last = MILESTONES
    assert (milestone_reached(first.height - 1), milestone_ahead(first.height - 1)) == (None, first)
    assert (milestone_reached(first.height), milestone_ahead(first.height)) == (first, second)
    assert (milestone_reached(999), milestone_ahead(999)) == (last, None)


def test_the_turn_that_brings_a_tower_down_reaches_nothing():
    falls = (attempt_of(endless(), play_out(endless().level, Player.CLIMBER, str(seed))) for seed in range(20))
    attempt = next(each for each in falls if each.game.structure.height > each.games[-2].structure.height)
    assert attempt.height_stood == attempt.games[-2].structure.height


@pytest.mark.parametrize("day", [date(2026, 12, 26), date(2027, 1, 15)])
@pytest.mark.slow
def test_a_dailys_par_is_the_experts_usual_game_or_its_game_on_the_days_dice(day):
    course = daily(day)
    usual = sorted(len(each.turns) for each in simulate(course.level, Player.EXPERT, 4, "calibration", jobs=1))[2]
    own = len(play_out(course.level, Player.EXPERT, course.id).turns)
    assert own != usual
    assert measure_par(course, games=4) == (max(own, usual), own)
    assert course.level.par is None


def test_a_daily_over_par_loses_only_that_star():
    par = DailyPar(12, 9)
    assert (par.judge(ALL, 12), par.judge(ALL, 13)) == (ALL, Stars.FINISHED | Stars.UNAIDED)
