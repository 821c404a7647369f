"""This module says in one line why a move has lost a puzzle's sure win."""

from diedie.tower.dice import DieKind
from diedie.tower.level import CALM
from diedie.tower.puzzles.refutation import Flaw, Refutation
from diedie.tower.structure import Structure
from diedie.words import plural, tr

_FLAWS = {
    Flaw.PUT_IN_GLASS: tr("The marked cell is glass, and any die there breaks it."),
    Flaw.STRAYED_INTO_GLASS: tr("The cascade strayed into the glass at the marked cell."),
    Flaw.TIPPED: tr("After that move, the tower tips over."),
    Flaw.UNSTEADY: tr("That move leaves the tower off balance, and a sure win keeps it steady."),
    Flaw.STRAYED: tr("The cascade had a choice, and strayed to the marked cell."),
    Flaw.CLOSED_FINISH: tr("The marked die is now full, and closes the way to the finish."),
    Flaw.CLOSED_GEM: tr("That move closed the way to the marked gem."),
    Flaw.FELL_SHORT: tr("That was the last die, and none of its cascades from there could win."),
    Flaw.NO_ROOM: tr("No die that is left has a legal cell."),
    Flaw.NEEDED_LATER: tr("The {played} die was needed later: the dice that are left cannot do its job."),
    Flaw.OUT_OF_REACH: tr("The dice that are left cannot reach the finish, even with luck."),
    Flaw.TRY_TIPS: tr("The best try from here is the faint {kind} die, but it could put the tower off balance."),
    Flaw.TIPS_LATER: tr("The dice that are left would do, but they cannot be sure to keep the tower steady."),
    Flaw.TRY_SHATTERS: tr("The best try from here is the faint {kind} die, but it would stray into the marked glass."),
    Flaw.TRY_STRAYS: tr("The best try from here is the faint {kind} die, but it would stray to the marked cell."),
    Flaw.NEEDS_LUCK: tr("No next move leaves a sure win, even if its own cascade is kind."),
    Flaw.UNEXPLAINED: tr("Whatever you play from here, some cascade stops you."),
}


def tell_refutation(refutation: Refutation, played: DieKind, after: Structure) -> str:
    """Word the refutation of the turn that played that die, and left that structure."""
    if refutation.flaw is Flaw.OUT_OF_REACH and (target := after.level.goal.target):
        return plural(
            target - after.points,
            "The dice that are left cannot make {count} more point, even with luck.",
            "The dice that are left cannot make {count} more points, even with luck.",
        )
    if refutation.flaw is Flaw.OUT_OF_REACH and after.gems_left:
        if after.touches_finish:
            return tr("The dice that are left cannot take every gem, even with luck.")
        return tr("The dice that are left cannot take every gem and reach the finish, even with luck.")
    if refutation.flaw is Flaw.TIPPED and after.turns in after.level.thaws:
        return tr("After that move the ice melts, and the tower tips over.")
    if refutation.flaw is Flaw.TIPPED and after.ground.pull != CALM:
        return tr("After that move, the tower tips over in the wind.")
    return _FLAWS[refutation.flaw].format(played=played, kind=refutation.best_try and refutation.best_try.kind)
