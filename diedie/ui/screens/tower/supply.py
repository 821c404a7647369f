"""This module shows the dice of a hand or a puzzle, and lets the player pick one up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from diedie.profile.settings import Vision
from diedie.tower.dice import DieKind
from diedie.tower.rules import Game
from diedie.ui.art import icons
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.engine.sound import Sounds
from diedie.ui.input.commands import DIE_COMMANDS, Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import KeyAction
from diedie.ui.screens.tower.deal import paint_cascade, paint_line
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.actions import BoundAction
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import TAG
from diedie.words import counted

Pick = Callable[[DieKind], None]

# The widest place for a die, and how far down the panel its middle is, by whether the layout is compact and whether
# the level has special dice. Those need a second line of text.
_ROW_OF_DICE = {(False, False): (58, 38), (False, True): (52, 32), (True, False): (46, 31), (True, True): (42, 26)}


class DiePicker:
    """This remembers which die the player has picked up, and gives the screen a game with that die dealt."""

    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._kind: DieKind | None = None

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
        playable, supply = game.position.colours, _laid_out(game)
        in_order = [kind for kind in dict.fromkeys(supply) if kind in playable]
        onward = in_order[(in_order.index(game.position.dealt) + 1) % len(in_order)]
        numbers = zip(DIE_COMMANDS, supply, strict=False)
        return [
            KeyAction(Command.NEXT_DIE, "Next die", BoundAction(self.pick, onward) if len(in_order) > 1 else None),
            *(KeyAction(key, "", BoundAction(self.pick, each) if each in playable else None) for key, each in numbers),
        ]


def paint_supply(canvas: Canvas, game: Game, pick: Pick | None, keymap: Keymap, vision: Vision) -> None:
    """Paint the dice to choose from, where the deal would be. A puzzle's die leaves its outline once played."""
    if game.dealt is None:
        return
    layout, supply = HudLayout.of(canvas.overlay), _laid_out(game)
    area, left = layout.deal, _places_left(supply, game.held)
    widgets.panel(canvas, area)
    widest, depth = _ROW_OF_DICE[layout.is_compact, any(kind.trait for kind in game.level.supply.kinds)]
    pitch = min(widest, (area.width - 16) / len(supply))
    picked = next(place for place in left if supply[place] == game.dealt)
    for place, kind in enumerate(supply):
        x = area.middle[0] + pitch * (place - len(supply) / 2)
        tile = Rect(x, area.y + depth - pitch / 2, pitch, pitch).inset(1.5)
        if place not in left:
            canvas.box(tile.inset(pitch / 5), theme.FAINT, 7)
            continue
        is_playable = kind in game.position.colours
        is_pointed = pick and canvas.hotspot(tile, partial(pick, kind) if is_playable else None, is_tab_stop=False)
        if place == picked or (is_pointed and is_playable):
            canvas.box(tile.inset(-1.5), theme.CREAM if place == picked else theme.TRACK, pitch / 4)
            canvas.box(tile.inset(1), theme.SHEET, pitch / 4.8)
        icons.die(canvas, (tile.middle[0], tile.middle[1] - 1), pitch * (0.74 if is_playable else 0.5), kind, vision)
        if pick and not layout.is_compact:
            name = keymap.name(DIE_COMMANDS[place])
            canvas.text(name, (tile.middle[0], tile.bottom + 9), TAG._replace(size=12), theme.MUTED, 0.5, most=pitch)
    _paint_picked(canvas, layout, game.dealt, vision)


def _paint_picked(canvas: Canvas, layout: HudLayout, kind: DieKind, vision: Vision) -> None:
    name, y = str(kind).capitalize(), layout.deal.bottom - layout.pad - 6
    if kind.trait:
        canvas.text(name, (layout.deal.x + layout.pad, y - 40), TAG)
        paint_line(canvas, layout, TRAIT_LOOKS[kind.trait].sentence, y - 24)
    else:
        paint_line(canvas, layout, f"{name}: up to {counted(kind.limit, 'neighbour')}", y - 26)
    paint_cascade(canvas, layout, kind, vision, y)


def _laid_out(game: Game) -> Sequence[DieKind]:
    """Return the die in each place of the panel. Where the dice are fixed, one that is played keeps its place."""
    supply = game.level.supply
    return supply.entries if supply.size else game.held


def _places_left(supply: Sequence[DieKind], held: Sequence[DieKind]) -> list[int]:
    """Return the places whose dice are still held. Of dice that are alike, the first is played first."""
    return [place for place, kind in enumerate(supply) if supply[place:].count(kind) <= held.count(kind)]
