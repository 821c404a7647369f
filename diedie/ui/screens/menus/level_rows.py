"""This module paints one level's row in the chooser."""

from collections.abc import Sequence
from operator import methodcaller
from typing import NamedTuple

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import Listing
from diedie.profile.settings import Vision
from diedie.tower.dice import DieKind
from diedie.tower.supply import Supply
from diedie.ui.art import icons
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL, SMALL, TAG
from diedie.words import edited, tr

_TITLE_STYLES = [LABEL._replace(size=size) for size in (18, 16, 14, 13, 12)]
_NOTE = SMALL._replace(size=13)
_TWO_LINES = 46  # the least height for a note under the title


class LevelRow(NamedTuple):
    listing: Listing
    number: int
    stars: Stars
    best_turns: int | None
    turns_played: int  # of its game in progress
    is_upcoming: bool
    play: Action
    watch: Action | None


def paint_row(canvas: Canvas, area: Rect, row: LevelRow, is_on_show: bool, vision: Vision) -> None:
    """Paint the row. Its hotspots have the level's listing as their subject."""
    listing, y = row.listing, area.middle[1]
    # Beside the button that watches, not under it, so that the arrows reach both.
    playing = area._replace(width=area.width - 30 * bool(row.watch))
    is_pointed = canvas.hotspot(playing, row.play, is_main=row.is_upcoming, subject=listing)
    if is_on_show:
        canvas.box(area.inset(-2), theme.GOLD, 12)
    canvas.box(area, theme.mixed(theme.CARD, theme.CREAM, 0.12 * is_pointed), 10)
    if listing.error:
        _paint_error(
            canvas, area, listing.title, edited(listing.error, methodcaller("removeprefix", f"{listing.path}: "))
        )
        return
    is_tall = area.height >= _TWO_LINES
    radius = 16 if is_tall else 11
    x = area.x + radius + 7
    canvas.disc((x, y), radius, theme.GOLD if row.stars else theme.SHEET)
    canvas.text(str(row.number), (x, y), LABEL if is_tall else TAG, theme.INK if row.stars else theme.MUTED, align=0.5)
    x, right, star = x + radius + 8, area.right - 34, 9 if is_tall else 7
    if row.watch:
        watch = Rect(right + 5, y - 12, 24, 24)
        is_pointed = canvas.hotspot(watch, row.watch, subject=listing)
        canvas.disc(watch.middle, 11, theme.GOLD if is_pointed else theme.TRACK)
        widgets.pointer_mark(canvas, (watch.middle[0] + 1, y), 11, theme.INK if is_pointed else theme.CREAM)
    icons.stars(canvas, (right - 3.25 * star, y), star, row.stars)
    right -= 6.5 * star + 4
    if not canvas.overlay.is_compact:
        for kind in reversed(_dice_shown(listing.level.supply)):
            size = 20 if kind.trait else 13
            icons.die(canvas, (right - 3.5 - size / 2, y), size, kind, vision)
            right -= size + 2
    note = _note(row) if is_tall else ""
    style = canvas.typesetter.largest(listing.title, right - x, *_TITLE_STYLES[not is_tall :])
    canvas.text(listing.title, (x, y - 9 * bool(note)), style, most=right - x)
    canvas.text(note, (x, y + 12), _NOTE, theme.HINT if row.turns_played else theme.MUTED, most=right - x)


def _dice_shown(supply: Supply) -> Sequence[DieKind]:
    """Return the first few of a puzzle's dice, or a die of each of the first few traits in a deck."""
    if supply.size:
        return supply.entries[:4]
    return list({kind.trait: kind for kind in supply.entries if kind.trait}.values())[:3]


def _note(row: LevelRow) -> str:
    if row.turns_played:
        return tr("on turn {turn}", turn=row.turns_played + 1)
    best, par = row.best_turns, row.listing.level.par
    if best and par:
        return tr("best {best}, par {par}", best=best, par=par)
    return tr("best {best}", best=best) if best else tr("par {par}", par=par) if par else ""


def _paint_error(canvas: Canvas, area: Rect, title: str, cause: str) -> None:
    x, y = area.x + 12, area.y + 14
    taken = canvas.text(tr("Broken"), (area.right - 12, y), TAG, theme.BAD, align=1)
    canvas.text(title, (x, y), _TITLE_STYLES[1], most=taken.x - x - 8)
    canvas.lines(canvas.typesetter.wrapped(cause, _NOTE, area.width - 24, most_lines=2), (x, y + 10), _NOTE, theme.BAD)
