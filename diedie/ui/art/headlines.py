"""Each way in which a tower game can end has a headline."""

from diedie.tower.rules import Outcome

HEADLINES = {
    Outcome.WON: "It stands!",
    Outcome.FELL: "It fell",
    Outcome.SHATTERED: "Shattered",
    Outcome.SEALED: "Sealed in",
    Outcome.OUT_OF_TURNS: "Out of turns",
    Outcome.UNFINISHED: "Unfinished",
}
