"""These tags tell what a die will pay when it fills, and how many neighbours it lacks.

Only a few dice have one at a time, so that the tower can still be read.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

import numpy as np

from diedie.profile.settings import Vision
from diedie.session.valuable_dice import can_fill, most_valuable_die, pay_of
from diedie.tower.dice import Colour
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell
from diedie.tower.level import Luck
from diedie.tower.rules import Game
from diedie.tower.structure import Structure
from diedie.ui.art import colours
from diedie.ui.input.aiming import Aim
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.widgets import TAG
from diedie.words import number, percent, plural, tr

_MOST_FILLED = 2
_LEAST_CHANCE = 0.2  # that the pointed move fills a die, for it to have a tag
_LEAST_WORTH = 0.12  # of the best that the pointed move may fill
_SMALL_DIE = 34  # points on screen
_CERTAIN = 1 - 1e-9

_PAD = 0.33  # as a share of the text's size
_MARK = 16  # points across


class Role(Enum):
    """Says why a die has a tag."""

    VALUABLE = auto()
    POINTED = auto()  # or the ghost
    MAY_FILL = auto()


class PayTag(NamedTuple):
    role: Role
    cell: Cell
    colour: Colour
    pay: int
    lacking: int = 0  # neighbours
    chance: str = ""  # that the pointed move fills the die, unless it is certain to

    @property
    def text(self) -> str:
        return "+" + number(self.pay) if self.role is Role.MAY_FILL else number(self.pay)

    @property
    def remark(self) -> str:
        # Translators: This is on a die's small tag, and counts the neighbours that it lacks.
        return plural(self.lacking, "needs {count}", "needs {count}") if self.lacking else self.chance


def pay_remark(structure: Structure, cell: Cell) -> str:
    """Tell the player what the pointed die pays."""
    colour, pay = structure.dice[cell].colour, pay_of(structure, cell)
    if structure.is_full(cell):
        return tr("This {colour} die is full, and pays no more.", colour=colour)
    if not can_fill(structure, cell):
        return tr("This {colour} die can never fill: too few cells beside it are free.", colour=colour)
    return plural(
        structure.room[cell],
        "This {colour} die pays {pay:,} when it has {count} more neighbour.",
        "This {colour} die pays {pay:,} when it has {count} more neighbours.",
        colour=colour,
        pay=pay,
    )


def chosen_tags(
    game: Game, aim: Aim, preview: Preview | None, shows_valuable: bool = True, is_on_pad: bool = False
) -> list[PayTag]:
    """Choose the dice to tag: those of the pointed move or, while no move is pointed at, the most valuable.

    A gamepad always points at a move, so it gets both.
    """
    structure, tags = game.structure, list(_may_fill(game.structure, preview)) if preview else []
    if aim.die and can_fill(structure, aim.die):
        tags.append(_tag(Role.POINTED, structure, aim.die))
    if aim.cell and game.dealt and structure.is_legal(aim.cell, game.dealt):
        shows_valuable, placed = shows_valuable and is_on_pad, structure.glued(aim.cell, game.dealt.dice[0])
        if placed.is_full(aim.cell):
            tags.append(_tag(Role.MAY_FILL, placed, aim.cell))
        elif can_fill(placed, aim.cell):
            tags.append(_tag(Role.POINTED, placed, aim.cell))
    if shows_valuable and (cell := most_valuable_die(structure)):
        tags.append(_tag(Role.VALUABLE, structure, cell))
    by_cell: dict[Cell, PayTag] = {}
    for tag in tags:
        if tag.pay:
            by_cell.setdefault(tag.cell, tag)
    return list(by_cell.values())


def _tag(role: Role, structure: Structure, cell: Cell) -> PayTag:
    return PayTag(role, cell, structure.dice[cell].colour, pay_of(structure, cell), structure.room[cell])


def _may_fill(structure: Structure, preview: Preview) -> Iterator[PayTag]:
    is_puzzle = structure.level.luck is Luck.WORST
    likely = {cell: chance for cell, chance in preview.filled.items() if chance >= _LEAST_CHANCE or is_puzzle}
    means = {cell: chance * pay_of(structure, cell) for cell, chance in likely.items()}
    for cell in sorted(means, key=lambda cell: (-means[cell], cell))[:_MOST_FILLED]:
        if means[cell] >= _LEAST_WORTH * max(means.values()):
            # A puzzle's cascade is not drawn, so it has no chances.
            chance = "?" if is_puzzle else percent(preview.filled[cell])
            yield _tag(Role.MAY_FILL, structure, cell)._replace(
                lacking=0, chance=chance if preview.filled[cell] < _CERTAIN else ""
            )


class PayTags:
    """Keeps the tags on their dice as the camera moves."""

    def __init__(self, canvas: Canvas, scene: LevelScene) -> None:
        self.canvas, self._scene = canvas, scene
        self._placed: list[tuple[PayTag, Point2D]] = []
        self._marks: list[Rect] = []  # of the moves that would help to fill a tagged die, which must stay in view
        self._placed_for: object = None

    def show(self, game: Game, aim: Aim, preview: Preview | None, taken: Sequence[Rect], vision: Vision) -> None:
        """Show the tags, but none over the areas that are `taken` by other text."""
        scene, camera = self._scene, self._scene.camera
        if game.is_over or scene.tower.is_popping or scene.tower.is_too_small_for_detail:
            self.canvas.clear()
            return
        # A tag is wider than a small die, and could hide the tower.
        style = TAG if camera.die_size >= _SMALL_DIE else TAG._replace(size=11)
        is_idle = not scene.payout.payments  # or the last turn's points are still over the tower
        if (facts := (game, aim, preview, is_idle, camera.pose, camera.clear, scene.tower.cut)) != self._placed_for:
            self._placed_for = facts
            tags = chosen_tags(game, aim, preview, is_idle, self.canvas.overlay.is_on_pad)
            spots = ((tag, self._spot_for(tag, aim.cell)) for tag in tags)
            self._placed = [(tag, spot) for tag, spot in spots if spot]
            self._marks = [
                self._mark_at(beside)
                for tag, _ in self._placed
                if tag.role is Role.VALUABLE
                for beside in filter(game.structure.is_free, scene.level.lattice.neighbours(tag.cell))
            ]
        self.canvas.show(_paint_tags, self._placed, style, camera.clear, [*taken, *self._marks], vision)

    def _mark_at(self, cell: Cell) -> Rect:
        x, y = self._scene.camera.on_screen(np.array(self._scene.level.lattice.middle(cell)))
        return Rect(x, y, 0, 0).inset(4 - _MARK / 2)

    def _spot_for(self, tag: PayTag, ghost: Cell | None) -> Point2D | None:
        """Choose a face that is in view, if possible clear of the ghost. A hidden die is tagged only for a move."""
        scene, point = self._scene, None
        if tag.cell != ghost:
            point = scene.face_in_view(tag.cell, blocking=[ghost] if ghost else [])
            point = scene.face_in_view(tag.cell) if point is None and ghost else point
        if point is None and tag.role is Role.VALUABLE:
            return None
        x, y = scene.camera.on_screen(np.array(scene.level.lattice.middle(tag.cell)) if point is None else point)
        # It lies low on the face, where it leaves most of the die's markings in view.
        return round(x), round(y + 0.25 * scene.camera.die_size)


def _paint_tags(
    canvas: Canvas,
    tags: Sequence[tuple[PayTag, Point2D]],
    style: TextStyle,
    clear: Rect,
    taken: Sequence[Rect],
    vision: Vision,
) -> None:
    """Paint each tag on its spot, or else just beside it. One that finds no room is left out."""
    areas, typesetter, height = [area.inset(-4) for area in taken], canvas.typesetter, 1.35 * style.size
    for tag, (x, y) in tags:
        beside = typesetter.width(tag.remark, _lesser(style))
        width = typesetter.width(tag.text, style) + 2 * _PAD * style.size + (beside + 3 if beside else 0)
        for across, down in product((0, -0.45, 0.45), (0, -0.6, -1.2, 0.6)):
            area = Rect(x + width * (across - 0.5), y + height * (down - 0.5), width, height)
            if clear.holds((area.x, y)) and clear.holds((area.right, y)) and not any(map(area.meets, areas)):
                areas.append(area.inset(-3))
                _paint_tag(canvas, area, tag, style, vision)
                break


def _paint_tag(canvas: Canvas, area: Rect, tag: PayTag, style: TextStyle, vision: Vision) -> None:
    """Give the tag a rim of its die's colour, since in a clump it may overhang another die."""
    face, ink = (theme.CREAM, theme.INK) if tag.role is Role.MAY_FILL else (theme.SHEET, theme.CREAM)
    canvas.box(area.inset(-2.6), theme.faded(theme.INK, 0.8), 9)
    canvas.box(area.inset(-1.6), colours.DICE_FOR[vision][tag.colour], 8)
    canvas.box(area, face, 6.5)
    y = area.middle[1]
    x = canvas.text(tag.text, (area.x + _PAD * style.size, y), style, ink).right + 3
    if tag.remark:
        canvas.text(tag.remark, (x, y + 0.5), _lesser(style), theme.mixed(ink, face, 0.2))


def _lesser(style: TextStyle) -> TextStyle:
    return style._replace(size=style.size - 2)
