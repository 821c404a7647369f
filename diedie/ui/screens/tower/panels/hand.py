"""This card shows the die that is dealt, or the dice to choose from, with the cascade that the die would bring."""

from collections.abc import Sequence
from functools import partial

from diedie.profile.settings import Vision
from diedie.tower.dice import DieKind
from diedie.tower.rules import Game
from diedie.ui.art import icons
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.input.commands import DIE_COMMANDS, Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.screens.tower.die_picker import Pick, laid_out
from diedie.ui.screens.tower.panels.layout import TowerLayout, column_below
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import capitalised

_LINE_STYLES = [SMALL._replace(size=size) for size in (14, 13, 12)]


def paint_hand(
    canvas: Canvas, game: Game, above: Rect, pick: Pick | None, keymap: Keymap | None, vision: Vision, explains: bool
) -> Rect:
    """Paint the card below another, and return its area. Given a `keymap`, it names the key of each die."""
    layout, outer, kind = TowerLayout.of(canvas), column_below(canvas, above), game.position.dealt
    top = outer.y
    with outer.panel(theme.PANEL, layout.pad) as column:
        column.y -= 3
        if game.held:
            _paint_choice(column, game, pick, keymap, vision)
            # The row is kept for a die with no cascade too, or the card would change its size with each pick.
            _paint_cascade(canvas, column.take(20, gap=2), kind, vision)
        else:
            size = 46 if layout.is_compact else 56
            row = column.take(size, gap=3)
            icons.die(canvas, (row.x + size / 2, row.middle[1] - 1), size, kind, vision)
            _paint_cascade(canvas, Rect(row.x + size + 2, row.y, row.width - size - 2, size), kind, vision)
        if kind.trait and explains:
            for words, styles in ((capitalised(kind), [TAG]), (TRAIT_LOOKS[kind.trait].sentence, _LINE_STYLES)):
                style, y = canvas.typesetter.largest(words, column.width, *styles), column.take(18, gap=0).y + 11
                canvas.text(words, (column.x, y), style, most=column.width)
    return Rect(outer.x, top, outer.width, column.y + layout.pad - 4 - top)


def _paint_cascade(canvas: Canvas, row: Rect, kind: DieKind, vision: Vision) -> None:
    """Paint the dice that this one brings, each after a small arrow."""
    pitch, y = min(34, row.width / 5), row.middle[1]
    for step, spawned in enumerate(kind.dice[1:]):
        x = row.x + step * pitch
        widgets.pointer_mark(canvas, (x + 0.17 * pitch, y + 1), 0.2 * pitch, theme.MUTED)
        icons.die(canvas, (x + 0.66 * pitch, y), min(20, 0.68 * pitch), spawned, vision)


def _paint_choice(column: Column, game: Game, pick: Pick | None, keymap: Keymap | None, vision: Vision) -> None:
    """Paint the dice to choose from. A puzzle's die leaves its outline once it has been played."""
    canvas, supply = column.canvas, laid_out(game)
    pitch = min(46 if canvas.overlay.is_compact else 52, (column.width + 8) / len(supply))
    row, left = column.take(pitch, gap=7), _places_left(supply, game.held)
    picked = next(place for place in left if supply[place] == game.dealt)
    commands = list(DIE_COMMANDS)
    if keymap and keymap.is_pad and len(left) > 1:
        commands[left[0]], commands[left[-1]] = Command.PREVIOUS_DIE, Command.NEXT_DIE
    for place, kind in enumerate(supply):
        tile = Rect(row.x - 4 + pitch * place, row.y, pitch, pitch).inset(1.5)
        if place not in left:
            canvas.box(tile.inset(pitch / 5), theme.FAINT, 7)
            continue
        is_playable = kind in game.position.colours
        is_pointed = pick and canvas.hotspot(tile, partial(pick, kind) if is_playable else None, is_tab_stop=False)
        if place == picked or (is_pointed and is_playable):
            canvas.box(tile.inset(-1.5), theme.CREAM if place == picked else theme.TRACK, pitch / 4)
            canvas.box(tile.inset(1), theme.SHEET, pitch / 4.8)
        icons.die(canvas, (tile.middle[0], tile.middle[1] - 1), pitch * (0.74 if is_playable else 0.5), kind, vision)
        if pick and keymap:
            widgets.key_cap(
                canvas, (tile.middle[0], tile.bottom - 2 * keymap.is_pad), keymap.name(commands[place]), most=pitch
            )


def _places_left(supply: Sequence[DieKind], held: Sequence[DieKind]) -> list[int]:
    """Return the places whose dice are still held. Of dice that are alike, the first is played first."""
    return [place for place, kind in enumerate(supply) if supply[place:].count(kind) <= held.count(kind)]
