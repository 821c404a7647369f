"""This module works out what each charm was worth in a tower, so that a player can tell which one to sell."""

from dataclasses import replace
from functools import lru_cache

from diedie.high_roller.rules import is_paid
from diedie.high_roller.run import RunTower
from diedie.tower.level import Level
from diedie.tower.rules import Turn
from diedie.tower.scoring import DieRule, Scoring, TurnRule
from diedie.tower.structure import Structure


def factor_owed_to(charm: str, tower: RunTower) -> float | None:
    """Divide the tower's points by those of the same turns without that charm. Give None if it scored by no rule."""
    level = tower.game.level
    rules: list[DieRule | TurnRule] = [*level.scoring.die_rules, *level.scoring.turn_rules]
    others = [rule for rule in rules if rule.source != charm]
    if len(others) == len(rules) or not tower.game.points:
        return None
    paid = tuple(turn for turn, after in zip(tower.turns, tower.games[1:], strict=True) if is_paid(after, turn))
    return tower.game.points / max(1, _points_of(replace(level, scoring=Scoring.of(others)), paid))


@lru_cache(maxsize=16)
def _points_of(level: Level, turns: tuple[Turn, ...]) -> int:
    structure = Structure.at_start(level)
    for turn in turns:
        structure = structure.with_cascade(turn.kind, turn.cells)
    return structure.points
