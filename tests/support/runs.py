"""These make runs of High Roller in the state that a test needs."""

from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from diedie.high_roller import shop, tuning
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.players import RunPlayer, play_run
from diedie.high_roller.rules import new_run
from diedie.high_roller.run import HeldCharm, RunPhase, RunSetup, RunTower, TowerOffer
from diedie.high_roller.sites import SITES
from diedie.high_roller.towers import level_of
from diedie.tower.rules import new_game


def holding(*charms, seed="1", **changes):
    return replace(new_run(RunSetup(seed)), charms=tuple(HeldCharm(CHARMS[each]) for each in charms), **changes)


def building(run, site="The Square", target=10**9, twist=None):
    offer = TowerOffer(SITES[site].layouts[0], target, 4, None, twist)
    game = new_game(level_of(run, offer), run.setup.seed)
    return replace(run, phase=RunPhase.BUILDING, tower=RunTower(offer, (game,)))


def shopping(*charms, coins=50, **changes):
    return shop.opened(holding(*charms, coins=coins, towers_won=1, **changes))


@cache
def played_run():
    """Give a whole run with a purchase in it, whatever the tuning."""
    runs = (play_run(RunPlayer.GREEDY, RunSetup(str(seed))) for seed in range(20))
    return next(run for run in runs if run.charms)


@contextmanager
def easy_targets():
    """Let a turn or two win a tower, so that a whole run is quickly played whatever the tuning."""
    with patch.object(tuning, "TARGETS", (10,) * len(tuning.TARGETS)):
        yield


def easy_win():
    """Give a run that has just won its last tower. Call this, and use the run, under `easy_targets`."""
    runs = (play_run(RunPlayer.GREEDY, RunSetup(str(seed))) for seed in range(20))
    return next(run for run in runs if run.phase is RunPhase.VICTORY)
