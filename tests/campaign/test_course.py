"""A game that comes without its course is known by its level and seed, and never by its title."""

from dataclasses import replace
from datetime import date

import pytest

from diedie.campaign.catalogue import campaign, puzzles
from diedie.campaign.course import Course, course_like, daily, endless
from diedie.tower.editing.edits import new_level

DAILY = daily(date(2027, 1, 12))


@pytest.mark.parametrize("title", ["Daily Grind", "Endless Stairs", "Endless", DAILY.level.title, campaign()[0].title])
def test_a_players_level_is_not_mistaken_for_another_with_its_title(title):
    level = replace(new_level(), title=title)
    assert course_like(level, DAILY.id) == Course("", level)


@pytest.mark.parametrize("course", [DAILY, endless(), Course.listed(campaign()[3]), Course.listed(puzzles()[3])])
def test_a_course_is_known_under_any_title(course):
    level = replace(course.level, title="Another")
    assert course_like(level, course.id) == course._replace(level=level)


@pytest.mark.parametrize("seed", ["123456", "daily/2027-01-13", "daily/never"])
def test_a_dailys_level_on_another_seed_is_not_the_daily(seed):
    assert course_like(DAILY.level, seed) == Course("", DAILY.level)
