"""Each way in which a tower game can end has a headline."""

from diedie.tower.rules import Outcome
from diedie.words import tr

HEADLINES = {
    Outcome.WON: tr("It stands!"),
    Outcome.FELL: tr("It fell"),
    Outcome.SHATTERED: tr("Shattered"),
    Outcome.SEALED: tr("Sealed in"),
    Outcome.OUT_OF_TURNS: tr("Out of turns"),
    Outcome.UNFINISHED: tr("Unfinished"),
}
