"""The editor has panels for the pen on the left, and for the level's figures on the right."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from diedie.campaign.calibration import Rating, rated_players
from diedie.profile.settings import Settings, Vision
from diedie.session.rating import RATING_GAMES
from diedie.tower.dice import Colour
from diedie.tower.editing.pen import Pen, Tool
from diedie.tower.lattice import Cell, Lattice
from diedie.tower.level import Level
from diedie.ui.art import icons
from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.screens.editor.rating import PLAYER_WORDS, figures
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL, SMALL, TAG
from diedie.words import capitalised, joined, number, tr, tr_as

_MOST_BESIDE_NAME = 999_999  # a larger target needs a row of its own

TOOLS = {
    Tool.STONE: Command.STONE_TOOL,
    Tool.DIE: Command.DIE_TOOL,
    Tool.FINISH: Command.FINISH_TOOL,
    Tool.ERASE: Command.ERASER,
    Tool.ICE: Command.ICE_TOOL,
    Tool.GLASS: Command.GLASS_TOOL,
    Tool.GEM: Command.GEM_TOOL,
    Tool.SELECT: Command.SELECT_TOOL,
}


class PenActions(NamedTuple):
    """These are what the buttons of the pen's panel do."""

    take: Callable[[Pen], None]
    climb: Callable[[int], None]
    ask_number: Action  # the weight, or the turn on which ice melts
    of_selection: list[KeyAction]


def figures_area(layout: HudLayout) -> Rect:
    return layout.top_right(154 if layout.is_compact else 190, 0)


def stepper(canvas: Canvas, area: Rect, value: str, step: Callable[[int], object]) -> None:
    side, y = area.height, area.middle[1]
    for by, x in ((-1, area.x), (1, area.right - side)):
        button = Rect(x, area.y, side, side)
        canvas.box(button, theme.GOLD if (is_pointed := canvas.hotspot(button, partial(step, by))) else theme.TRACK, 8)
        x, ink = button.middle[0], theme.INK if is_pointed else theme.CREAM
        canvas.line((x - 5, y), (x + 5, y), 2.4, ink)
        if by > 0:
            canvas.line((x, y - 5), (x, y + 5), 2.4, ink)
    room = area.width - 2 * side - 2
    canvas.text(value, area.middle, canvas.typesetter.largest(value, room, LABEL, TAG), align=0.5, most=room)


LATTICE_NAMES = {Lattice.CUBE: tr_as("lattice", "Cube"), Lattice.HEX: tr_as("lattice", "Hex")}
_TOOL_NAMES = {
    Tool.STONE: tr("Stone"),
    Tool.DIE: tr("Die"),
    Tool.FINISH: tr("Finish"),
    Tool.ERASE: tr("Erase"),
    Tool.ICE: tr("Ice"),
    Tool.GLASS: tr("Glass"),
    Tool.GEM: tr("Gem"),
    Tool.SELECT: tr("Select"),
}


def paint_pen(canvas: Canvas, pen: Pen, level: Level, actions: PenActions, settings: Settings) -> None:
    keymap = Keymap(settings.keys)
    layout = HudLayout.of(canvas.overlay)
    column = Column(canvas, layout.deal.x, layout.deal.y, layout.deal.width)
    with column.panel(theme.PANEL, layout.pad) as inner:
        tiles = inner.grid(len(TOOLS), inner.width / 3, 25 if layout.is_compact else 36, gap=6)
        for tile, (tool, command) in zip(tiles, TOOLS.items(), strict=True):
            take = partial(actions.take, pen.holding(tool))
            widgets.button(canvas, tile, _TOOL_NAMES[tool], take, keymap.name(command), is_main=tool is pen.tool)
        inner.y += 4
        # Rows are counted from 1, as the ruler and the goal height count them. A file's y is one less.
        _paint_number(
            inner, tr("Row"), joined(map(keymap.name, (Command.LOWER, Command.RAISE))), pen.row + 1, actions.climb
        )
        inner.figure("x, y, z", str(list(pen.cursor)), 22)
        if not layout.is_compact:
            row = inner.take(18, gap=0)
            canvas.text(
                _contents(level, pen.cursor), (row.right, row.middle[1]), SMALL, theme.MUTED, align=1, most=row.width
            )
    with column.panel(theme.PANEL, layout.pad) as inner:
        if pen.tool is Tool.SELECT:
            for key in actions.of_selection:
                if key.action:
                    inner.buttons(
                        [ButtonSpec(key.label, key.action, keymap.name(key.command))],
                        25 if layout.is_compact else 36,
                        gap=6,
                    )
            return
        if pen.tool is Tool.ICE:
            _paint_number(
                inner,
                tr("Melts"),
                keymap.name(Command.WEIGHT),
                pen.melts,
                lambda by: actions.take(pen.melting(pen.melts + by)),
                actions.ask_number,
            )
            inner.paragraph(tr("It melts on this turn."), SMALL, theme.MUTED)
            inner.y -= 8
            return
        _paint_colours(inner, pen, actions, settings)
        _paint_number(
            inner,
            tr("Weight"),
            keymap.name(Command.WEIGHT),
            pen.die.weight,
            lambda by: actions.take(pen.weighing(pen.die.weight + by)),
            actions.ask_number,
        )
        inner.y -= 4


def _contents(level: Level, cell: Cell) -> str:
    if die := dict(level.dice).get(cell):
        return tr("{colour} die, weight {weight}", colour=die.colour, weight=die.weight)
    if cell in level.gems:
        return tr("a gem")
    if cell in level.ice_cells:
        return tr("ice until turn {turn}", turn=level.ice_cells[cell])
    return terrain.phrase if (terrain := level.terrain_at(cell)) else tr_as("cell", "empty")


def _paint_name(canvas: Canvas, area: Rect, name: str, keys: str) -> None:
    x = canvas.text(name, (area.x, area.middle[1]), SMALL, theme.MUTED, most=area.width).right + 7
    if canvas.typesetter.width(keys, TAG) <= area.right - x:
        canvas.text(keys, (x, area.middle[1]), TAG, theme.GOLD)


def _paint_number(
    column: Column, name: str, keys: str, value: int, step: Callable[[int], object], ask: Action | None = None
) -> None:
    area = column.take(28, gap=6)
    number = area._replace(x=area.right - 100, width=100)
    _paint_name(column.canvas, area._replace(width=area.width - 104), name, keys)
    if ask and column.canvas.hotspot(middle := number._replace(x=number.x + 30, width=40), ask):
        column.canvas.box(middle, theme.FAINT, 8)
    stepper(column.canvas, number, str(value), step)


def _paint_colours(column: Column, pen: Pen, actions: PenActions, settings: Settings) -> None:
    keymap = Keymap(settings.keys)
    canvas, name = column.canvas, column.take(16, gap=7)
    _paint_name(canvas, name._replace(width=name.width - 70), tr("Colour"), keymap.name(Command.COLOUR))
    canvas.text(capitalised(pen.die.colour), (name.right, name.middle[1]), LABEL, align=1, most=70)
    pitch = column.width / len(Colour)
    row = column.take(pitch + 2)._replace(width=pitch)
    for place, colour in enumerate(Colour):
        tile = row.moved(place * pitch, 0)
        if canvas.hotspot(tile, partial(actions.take, pen.coloured(colour))) or colour is pen.die.colour:
            canvas.box(tile.inset(-1), theme.GOLD if colour is pen.die.colour else theme.FAINT, 7)
        icons.die(canvas, (tile.middle[0], tile.middle[1] - 0.5), pitch - 5, colour, settings.vision)


def paint_details(canvas: Canvas, level: Level, details: Action, vision: Vision) -> Column:
    """Paint the details, which open their dialog when clicked. Return the column, for what goes below."""
    layout = HudLayout.of(canvas.overlay)
    area, pitch = figures_area(layout), figure_pitch(layout)
    column = Column(canvas, area.x, area.y, area.width)
    with column.panel(theme.PANEL, layout.pad) as inner:
        inner.y -= 6
        inner.figure(tr("Lattice"), LATTICE_NAMES[level.lattice], pitch)
        if level.target and level.target > _MOST_BESIDE_NAME:
            inner.figure(tr("Target"), "", pitch)
            inner.figure("", number(level.target), pitch)
        elif level.target:
            inner.figure(tr("Target"), number(level.target), pitch)
        else:
            inner.figure(tr("Goal height"), str(level.goal_height), pitch)
        if level.puzzle:
            row, step = inner.take(32, gap=-2), min(32, inner.width / len(level.puzzle))
            for place, kind in enumerate(level.puzzle):
                icons.die(canvas, (row.x + (place + 0.5) * step, row.middle[1]), step - 4, kind, vision)
        else:
            inner.figure(tr("Par"), str(level.par or tr("None")), pitch)
            inner.figure(tr("Turn limit"), str(level.turn_limit or tr("None")), pitch)
            inner.figure(tr("Hand"), str(level.hand), pitch)
            icons.deck(inner, level.deck, vision)
    canvas.hotspot(area._replace(height=column.y - area.y - layout.gap), details)
    return column


def figure_pitch(layout: HudLayout) -> float:
    return 21 if layout.is_compact else 28


def paint_figures(
    canvas: Canvas, level: Level, rating: Rating | None, is_rating: bool, details: Action, rate: Action, vision: Vision
) -> None:
    layout, column = HudLayout.of(canvas.overlay), paint_details(canvas, level, details, vision)
    pitch = figure_pitch(layout)
    if rating or is_rating:
        top, games = column.y, rating.games if rating else 0
        with column.panel(theme.PANEL, layout.pad) as inner:
            inner.y -= 6
            names = tr("Risk"), *(PLAYER_WORDS[player].name for player in rated_players(level)), tr("Fair par")
            for name, (value, colour) in zip(names, figures(rating, layout.is_compact), strict=True):
                inner.figure(name, value, pitch, colour)
            if is_rating:
                widgets.meter(canvas, inner.take(6, gap=6).moved(0, 4), games / RATING_GAMES, theme.GOLD)
        canvas.hotspot(Rect(column.x, top, column.width, column.y - top - layout.gap), rate)
