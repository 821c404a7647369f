from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from diedie.campaign.catalogue import WORLDS, campaign, read_record, shipped
from diedie.campaign.course import as_played, daily, endless, find_course
from diedie.tower.forecast import first_turn_risk
from diedie.tower.formats.level import level_from_table, level_to_table
from diedie.tower.formats.record import replay
from diedie.tower.physics import stands
from diedie.tower.rules import Outcome
from diedie.tower.structure import Structure
from tests.support import ROOT, TESTS

each_level = pytest.mark.parametrize("listing", campaign(), ids=lambda listing: listing.id)
DATES = [date(2026, 12, 25) + timedelta(days) for days in [*range(10), *range(11, 4000, 197)]]


def test_there_are_ten_worlds_of_ten_and_no_stray_file():
    listings = campaign()
    assert Counter(listing.world for listing in listings) == dict.fromkeys(WORLDS, 10)
    assert len({each.id for each in shipped()}) == len({each.title for each in shipped()}) == len(shipped())
    assert {listing.path for listing in shipped()} == set((ROOT / "levels").rglob("*.toml"))


@pytest.mark.parametrize(("place", "piece"), [(1, "glass"), (3, "gems"), (5, "winds"), (7, "ice")])
def test_each_piece_has_its_world_with_hands_and_a_wall(place, piece):
    levels = [each.level for each in campaign() if each.world == WORLDS[place]]
    assert all(getattr(level, piece) for level in levels)
    assert sum(level.hand > 1 for level in levels) > 5
    assert {level.lattice for level in levels} == {"cube", "hex"}


@each_level
def test_a_level_has_a_tip(listing):
    assert listing.level.tip
    assert listing.level.prompt_at(1) or listing.world != WORLDS[0]


@each_level
def test_a_levels_stored_win_makes_par_and_stands_when_bullet_judges_it_again(listing):
    win = read_record(TESTS / "wins" / f"{listing.id}.json")
    *_, last = replay(win, stands)
    assert (as_played(win.level), win.level.par) == (as_played(listing.level), listing.level.par)
    assert last.outcome is Outcome.WON and last.turns <= listing.level.par


@pytest.mark.parametrize("day", DATES, ids=str)
def test_a_daily_is_a_valid_and_fair_level(day):
    level = daily(day).level
    assert level_from_table(level_to_table(level)) == level
    assert first_turn_risk(Structure.at_start(level)) <= 0.02


def test_a_date_keeps_its_daily_for_good():
    tables = [level_to_table(daily(day).level) for day in DATES]
    assert sha256(str(tables).encode()).hexdigest()[:16] == "9cd6260dd0b19294"
    assert len({str(table | {"title": ""}) for table in tables}) == len(DATES)


def test_endless_is_a_valid_level_with_its_goal_out_of_reach():
    assert level_from_table(level_to_table(endless().level)).goal_height == 1024


def test_a_levels_file_shares_its_ids_progress():
    assert find_course(str(campaign()[3].path)).id == campaign()[3].id
