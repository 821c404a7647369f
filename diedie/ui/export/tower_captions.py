"""Words the captions of a tower's pictures and GIFs."""

from diedie.tower.level import Level
from diedie.tower.rules import Game, Outcome
from diedie.ui.export.caption import Caption
from diedie.ui.toolkit import theme
from diedie.words import listed, plural, tr

_ENDINGS = {
    Outcome.WON: tr("It stands! {turns}"),
    Outcome.FELL: tr("It fell. {turns}"),
    Outcome.SHATTERED: tr("Shattered. {turns}"),
    Outcome.SEALED: tr("Sealed in. {turns}"),
    Outcome.OUT_OF_TURNS: tr("Out of turns. {turns}"),
    Outcome.UNFINISHED: tr("Unfinished. {turns}"),
}
_ENDINGS_FOR_POINTS = {
    Outcome.WON: tr("Target met! {points} in {turns}"),
    Outcome.FELL: tr("It fell, {short:,} short"),
    Outcome.SHATTERED: tr("Shattered, {short:,} short"),
    Outcome.SEALED: tr("Sealed in, {short:,} short"),
    Outcome.OUT_OF_TURNS: tr("Out of turns, {short:,} short"),
    Outcome.UNFINISHED: tr("Unfinished, {short:,} short"),
}


def start_caption(title: str, game: Game) -> Caption:
    level, kinds = game.level, listed(game.held)
    if target := level.goal.target:
        if level.supply.size:
            return Caption(title, tr("Score {points} with {kinds}", points=_points(target), kinds=kinds))
        turns, points = level.most_turns or 0, _points(target)
        return Caption(
            title, plural(turns, "Score {points} in {count} turn", "Score {points} in {count} turns", points=points)
        )
    if level.supply.size:
        return Caption(title, tr("With {kinds}", kinds=kinds))
    return Caption(title, tr("Par {par}", par=level.par) if level.par else "")


def turn_caption(title: str, level: Level, turn: int, points: int) -> Caption:
    if target := level.goal.target:
        return Caption(
            title,
            plural(
                target,
                "Turn {turn:,}: {score:,} of {count} point",
                "Turn {turn:,}: {score:,} of {count} points",
                turn=turn,
                score=points,
            ),
        )
    return Caption(title, tr("Turn {turn:,}", turn=turn))


def ending_caption(title: str, game: Game) -> Caption:
    colour = {Outcome.WON: theme.GOLD, Outcome.UNFINISHED: theme.MUTED}.get(game.outcome, theme.BAD)
    target, turns = game.level.goal.target, plural(game.turns, "{count} turn", "{count} turns")
    if target:
        points, short = _points(game.points), target - game.points
        remark = _ENDINGS_FOR_POINTS[game.outcome].format(points=points, turns=turns, short=short)
    else:
        remark = _ENDINGS[game.outcome].format(turns=turns)
    return Caption(title, remark, colour)


def _points(count: int) -> str:
    return plural(count, "{count} point", "{count} points")
