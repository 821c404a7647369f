"""The level chooser: a tab for each world, and a card for each level."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from panda3d.core import Texture

from diedie.campaign.attempt import Stars
from diedie.campaign.course import Course
from diedie.campaign.shelf import MY_LEVELS, WORLDS, Listing, World, my_folder, my_levels
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.dialog import Dialog
from diedie.ui.flat import Rect
from diedie.ui.scene.thumbnails import Thumbnails
from diedie.ui.widgets import LABEL, SMALL, TAG
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


_ACROSS, _A_PAGE = 5, 10
_CARD = Rect(0, 0, 176, 214)


class Chooser(Dialog):
    tabs = (*WORLDS, MY_LEVELS)

    def __init__(self, guide: Guide) -> None:
        self._guide, shell = guide, guide.shell
        super().__init__(shell)
        self._thumbnails = Thumbnails(shell.engine.window, shell.stage.quality)
        self._shelf = shell.campaign + my_levels()
        self._stars, self._bests = shell.progress.stars(), shell.progress.best_games()
        self._turns = {each.course: each.turns for each in shell.progress.unfinished() if each.turns}
        self._world, self._page = guide.next_unfinished().world, 0

    def update(self, seconds: float) -> None:
        self._thumbnails.collect()
        palette = theme.palette_of(self._world.folder)
        listings = self._listings()[self._page * _A_PAGE :][:_A_PAGE]
        pictures = [None if each.error else self._thumbnails.picture(each.level, palette) for each in listings]
        self.canvas.show(self._paint, self._world, listings, pictures)

    def press(self, button: str) -> None:
        if button in ("arrow_left", "arrow_right"):
            self.turn_to(
                self.tabs[(self.tabs.index(self._world) + (1 if button == "arrow_right" else -1)) % len(self.tabs)]
            )
        else:
            super().press(button)

    def close(self) -> None:
        super().close()
        self._thumbnails.close()

    def _listings(self) -> list[Listing]:
        return [each for each in self._shelf if each.world == self._world]

    def turn_to(self, world: World, page: int = 0) -> None:
        self._world, self._page = world, page

    def _open(self, listing: Listing) -> None:
        if listing.error:
            self.shell.notices.tell(listing.error, theme.BAD)
        else:
            self._guide.visit(Course.listed(listing))

    def _paint(self, canvas: Canvas, world: World, listings: list[Listing], pictures: list[Texture | None]) -> None:
        area = self.sheet("Levels")
        tabs = [(each.title, partial(self.turn_to, each)) for each in self.tabs]
        widgets.choices(canvas, area._replace(height=44), tabs, self.tabs.index(world))
        footer = f"{world.idea}." if world != MY_LEVELS else f"Level files that you put in {my_folder()} appear here."
        for place, (listing, picture) in enumerate(zip(listings, pictures, strict=True)):
            row, column = divmod(place, _ACROSS)
            card = _CARD.moved(area.x + column * (_CARD.width + 11), area.y + 56 + row * (_CARD.height + 11))
            footer = self._paint_card(canvas, card, listing, picture) or footer
        lines = canvas.lettering.wrapped(footer, SMALL, area.width - 190, most_lines=3)
        canvas.lines(lines, (area.x, area.bottom - 30 - len(lines) * SMALL.leading / 2), SMALL, theme.MUTED)

        pages, corner = -(-len(self._listings()) // _A_PAGE), Rect(area.right - 176, area.bottom - 50, 176, 40)
        if pages > 1:
            onward = partial(self.turn_to, world, (self._page + 1) % pages)
            widgets.button(canvas, corner, f"Page {self._page + 1} of {pages}", onward)
        elif listings:
            earned = sum(len(self._stars.get(each.id, ())) for each in listings)
            text = canvas.text(f"{earned} of {3 * len(listings)}", (corner.right, corner.middle[1]), LABEL, align=1)
            widgets.star(canvas, (text.x - 18, corner.middle[1]), 12, theme.GOLD)

    def _paint_card(self, canvas: Canvas, card: Rect, listing: Listing, picture: Texture | None) -> str:
        """Gives what the footer should say, if the pointer is on this card."""
        is_pointed = canvas.hotspot(card, partial(self._open, listing))
        if is_pointed:
            canvas.box(card.inset(-2.5), theme.GOLD, 14)
        canvas.box(card, theme.CARD, 12)
        frame = Rect(card.x + 5, card.y + 5, card.width - 10, 144)
        canvas.box(frame, theme.SHADE, 8)
        canvas.text(listing.title, (card.x + 10, card.y + 167), LABEL._replace(size=16), most=card.width - 20)
        if listing.error:
            cause = listing.error.removeprefix(f"{listing.path}: ")
            lines = canvas.lettering.wrapped(cause, SMALL, frame.width - 16, most_lines=6)
            canvas.lines(lines, (frame.x + 8, frame.y + 10), SMALL, theme.BAD)
            canvas.text("Broken", (card.x + 10, card.y + 195), TAG, theme.BAD)
            return listing.error if is_pointed else ""
        if picture:
            canvas.picture(frame, picture)
        widgets.stars(canvas, (card.x + 43, card.y + 195), 10, self._stars.get(listing.id, Stars(0)))
        best = self._bests.get(listing.id)
        if listing.id in self._turns:
            at = card.right - (42 if best else 10), card.y + 195
            canvas.text(f"turn {self._turns[listing.id] + 1}", at, TAG, theme.HINT, align=1, most=56)
        if best:
            watch = Rect(card.right - 36, card.y + 181, 28, 28)
            is_on_watch = canvas.hotspot(watch, partial(self._guide.watch_saved, best.key))
            canvas.disc(watch.middle, 13, theme.GOLD if is_on_watch else theme.FAINT)
            widgets.pointer_mark(
                canvas, (watch.middle[0] + 1, watch.middle[1]), 12, theme.INK if is_on_watch else theme.CREAM
            )
            if is_on_watch:
                return f"Watch your best game here: {counted(best.turns, 'turn')}."
        return listing.level.tip if is_pointed else ""
