"""This tag stands beside the tower, and names only what the pointed move may do."""

from collections.abc import Iterator, Sequence

from diedie.tower.dead_ends import SHORT_OF_ROOM
from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.forecast.preview import Preview
from diedie.tower.structure import Structure
from diedie.ui.screens.tower.odds import POSSIBLE, Chance, pay_text
from diedie.ui.screens.tower.panels.layout import TowerLayout
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import TAG
from diedie.words import percent, plural, tr

_PAD, _ROW = 10, 19

TagLine = tuple[str, Rgba]


def tag_lines(structure: Structure, chances: Sequence[Chance], preview: Preview | None) -> Iterator[TagLine]:
    """Yield the pay, each chance that is not zero, and the room that is left if it is little."""
    if preview and structure.level.goal.target:
        least, mean, most = preview.points
        if least == most:
            yield (tr("Pays {most:,}", most=most), theme.GOLD) if most else (tr("Pays nothing"), theme.MUTED)
        else:
            yield tr("Pays {pay} on average", pay=pay_text(mean)), theme.GOLD
            yield tr("From {least:,} to {most:,}", least=least, most=most), theme.MUTED
    for each in chances:
        if each.chance > POSSIBLE:
            yield each.sentence.format(chance=percent(each.chance)), each.colour
    if preview and 0 < (places := round(preview.open_cells)) <= SHORT_OF_ROOM:
        yield plural(places, "Leaves about {count} place", "Leaves about {count} places"), theme.MUTED


def puzzle_tag_lines(structure: Structure, odds: CellOdds, preview: Preview) -> Iterator[TagLine]:
    """Describe a move in a puzzle, where the worst that can happen does."""
    if preview.ways > 1:
        yield (
            plural(
                preview.ways, "It can go {count} way. You get the worst.", "It can go {count} ways. You get the worst."
            ),
            theme.CREAM,
        )
    elif preview.steps:
        yield tr("It can go only one way."), theme.CREAM
    if structure.level.goal.target:
        least, _, most = preview.points
        pays = (
            tr("It pays {least:,} to {most:,}.", least=least, most=most)
            if least < most
            else tr("It pays {most:,}.", most=most)
        )
        yield (pays, theme.GOLD) if most else (tr("It pays nothing."), theme.MUTED)
    if odds.shatter > POSSIBLE:
        yield tr("The glass will break."), theme.BAD
    elif odds.fall > POSSIBLE:
        yield tr("The tower will fall.") if odds.settled else tr("The tower may fall."), theme.BAD


def paint_tag(canvas: Canvas, lines: Sequence[TagLine]) -> Rect:
    """Paint the tag at the canvas's origin, and return its area."""
    most = TowerLayout.of(canvas).clear(has_key_bar=False).width - 2 * _PAD
    width = min(most, max(canvas.typesetter.width(text, TAG) for text, _ in lines))
    area = Rect(0, 0, width + 2 * _PAD, 9 + _ROW * len(lines))
    canvas.box(area, theme.PANEL, 12)
    for number, (text, colour) in enumerate(lines):
        canvas.text(text, (_PAD, 14 + _ROW * number), TAG, colour, most=most)
    return area
