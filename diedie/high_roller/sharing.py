"""Everybody can play the same daily run, and any run can be told in one line."""

from itertools import pairwise

from diedie.high_roller import tuning
from diedie.high_roller.record import RunRecord, replay_run
from diedie.high_roller.run import Run, RunSetup
from diedie.tower.chance import Purpose, draw
from diedie.words import edited, listed, printable, tr

_DAILY = "daily/"
_WON, _LOST = "\N{BLACK SQUARE}", "\N{MULTIPLICATION SIGN}"
_DAILY_LINE = tr("Die! Die! Die! High Roller, {day}: {marks} Best turn: {best:,}. Charms: {charms}.")
_SEEDED_LINE = tr(
    "Die! Die! Die! High Roller, seed {seed}, {bag}, {stake}: {marks} Best turn: {best:,}. Charms: {charms}."
)


def daily_setup(day: str) -> RunSetup:
    """Give the run of a date such as 2030-01-31. It is at the first stake, with any bag, open or not."""
    seed = f"{_DAILY}{day}"
    return RunSetup(seed, draw(list(tuning.STARTING_BAGS), seed, Purpose.RUN_DAILY, 0))


def day_of(setup: RunSetup) -> str | None:
    """Give the date of a daily run, or None for any other."""
    day = setup.seed.removeprefix(_DAILY)
    return day if setup == daily_setup(day) else None


def share_line(run: Run) -> str:
    """Tell the run with a square for each tower won, a cross for each life lost, and a space after each act."""
    marks = ""
    for before, after in pairwise(replay_run(RunRecord.of(run))):
        marks += _WON * (after.towers_won - before.towers_won) + _LOST * (after.lives_lost - before.lives_lost)
        marks += " " * (after.act - before.act)
    day = day_of(run.setup)
    line = (_DAILY_LINE if day else _SEEDED_LINE).format(
        day=day,
        seed=run.setup.seed,
        bag=tuning.STARTING_BAGS[run.setup.bag].name,
        stake=tuning.STAKES[run.setup.stake - 1].name,
        marks=marks.strip() or "-",
        best=run.best_turn,
        charms=listed(held.charm.name for held in run.charms) or "-",
    )
    return edited(line, printable)
