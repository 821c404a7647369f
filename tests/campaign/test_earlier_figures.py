"""A level that has no row in its world's figures.csv is held to its row in levels/level-figures.csv."""

import csv

import pytest

from diedie.campaign.catalogue import WORLDS, campaign
from diedie.tower.forecast import first_turn_risk
from diedie.tower.structure import Structure
from levels.figures import figures_of
from levels.standard import teaches
from tests.support import ROOT

ROWS = {row["id"]: row for row in csv.DictReader((ROOT / "levels/level-figures.csv").read_text("utf-8").splitlines())}


@pytest.mark.parametrize(
    "listing", [each for each in campaign() if each.id not in figures_of(each.world)], ids=lambda listing: listing.id
)
def test_a_level_is_fair_and_its_earlier_figures_meet_the_earlier_rules(listing):
    level, row = listing.level, ROWS[listing.id]
    climber, rote, expert = (int(row[f"{player}_wins"]) for player in ("climber", "rote", "expert"))
    risk = first_turn_risk(Structure.at_start(level))
    assert risk == pytest.approx(float(row["first_turn_risk"]), abs=0.00051)
    assert risk <= 0.02
    assert expert >= (95 if level.lattice == "cube" and not level.has_pieces else 90)
    if level.has_pieces:
        assert level.prompt_at(1) if teaches(listing) else rote <= expert - 40
    else:
        assert expert >= climber + 30 or listing.world == WORLDS[0]
    assert level.par == int(row["par"])
