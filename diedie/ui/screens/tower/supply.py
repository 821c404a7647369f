"""A hand or a puzzle's dice, lying in view, and the one that the player has picked up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from diedie.profile.settings import Vision
from diedie.tower.dice import KINDS, DieKind
from diedie.tower.rules import Game
from diedie.ui.art import icons
from diedie.ui.engine.sound import Sounds
from diedie.ui.input.commands import DIE_COMMANDS, Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import KeyAction
from diedie.ui.screens.tower.deal import paint_cascade
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import counted

Pick = Callable[[DieKind], None]


class DiePicker:
    """Shows the rest of the screen a game whose dealt die is the picked one."""

    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._colour: DieKind | None = None
        # Made once: a new action each frame would repaint the keys, and the game would never rest.
        self._picking = {colour: partial(self.pick, colour) for colour in KINDS}

    def pick(self, colour: DieKind | None) -> None:
        if colour and colour != self._colour:
            self._sounds.play("pick", pitch=1.25 - 0.06 * colour.limit)
        self._colour = colour

    def holding(self, game: Game) -> Game:
        is_held = not game.is_over and game.held and self._colour in game.position.colours
        return replace(game, dealt=self._colour) if is_held else game

    def keys(self, game: Game) -> list[KeyAction]:
        if not game.held:
            return []
        colours, supply = game.position.colours, game.level.puzzle or game.held
        in_order = [colour for colour in dict.fromkeys(supply) if colour in colours]
        onward = in_order[(in_order.index(game.position.dealt) + 1) % len(in_order)]
        numbers = zip(DIE_COMMANDS, supply, strict=False)
        return [
            KeyAction(Command.NEXT_DIE, "Next die", self._picking[onward] if len(in_order) > 1 else None),
            *(KeyAction(key, "", self._picking[each] if each in colours else None) for key, each in numbers),
        ]


def paint_supply(canvas: Canvas, game: Game, pick: Pick | None, keymap: Keymap, vision: Vision) -> None:
    """In the place of the deal. A puzzle's die that has been played leaves its outline."""
    if game.dealt is None:
        return
    layout, supply = HudLayout.of(canvas.overlay), game.level.puzzle or game.held
    area, left = layout.deal, _places_left(supply, game.held)
    widgets.panel(canvas, area)
    pitch = min(46 if layout.is_compact else 58, (area.width - 16) / len(supply))
    picked = next(place for place in left if supply[place] == game.dealt)
    for place, colour in enumerate(supply):
        x = area.middle[0] + pitch * (place - len(supply) / 2)
        tile = Rect(x, area.y + (31 if layout.is_compact else 38) - pitch / 2, pitch, pitch).inset(1.5)
        if place not in left:
            canvas.box(tile.inset(pitch / 5), theme.FAINT, 7)
            continue
        is_playable = colour in game.position.colours
        is_pointed = pick and canvas.hotspot(tile, partial(pick, colour) if is_playable else None, is_tab_stop=False)
        if place == picked or (is_pointed and is_playable):
            canvas.box(tile.inset(-1.5), theme.CREAM if place == picked else theme.TRACK, pitch / 4)
            canvas.box(tile.inset(1), theme.SHEET, pitch / 4.8)
        icons.die(
            canvas, (tile.middle[0], tile.middle[1] - 1), pitch * (0.72 if is_playable else 0.5), colour.colour, vision
        )
        if pick and not layout.is_compact:
            name = keymap.name(DIE_COMMANDS[place])
            canvas.text(name, (tile.middle[0], tile.bottom + 9), TAG._replace(size=12), theme.MUTED, 0.5, most=pitch)
    words = f"{str(game.dealt).capitalize()}: up to {counted(game.dealt.limit, 'neighbour')}"
    at = area.x + layout.pad, area.bottom - layout.pad - 32
    room, styles = area.width - 2 * layout.pad, (SMALL._replace(size=size) for size in (14, 13, 12))
    canvas.text(words, at, canvas.typesetter.largest(words, room, *styles), most=room)
    paint_cascade(canvas, layout, game.dealt, vision, area.bottom - layout.pad - 6)


def _places_left(supply: Sequence[DieKind], held: Sequence[DieKind]) -> list[int]:
    """Of dice that are alike, the first is played first."""
    return [place for place, colour in enumerate(supply) if supply[place:].count(colour) <= held.count(colour)]
