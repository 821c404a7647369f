from dataclasses import replace

import msgspec
import pytest

from diedie.campaign.calibration import par_of
from diedie.campaign.catalogue import WORLDS, campaign, listings_in, read_level
from diedie.campaign.course import Course
from diedie.tower.forecast import first_turn_risk
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.record import Record
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Outcome
from diedie.tower.structure import Structure
from levels.calibrate import figures_from, play_all, write_par
from levels.figures import LEVELS_PAGE, LevelFigures, figures_of, with_table, world_table
from levels.game_text import game_text
from levels.standard import campaign_faults, level_faults, teaches, world_faults
from levels.trial import trial
from tests.support.levels import PLINTH, level

FIGURES = {each: row for world in WORLDS for each, row in figures_of(world).items()}
PASSING = LevelFigures("", 0.02, 90, 50, 67, 12, 10, 45, 25)
SHORT = level(PLINTH, [(0, 1, 0, "white", 99)], goal_height=4, deck=["green"])
FOR_POINTS = replace(SHORT, goal_height=0, target=3, turn_limit=6)


def test_every_level_is_measured_and_meets_the_rules():
    for listing in campaign():
        row, risk = FIGURES[listing.id], first_turn_risk(Structure.at_start(listing.level))
        assert risk == pytest.approx(row.first_turn_risk, abs=0.00051), listing.id
        assert (listing.level.par, level_faults(listing, row)) == (row.par, []), listing.id
        assert listing.level.prompt_at(1) or not teaches(listing), listing.id


def test_each_world_meets_the_rules_and_has_its_table_in_the_docs():
    page = LEVELS_PAGE.read_text("utf-8")
    for world in WORLDS:
        rows = figures_of(world)
        assert page == with_table(page, world, world_table(world, rows))
        assert not world_faults(world, list(rows.values())), world.title
    assert not campaign_faults([row for world in WORLDS[1:] for row in figures_of(world).values()])


@pytest.mark.parametrize(
    "change", [{"first_turn_risk": 0.021}, {"expert_wins": 89, "rote_wins": 0}, {"rote_wins": 51}, {"hurried_pars": 24}]
)
def test_a_level_just_over_any_line_has_a_fault(change):
    third = listings_in(WORLDS[1])[2]
    assert not level_faults(third, PASSING)
    assert len(level_faults(third, msgspec.structs.replace(PASSING, **change))) == 1


def test_a_world_after_tabletop_or_the_campaign_just_over_its_line_has_a_fault():
    rows = [msgspec.structs.replace(PASSING, halfway_wins=68, expert_pars=46)]
    assert len(world_faults(WORLDS[1], rows)) == len(campaign_faults(rows)) == 1
    assert not world_faults(WORLDS[1], [PASSING]) + world_faults(WORLDS[0], rows) + campaign_faults([PASSING])


@pytest.mark.parametrize("world", [WORLDS[2], WORLDS[-1]])
def test_a_worlds_table_replaces_only_its_own_part_of_the_page(world):
    def page(changed):
        return "Prose\n" + "".join(f"\n## {each.title}\n\n{'new' if each == changed else 'old'}\n" for each in WORLDS)

    assert with_table(page(None), world, "new\n") == page(world)


@pytest.mark.parametrize(
    ("wins", "losses", "par"), [([9, 5, 7, 8], 0, 7), ([9, 5, 7], 2, 9), ([9, 5], 2, 9), ([5], 2, None), ([], 0, None)]
)
def test_par_is_the_fewest_turns_that_win_half_of_all_the_games(wins, losses, par):
    games = [Record(SHORT, "", (None,) * turns, Outcome.WON) for turns in wins]
    assert par_of(games + [Record(SHORT, "", (None,), Outcome.FELL)] * losses) == par


@pytest.mark.parametrize("tried", [SHORT, FOR_POINTS], ids=["finish", "target"])
def test_a_level_is_measured_given_its_par_and_shown(tried, tmp_path):
    path = tmp_path / "short.toml"
    path.write_text(level_to_toml(replace(tried, par=99)), encoding="utf-8")
    games = play_all(tried, games=2, hurried_games=2, jobs=1)
    row = figures_from(replace(campaign()[-1], path=path), games)
    assert (row.expert_wins, row.rote_wins, row.halfway_wins, row.par) == (2, 2, 2, par_of(games.hurried))
    assert figures_from(replace(campaign()[0], path=path), games).par == 99
    write_par(path, row.par)
    assert read_level(path) == replace(tried, par=row.par)
    win = play_out(tried, Player.EXPERT, "1")
    assert game_text(win).endswith(f"won after {len(win.turns)} turns")


def test_a_trial_stops_once_the_rote_player_plainly_wins_too_often():
    assert "rote 7/7" in (line := trial(Course("", SHORT), 20, "tune"))
    assert "STOPPED" in line
    assert "rote 8/8" in trial(Course("", SHORT), 8, "tune", ["rote"], stops=False)
