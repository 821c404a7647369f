"""The level chooser: a tab for each world, and a card for each level."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from panda3d.core import Texture

from diedie.campaign.attempt import Stars
from diedie.campaign.course import Course
from diedie.campaign.shelf import MY_LEVELS, WORLDS, Listing, my_folder, my_levels
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.flat import Rect
from diedie.ui.scene.thumbnails import Thumbnails
from diedie.ui.widgets import SMALL, TAG
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


_A_PAGE = 10
_TITLE_STYLES = [TAG._replace(size=size) for size in (16, 14, 13)]
_WORLDS = {world.title: world for world in (*WORLDS, MY_LEVELS)}


class Chooser(Dialog):
    title, tabs, has_footer = "Levels", tuple(_WORLDS), True

    def __init__(self, guide: Guide) -> None:
        self._guide, shell = guide, guide.shell
        super().__init__(shell)
        self._thumbnails = Thumbnails(shell.engine.window, shell.stage.quality)
        self._shelf, self._upcoming = shell.campaign + my_levels(), guide.next_unfinished()
        self._stars, self._bests = shell.progress.stars(), shell.progress.best_games()
        self._turns = {each.course: each.turns for each in shell.progress.unfinished() if each.turns}
        self._cards: list[tuple[Listing, Texture | None]] = []
        self._remark = ""  # on the card that is pointed at
        self.turn_to(self._upcoming.world.title)

    def turn_to(self, tab: str, page: int = 0) -> None:
        super().turn_to(tab)
        self._world, self._page = _WORLDS[tab], page
        self._listings = [each for each in self._shelf if each.world == self._world]

    def show_mine(self, level_id: str) -> None:
        """It has just been added."""
        mine = my_levels()
        self._shelf = self.shell.campaign + mine
        place = next((place for place, each in enumerate(mine) if each.id == level_id), 0)
        self.turn_to(MY_LEVELS.title, place // _A_PAGE)

    def update(self, seconds: float) -> None:
        self._thumbnails.collect()
        palette, listings = theme.palette_of(self._world.folder), self._listings[self._page * _A_PAGE :][:_A_PAGE]
        self._cards = [
            (each, None if each.error else self._thumbnails.picture(each.level, palette)) for each in listings
        ]
        super().update(seconds)

    def facts(self) -> object:
        return self._cards

    def footer(self) -> str:
        if self._world == MY_LEVELS:
            folder = str(my_folder())
            return self._remark or f"These are the files in {folder if len(folder) < 70 else f'...{folder[-64:]}'}"
        earned = sum(len(self._stars.get(each.id, ())) for each in self._listings)
        return self._remark or f"{self._world.idea}. You have {earned} of its {3 * len(self._listings)} stars."

    def close(self) -> None:
        super().close()
        self._thumbnails.close()

    def paint(self, column: Column) -> None:
        self._remark, is_mine = "", self._world == MY_LEVELS
        if is_mine:
            buttons = [Button("Open the editor", self._guide.edit), Button("Import a code", self._import)]
            if (pages := ceil(len(self._listings) / _A_PAGE)) > 1:
                onward = partial(self.turn_to, self.tab, (self._page + 1) % pages)
                buttons.append(Button(f"Page {self._page + 1} of {pages}", onward))
            column.buttons(buttons, height=40, gap=12)
        height = 196 if column.canvas.overlay.is_tight else 214
        tiles = column.grid(
            len(self._cards), 150 if column.canvas.overlay.is_tight else 172, height + 42 * is_mine, gap=11
        )
        for tile, (listing, picture) in zip(tiles, self._cards, strict=True):
            self._paint_card(column.canvas, tile._replace(height=height), listing, picture)
            if is_mine:
                buttons = [Button("Edit", partial(self._guide.edit, listing.path))]
                buttons += [] if listing.error else [Button("Share", partial(self._guide.share, listing.level))]
                Column(column.canvas, tile.x, tile.bottom - 37, tile.width).buttons(buttons, height=32, gap=6)

    def _import(self) -> None:
        self._guide.import_level(self.show_mine)

    def _open(self, listing: Listing) -> None:
        if listing.error:
            self.shell.notices.tell(listing.error, theme.BAD)
        else:
            self._guide.visit(Course.listed(listing))

    def _paint_card(self, canvas: Canvas, card: Rect, listing: Listing, picture: Texture | None) -> None:
        if canvas.hotspot(card, partial(self._open, listing), is_main=listing.id == self._upcoming.id):
            canvas.box(card.inset(-2.5), theme.GOLD, 14)
            self._remark = listing.error or listing.level.tip
        canvas.box(card, theme.CARD, 12)
        frame, x, y = card.inset(5)._replace(height=card.height - 66), card.x + 10, card.bottom - 19
        canvas.box(frame, theme.SHADE, 8)
        style = canvas.lettering.largest(listing.title, card.width - 16, *_TITLE_STYLES)
        canvas.text(listing.title, (x, y - 26), style, most=card.width - 16)
        if listing.error:
            cause, most_lines = (
                listing.error.removeprefix(f"{listing.path}: "),
                int((frame.height - 12) / SMALL.leading),
            )
            lines = canvas.lettering.wrapped(cause, SMALL, frame.width - 16, most_lines)
            canvas.lines(lines, (frame.x + 8, frame.y + 8), SMALL, theme.BAD)
            canvas.text("Broken", (x, y), TAG, theme.BAD)
            return
        if picture:
            width = min(frame.width, frame.height * picture.get_x_size() / picture.get_y_size())
            canvas.picture(frame._replace(x=frame.middle[0] - width / 2, width=width), picture)
        widgets.stars(canvas, (x + 33, y), 10, self._stars.get(listing.id, Stars(0)))
        best = self._bests.get(listing.id)
        if listing.id in self._turns:
            at = card.right - (42 if best else 10), y
            canvas.text(f"turn {self._turns[listing.id] + 1}", at, TAG, theme.HINT, align=1, most=56)
        if best:
            watch = Rect(card.right - 36, y - 14, 28, 28)
            if is_pointed := canvas.hotspot(watch, partial(self._guide.watch_saved, best.key)):
                self._remark = f"Watch your best game here: {counted(best.turns, 'turn')}."
            canvas.disc(watch.middle, 13, theme.GOLD if is_pointed else theme.FAINT)
            widgets.pointer_mark(canvas, (watch.middle[0] + 1, y), 12, theme.INK if is_pointed else theme.CREAM)
