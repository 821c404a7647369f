"""Words the captions of a tower's pictures and GIFs."""

from diedie.tower.level import Level
from diedie.tower.rules import Game, Outcome
from diedie.ui.export.caption import Caption
from diedie.ui.toolkit import theme
from diedie.words import counted

_ENDINGS = {
    Outcome.WON: "It stands! {turns}",
    Outcome.FELL: "It fell. {turns}",
    Outcome.SHATTERED: "Shattered. {turns}",
    Outcome.SEALED: "Sealed in. {turns}",
    Outcome.OUT_OF_TURNS: "Out of turns. {turns}",
    Outcome.UNFINISHED: "Unfinished. {turns}",
}
_ENDINGS_FOR_POINTS = {
    Outcome.WON: "Target met! {points} in {turns}",
    Outcome.FELL: "It fell, {short:,} short",
    Outcome.SHATTERED: "Shattered, {short:,} short",
    Outcome.SEALED: "Sealed in, {short:,} short",
    Outcome.OUT_OF_TURNS: "Out of turns, {short:,} short",
    Outcome.UNFINISHED: "Unfinished, {short:,} short",
}


def start_caption(game: Game) -> Caption:
    level, dice = game.level, ", ".join(map(str, game.held))
    if target := level.goal.target:
        points, turns = counted(target, "point"), counted(level.most_turns or 0, "turn")
        return Caption(
            level.title, f"Score {points} with {dice}" if level.supply.size else f"Score {points} in {turns}"
        )
    if level.supply.size:
        return Caption(level.title, f"With {dice}")
    return Caption(level.title, f"Par {level.par}" if level.par else "")


def turn_caption(level: Level, turn: int, points: int) -> Caption:
    if target := level.goal.target:
        return Caption(level.title, f"Turn {turn:,}: {points:,} of {counted(target, 'point')}")
    return Caption(level.title, f"Turn {turn:,}")


def ending_caption(game: Game) -> Caption:
    colour = {Outcome.WON: theme.GOLD, Outcome.UNFINISHED: theme.MUTED}.get(game.outcome, theme.BAD)
    target, turns = game.level.goal.target, counted(game.turns, "turn")
    if target:
        points, short = counted(game.points, "point"), target - game.points
        remark = _ENDINGS_FOR_POINTS[game.outcome].format(points=points, turns=turns, short=short)
    else:
        remark = _ENDINGS[game.outcome].format(turns=turns)
    return Caption(game.level.title, remark, colour)
