"""This module lets the player pick up one of the dice of a hand or a puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from diedie.tower.dice import DieKind
from diedie.tower.rules import Game
from diedie.ui.engine.sound import Sounds
from diedie.ui.input.commands import DIE_COMMANDS, Command
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit.actions import BoundAction
from diedie.words import tr

Pick = Callable[[DieKind], None]


class DiePicker:
    """This remembers which die the player has picked up, and gives the screen a game with that die dealt."""

    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._kind: DieKind | None = None

    @property
    def has_picked(self) -> bool:
        return self._kind is not None

    def pick(self, kind: DieKind | None) -> None:
        if kind and kind != self._kind:
            self._sounds.play("pick", pitch=1.25 - 0.06 * kind.limit)
        self._kind = kind

    def holding(self, game: Game) -> Game:
        is_held = not game.is_over and game.held and self._kind in game.position.colours
        return replace(game, dealt=self._kind) if is_held else game

    def keys(self, game: Game) -> list[KeyAction]:
        if not game.held:
            return []
        playable, supply = game.position.colours, laid_out(game)
        in_order = [kind for kind in dict.fromkeys(supply) if kind in playable]
        place = in_order.index(game.position.dealt)
        onward, back = (BoundAction(self.pick, in_order[(place + by) % len(in_order)]) for by in (1, -1))
        numbers = zip(DIE_COMMANDS, supply, strict=False)
        return [
            KeyAction(Command.NEXT_DIE, tr("Next die"), onward if len(in_order) > 1 else None),
            KeyAction(Command.PREVIOUS_DIE, "", back if len(in_order) > 1 else None),
            *(KeyAction(key, "", BoundAction(self.pick, each) if each in playable else None) for key, each in numbers),
        ]


def laid_out(game: Game) -> Sequence[DieKind]:
    """Return the die in each place of the panel. Where the dice are fixed, one that is played keeps its place."""
    supply = game.level.supply
    return supply.entries if supply.size else game.held
